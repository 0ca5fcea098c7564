"""A mock interview: a fixed paper against the clock, with skipping and no feedback until the end."""

from collections import Counter, deque
from dataclasses import replace

from quizapp.bank.question import Question
from quizapp.core.course import Chapter
from quizapp.core.learning import policy
from quizapp.core.learning.events import Event
from quizapp.core.learning.mock import MockSettings, mock_order
from quizapp.study.live_question import LiveQuestion
from quizapp.study.session import Session
from quizapp.study.study import Study
from quizapp.study.work import Work


class MockSession(Session):
    def __init__(self, study: Study, settings: MockSettings) -> None:
        super().__init__(study)
        for topic in settings.topics:
            if topic not in study.catalog.topics:
                raise study.catalog.unknown("topic", topic, study.catalog.topics)
        self.settings, self.title = settings, settings.title
        self.policy = replace(policy.MOCK, numbers_only=settings.numbers_only)
        self._order = deque(mock_order(settings, study.catalog.topics.values(), study.rng))
        self._started = study.clock.seconds()
        self.seconds_used: float | None = None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.settings.minutes * 60 - (self.study.clock.seconds() - self._started))

    @property
    def answered(self) -> int:
        return sum(live.attempt.main_right is not None for live in self.asked)

    @property
    def position(self) -> str:
        return f"Question {self.asked.index(self.current) + 1 if self.current else 0} of {self.settings.count}"

    @property
    def open_questions(self) -> list[LiveQuestion]:
        """Nothing is told until the end, so even those that have been answered."""
        return self.asked

    @property
    def can_swap(self) -> bool:
        return True

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        """The next unanswered question, coming round again to the skipped ones."""
        if self.current:
            self.current.pause()
        if not self.seconds_left or self.seconds_used is not None:
            return None
        if len(self.asked) < self.settings.count:
            live = LiveQuestion.deal(self.study, (yield from self._draw()), self.policy, place=len(self.asked) + 1)
            live.in_time = lambda: bool(self.seconds_left)
            return live
        after = self.asked.index(self.current) + 1 if self.current else 0
        for live in (*self.asked[after:], *self.asked[:after]):
            if not live.attempt.closed:
                live.resume()
                return live
        return None

    def _draw(self) -> Work[Question]:
        for _ in range(len(self._order)):
            self._order.rotate(-1)
            if question := (yield from self.study.draw(self._order[-1], self.policy)):
                return question
        raise self._nothing_works()

    def leave(self) -> None:
        """Stop the clock, and record the score."""
        super().leave()
        if self.seconds_used is not None:
            return
        self.seconds_used = self.settings.minutes * 60 - self.seconds_left
        for live in self.asked:
            live.pause()
            live.attempt.seconds += 0 if live.attempt.closed else live.seconds_on_ask
            live.attempt.closed = True
        if self.answered:
            details = {"title": self.title, "questions": self.settings.count, "right": self.right}
            self.study.record(Event("mock", mode="mock", details={**details, "seconds": round(self.seconds_used, 3)}))

    @property
    def right(self) -> int:
        return sum(bool(live.attempt.main_right) for live in self.asked)

    @property
    def to_explain(self) -> LiveQuestion | None:
        """The hardest question that was answered, where the preset asks for one aloud."""
        answered = [live for live in self.asked if live.attempt.outcome]
        if not (answered and self.settings.explain_seconds):
            return None
        return max(answered, key=lambda live: live.question.template.level)

    @property
    def weakest(self) -> list[Chapter]:
        """Chapters by how many of their questions were seen and not got right."""
        chapters = self.study.catalog.chapter_of
        missed = (each.attempt.dealt.template for each in self.asked if not each.attempt.main_right)
        return [chapter for chapter, _ in Counter(chapters[name] for name in missed if name in chapters).most_common(3)]
