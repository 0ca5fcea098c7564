"""A mock interview: a fixed paper against the clock, with skipping and no feedback until the end."""

from collections import Counter, deque
from dataclasses import replace

from quizapp.bank.question import Question
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning import policy
from quizapp.core.learning.events import Event
from quizapp.core.learning.mock import MockSettings, mock_order
from quizapp.study.coach import Coach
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
        chosen = (chapter for topic in settings.topics for chapter in study.catalog.topics[topic].chapters)
        chapters = dict.fromkeys(chosen) or Coach(study).next_track
        self._order = deque(mock_order(settings, chapters, study.progress.met, study.rng))
        self._started = study.clock.seconds()
        self.seconds_used: float | None = None

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.settings.minutes * 60 - (self.study.clock.seconds() - self._started))

    @property
    def _is_running(self) -> bool:
        return self.seconds_used is None and bool(self.seconds_left)

    @property
    def paper(self) -> list[LiveQuestion]:
        """The questions, without any second goes."""
        return [live for live in self.asked if not live.attempt.dealt.retry]

    def second_go(self, live: LiveQuestion) -> LiveQuestion | None:
        place = live.attempt.dealt.place
        return next((each for each in self.asked if each.attempt.dealt.place == place and each is not live), None)

    @property
    def confidences(self) -> list[tuple[float, bool]]:
        attempts = (live.attempt for live in self.paper)
        return [(each.confidence, bool(each.main_right)) for each in attempts if each.confidence is not None]

    @property
    def is_complete(self) -> bool:
        return len(self.paper) == self.settings.count and all(live.attempt.closed for live in self.asked)

    def revisit(self, place: int) -> LiveQuestion:
        """Any question that has been reached, from 1. An answered one takes a new answer to its main ask."""
        if not (self.settings.revisits and self._is_running):
            raise QuizError("Only the online test lets you go back to an answer.")
        if not 1 <= place <= len(self.asked):
            raise QuizError(f"You have reached questions 1 to {len(self.asked)}.")
        self.put_down()
        live = self.current = self.asked[place - 1]
        live.is_revisited = live.attempt.closed
        live.resume()
        return live

    def put_down(self) -> None:
        if self.current:
            self.current.pause()
            self.current.is_revisited = False

    @property
    def answered(self) -> int:
        return sum(live.attempt.main_right is not None for live in self.paper)

    @property
    def position(self) -> str:
        return f"Question {self.current.attempt.dealt.place if self.current else 0} of {self.settings.count}"

    @property
    def open_questions(self) -> list[LiveQuestion]:
        """Nothing is told until the end, so even those that have been answered."""
        return self.asked

    @property
    def can_swap(self) -> bool:
        return True

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        """The next unanswered question on the paper, coming round again to the skipped ones."""
        self.put_down()
        if not self._is_running:
            return None
        after = self.asked.index(self.current) + 1 if self.current else 0
        if len(self.paper) < self.settings.count and all(live.attempt.closed for live in self.asked[after:]):
            live = LiveQuestion.deal(self.study, (yield from self._draw()), self.policy, place=len(self.paper) + 1)
            live.in_time = lambda: bool(self.seconds_left)
            return live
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
        self.put_down()
        for live in self.asked:
            live.settle_held()
            live.pause()
            live.attempt.seconds += 0 if live.attempt.closed else live.seconds_on_ask
            live.attempt.closed = True
        if self.answered:
            details = {"title": self.title, "questions": self.settings.count, "right": self.right}
            self.study.record(Event("mock", mode="mock", details={**details, "seconds": round(self.seconds_used, 3)}))

    @property
    def right(self) -> int:
        return sum(bool(live.attempt.main_right) for live in self.paper)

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
        missed = (each.attempt.dealt.template for each in self.paper if not each.attempt.main_right)
        return [chapter for chapter, _ in Counter(chapters[name] for name in missed if name in chapters).most_common(3)]
