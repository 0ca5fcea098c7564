"""Learning, practice and review, line by line."""

from contextlib import suppress

from quizapp.cli import plain_timed
from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import PlainRun, Quit, page, print_lesson, read_line
from quizapp.cli.plain_cards import run_cards
from quizapp.cli.plain_estimation import estimate
from quizapp.cli.plain_trading import play
from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Chapter
from quizapp.core.learning.mock import PRESETS as MOCKS
from quizapp.core.sprint.settings import PRESETS as SPRINTS
from quizapp.pages.standing import ending_page, score_line
from quizapp.study.cards import CardRun
from quizapp.study.check import CheckSession
from quizapp.study.coach import Coach
from quizapp.study.estimating import Estimating
from quizapp.study.lessons import note_reading
from quizapp.study.onsite import mock_session
from quizapp.study.placement import PlacementSession
from quizapp.study.practice import drill
from quizapp.study.review import ReviewSession
from quizapp.study.session import Session
from quizapp.study.study import Study
from quizapp.study.trading import GameSession, venue_named
from quizapp.study.work import finish

_COMMANDS = {"lesson": "learn {}", "check": "learn {} --check", "review": "review", "place": "place"}


def learn(study: Study, chapter: Chapter, skip_lesson: bool) -> bool:
    if study.records()[chapter.id].under_way:
        say(f"Resuming the check in {chapter.title}.")
    elif not skip_lesson:
        print_lesson(study, chapter)
        if chapter.lesson:
            note_reading(study, chapter, None)
    if not chapter.checkable:
        say(f"{chapter.title} has no questions yet.")
        return False
    return run(CheckSession(study, chapter))


def review(study: Study, beyond_cap: bool = False) -> bool:
    return run_cards(CardRun.due(study, beyond_cap)) and run(ReviewSession(study, beyond_cap))


def run(session: Session) -> bool:
    """Whether it reached its end."""
    ended = PlainRun(session).run()
    if ended:
        say_lines([[], *ending_page(page(), session.ending())])
        if step := Coach(session.study).agenda.first:
            command = _COMMANDS.get(step.action, "today --start").format(step.chapter and step.chapter.id)
            say(f"\nNext: {step.text} (quizapp {command}).")
    elif session.parting:
        say(f"Stopped. {session.parting}")
    elif session.first_tries:
        say_lines([[], *score_line(page(), session.first_tries)])
    return ended


def walk_through_today(study: Study) -> None:
    step = Coach(study).agenda.first
    with suppress(Quit):
        while step and _take(study, step) and (items := Coach(study).agenda.items) and items[0] != step:
            step = items[0]
            read_line(f"Press Enter to go on: {step.text} ")


def _take(study: Study, step: NextStep) -> bool:
    if step.action == "mock":
        plain_timed.mock(mock_session(study, MOCKS[step.name]))
    elif step.action == "sprint":
        plain_timed.sprint(study, SPRINTS[step.name])
    elif step.action == "trade":
        return play(GameSession(study, finish(venue_named(study, step.name))))
    elif step.action == "estimate":
        return estimate(Estimating(study, "calibration"))
    elif step.action == "practice":
        return run(drill(study, step))
    elif step.chapter:
        return learn(study, step.chapter, skip_lesson=step.action == "check")
    else:
        return run(PlacementSession(study)) if step.action == "place" else review(study)
    return True
