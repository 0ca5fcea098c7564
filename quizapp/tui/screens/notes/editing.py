"""Handing the terminal to the user's editor, for a note or for a template made from one."""

from pathlib import Path

from textual.app import SuspendNotSupported

from quizapp.bank.notes.writing import write_template
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.study.editing import editor_command, run_editor
from quizapp.tui.shell import Shell


def edit(shell: Shell, path: Path) -> None:
    command = editor_command(path)
    try:
        with shell.suspend():
            trouble = run_editor(command)
    except SuspendNotSupported:
        trouble = f"An editor cannot be opened from here. The file is {path}"
    if trouble:
        raise QuizError(trouble)


def make_template(shell: Shell, note: Entry) -> None:
    path = write_template(note)
    with shell.reporting():
        edit(shell, path)
    shell.tell(
        f"The template is {path}\n"
        "Once it has an answer, it takes this note's place at the next start. `quizapp check` proves it."
    )
