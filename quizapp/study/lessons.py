"""Lessons, solved for reading."""

from collections.abc import Sequence
from pathlib import Path

from quizapp.bank.lesson import Part, load_lesson
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly
from quizapp.text.placeholders import Prose

_SHORTEST_READING_SECONDS = 45
_ON_THE_SHEET = ("the formulas", "recap")


def solved_lesson(study: Study, chapter: Chapter) -> Work[list[tuple[Part, Prose]]]:
    if chapter.lesson is None:
        raise QuizError(f"{chapter.title} has no lesson.")
    path = Path(chapter.lesson.path)
    return slowly(lambda: load_lesson(path).solve(study.solver))


def note_reading(study: Study, chapter: Chapter, seconds: float | None) -> None:
    """`seconds` is None where the lesson was only printed. A glance is no reading."""
    if chapter.id in study.catalog.chapters and (seconds is None or seconds >= _SHORTEST_READING_SECONDS):
        study.record(Event("lesson", topic=chapter.topic, chapter=chapter.id, seconds=seconds and round(seconds, 3)))


def sheet(study: Study, chapters: Sequence[Chapter]) -> Work[list[tuple[Part, Prose]]]:
    """Each lesson's formulas and recap, under its chapter's title. A broken one is left out, with a notice."""
    gathered = []
    for chapter in (each for each in chapters if each.lesson):
        try:
            parts = yield from solved_lesson(study, chapter)
        except QuizError as error:
            study.notice(f"{chapter.title} is left out. {error}")
            continue
        wanted = (each for each in parts if each[0].heading.lower() in _ON_THE_SHEET and each[0].kind == "text")
        gathered += [(part._replace(heading=chapter.title), prose) for part, prose in wanted]
    if not gathered:
        raise QuizError("No lesson here has a section called The formulas, or Recap.")
    return gathered
