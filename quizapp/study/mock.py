"""A mock interview: a fixed paper against the clock, with skipping and no feedback until the end."""

from collections import Counter, deque
from collections.abc import Iterable

from quizapp.bank.question import Question
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.learning.mock import MockSettings, mock_order
from quizapp.study.live_question import LiveQuestion
from quizapp.study.sessions import Session
from quizapp.study.study import Study


class MockSession(Session):
    def __init__(self, study: Study, settings: MockSettings) -> None:
        super().__init__(study)
        for topic in settings.topics:
            if topic not in study.catalog.topics:
                raise study.catalog.unknown("topic", topic, study.catalog.topics)
        self.settings, self.title = settings, settings.title
        self._order = deque(mock_order(settings, study.catalog.topics.values(), study.rng))
        self._at, self._reached = -1, 0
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
        return f"Question {self._at + 1} of {self.settings.count}"

    def advance(self, swap: bool = False) -> LiveQuestion | None:
        """The next unanswered question, coming round again to the skipped ones."""
        if self.asked:
            self.asked[self._at].pause()
        return self._next(swap) if self.seconds_left and self.seconds_used is None else None

    def _next(self, swap: bool) -> LiveQuestion | None:
        if len(self.asked) < self.settings.count:
            live = self._deal()
            self._at, self._reached = len(self.asked) - 1, len(self.asked)
            return live
        for step in range(1, len(self.asked) + 1):
            at = (self._at + step) % len(self.asked)
            if not self.asked[at].attempt.closed:
                self._at = at
                self.asked[at].resume()
                return self.asked[at]
        return None

    def upcoming(self) -> Iterable[Question | None]:
        return [self.study.draw(self._order[0])] if len(self.asked) < self.settings.count else []

    def _deal(self) -> LiveQuestion:
        with self.study.history.writing():
            place = len(self.asked) + 1
            live = LiveQuestion.deal(self.study, self._draw(), "mock", self.settings.numbers_only, place=place)
        self.asked.append(live)
        return live

    def _draw(self) -> Question:
        for _ in range(len(self._order)):
            self._order.rotate(-1)
            if question := self.study.draw(self._order[-1]):
                return question
        raise self._nothing_works()

    def finish(self) -> None:
        """Stop the clock. Questions that were never reached are dealt too, so that every working shows."""
        if self.seconds_used is not None:
            return
        self.seconds_used = self.settings.minutes * 60 - self.seconds_left
        for live in self.asked:
            live.pause()
            live.attempt.seconds += 0 if live.attempt.closed else live.seconds_on_ask
            live.attempt.closed = True
        if not self.answered:
            return
        details = {"title": self.title, "questions": self.settings.count, "right": self.right}
        try:
            self.study.record(Event("mock", mode="mock", details={**details, "seconds": round(self.seconds_used, 3)}))
            while len(self.asked) < self.settings.count:
                self._deal().attempt.closed = True
        except QuizError as error:
            self.study.notice(error)

    @property
    def right(self) -> int:
        return sum(bool(live.attempt.main_right) for live in self.asked)

    @property
    def to_explain(self) -> LiveQuestion | None:
        """The hardest question that was answered, where the preset asks for one aloud."""
        answered = [live for live in self.asked if live.attempt.answers]
        if not (answered and self.settings.explain_seconds):
            return None
        return max(answered, key=lambda live: live.question.template.level)

    @property
    def weakest(self) -> list[Chapter]:
        """Chapters by how many of their questions were seen and not got right."""
        chapters = self.study.catalog.chapter_of
        missed = (each.attempt.dealt.template for each in self.asked[: self._reached] if not each.attempt.main_right)
        return [chapter for chapter, _ in Counter(chapters[name] for name in missed if name in chapters).most_common(3)]
