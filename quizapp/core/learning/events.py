"""What the attempt log holds. Events are only ever added; all progress is derived from them.

A new mode is a word in `Mode`, a new field is a line in `Event`, and a new kind is an entry in `KINDS`. The store
holds every event to these before it writes it. Stored events outlive the code, so only ever loosen a type.
"""

import json
from collections.abc import Callable
from datetime import date, datetime
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, TypedDict

from quizapp.core.learning.games import GameKind
from quizapp.core.values import values_from_key, values_key

_DEEPEST_VALUE = 20


class Rule(NamedTuple):
    """Narrows a type, inside `Annotated`. `holds` may refuse a value by raising ValueError."""

    holds: Callable[[Any], object]
    should_be: str


def within(low: float, high: float) -> Rule:
    return Rule(lambda number: low <= number <= high, f"from {low:,} to {high:,}")


def _is_moment(text: str) -> bool:
    moment = datetime.fromisoformat(text)
    return moment.tzinfo is not None and text.startswith(moment.date().isoformat()) and 1900 < moment.year < 9000


def _depth(value: object) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, tuple) else 0


def _is_values_key(text: str) -> bool:
    if not isinstance(json.loads(text), dict):
        return False
    values = values_from_key(text)
    return values_key(values) == text and all(_depth(value) <= _DEEPEST_VALUE for value in values.values())


Mode = Literal["check", "practice", "review", "mock", "sprint", "placement"]
Scoring = Literal["calibration", "ratio"]
Mark = Literal["wrong", "ambiguous", "stop", "remark", "star"]
Name = Annotated[str, Rule(bool, "a name that is not empty")]
Count = Annotated[int, within(0, 10**6)]
Seconds = Annotated[float, within(0, 10**10)]
Size = Annotated[float, within(1e-100, 1e100)]
Day = Annotated[str, Rule(date.fromisoformat, "a date, such as 2026-03-01")]
Moment = Annotated[str, Rule(_is_moment, "a time with its offset, such as 2026-03-01T18:30:00+01:00")]
ValuesKey = Annotated[str, Rule(_is_values_key, "names, each with a whole number, a fraction, text or a list of those")]


class Event(NamedTuple):
    """progress/README.md describes each field. A field at its default is not stored, so a default never changes."""

    kind: str
    id: Name = ""
    sequence: Annotated[int, within(1, 2**62)] = 0
    at: Moment = ""
    mode: Mode | None = None
    topic: Name | None = None
    chapter: Name | None = None
    check: Name | None = None
    place: Annotated[int, within(1, 10**6)] | None = None
    question: Name | None = None
    template: Name | None = None
    code: Name | None = None
    values: ValuesKey | None = None
    retry: bool = False
    hints: Count = 0
    ask: Count | None = None
    typed: str | None = None
    verdict: Literal["right", "wrong"] | None = None
    trap: str | None = None
    seconds: Seconds | None = None
    decides: bool = False
    closes: bool = False
    details: dict[str, Any] | None = None
    note: str | None = None
    score: float | None = None
    level: Annotated[int, within(1, 4)] | None = None
    confidence: Annotated[float, within(0, 1)] | None = None

    @property
    def day(self) -> date:
        """The learner's local day, wherever they were."""
        return date.fromisoformat(self.at[:10])


class SprintDetails(TypedDict):
    preset: Name
    signature: Name
    score: Annotated[int, within(-(10**6), 10**6)]
    right: Count
    wrong: Count
    seconds: Seconds
    finished: bool
    kinds: dict[Name, tuple[Count, Seconds]]


class MockDetails(TypedDict):
    title: str
    questions: Count
    right: Count
    seconds: Seconds


class PlanDetails(TypedDict):
    interview: Day
    minutes: Annotated[int, within(1, 24 * 60)]
    track: Name


class InterviewDetails(TypedDict):
    interview: Day
    track: Name
    name: str


class PlansDetails(TypedDict):
    minutes: Annotated[int, within(1, 24 * 60)]
    track: Name
    interviews: list[InterviewDetails]


class _GameNaming(TypedDict):
    game: Name
    kind: GameKind
    name: Name
    seed: Annotated[int, within(0, 10**15)]


class GameBegunDetails(_GameNaming):
    title: str
    path: str
    stamp: str
    clock: Count
    blotter: bool


class GameMoveDetails(TypedDict):
    game: Name
    step: Count
    move: Name


class GameEndedDetails(_GameNaming):
    skill: Annotated[float, within(-1, 1)]
    result: float
    luck: float
    recalled: Count
    asked: Count
    ranked: bool


class SittingDetails(TypedDict):
    scoring: Scoring
    seed: Annotated[int, within(0, 10**15)] | None
    quantities: list[Name]


class EstimateDetails(TypedDict):
    quantity: Name
    low: Size
    high: Size
    truth: Size


class NoteDetails(TypedDict):
    name: str
    title: str
    fingerprint: Name
    jotted: NotRequired[bool]
    was: NotRequired[Name]


class MarkDetails(TypedDict):
    mark: Mark


class FlagDetails(MarkDetails):
    remark: str
    typed: list[str]
    key: list[str]


class Kind(NamedTuple):
    """The fields that an event must have, and the TypedDict of its `details`. A key added later is `NotRequired`."""

    needs: tuple[str, ...] = ()
    details: type | None = None


_QUESTION = ("mode", "question", "template", "code", "values")
KINDS = {
    "dealt": Kind(_QUESTION),
    "hint": Kind(_QUESTION),
    "answer": Kind((*_QUESTION, "ask", "typed", "verdict")),
    "skipped": Kind((*_QUESTION, "ask")),
    "gave_up": Kind((*_QUESTION, "ask")),
    "learned": Kind(("topic",)),
    "sprint": Kind(("details",), SprintDetails),
    "mock": Kind(("details",), MockDetails),
    "plan": Kind((), PlanDetails),
    "plans": Kind(("details",), PlansDetails),
    "revised": Kind((*_QUESTION, "ask", "typed", "verdict")),
    "sitting": Kind(("question", "details"), SittingDetails),
    "estimate": Kind(("question", "typed", "verdict", "score", "details"), EstimateDetails),
    "lesson": Kind(("chapter",)),
    "known": Kind(("chapter",)),
    "not_known": Kind(("chapter",)),
    "note": Kind(("template", "details"), NoteDetails),
    "card": Kind(("template", "verdict")),
    "flag": Kind(("template", "details"), FlagDetails),
    "unflag": Kind(("template", "details"), MarkDetails),
    "game_begun": Kind(("details",), GameBegunDetails),
    "game_move": Kind(("details",), GameMoveDetails),
    "game_ended": Kind(("details",), GameEndedDetails),
}
