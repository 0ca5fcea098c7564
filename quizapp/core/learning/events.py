"""What the attempt log holds. Events are only ever added; all progress is derived from them."""

from datetime import date
from typing import Any, Literal, NamedTuple

Kind = Literal["dealt", "hint", "answer", "gave_up", "learned", "sprint", "mock", "plan"]
Mode = Literal["check", "practice", "review", "mock", "sprint"]


class Event(NamedTuple):
    """progress/README.md describes each field."""

    kind: Kind
    id: str = ""
    sequence: int = 0
    at: str = ""
    mode: Mode | None = None
    topic: str | None = None
    chapter: str | None = None
    check: str | None = None
    place: int | None = None
    question: str | None = None
    template: str | None = None
    code: str | None = None
    values: str | None = None
    retry: bool = False
    hints: int = 0
    ask: int | None = None
    typed: str | None = None
    verdict: Literal["right", "wrong"] | None = None
    trap: str | None = None
    seconds: float | None = None
    decides: bool = False
    closes: bool = False
    details: dict[str, Any] | None = None

    @property
    def day(self) -> date:
        """The learner's local day, wherever they were."""
        return date.fromisoformat(self.at[:10])

    @property
    def unaided(self) -> bool:
        return self.verdict == "right" and not self.hints
