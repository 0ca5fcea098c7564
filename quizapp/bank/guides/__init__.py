"""Lessons that belong to a mode and not to the course. Each is a file here, in the format of a `lesson.md`."""

from pathlib import Path

from quizapp.bank.lesson import load_lesson
from quizapp.core.course import Chapter, Entry


def guide(name: str) -> Chapter:
    """As a chapter with no questions, so that it is read like any other lesson."""
    path = Path(__file__).with_name(f"{name}.md")
    title = load_lesson(path).title
    return Chapter("", title, "", Entry(str(path), name, 1, title, 0, False, ""))
