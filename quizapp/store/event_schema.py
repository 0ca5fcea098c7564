"""What an imported event must look like. Nothing can be taken out of the log, so nothing odd may get in."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from quizapp.core.learning.check import PLACES
from quizapp.core.learning.events import Event, Kind, Mode
from quizapp.core.learning.plan import MINUTES_LIMITS
from quizapp.core.values import from_plain, values_key

Word = Annotated[str, Field(min_length=1, max_length=400)]
Text = Annotated[str, Field(max_length=500_000)]
Count = Annotated[int, Field(ge=0, le=10**6)]
Seconds = Annotated[float, Field(ge=0, le=10**10)]
_QUESTION = ("mode", "question", "template", "code", "values")
_NEEDED = {
    "dealt": _QUESTION,
    "hint": _QUESTION,
    "answer": (*_QUESTION, "ask", "typed", "verdict"),
    "gave_up": (*_QUESTION, "ask"),
    "learned": ("topic",),
    "sprint": ("details",),
    "mock": ("details",),
    "plan": (),
}


def _timestamp(text: str) -> str:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not text.startswith(moment.date().isoformat()) or not 1900 < moment.year < 9000:
        raise ValueError("it should be a time with its offset, such as 2026-03-01T18:30:00+01:00")
    return text


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class _Sprint(_Strict):
    preset: Word
    signature: Word
    score: Annotated[int, Field(ge=-(10**6), le=10**6)]
    right: Count
    wrong: Count
    seconds: Seconds
    finished: bool
    kinds: dict[Word, Annotated[tuple[Count, Seconds], Field(strict=False)]]


class _Mock(_Strict):
    title: Word
    questions: Count
    right: Count
    seconds: Seconds


class _Plan(_Strict):
    interview: Annotated[str, AfterValidator(date.fromisoformat)]
    minutes: int = Field(ge=MINUTES_LIMITS[0], le=MINUTES_LIMITS[1])
    track: Word


_DETAILS: dict[str, type[_Strict]] = {"sprint": _Sprint, "mock": _Mock, "plan": _Plan}


def are_sound(kind: str, details: str | None) -> bool:
    """Whether this JSON could be the details of an event of this kind."""
    try:
        _DETAILS[kind].model_validate_json(details or "")
    except (KeyError, ValueError):
        return False
    return True


class EventLine(_Strict):
    kind: Kind
    id: Word
    sequence: int = Field(ge=1, lt=2**62)
    at: Annotated[str, AfterValidator(_timestamp)]
    mode: Mode | None = None
    topic: Word | None = None
    chapter: Word | None = None
    check: Word | None = None
    place: int | None = Field(None, ge=1, le=1000)
    question: Word | None = None
    template: Word | None = None
    code: Word | None = None
    values: dict[str, Any] | None = None
    retry: bool = False
    hints: Count = 0
    ask: Count | None = None
    typed: Text | None = None
    verdict: Literal["right", "wrong"] | None = None
    trap: Text | None = None
    seconds: Seconds | None = None
    decides: bool = False
    closes: bool = False
    details: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for name in _NEEDED[self.kind]:
            if getattr(self, name) is None:
                raise ValueError(f"an event of kind `{self.kind}` needs `{name}`")
        if self.check and not (self.chapter and self.template and self.place and self.place <= PLACES):
            raise ValueError(
                f"an event in a check needs its `chapter`, its `template` and a `place` from 1 to {PLACES}"
            )
        if self.details is not None:
            _DETAILS.get(self.kind, _Strict).model_validate(self.details)
        return self

    def to_event(self) -> Event:
        values = None if self.values is None else values_key({k: from_plain(v) for k, v in self.values.items()})
        return Event(**{**vars(self), "values": values})
