"""Jotting a note or raising a flag at a prompt of the plain mode."""

from typing import get_args

from quizapp.bank.notes.writing import Draft
from quizapp.cli.output import say
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Mark
from quizapp.study.flags import Subject, set_flag
from quizapp.study.notes import jot
from quizapp.study.study import Study


def obey_aside(study: Study, typed: str, subject: Subject | None) -> bool:
    """Whether that is what the line was."""
    word, _, rest = typed.partition(" ")
    try:
        if word.lower() == "note":
            say(f"Saved as {jot(study, Draft(rest))}" if rest.strip() else "Type note, and then the question to keep.")
        elif word.lower() == "flag":
            say(_flag(study, subject, rest))
    except QuizError as error:
        say(str(error))
    return word.lower() in ("note", "flag")


def _flag(study: Study, subject: Subject | None, words: str) -> str:
    if subject is None:
        return "A flag is for the last question, and there is none yet."
    first, _, remark = words.strip().partition(" ")
    marks: tuple[Mark, ...] = get_args(Mark)
    if mark := next((each for each in marks if each == first.lower()), None):
        return f"{subject.code or subject.id}: {set_flag(study, subject, mark, remark)}"
    return f"To flag {subject.code or subject.id}, type flag, one of {', '.join(marks)}, and any remark."
