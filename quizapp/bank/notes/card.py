"""A card: something to answer, and what to compare the answer with."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from quizapp.bank.files.document import read_text
from quizapp.bank.lesson import load_lesson
from quizapp.bank.notes.outline import head_of, is_note, title_of
from quizapp.bank.notes.sides import Answer, split_sides, with_answers_folded
from quizapp.bank.problems import fault
from quizapp.core.answers.stated import StatedKey, stated_key
from quizapp.solver.client import Solver
from quizapp.text.placeholders import Prose


@dataclass(frozen=True)
class Card:
    """`whole` has the answers in their places. `heading` is the title, unless the text opens with that itself."""

    title: str
    heading: str
    question: Sequence[Prose]
    whole: Sequence[Prose]
    answers: Sequence[str]
    key: StatedKey | None = None
    tags: Sequence[str] = ()


def load_note(path: Path) -> Card:
    text = read_text(path)
    if not is_note(text):
        raise fault(path, 1, "this is no longer a note, since it has a template's toml block")
    head = head_of(text)
    title = title_of(path, head)
    body = with_answers_folded(head.body, head.tags)
    question, answers = split_sides(body)
    opening = re.sub(r"</?\w+>|[\W_]", "", question[:400]).lower()
    heading = "" if opening.startswith(re.sub(r"[\W_]", "", title).lower()) else title
    whole = Prose.note(body).unfolded()
    texts = [answer.text for answer in answers]
    return Card(title, heading, [Prose.note(question)], [whole], texts, _key(question, answers), head.tags)


def _key(question: str, answers: Sequence[Answer]) -> StatedKey | None:
    """Only for one question with one result. A working may stand beside it."""
    brief = [answer for answer in answers if answer.brief] or answers
    if len(brief) != 1 or len(answers) > 2 or question.count("?") > 1:
        return None
    first, *rest = (line.lstrip("> ") for line in brief[0].text.split("\n") if line.strip("> ") or not line)
    first = re.sub(r"^[*_]*Answer[*_]*:[*_]* ", "", first)
    if len(rest) > 1 and first == rest[1] == "$$":
        first, rest = rest[0], rest[2:]
    more = [line for line in rest if line]
    goes_on = more and (not brief[0].brief or stated_key(more[0]) or re.match(r"[a-z=≈+×$\\]", more[0]))
    return None if goes_on else stated_key(first)


def load_prompt(path: Path, title: str, solver: Solver) -> Card:
    """From a lesson's "Say it in the interview"."""
    parts = [(part, prose) for part, prose in load_lesson(path).solve(solver) if part.is_spoken]
    if not parts:
        raise fault(path, 1, "this lesson no longer has a section called Say it in the interview")
    asked = [prose for part, prose in parts if part.kind == "text"]
    opening = [] if asked else [Prose("Explain the main idea, as you would to an interviewer.")]
    answers = [prose.source for part, prose in parts if part.kind == "hidden"]
    return Card(title, title, [*opening, *asked], [*opening, *(prose for _, prose in parts)], answers)
