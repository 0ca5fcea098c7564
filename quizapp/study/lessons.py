"""A chapter's lesson, solved for reading."""

from pathlib import Path

from quizapp.bank.lesson import Part, load_lesson
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly
from quizapp.text.placeholders import Prose

_SHORTEST_READING_SECONDS = 45


def solved_lesson(study: Study, chapter: Chapter) -> Work[list[tuple[Part, Prose]]]:
    if chapter.lesson is None:
        raise QuizError(f"{chapter.title} has no lesson.")
    path = Path(chapter.lesson.path)
    return slowly(lambda: load_lesson(path).solve(study.solver))


def note_reading(study: Study, chapter: Chapter, seconds: float | None) -> None:
    """`seconds` is None where the lesson was only printed. A glance is no reading."""
    if seconds is None or seconds >= _SHORTEST_READING_SECONDS:
        study.record(Event("lesson", topic=chapter.topic, chapter=chapter.id, seconds=seconds and round(seconds, 3)))
