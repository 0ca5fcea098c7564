"""One question, from being dealt to its last ask."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from quizapp.core.learning.events import Event

# How a try at the main ask went. Only "right" counts as a right first try.
Outcome = Literal["right", "hinted", "missed"]
RESPONSES = ("answer", "skipped", "gave_up")
_MOST_ASKS = 100


def outcome_of(deciding: Event) -> Outcome:
    return "missed" if deciding.verdict != "right" else "hinted" if deciding.hints else "right"


class Answer(NamedTuple):
    """One ask, as it was graded at the time. A part that was skipped has nothing typed, nor has one never `asked`."""

    typed: str = ""
    right: bool = False
    trap: str | None = None
    note: str | None = None
    score: float | None = None
    asked: bool = True


@dataclass
class Attempt:
    """`hinted_at` holds, for each hint, the ask that was waiting when it was taken."""

    dealt: Event
    hinted_at: list[int] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    seconds: float = 0.0
    outcome: Outcome | None = None
    gave_up: bool = False
    closed: bool = False
    confidence: float | None = None

    def __post_init__(self) -> None:
        # A question may be dealt at its main ask.
        self.answers = self.answers or [Answer(asked=False)] * (min(self.dealt.ask or 1, _MOST_ASKS) - 1)

    @property
    def ask(self) -> int:
        """The ask that is waiting, from 0."""
        return len(self.answers)

    @property
    def hints(self) -> int:
        return len(self.hinted_at)

    @property
    def main_right(self) -> bool | None:
        return None if self.outcome is None else self.outcome != "missed"

    @property
    def missed_any(self) -> bool:
        return self.gave_up or not all(answer.right for answer in self.answers if answer.asked)

    @property
    def is_first_try(self) -> bool:
        """Whether there is still a first try to win or lose."""
        return not self.dealt.retry and self.outcome is None

    def awaits(self, event: Event) -> bool:
        return not self.closed and event.question == self.dealt.question and event.ask == self.ask + 1

    def apply(self, event: Event) -> None:
        if event.question != self.dealt.question:
            return
        self.hinted_at += [self.ask] * (event.hints - self.hints)
        if event.kind == "revised" and self.answers:
            self.answers[-1] = Answer(event.typed or "", event.verdict == "right", event.trap, event.note, event.score)
            self.outcome = outcome_of(event)
            self.seconds += event.seconds or 0
        # Outside a check, a question that has closed can be taken on to its follow-ups.
        if event.kind in RESPONSES and (self.awaits(event) or (not event.check and event.ask == self.ask + 1)):
            if event.kind != "gave_up":
                right = event.verdict == "right"
                self.answers.append(Answer(event.typed or "", right, event.trap, event.note, event.score))
            if event.decides:
                self.outcome, self.confidence = outcome_of(event._replace(hints=self.hints)), event.confidence
            self.seconds += event.seconds or 0
            self.gave_up = event.kind == "gave_up"
            self.closed = event.closes

    def next_event(self, main: int, asks: int, answer: Answer | None, seconds: float) -> Event:
        """The event for answering or skipping the waiting ask, or with no answer, for giving up."""
        event = self.dealt._replace(hints=self.hints, ask=self.ask + 1, seconds=round(seconds, 3))
        if answer is None:
            return event._replace(kind="gave_up", decides=self.outcome is None, closes=True)
        event = event._replace(closes=self.ask + 1 >= asks)
        if not answer.typed:
            return event._replace(kind="skipped")
        return event._replace(
            kind="answer",
            typed=answer.typed,
            verdict="right" if answer.right else "wrong",
            trap=answer.trap,
            note=answer.note,
            score=answer.score,
            decides=self.outcome is None and self.ask >= main,
        )
