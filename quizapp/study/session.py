"""A run of questions, as both interfaces drive it. Each kind states its own policy and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Outcome
from quizapp.core.learning.learned import TopicStanding
from quizapp.core.learning.policy import Policy
from quizapp.study.live_question import LiveQuestion
from quizapp.study.study import Study
from quizapp.study.work import Work, finish, slowly


class Ending(NamedTuple):
    """`offers` are what could be done next, beside the usual next step."""

    title: str
    tries: Sequence[Outcome] = ()
    news: str = ""
    note: str = ""
    standing: TopicStanding | None = None
    offers: Sequence[NextStep] = ()


class Session(ABC):
    title: str
    policy: Policy
    # What to say at the start, with the question in hand, and to someone who leaves before the end.
    greeting = remark = parting = ""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.asked: list[LiveQuestion] = []
        self.current: LiveQuestion | None = None

    @abstractmethod
    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        """Draw first and then deal, so that the log is never locked while the solver runs."""

    @property
    @abstractmethod
    def position(self) -> str: ...

    def advancing(self, swap: bool = False) -> Work[LiveQuestion | None]:
        """The next question, already on record, or None at the end."""
        self.study.history.refresh()
        live = yield from self._next(swap and self.can_swap)
        if live:
            self.current = live
            self.asked += [live] * (live not in self.asked)
            self.study.sessions[self] = None
        else:
            self.leave()
        return live

    def preparing(self) -> Work[None]:
        """While a working is read, draw what is likely to come next. Nothing is dealt or recorded."""
        orders = [self.study.order_for(entry, self.policy) for entry in self._likely_next]
        return slowly(partial(self.study.dealer.prepare, orders))

    @property
    def _likely_next(self) -> Sequence[Entry]:
        return ()

    def advance(self, swap: bool = False) -> LiveQuestion | None:
        return finish(self.advancing(swap))

    def leave(self) -> None:
        """However it is left: at its end, by a key, or because the program stops."""
        self.study.sessions.pop(self, None)

    def ending(self) -> Ending:
        return Ending(self.title, self.first_tries)

    @property
    def open_questions(self) -> list[LiveQuestion]:
        return [self.current] if self.current and self.current.is_waiting else []

    @property
    def trail(self) -> list[str]:
        """Where the learner is, from the general to the particular."""
        live = self.current
        chapter = live and not live.anonymous and self.study.catalog.chapter_of.get(live.question.template.id)
        if not (live and chapter) or chapter.title == self.title:
            return [self.title]
        return (
            [chapter.title, self.title] if self.title == live.question.template.title else [self.title, chapter.title]
        )

    @property
    def places(self) -> Sequence[Outcome | None]:
        """The first tries of a session that has a fixed number of them."""
        return ()

    @property
    def will_retry(self) -> bool:
        """Whether the same template comes next."""
        return False

    @property
    def retry_note(self) -> str:
        if not (self.will_retry and self.current):
            return ""
        return "the same question" + (
            ", with new numbers" if self.current.question.template.variants.size > 1 else " again"
        )

    @property
    def _has_others(self) -> bool:
        return False

    @property
    def can_swap(self) -> bool:
        """Never in the middle of a question."""
        attempt = self.current.attempt if self.current else None
        return self._has_others and (attempt is None or attempt.closed or not attempt.answers)

    @property
    def first_tries(self) -> list[Outcome]:
        return [each.attempt.outcome for each in self.asked if each.attempt.outcome and not each.attempt.dealt.retry]

    @property
    def _missed_last(self) -> bool:
        return self.current is not None and self.current.attempt.outcome == "missed"

    def _nothing_works(self) -> QuizError:
        retired = ["Those that you asked to stop showing are left out. Undo that under Flags, or with `quizapp flag`."]
        causes = self.study.take_notices() or retired * bool(self.study.progress.flags.retired)
        return QuizError("\n".join([f"No question in {self.title} can be asked.", *causes]))
