"""A question being answered. Each step is saved before it can be shown."""

from collections.abc import Callable
from typing import Any, Self

from quizapp.bank.question import Ask, Question
from quizapp.core.answers.key import Grade, Preview
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.core.learning.events import Event
from quizapp.core.learning.policy import Policy
from quizapp.core.values import values_key
from quizapp.store.history import new_id
from quizapp.study.study import Study
from quizapp.text.lines import inert
from quizapp.text.placeholders import Prose


class AnsweredElsewhere(QuizError):
    def __init__(self) -> None:
        super().__init__(
            "Another window had already moved this check on. Yours is saved too, but the first one counts."
        )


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
            code=question.code,
            values=values_key(question.values),
        )
        return cls(study, question, Attempt(study.record(event._replace(**where))), policy)

    @property
    def asks(self) -> tuple[Ask, ...]:
        return self.question.asks if self.policy.follow_ups else self.question.asks[: self.question.template.main + 1]

    @property
    def ask(self) -> Ask:
        return self.asks[self.attempt.ask]

    @property
    def at_main(self) -> bool:
        return self.attempt.ask == self.question.template.main

    @property
    def anonymous(self) -> bool:
        return self.policy.anonymous and not self.attempt.closed

    def preview(self, typed: str) -> Preview:
        return self.ask.key.preview(typed, self.policy.conditions)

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
        """Likewise."""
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
        self.think_again()
        if not self.in_time():
            raise OutOfTime
        result = self.ask.key.grade(typed, self.policy.conditions)
        if result.verdict != "unread":
            trap = result.trap.message if result.trap else None
            text = inert(typed).strip() or "?"
            self._settle(Answer(text, result.verdict == "right", trap, result.message or None, result.loss))
        return result

    def skip_part(self) -> None:
        if self.at_main:
            raise QuizError("This is the part that counts, so it cannot be skipped.")
        self._settle(Answer())

    def give_up(self) -> None:
        self._settle(None)

    def _settle(self, answer: Answer | None) -> None:
        study, attempt = self._study, self.attempt
        with study.history.writing():
            event = attempt.next_event(self.question.template.main, len(self.asks), answer, self.seconds_on_ask)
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
            raise AnsweredElsewhere
        attempt.apply(event)
        self._banked_seconds, self._since, self._warned_of = 0.0, study.clock.seconds(), ""
