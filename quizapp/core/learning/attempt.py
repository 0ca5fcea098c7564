"""One question, from being dealt to its last ask."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizapp.core.learning.events import Event


class Answer(NamedTuple):
    typed: str
    right: bool
    trap: str | None


@dataclass
class Attempt:
    dealt: Event
    hinted_at: list[int] = field(default_factory=list)
    hints: int = 0
    answers: list[Answer] = field(default_factory=list)
    seconds: float = 0.0
    main_right: bool | None = None
    hinted_first: bool = False
    gave_up: bool = False
    closed: bool = False

    @property
    def ask(self) -> int:
        """The ask that is waiting, from 0."""
        return len(self.answers)

    @property
    def missed_any(self) -> bool:
        return self.gave_up or not all(answer.right for answer in self.answers)

    def awaits(self, event: Event) -> bool:
        return not self.closed and event.question == self.dealt.question and event.ask == self.ask + 1

    def apply(self, event: Event) -> None:
        if event.kind == "hint" and event.question == self.dealt.question:
            self.hinted_at += [self.ask] * (event.hints - len(self.hinted_at))
            self.hints = max(self.hints, event.hints)
        elif event.kind in ("answer", "gave_up") and self.awaits(event):
            if event.kind == "answer":
                self.answers.append(Answer(event.typed or "", event.verdict == "right", event.trap))
            if event.decides:
                self.main_right = event.verdict == "right"
                self.hinted_first = event.hints > 0
            self.seconds += event.seconds or 0
            self.gave_up = event.kind == "gave_up"
            self.closed = event.closes

    def next_event(self, main: int, asks: int, answer: Answer | None, seconds: float) -> Event:
        """The event for answering the waiting ask, or with no answer, for giving up."""
        event = self.dealt._replace(hints=self.hints, ask=self.ask + 1, seconds=round(seconds, 3))
        if answer is None:
            return event._replace(kind="gave_up", decides=self.main_right is None, closes=True)
        return event._replace(
            kind="answer",
            typed=answer.typed,
            verdict="right" if answer.right else "wrong",
            trap=answer.trap,
            decides=self.main_right is None and self.ask >= main,
            closes=self.ask + 1 >= asks,
        )
