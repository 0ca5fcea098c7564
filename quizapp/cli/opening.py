"""Open a learner's history for a command, and start the full-screen app."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from quizapp.cli.waiting import waiting
from quizapp.core.errors import QuizError
from quizapp.text.lines import inert

if TYPE_CHECKING:
    from quizapp.study.study import Study
    from quizapp.tui.destinations import Destination


def has_terminal() -> bool:
    return (
        all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
        and os.environ.get("TERM") != "dumb"
    )


def line_by_line(plain: bool) -> bool:
    return plain or not has_terminal()


def warn(problems: Iterable[object]) -> None:
    for problem in problems if sys.stderr else ():
        print(inert(str(problem)), file=sys.stderr, flush=True)


@contextmanager
def opened_study(tell_problems: bool = True) -> Iterator["Study"]:
    from quizapp.bank.catalog import load_catalog
    from quizapp.study.study import Study

    with waiting("Reading the question files") as move_on:
        catalog = load_catalog()
        move_on("Reading your history")
        study = Study(catalog)
    try:
        with study:
            warn(study.catalog.problems if tell_problems else ())
            yield study
    finally:
        warn(study.take_notices())


def run_app(study: "Study", first: "Destination | None" = None) -> None:
    from quizapp.tui.app import QuizApp

    app = QuizApp(study, first)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)


def open_app() -> None:
    if not has_terminal():
        raise QuizError("The app needs a terminal. For pipes and screen readers, try `quizapp learn CHAPTER --plain`.")
    with opened_study(tell_problems=False) as study:
        run_app(study, None if study.progress.evidence.last_sequence else "welcome")
