"""The day's reviews."""

from collections.abc import Sequence

from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Entry
from quizapp.core.learning import policy
from quizapp.study.deck import Deck
from quizapp.study.live_question import LiveQuestion
from quizapp.study.session import Ending, Session
from quizapp.study.study import Study
from quizapp.study.work import Work


class ReviewSession(Session):
    title = "Review"
    policy = policy.REVIEW

    def __init__(self, study: Study, beyond_cap: bool = False) -> None:
        super().__init__(study)
        study.history.refresh()
        self._beyond_cap = beyond_cap
        self._waiting = study.review_queue(beyond_cap)
        self._memories = {template: study.progress.memories[template] for template in self._waiting}

    @property
    def position(self) -> str:
        return f"Review {len(self.asked)} of {len(self.asked) + len(self._waiting)}"

    def ending(self) -> Ending:
        deck = Deck(self.study)
        more = [NextStep("more", None, "Review some more anyway")] * deck.has_more
        return Ending("Today's reviews", self.first_tries, note=deck.what_is_left, offers=more)

    @property
    def _likely_next(self) -> Sequence[Entry]:
        return [self.study.catalog.templates[name] for name in self._waiting[:1]]

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        while self._waiting:
            template = self._waiting.pop(0)
            # Another window may have reviewed it since.
            if self.study.progress.memories.get(template) != self._memories[template]:
                continue
            if question := (yield from self.study.draw(self.study.catalog.templates[template], self.policy)):
                return LiveQuestion.deal(self.study, question, self.policy)
            self._call_up_another()
        return None

    def _call_up_another(self) -> None:
        queue = self.study.review_queue(self._beyond_cap)
        if template := next((each for each in queue if each not in self._memories), None):
            self._waiting.append(template)
            self._memories[template] = self.study.progress.memories[template]
