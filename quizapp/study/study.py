"""One learner, one bank and one solver: what every mode starts from."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Protocol, Self

from quizapp.bank.catalog import Catalog, load_catalog
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning import review
from quizapp.core.learning.attempt import Attempt
from quizapp.core.learning.cards import changes, trace_of
from quizapp.core.learning.events import Event
from quizapp.core.learning.learned import TopicStanding, topic_standing
from quizapp.core.learning.policy import Policy
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.records import ChapterRecord, chapter_records
from quizapp.solver.client import Solver
from quizapp.store.checkout import own_history
from quizapp.study.clock import Clock
from quizapp.study.work import Work

if TYPE_CHECKING:
    from quizapp.bank.question import Question
    from quizapp.study.dealer import Dealer, Order


class Asked(Protocol):
    @property
    def attempt(self) -> Attempt: ...

    @property
    def policy(self) -> Policy: ...


class UnderWay(Protocol):
    @property
    def open_questions(self) -> Sequence[Asked]: ...

    def leave(self) -> None: ...


def _traced(note: Entry, **news: object) -> Event:
    details = dict(zip(("name", "title", "fingerprint"), trace_of(note), strict=True))
    return Event("note", template=note.id, details={**details, **news})


class Study:
    def __init__(self, catalog: Catalog | None = None, clock: Clock | None = None, rng: Random | None = None) -> None:
        self.catalog = catalog or load_catalog()
        self.clock = clock or Clock()
        self.rng = rng or Random()
        self.history = own_history(self.clock.now)
        self._records: tuple[Progress, int, dict[str, ChapterRecord]] | None = None
        self._notices: dict[str, bool] = {}
        # The templates and cards whose files did not work when last tried.
        self.failed: set[str] = set()
        # What is under way in this window, as an ordered set.
        self.sessions: dict[UnderWay, None] = {}
        for notice in self.history.notices:
            self.notice(notice)
        # A store that cannot be written to will say so when it matters.
        with suppress(QuizError):
            self._follow_notes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.solver.close()
        for session in list(self.sessions):
            try:
                session.leave()
            except QuizError as error:
                self.notice(error)
        try:
            self.history.close()
        except (QuizError, OSError) as error:
            self.notice(f"Your answers are saved, but the backup failed. {error}")

    @cached_property
    def solver(self) -> Solver:
        return Solver()

    @cached_property
    def dealer(self) -> "Dealer":
        from quizapp.study.dealer import Dealer

        return Dealer(self.catalog, self.solver, self.rng, self.notice, self.failed)

    @property
    def progress(self) -> Progress:
        return self.history.progress

    @property
    def today(self) -> date:
        return self.clock.now().date()

    def notice(self, message: object) -> None:
        self._notices.setdefault(str(message), False)

    def take_notices(self) -> list[str]:
        """What the learner should be told, each thing once."""
        fresh = [message for message, told in self._notices.items() if not told]
        self._notices.update(dict.fromkeys(fresh, True))
        return fresh

    def chapter(self, name: str) -> Chapter:
        if name not in self.catalog.chapters:
            if name in self.catalog.topics:
                inside = ", ".join(chapter.id for chapter in self.catalog.topics[name].chapters)
                raise QuizError(f"`{name}` is a topic. Its chapters are {inside}.")
            raise self.catalog.unknown("chapter", name, self.catalog.chapters)
        return self.catalog.chapters[name]

    def records(self) -> dict[str, ChapterRecord]:
        """Kept until the log moves on, since one screen asks for them several times."""
        progress, applied, catalog = self.progress, self.history.applied, self.catalog
        if self._records is None or self._records[0] is not progress or self._records[1] != applied:
            records = chapter_records(progress.checks.values(), catalog.chapters.values(), catalog.chapter_of)
            self._records = (progress, applied, records)
        return self._records[2]

    def standing(self, topic: Topic) -> TopicStanding:
        return topic_standing(topic, self.records(), self.progress.learned.get(topic.id))

    def standings(self) -> list[TopicStanding]:
        records, learned = self.records(), self.progress.learned
        return [topic_standing(topic, records, learned.get(topic.id)) for topic in self.catalog.topics.values()]

    def award_learned(self, topics: Sequence[Topic]) -> None:
        """Within `history.writing`, record each topic that has just met the rule."""
        for standing in map(self.standing, topics):
            if standing.qualifies and standing.learned_on is None:
                self.history.record(Event("learned", topic=standing.topic.id))

    def record(self, event: Event) -> Event:
        with self.history.writing():
            return self.history.record(event)

    def trace(self, note: Entry, **news: object) -> None:
        """Record what a note can be known by if it moves, unless that is on record and there is no other news."""
        if news or self.progress.cards.traces.get(note.id) != trace_of(note):
            self.record(_traced(note, **news))

    def _follow_notes(self) -> None:
        traces = {name: it for name, it in self.progress.cards.traces.items() if name not in self.catalog.templates}
        if changed := list(changes(traces, self.catalog.notes)):
            with self.history.writing():
                for note, was in changed:
                    self.history.record(_traced(note, was=was) if was else _traced(note))

    @property
    def left_out(self) -> set[str]:
        """Of reviews. A file that has failed stays due, and would hold its place for good."""
        return self.failed | self.progress.flags.retired

    def review_queue(self, beyond_cap: bool = False) -> list[str]:
        known = self.catalog.chapter_of
        if left_out := self.left_out:
            known = {template: chapter for template, chapter in known.items() if template not in left_out}
        return review.queue(self.progress, known, self.today, beyond_cap)

    def _open_here(self) -> list[Asked]:
        return [live for session in self.sessions for live in session.open_questions]

    def open_attempts(self) -> list[Attempt]:
        """The questions that can still be answered: those on screen, and those that wait to be resumed."""
        checks = (record.under_way for record in self.records().values())
        waiting = [*(check.waiting for check in checks if check), *self.progress.placement.values()]
        return [*(live.attempt for live in self._open_here()), *(each for each in waiting if each and not each.closed)]

    def refuse_search(self) -> None:
        if any(live.policy.anonymous for live in self._open_here()):
            raise QuizError("Search would name the question that is open. Answer it first.")

    def refuse_lab(self, lab: Entry) -> None:
        chapter, holders = self.catalog.chapter_of_lab.get(lab.id), self.catalog.chapter_of
        for attempt in self.open_attempts():
            if chapter and attempt.outcome is None and holders.get(attempt.dealt.template or "") is chapter:
                where = (
                    "your placement test. Search for Placement, and answer it"
                    if attempt.dealt.mode == "placement"
                    else f"{chapter.title}. Answer it"
                )
                raise QuizError(f"This lab could work out the question that is open in {where} first.")

    def draw(self, entry: Entry, policy: Policy, replacing: Attempt | None = None) -> "Work[Question | None]":
        """A question with fresh numbers and a new answer, or None and a notice. A retired one is passed over."""
        if entry.id in self.progress.flags.retired:
            return None
        return (yield from self.dealer.draw(self.order_for(entry, policy, replacing)))

    def order_for(self, entry: Entry, policy: Policy, replacing: Attempt | None = None) -> "Order":
        from quizapp.study.dealer import Order

        replaced = replacing and replacing.dealt.question
        still_open = tuple(each.dealt for each in self.open_attempts() if each.dealt.question != replaced)
        return Order(entry, tuple(self.history.log.values_dealt(entry.id)), still_open, policy.deals_taught)
