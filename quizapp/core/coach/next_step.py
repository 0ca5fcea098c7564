"""One thing to do."""

from typing import Literal, NamedTuple

from quizapp.core.course import Chapter, Entry

Action = Literal["lesson", "check", "practice", "review", "more", "place", "mock", "sprint", "trade", "estimate"]


class NextStep(NamedTuple):
    """`name` is a mock's or a sprint's preset, or a game. Practice with `questions` is of those alone, and ends."""

    action: Action
    chapter: Chapter | None
    text: str
    minutes: int = 0
    why: str = ""
    name: str = ""
    questions: tuple[Entry, ...] = ()
