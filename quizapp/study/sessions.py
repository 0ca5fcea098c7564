"""A run of questions, as both interfaces drive it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from quizapp.bank.question import Question
from quizapp.core.errors import QuizError
from quizapp.study.live_question import LiveQuestion
from quizapp.study.study import Study


class Session(ABC):
    title: str

    def __init__(self, study: Study) -> None:
        self.study = study
        self.asked: list[LiveQuestion] = []

    @abstractmethod
    def _next(self, swap: bool) -> LiveQuestion | None: ...

    @property
    @abstractmethod
    def position(self) -> str: ...

    def advance(self, swap: bool = False) -> LiveQuestion | None:
        """The next question, already on record, or None at the end."""
        with self.study.history.writing():
            live = self._next(swap and self.may_swap)
        self.asked += [live] if live else []
        return live

    def upcoming(self) -> Iterable[Question | None]:
        """Draw what is likely to be asked next, without dealing it."""
        return ()

    @property
    def will_retry(self) -> bool:
        """Whether the same template comes next, with new numbers."""
        return False

    @property
    def may_swap(self) -> bool:
        return False

    @property
    def first_tries(self) -> list[bool]:
        attempts = (live.attempt for live in self.asked if not live.attempt.dealt.retry)
        return [bool(each.main_right) and not each.hinted_first for each in attempts if each.main_right is not None]

    @property
    def _missed_last(self) -> bool:
        return bool(self.asked) and self.asked[-1].attempt.main_right is False

    def _nothing_works(self) -> QuizError:
        return QuizError("\n".join([f"No question in {self.title} can be asked.", *self.study.take_notices()]))


class Looking(Session):
    """One finished question, reopened. Nothing is recorded."""

    def __init__(self, study: Study, live: LiveQuestion, title: str, position: str) -> None:
        super().__init__(study)
        self.title, self._live, self._position = title, live, position

    @property
    def position(self) -> str:
        return self._position

    def advance(self, swap: bool = False) -> LiveQuestion | None:
        return self._next(swap)

    def _next(self, swap: bool) -> LiveQuestion | None:
        if self.asked:
            return None
        self.asked.append(self._live)
        return self._live
