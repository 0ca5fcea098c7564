"""Commands for your own notes."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import has_terminal, line_by_line, opened_study, run_app, warn
from quizapp.cli.output import json_option, plain_option, say, say_json
from quizapp.core.errors import QuizError
from quizapp.text.lines import inert

if TYPE_CHECKING:
    from quizapp.core.course import Entry
    from quizapp.study.study import Study


@click.command()
@click.argument("question", nargs=-1)
@click.option("--answer", default="", help="A number is graded. Words you grade yourself.")
@click.option("--tag", "tags", multiple=True, help="Such as the firm. Repeat it for more.")
def note(question: tuple[str, ...], answer: str, tags: tuple[str, ...]) -> None:
    """Save a question in your own bank, for tomorrow's review, and print its path.

    With no QUESTION it opens a form, or reads standard input if that is a pipe.
    """
    from quizapp.bank.files.document import MOST_BYTES
    from quizapp.bank.notes.writing import Draft, save_note
    from quizapp.study.notes import schedule

    if not (question or answer or tags) and has_terminal():
        with opened_study(tell_problems=False) as study:
            run_app(study, "note")
        return
    is_piped = question == ("-",) or not (question or sys.stdin is None or sys.stdin.isatty())
    text = sys.stdin.read(MOST_BYTES + 1).removeprefix("\ufeff") if is_piped else " ".join(question)
    # The file comes first, so that trouble with the history cannot lose it.
    path = save_note(Draft(text, answer, tags))
    click.echo(inert(str(path)))
    try:
        with opened_study(tell_problems=False) as study:
            schedule(study, path)
    except QuizError as error:
        warn([f"The note is saved, but will wait its turn to join your reviews. {error}"])


@click.command()
@click.argument("words", nargs=-1, metavar="[TAG or WORDS]")
@click.option("--practice", "--practise", "practise", is_flag=True, help="Go through them now.")
@plain_option
@json_option
def notes(words: tuple[str, ...], practise: bool, plain: bool, as_json: bool) -> None:
    """List your notes, or those with a tag."""
    from quizapp import places
    from quizapp.study.notes import notes_about, to_ask

    with opened_study(tell_problems=False) as study:
        found = notes_about(study, " ".join(words))
        if as_json:
            say_json({"notes": [{"id": it.id, "title": it.title, "path": it.path, "tags": it.tags} for it in found]})
        elif not found:
            advice = f"Jot one down with `quizapp note`, or put Markdown files in {places.user_bank()}"
            say("No note matches that." if study.catalog.notes else f"You have no notes. {advice}")
        elif practise:
            go_through(study, "Notes", to_ask(study, found), plain)
        else:
            for each in found:
                click.echo(inert(f"{each.id}  {each.title}" + "".join(f"  #{tag}" for tag in each.tags)))


def go_through(study: "Study", title: str, cards: list[str], plain: bool) -> None:
    from quizapp.cli.plain_cards import run_cards
    from quizapp.study.cards import CardRun
    from quizapp.tui.destinations import Cards

    if line_by_line(plain):
        run_cards(CardRun(study, title, cards))
    else:
        run_app(study, Cards(title, cards))


def practise_starred(study: "Study", plain: bool) -> None:
    from quizapp.cli import plain_study
    from quizapp.cli.plain_cards import run_cards
    from quizapp.study.cards import CardRun
    from quizapp.study.starred import starred

    cards, questions = starred(study)
    if not line_by_line(plain):
        run_app(study, "starred")
    elif run_cards(CardRun(study, "Starred", cards)) and questions:
        plain_study.run(questions)


def _named(study: "Study", words: tuple[str, ...]) -> "Entry":
    from quizapp.study.notes import find_note, notes_about

    name = " ".join(words)
    if found := find_note(study, name):
        return found
    if template := study.catalog.templates.get(name):
        raise QuizError(f"`{name}` is a template: {template.path}")
    matches = [] if name.lower().endswith(".md") else notes_about(study, name)
    if len(matches) == 1:
        return matches[0]
    listed = "".join(f"\n{each.id}  {each.title}" for each in matches[:10])
    raise QuizError(
        f"Several notes match. Give one's id:{listed}" if matches else f"No note in a bank is `{name:.100}`."
    )


def _open(path: Path) -> None:
    from quizapp.study.editing import editor_command, run_editor

    if trouble := run_editor(editor_command(path)):
        raise QuizError(trouble)


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="NOTE")
def edit(words: tuple[str, ...]) -> None:
    """Open a note in your editor. NOTE is its id, its file, or words that only it has."""
    with opened_study(tell_problems=False) as study:
        name = " ".join(words)
        path = Path((study.catalog.templates.get(name) or _named(study, words)).path)
    _open(path)


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="NOTE")
def promote(words: tuple[str, ...]) -> None:
    """Turn a note into a template to fill in, with its text and its history."""
    from quizapp.bank.notes.writing import write_template

    with opened_study(tell_problems=False) as study:
        written = inert(str(write_template(_named(study, words))))
    click.echo(f"Wrote {written}\nIt takes the note's place once it has an `answer`. The note's file is unchanged.")
    for step, command in (("Watch it as you edit", "preview"), ("Prove it", "check")):
        click.echo(f"  {step + ':':<22}quizapp {command} {shlex.quote(written)}")


COMMANDS = (note, notes, edit, promote)
