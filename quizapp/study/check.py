"""A chapter's check."""

from collections.abc import Sequence
from copy import deepcopy

from quizapp.bank.problems import FileError
from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Chapter, Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning import policy
from quizapp.core.learning.attempt import Attempt, Outcome
from quizapp.core.learning.check import PLACES, Check
from quizapp.store.history import new_id
from quizapp.study.live_question import LiveQuestion
from quizapp.study.session import Ending, Session
from quizapp.study.study import Study
from quizapp.study.work import Work


class CheckSession(Session):
    policy = policy.CHECK
    parting = "The check will resume where it stands."

    def __init__(self, study: Study, chapter: Chapter) -> None:
        super().__init__(study)
        if not chapter.checkable:
            raise QuizError(f"{chapter.title} has no questions yet.")
        self.chapter, self.title = chapter, chapter.title
        self._was_learned = chapter.topic in study.progress.learned
        self._id: str | None = None

    @property
    def check(self) -> Check:
        if check := self.study.progress.checks.get(self._id or ""):
            return check
        record = self.study.records()[self.chapter.id]
        # Another window may have finished this check, and then a later one.
        return (record.finished if self._id else record.under_way) or Check(new_id())

    @property
    def position(self) -> str:
        dealt = self.asked[-1].attempt.dealt
        return f"Question {dealt.place} of {PLACES}" + (", retry" if dealt.retry else "")

    @property
    def trail(self) -> list[str]:
        return [self.study.catalog.topics[self.chapter.topic].title, self.title]

    @property
    def places(self) -> Sequence[Outcome | None]:
        return [place.first_try for place in self.check.places]

    @property
    def will_retry(self) -> bool:
        return self._missed_last

    @property
    def _has_others(self) -> bool:
        return self.check.may_swap and len(self.chapter.checkable) > 1

    @property
    def first_tries(self) -> list[Outcome]:
        return self.check.first_tries

    def ending(self) -> Ending:
        standing = self.study.standing(self.study.catalog.topics[self.chapter.topic])
        return Ending(
            f"{self.title} is done",
            self.first_tries,
            news=f"{standing.topic.title} is Learned" * (standing.learned and not self._was_learned),
            standing=standing,
            offers=[
                NextStep("practice", self.chapter, f"Practise {self.title}"),
                NextStep("check", self.chapter, f"Retake the check in {self.title}"),
            ],
        )

    @property
    def _likely_next(self) -> Sequence[Entry]:
        check = self.check
        return () if check.finished else check.candidates(self.chapter.checkable, self.study.progress.met)[:1]

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        while not (check := deepcopy(self.check)).finished:
            resumed = check.waiting and not swap and (yield from self._resumed(check.waiting))
            if live := resumed or (yield from self._dealt(check, swap)):
                self._id = check.id
                return live
        return None

    def _resumed(self, waiting: Attempt) -> Work[LiveQuestion | None]:
        try:
            question = yield from self.study.dealer.as_dealt(waiting.dealt)
        except QuizError as error:
            if not isinstance(error, FileError) and waiting.dealt.template in self.study.catalog.templates:
                raise
            cause = error.problems[0] if isinstance(error, FileError) else error
            self.study.notice(f"The open question was replaced. {cause}")
            return None
        if waiting.ask < len(question.asks) and (waiting.outcome or waiting.ask <= question.template.main):
            return LiveQuestion(self.study, question, waiting, self.policy)
        self.study.notice("The open question was replaced, since its asks have changed.")
        return None

    def _dealt(self, check: Check, swap: bool) -> Work[LiveQuestion | None]:
        """None if another window moved the check on while the question was being drawn."""
        study, place = self.study, check.next_place
        candidates = check.candidates(self.chapter.checkable, study.progress.met, swap)
        allowed = check.without(study.progress.flags.retired, candidates, self.chapter.templates)
        if not allowed:
            raise QuizError(
                f"This check needs {candidates[0].title}, which you asked to stop showing, and nothing as hard can "
                f"stand in. Undo that under Flags, or with: quizapp flag {candidates[0].id} stop --undo"
            )
        for entry in allowed:
            if question := (yield from study.draw(entry, self.policy, replacing=check.latest)):
                with study.history.writing():
                    if self.check.moved != check.moved:
                        return None
                    retry = check.places[place].first_try is not None
                    return LiveQuestion.deal(study, question, self.policy, retry=retry, check=check.id, place=place + 1)
        raise self._nothing_works()
