"""Free practice: questions until the learner stops."""

from collections.abc import Sequence
from pathlib import Path

from quizapp.bank.index import kind_at, read_entry
from quizapp.bank.loading import load_template
from quizapp.bank.lookup import is_file_name, question_for, split_code
from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning import policy
from quizapp.core.learning.mock import at_level
from quizapp.places import as_path
from quizapp.study.live_question import LiveQuestion
from quizapp.study.session import Session
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly


class PracticeSession(Session):
    policy = policy.PRACTICE

    def __init__(
        self, study: Study, title: str, entries: Sequence[Entry], first_draw: int | None = None, once: bool = False
    ) -> None:
        """With `once`, it asks each of the entries in turn, and ends."""
        super().__init__(study)
        self._once = once
        self.title, self._entries, self._first_draw = title, entries, first_draw
        self._bag: list[Entry] = list(reversed(entries)) * once
        self._entry: Entry | None = None

    @property
    def position(self) -> str:
        tries = self.first_tries
        retry = ", retry" if self.asked[-1].attempt.dealt.retry else ""
        count = f" {len(self._entries) - len(self._bag)} of {len(self._entries)}" * self._once
        return f"Practice{count}{retry}" + (f" · {tries.count('right')} of {len(tries)} right" if tries else "")

    @property
    def will_retry(self) -> bool:
        return self._missed_last

    @property
    def _has_others(self) -> bool:
        return bool(self._bag) if self._once else len(self._entries) > 1

    @property
    def _likely_next(self) -> Sequence[Entry]:
        return [*filter(None, [self._entry if self.will_retry else None]), *self._bag[-1:]]

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        study, last = self.study, self.current.attempt if self.current else None
        if self._first_draw is not None:
            entry, number = self._entries[0], self._first_draw
            self._entry, self._first_draw = entry, None
            named = yield from slowly(lambda: question_for(load_template(Path(entry.path)), number, (), study.solver))
            yield from study.dealer.refuse_giveaway(named, [each.dealt for each in study.open_attempts()])
            return LiveQuestion.deal(study, named, self.policy)
        if (
            self._entry
            and self.will_retry
            and not swap
            and (again := (yield from study.draw(self._entry, self.policy)))
        ):
            return LiveQuestion.deal(study, again, self.policy, retry=True)
        # What is left of this round, and then a whole one.
        for _ in range(len(self._bag) + len(self._entries) * (not self._once)):
            self._entry = self._filled_bag().pop()
            if question := (yield from study.draw(self._entry, self.policy, replacing=last)):
                return LiveQuestion.deal(study, question, self.policy)
        if self._once and self.asked:
            return None
        raise self._nothing_works()

    def _filled_bag(self) -> list[Entry]:
        """Taken from the end: the templates least tried come first, and the one just asked last."""
        if not self._bag:
            mixed = self.study.rng.sample(list(self._entries), len(self._entries))
            recent = self.study.progress.recent
            self._bag = sorted(mixed, key=lambda each: (each != self._entry, -len(recent.get(each.id, ()))))
        return self._bag


def drill(study: Study, step: NextStep) -> PracticeSession:
    assert step.chapter
    return PracticeSession(
        study, step.chapter.title, step.questions or step.chapter.templates, once=bool(step.questions)
    )


def _of_one(study: Study, entry: Entry, number: int | None, level: int | None) -> PracticeSession:
    if level not in (None, entry.level):
        raise QuizError(
            f"`{entry.id}` is at level {entry.level}, not {level}. Name its chapter, or leave the level out."
        )
    return PracticeSession(study, entry.title, [entry], number)


def practice(study: Study, target: str | None, level: int | None = None) -> PracticeSession:
    """Practice of a topic, a chapter, a template or a file, tried in that order; with no target, of everything."""
    catalog = study.catalog
    name, number = split_code(target or "")
    if name and is_file_name(name):
        if kind_at(as_path(name)) != "template":
            raise QuizError(f"{name} is not a template. See it with `quizapp preview`.")
        return _of_one(study, read_entry(as_path(name)), number, level)
    if not name:
        title, chapters = "Everything", catalog.course_order()
    elif number is None and name in catalog.topics:
        title, chapters = catalog.topics[name].title, catalog.topics[name].chapters
    elif number is None and name in catalog.chapters:
        title, chapters = catalog.chapters[name].title, [catalog.chapters[name]]
    elif name in catalog.templates:
        return _of_one(study, catalog.templates[name], number, level)
    else:
        raise catalog.unknown(
            "topic, chapter or question", name, [*catalog.topics, *catalog.chapters, *catalog.templates]
        )
    entries = at_level(chapters, level)
    if not entries:
        raise QuizError(f"{title} has no questions" + (f" at level {level}." if level else " yet."))
    return PracticeSession(study, title, entries)
