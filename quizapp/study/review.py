"""The day's reviews."""

from collections.abc import Iterable

from quizapp.bank.question import Question
from quizapp.study.live_question import LiveQuestion
from quizapp.study.sessions import Session
from quizapp.study.study import Study


class ReviewSession(Session):
    title = "Today"

    def __init__(self, study: Study, beyond_cap: bool = False) -> None:
        super().__init__(study)
        study.history.refresh()
        self._beyond_cap = beyond_cap
        self._waiting = study.review_queue(beyond_cap)
        self._memories = {template: study.progress.memories[template] for template in self._waiting}

    @property
    def position(self) -> str:
        return f"Review {len(self.asked)} of {len(self.asked) + len(self._waiting)}"

    def upcoming(self) -> Iterable[Question | None]:
        return (self.study.draw(self.study.catalog.templates[template]) for template in self._waiting[:1])

    def _next(self, swap: bool) -> LiveQuestion | None:
        while self._waiting:
            template = self._waiting.pop(0)
            # Another window may have reviewed it since.
            if self.study.progress.memories.get(template) != self._memories[template]:
                continue
            if question := self.study.draw(self.study.catalog.templates[template]):
                return LiveQuestion.deal(self.study, question, "review")
            self._call_up_another()
        return None

    def _call_up_another(self) -> None:
        queue = self.study.review_queue(self._beyond_cap)
        if template := next((each for each in queue if each not in self._memories), None):
            self._waiting.append(template)
            self._memories[template] = self.study.progress.memories[template]
