"""A chapter's check."""

from collections.abc import Iterable

from quizapp.bank.problems import FileError
from quizapp.bank.question import Question
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.check import PLACES, Check
from quizapp.store.history import new_id
from quizapp.study.live_question import LiveQuestion
from quizapp.study.sessions import Session
from quizapp.study.study import Study


class CheckSession(Session):
    def __init__(self, study: Study, chapter: Chapter) -> None:
        super().__init__(study)
        if not chapter.templates:
            raise QuizError(f"{chapter.title} has no questions yet.")
        self.chapter, self.title = chapter, chapter.title
        self.was_learned = chapter.topic in study.progress.learned
        self._id: str | None = None

    @property
    def check(self) -> Check:
        record = self.study.progress.chapters.get(self.chapter.id)
        if record is None:
            return Check(new_id())
        # Another window may have finished this check and begun the next.
        return (record.find(self._id) or record.finished if self._id else record.under_way) or Check(new_id())

    @property
    def position(self) -> str:
        dealt = self.asked[-1].attempt.dealt
        return f"Question {dealt.place} of {PLACES}" + (", retry" if dealt.retry else "")

    @property
    def will_retry(self) -> bool:
        return self._missed_last

    @property
    def may_swap(self) -> bool:
        return self.check.may_swap and len(self.chapter.templates) > 1

    @property
    def first_tries(self) -> list[bool]:
        return self.check.first_tries

    def upcoming(self) -> Iterable[Question | None]:
        entries = {entry.id: entry for entry in self.chapter.templates}
        if not self.check.finished:
            yield self.study.draw(entries[self.check.candidates(list(entries))[0]], avoid_taught=True)

    def _next(self, swap: bool) -> LiveQuestion | None:
        check = self.check
        if check.finished:
            return None
        entries = {entry.id: entry for entry in self.chapter.templates}
        waiting = check.waiting
        if waiting and waiting.dealt.template in self.study.catalog.templates and not (swap and not waiting.answers):
            try:
                live = LiveQuestion.reopen(self.study, waiting)
                if waiting.ask < len(live.asks):
                    self._id = check.id
                    return live
            except FileError as error:
                self.study.notice(f"The open question was replaced. {error.problems[0]}")
        place = check.next_place
        for template in check.candidates(list(entries), swap):
            if question := self.study.draw(entries[template], avoid_taught=True):
                retry = check.places[place].first_try is not None
                where = {"topic": self.chapter.topic, "chapter": self.chapter.id, "check": check.id, "place": place + 1}
                live = LiveQuestion.deal(self.study, question, "check", False, retry=retry, **where)
                self._id = check.id
                return live
        raise self._nothing_works()
