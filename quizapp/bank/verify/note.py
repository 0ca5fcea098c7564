"""What in a note would not show as it was written."""

from collections.abc import Iterator
from pathlib import Path

from quizapp.bank.files.document import read_text
from quizapp.bank.notes.outline import head_of
from quizapp.bank.problems import Problem
from quizapp.bank.verify.proofs import undrawable
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose


def note_problems(path: Path) -> Iterator[Problem]:
    text = read_text(path)
    body = head_of(text).body
    if not body.strip():
        yield Problem(path, 1, "this note has no text to ask, so it is not reviewed", warning=True)
    first_line = text.count("\n") - body.count("\n") + 1
    yield from undrawable(path, Source(body, first_line), Prose.note(body))
