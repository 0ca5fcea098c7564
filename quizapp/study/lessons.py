"""A chapter's lesson, solved for reading."""

from pathlib import Path

from quizapp.bank.lesson import Part, load_lesson
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly
from quizapp.text.placeholders import Prose


def solved_lesson(study: Study, chapter: Chapter) -> Work[list[tuple[Part, Prose]]]:
    if chapter.lesson is None:
        raise QuizError(f"{chapter.title} has no lesson.")
    path = Path(chapter.lesson.path)
    return slowly(lambda: load_lesson(path).solve(study.solver))
