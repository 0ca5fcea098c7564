"""Where a screen can send the learner. `navigation` knows which screen each place is."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from quizapp.core import course
from quizapp.core.coach.next_step import NextStep

if TYPE_CHECKING:
    from quizapp.core.learning.events import Scoring
    from quizapp.core.learning.mock import MockSettings
    from quizapp.core.sprint.settings import SprintSettings
    from quizapp.study.live_question import LiveQuestion
    from quizapp.study.session import Session
    from quizapp.study.trading import GameSession


class Chapter(NamedTuple):
    """Its lesson, or its check if that is under way."""

    chapter: course.Chapter


class Lesson(NamedTuple):
    """One opened `aside` is being looked up from a question, and leads back to it."""

    chapter: course.Chapter
    aside: bool = False


class Guide(NamedTuple):
    """A lesson that belongs to a mode, by its name in `bank/guides`."""

    name: str


class Sheet(NamedTuple):
    """The formulas and recaps of one topic, or else of the learner's track."""

    topic: course.Topic | None = None


class Check(NamedTuple):
    chapter: course.Chapter


class Drill(NamedTuple):
    target: course.Chapter | course.Entry


class Review(NamedTuple):
    beyond_cap: bool = False


class Cards(NamedTuple):
    """Notes and prompts to explain, by id. `then` follows the last."""

    title: str
    names: list[str]
    then: "Questions | None" = None


class Questions(NamedTuple):
    session: "Session"


class PastQuestion(NamedTuple):
    live: "LiveQuestion"
    trail: list[str]
    position: str


class Lab(NamedTuple):
    lab: course.Entry


class Practice(NamedTuple):
    topic: str | None = None
    chapter: str | None = None


class Mock(NamedTuple):
    """The form for one, so that its clock never starts unannounced."""

    preset: "MockSettings | None" = None


class Sprint(NamedTuple):
    settings: "SprintSettings | None" = None


class Trade(NamedTuple):
    """`betting`, `taking`, a market's id, or a game that is ready to play."""

    game: "str | GameSession"


class Estimation(NamedTuple):
    scoring: "Scoring" = "calibration"
    seed: int | None = None


class Preview(NamedTuple):
    path: Path


Named = Literal["plan", "progress", "help", "search", "place", "welcome", "floor", "note", "notes", "flags", "starred"]
# These do something and open no screen.
Action = Literal["theme", "quit"]
Place = (
    NextStep
    | Chapter
    | Lesson
    | Guide
    | Sheet
    | Check
    | Drill
    | Review
    | Cards
    | Questions
    | PastQuestion
    | Lab
    | Practice
    | Mock
    | Sprint
    | Trade
    | Estimation
    | Preview
    | Named
)
Destination = Place | Action
