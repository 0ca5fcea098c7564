"""Runs of questions: a chapter's check, free practice and review. Both interfaces drive these."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizapp.bank.index import kind_of, read_entry
from quizapp.bank.lookup import is_file_name, question_for, split_code
from quizapp.bank.problems import FileError
from quizapp.bank.question import Question
from quizapp.bank.template import load_template
from quizapp.core.check import PLACES, Check
from quizapp.core.course import Chapter, Entry
from quizapp.core.errors import QuizError
from quizapp.core.mock import at_level
from quizapp.places import as_path
from quizapp.store.history import new_id
from quizapp.study.asking import Asking
from quizapp.study.study import Study


class Session(ABC):
    title: str

    def __init__(self, study: Study) -> None:
        self.study = study
        self.asked: list[Asking] = []

    @abstractmethod
    def _next(self, swap: bool) -> Asking | None: ...

    @property
    @abstractmethod
    def position(self) -> str: ...

    def advance(self, swap: bool = False) -> Asking | None:
        """The next question, already on record, or None at the end."""
        with self.study.history.writing():
            asking = self._next(swap and self.may_swap)
        self.asked += [asking] if asking else []
        return asking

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
        attempts = (asking.attempt for asking in self.asked if not asking.attempt.dealt.retry)
        return [bool(each.main_right) and not each.hinted_first for each in attempts if each.main_right is not None]

    @property
    def _missed_last(self) -> bool:
        return bool(self.asked) and self.asked[-1].attempt.main_right is False

    def _nothing_works(self) -> QuizError:
        return QuizError("\n".join([f"No question in {self.title} can be asked.", *self.study.take_notices()]))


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

    def _next(self, swap: bool) -> Asking | None:
        check = self.check
        if check.finished:
            return None
        entries = {entry.id: entry for entry in self.chapter.templates}
        waiting = check.waiting
        if waiting and waiting.dealt.template in self.study.catalog.templates and not (swap and not waiting.answers):
            try:
                asking = Asking.reopen(self.study, waiting)
                if waiting.ask < len(asking.asks):
                    self._id = check.id
                    return asking
            except FileError as error:
                self.study.notice(f"The open question was replaced. {error.problems[0]}")
        place = check.next_place
        for template in check.candidates(list(entries), swap):
            if question := self.study.draw(entries[template], avoid_taught=True):
                retry = check.places[place].first_try is not None
                where = {"topic": self.chapter.topic, "chapter": self.chapter.id, "check": check.id, "place": place + 1}
                asking = Asking.deal(self.study, question, "check", False, retry=retry, **where)
                self._id = check.id
                return asking
        raise self._nothing_works()


class PracticeSession(Session):
    def __init__(self, study: Study, title: str, entries: Sequence[Entry], first_draw: int | None = None) -> None:
        super().__init__(study)
        self.title, self._entries, self._first_draw = title, entries, first_draw
        self._bag: list[Entry] = []
        self._current: Entry | None = None

    @property
    def position(self) -> str:
        tries = self.first_tries
        retry = ", retry" if self.asked[-1].attempt.dealt.retry else ""
        return f"Practice{retry}" + (f" · {sum(tries)} of {len(tries)} right" if tries else "")

    @property
    def will_retry(self) -> bool:
        return self._missed_last

    @property
    def may_swap(self) -> bool:
        return len(self._entries) > 1

    def _next(self, swap: bool) -> Asking | None:
        study = self.study
        if self._first_draw is not None:
            self._current, number, self._first_draw = self._entries[0], self._first_draw, None
            template = load_template(Path(self._current.path))
            return Asking.deal(study, question_for(template, number, (), study.solver), "practice")
        if self._current and self.will_retry and not swap and (question := study.draw(self._current)):
            return Asking.deal(study, question, "practice", retry=True)
        # What is left of this round, and then a whole one.
        for _ in range(len(self._bag) + len(self._entries)):
            self._current = self._filled_bag().pop()
            if question := study.draw(self._current):
                return Asking.deal(study, question, "practice")
        raise self._nothing_works()

    def _filled_bag(self) -> list[Entry]:
        """Taken from the end: the templates least tried come first, and the one just asked last."""
        if not self._bag:
            mixed = self.study.rng.sample(list(self._entries), len(self._entries))
            recent = self.study.progress.recent
            self._bag = sorted(mixed, key=lambda each: (each != self._current, -len(recent.get(each.id, ()))))
        return self._bag

    def upcoming(self) -> Iterable[Question | None]:
        retry = [self._current] if self._current and self.will_retry else []
        return map(self.study.draw, (*retry, self._filled_bag()[-1]))


def practice(study: Study, target: str | None, level: int | None = None) -> PracticeSession:
    """Practice of a topic, a chapter, a template or a file, tried in that order; with no target, of everything."""
    catalog = study.catalog
    name, number = split_code(target or "")
    if name and is_file_name(name):
        if kind_of(Path(name).name) != "template":
            raise QuizError(f"{name} is not a template. See it with `quizapp preview`.")
        entry = read_entry(as_path(name))
        return PracticeSession(study, entry.title, [entry], number)
    if not name:
        title, chapters = "Everything", catalog.course_order()
    elif number is None and name in catalog.topics:
        title, chapters = catalog.topics[name].title, catalog.topics[name].chapters
    elif number is None and name in catalog.chapters:
        title, chapters = catalog.chapters[name].title, [catalog.chapters[name]]
    elif name in catalog.templates:
        return PracticeSession(study, catalog.templates[name].title, [catalog.templates[name]], number)
    else:
        raise catalog.unknown(
            "topic, chapter or question", name, [*catalog.topics, *catalog.chapters, *catalog.templates]
        )
    entries = at_level(chapters, level)
    if not entries:
        raise QuizError(f"{title} has no questions" + (f" at level {level}." if level else " yet."))
    return PracticeSession(study, title, entries)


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

    def _next(self, swap: bool) -> Asking | None:
        while self._waiting:
            template = self._waiting.pop(0)
            # Another window may have reviewed it since.
            if self.study.progress.memories.get(template) != self._memories[template]:
                continue
            if question := self.study.draw(self.study.catalog.templates[template]):
                return Asking.deal(self.study, question, "review")
            self._call_up_another()
        return None

    def _call_up_another(self) -> None:
        queue = self.study.review_queue(self._beyond_cap)
        if template := next((each for each in queue if each not in self._memories), None):
            self._waiting.append(template)
            self._memories[template] = self.study.progress.memories[template]


class Looking(Session):
    """One finished question, reopened. Nothing is recorded."""

    def __init__(self, study: Study, asking: Asking, title: str, position: str) -> None:
        super().__init__(study)
        self.title, self._asking, self._position = title, asking, position

    @property
    def position(self) -> str:
        return self._position

    def advance(self, swap: bool = False) -> Asking | None:
        return self._next(swap)

    def _next(self, swap: bool) -> Asking | None:
        if self.asked:
            return None
        self.asked.append(self._asking)
        return self._asking
