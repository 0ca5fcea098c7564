"""A question being answered. Each step is saved before it can be shown."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from quizapp.bank.question import Ask, Question
from quizapp.core.answers.key import Conditions, Grade, Preview
from quizapp.core.answers.number import NumberKey
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.core.learning.events import Event
from quizapp.core.learning.policy import Policy
from quizapp.core.values import Number, values_key
from quizapp.store.history import new_id
from quizapp.study.study import Study
from quizapp.text.lines import inert
from quizapp.text.placeholders import Prose

_HOW_SURE = Ask(
    Prose("How sure are you? Give your chance of being right."), NumberKey(unit="probability"), (), Prose("")
)


class AnsweredElsewhere(QuizError):
    """Another window got to the same question first."""


class OutOfTime(QuizError):
    def __init__(self) -> None:
        super().__init__("Time ran out before that answer.")


class LiveQuestion:
    def __init__(self, study: Study, question: Question, attempt: Attempt, policy: Policy) -> None:
        self.question, self.attempt, self.policy = question, attempt, policy
        self.in_time: Callable[[], bool] = lambda: True
        self._study = study
        self._banked_seconds = 0.0
        self._since: float | None = study.clock.seconds()
        self._warned_of = ""
        # An answer that waits for the learner to say how sure they are.
        self.held: str | None = None
        self.is_revisited = False

    @classmethod
    def deal(cls, study: Study, question: Question, policy: Policy, **where: Any) -> Self:
        """Record that a question is being asked."""
        chapter = study.catalog.chapter_of.get(question.template.id)
        event = Event(
            "dealt",
            mode=policy.mode,
            topic=chapter.topic if chapter else None,
            chapter=chapter.id if chapter else None,
            question=new_id(),
            template=question.template.id,
            level=question.template.level,
            ask=question.template.main + 1 if policy.starts_at_main and question.template.main else None,
            code=question.code,
            values=values_key(question.values),
        )
        return cls(study, question, Attempt(study.record(event._replace(**where))), policy)

    @property
    def asks(self) -> tuple[Ask, ...]:
        follow_ups, asks = self.policy.follow_ups, self.question.asks
        goes_on = follow_ups == "always" or (follow_ups == "if right" and self.attempt.outcome != "missed")
        return asks if goes_on else asks[: max(self.question.template.main + 1, len(self.attempt.answers))]

    @property
    def ask(self) -> Ask:
        return _HOW_SURE if self.held else self.asks[self.at]

    @property
    def at(self) -> int:
        """Which ask is waiting, from 0."""
        return self.question.template.main if self.is_revisited else self.attempt.ask

    @property
    def is_waiting(self) -> bool:
        return self.is_revisited or not self.attempt.closed

    @property
    def turn(self) -> object:
        """Changes whenever there is something new to put to the learner."""
        return self.at, self.is_waiting, self.held

    @property
    def at_main(self) -> bool:
        return self.at == self.question.template.main

    @property
    def has_follow_ups(self) -> bool:
        """Whether there are asks that were left out, and can now be asked for."""
        is_over = self.attempt.closed and not self.attempt.gave_up
        return self.policy.follow_ups == "on request" and is_over and len(self.asks) < len(self.question.asks)

    def take_follow_ups(self) -> None:
        if self.has_follow_ups:
            self.policy = replace(self.policy, follow_ups="always", anonymous=False)
            self.attempt.closed = False
            self._restart_clock()

    @property
    def anonymous(self) -> bool:
        return self.policy.anonymous and (self.is_waiting or not self.policy.shows_working)

    def preview(self, typed: str) -> Preview:
        preview = self.ask.key.preview(typed, self.policy.conditions)
        return preview._replace(caution="") if self.held else preview

    def pause(self) -> None:
        self._banked_seconds, self._since = self.seconds_on_ask, None

    def resume(self) -> None:
        self._banked_seconds, self._since = self.seconds_on_ask, self._study.clock.seconds()

    @property
    def seconds_on_ask(self) -> float:
        return self._banked_seconds + (0 if self._since is None else self._study.clock.seconds() - self._since)

    @property
    def hints_taken(self) -> list[Prose]:
        return self.question.hints_taken(self.attempt.hinted_at)

    @property
    def hints_left(self) -> int:
        """For the waiting ask."""
        if self.attempt.closed or not self.policy.hints:
            return 0
        more = [*self.attempt.hinted_at, *[self.attempt.ask] * len(self.question.all_hints)]
        return len(self.question.hints_taken(more)) - len(self.hints_taken)

    def ask_for_hint(self) -> str:
        """Takes it, unless it has a cost that the learner has not just been told: then that is returned."""
        cost = self.policy.hint_cost * (self.attempt.is_first_try and not self.attempt.hints)
        return self._once_warned(cost, self.take_hint) if self.hints_left else ""

    def ask_to_give_up(self) -> str:
        """Likewise. Once an answer is in, all that there is to give up is saying how sure one is."""
        if self.held:
            self.settle_held()
            return ""
        return self._once_warned(self.policy.give_up_cost * self.attempt.is_first_try, self.give_up)

    def _once_warned(self, cost: str, action: Callable[[], None]) -> str:
        self._warned_of = "" if cost == self._warned_of else cost
        if not self._warned_of:
            action()
        return self._warned_of

    def think_again(self) -> None:
        """The learner has gone back to the question, so a warning no longer stands."""
        self._warned_of = ""

    def take_hint(self) -> None:
        if self.hints_left:
            hint = self.attempt.dealt._replace(kind="hint", hints=self.attempt.hints + 1)
            self.attempt.apply(self._study.record(hint))

    def submit(self, typed: str) -> Grade:
        """An answer that is only being held is unread too, with no message."""
        self.think_again()
        if not self.in_time():
            raise OutOfTime
        confidence = None
        if self.held:
            confidence = _confidence_in(typed)
            if confidence is None:
                return Grade("unread", "give a chance from 0 to 100%")
            typed, self.held = self.held, None
        result = self.ask.key.grade(typed, self.policy.conditions)
        if result.verdict == "unread":
            return result
        if self.policy.asks_confidence and self.at_main and confidence is None:
            self.held = typed
            return Grade("unread")
        self._settle(_graded(typed, result), confidence)
        return result

    def settle_held(self) -> None:
        """An answer counts even if the learner never says how sure they were."""
        if typed := self.held:
            self.held = None
            self._settle(_graded(typed, self.ask.key.grade(typed, self.policy.conditions)))

    @property
    def can_skip_part(self) -> bool:
        return bool(self.held) or not self.at_main

    def skip_part(self) -> None:
        if not self.can_skip_part:
            raise QuizError("This is the part that counts, so it cannot be skipped.")
        if self.held:
            self.settle_held()
        else:
            self._settle(Answer())

    def give_up(self) -> None:
        self.held = None
        self._settle(None)

    def _settle(self, answer: Answer | None, confidence: float | None = None) -> None:
        study, attempt = self._study, self.attempt
        with study.history.writing():
            event = attempt.next_event(self.question.template.main, len(self.asks), answer, self.seconds_on_ask)
            event = event._replace(confidence=confidence)
            if self.is_revisited:
                event = event._replace(kind="revised", ask=self.at + 1, decides=False)
            elif event.decides and event.verdict == "wrong" and self.policy.follow_ups == "if right":
                event = event._replace(closes=True)
            if event.mode == "placement" and not any(each.awaits(event) for each in study.progress.placement.values()):
                raise AnsweredElsewhere("Another window had already moved the placement test on, so that one counts.")
            overtaken = False
            if event.check:
                check = study.progress.checks.get(event.check)
                shared = check.latest if check else None
                if check and shared and shared.awaits(event):
                    hinted = check.places[(event.place or 1) - 1].hinted and attempt.is_first_try
                    event = event._replace(hints=max(attempt.hints, shared.hints, int(hinted)))
                else:
                    overtaken, event = True, event._replace(decides=False, closes=False)
            event = study.history.record(event)
            if event.check and event.decides and (chapter := study.catalog.chapter_of.get(event.template or "")):
                study.award_learned([study.catalog.topics[chapter.topic]])
        if overtaken:
            raise AnsweredElsewhere(
                "Another window had already moved this check on. Yours is saved too, but the first one counts."
            )
        attempt.apply(event)
        self.is_revisited, self._warned_of = False, ""
        self._restart_clock()

    def _restart_clock(self) -> None:
        self._banked_seconds, self._since = 0.0, self._study.clock.seconds()


def _graded(typed: str, result: Grade) -> Answer:
    trap = result.trap.message if result.trap else None
    return Answer(inert(typed).strip() or "?", result.verdict == "right", trap, result.message or None, result.loss)


def _confidence_in(typed: str) -> float | None:
    reading = _HOW_SURE.key.grade(typed, Conditions(blind=True)).value
    if not isinstance(reading, Number) or reading < 0:
        return None
    return float(reading if reading <= 1 else reading / 100)
