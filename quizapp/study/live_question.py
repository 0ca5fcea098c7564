"""A question being answered. Each step is saved before it can be shown."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from quizapp.bank.drawing import draw_numbered
from quizapp.bank.loading import load_template
from quizapp.bank.question import Ask, Question
from quizapp.core.answers.key import Conditions, Grade, Preview
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.core.learning.check import Check
from quizapp.core.learning.events import Event, Mode
from quizapp.core.values import values_from_key, values_key
from quizapp.store.history import new_id
from quizapp.study.study import Study
from quizapp.text.lines import inert


class AnsweredElsewhere(QuizError):
    def __init__(self) -> None:
        super().__init__(
            "Another window had already moved this check on. Yours is saved too, but the first one counts."
        )


class LiveQuestion:
    def __init__(self, study: Study, question: Question, attempt: Attempt, numbers_only: bool = False) -> None:
        self.question, self.attempt, self.numbers_only = question, attempt, numbers_only
        self._study = study
        self._banked_seconds = 0.0
        self._since: float | None = study.clock.seconds()

    @classmethod
    def deal(cls, study: Study, question: Question, mode: Mode, numbers_only: bool = False, **where: Any) -> Self:
        """Within `history.writing`, record that a question is being asked."""
        chapter = study.catalog.chapter_of.get(question.template.id)
        event = Event(
            "dealt",
            mode=mode,
            topic=chapter.topic if chapter else None,
            chapter=chapter.id if chapter else None,
            question=new_id(),
            template=question.template.id,
            code=question.code,
            values=values_key(question.values),
        )
        return cls(study, question, Attempt(study.history.record(event._replace(**where))), numbers_only)

    @classmethod
    def reopen(cls, study: Study, attempt: Attempt) -> Self:
        """An attempt from the log, with the numbers that were asked."""
        dealt = attempt.dealt
        entry = study.catalog.templates.get(dealt.template or "")
        if entry is None:
            raise QuizError(f"The question `{dealt.template}` is no longer in the bank.")
        values = values_from_key(dealt.values or "{}")
        question = draw_numbered(load_template(Path(entry.path)), 0, study.solver, values)
        return cls(study, replace(question, code=dealt.code or entry.id), deepcopy(attempt))

    @classmethod
    def recall(cls, study: Study, story: Iterable[Event]) -> Self:
        """A past question, to look at and not to answer."""
        dealt, *later = [*story] or [Event("dealt")]
        attempt = Attempt(dealt)
        for event in later:
            attempt.apply(event)
        attempt.closed = True
        return cls.reopen(study, attempt)

    @property
    def mode(self) -> Mode | None:
        return self.attempt.dealt.mode

    @property
    def asks(self) -> tuple[Ask, ...]:
        """A mock stops at the main ask, since its follow-ups would spend the clock and score nothing."""
        return self.question.asks[: self.question.template.main + 1] if self.mode == "mock" else self.question.asks

    @property
    def ask(self) -> Ask:
        return self.asks[self.attempt.ask]

    @property
    def anonymous(self) -> bool:
        """Spotting the method is half the skill, so the title, code and chapter wait for the answer."""
        return self.mode in ("review", "mock") and not self.attempt.closed

    @property
    def gives_feedback(self) -> bool:
        return self.mode != "mock"

    @property
    def hints_left(self) -> int:
        question, taken = self.question, self.attempt.hinted_at
        more = [*taken, *[self.attempt.ask] * len(question.all_hints)]
        return (len(question.hints_taken(more)) - len(question.hints_taken(taken))) * self.gives_feedback

    @property
    def hint_cost(self) -> str:
        """What the next hint would cost; nothing once the first try is settled either way."""
        attempt = self.attempt
        if attempt.hints or attempt.dealt.retry or attempt.main_right is not None:
            return ""
        if self.mode == "check":
            return "A hint costs this first try: it will not count as right toward Learned."
        return "After a hint this is not a right first try, and it comes back sooner."

    def preview(self, typed: str) -> Preview:
        return self.ask.key.preview(typed, Conditions(self.numbers_only, not self.gives_feedback))

    def choice_in(self, typed: str) -> int | None:
        """Which of the waiting ask's choices the text names, if any."""
        return self.ask.key.picked(typed)

    def pause(self) -> None:
        self._banked_seconds, self._since = self.seconds_on_ask, None

    def resume(self) -> None:
        self._banked_seconds, self._since = self.seconds_on_ask, self._study.clock.seconds()

    @property
    def seconds_on_ask(self) -> float:
        return self._banked_seconds + (0 if self._since is None else self._study.clock.seconds() - self._since)

    def take_hint(self) -> None:
        if self.hints_left:
            hint = self.attempt.dealt._replace(kind="hint", hints=self.attempt.hints + 1)
            self.attempt.apply(self._study.record(hint))

    def submit(self, typed: str) -> Grade:
        result = self.ask.key.grade(typed, Conditions(self.numbers_only, not self.gives_feedback))
        if result.verdict != "unread":
            trap = result.trap.message if result.trap else None
            self._settle(Answer(inert(typed).strip(), result.verdict == "right", trap))
        return result

    def give_up(self) -> None:
        self._settle(None)

    def _shared_check(self) -> Check | None:
        record = self._study.progress.chapters.get(self.attempt.dealt.chapter or "")
        return record.find(self.attempt.dealt.check) if record else None

    def _settle(self, answer: Answer | None) -> None:
        study, attempt = self._study, self.attempt
        with study.history.writing():
            event = attempt.next_event(self.question.template.main, len(self.asks), answer, self.seconds_on_ask)
            overtaken = False
            if self.mode == "check":
                check = self._shared_check()
                shared = check.latest if check else None
                if shared and shared.awaits(event):
                    event = event._replace(hints=max(attempt.hints, shared.hints))
                else:
                    overtaken, event = True, event._replace(decides=False, closes=False)
            event = study.history.record(event)
            if event.check and event.decides and (chapter := study.catalog.chapters.get(event.chapter or "")):
                study.award_learned([study.catalog.topics[chapter.topic]])
        if overtaken:
            raise AnsweredElsewhere
        attempt.hints = event.hints
        attempt.apply(event)
        self._banked_seconds, self._since = 0.0, study.clock.seconds()
