"""Everything that is known about a learner, built up one event at a time."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from quizapp.core.learning.attempt import RESPONSES, Attempt, Outcome, outcome_of
from quizapp.core.learning.cards import Cards
from quizapp.core.learning.check import Check
from quizapp.core.learning.estimates import Estimates
from quizapp.core.learning.events import Event
from quizapp.core.learning.evidence import LONGEST_ASK_SECONDS, Evidence
from quizapp.core.learning.flags import Flags
from quizapp.core.learning.games import GAME_EVENTS, Games
from quizapp.core.learning.memory import Memory, after_try, first_met, is_from_the_future
from quizapp.core.learning.policy import POLICIES

RECENT_TRIES = 5
_QUICK_SECONDS_A_LEVEL = 75


class Score(NamedTuple):
    tries: int = 0
    right: int = 0
    seconds: float = 0.0

    def plus(self, other: "Score") -> "Score":
        return Score(self.tries + other.tries, self.right + other.right, self.seconds + other.seconds)

    @property
    def accuracy(self) -> float:
        return self.right / self.tries if self.tries else 0.0


@dataclass
class Progress:
    """Records that grow with the bank or the years are plain tuples, which load from the cache much faster."""

    attempts: int = 0
    checks: dict[str, Check] = field(default_factory=dict)
    superseded_checks: set[str] = field(default_factory=set)
    met: set[str] = field(default_factory=set)
    # The traps sprung in a question that is still open, which would say too much about it.
    held_traps: dict[str | None, list[tuple[str, str]]] = field(default_factory=dict)
    learned: dict[str, date] = field(default_factory=dict)
    recent: dict[str, tuple[Outcome, ...]] = field(default_factory=dict)
    modes: dict[str, Score] = field(default_factory=dict)
    days: dict[int, tuple[int, int, float]] = field(default_factory=dict)
    reviews_on: dict[int, int] = field(default_factory=dict)
    memories: dict[str, tuple[int, int, float | None, float | None]] = field(default_factory=dict)
    traps: dict[tuple[str, str], tuple[int, str]] = field(default_factory=dict)
    sprints: list[dict[str, Any]] = field(default_factory=list)
    mocks: list[dict[str, Any]] = field(default_factory=list)
    plan: dict[str, Any] | None = None
    games: Games = field(default_factory=Games)
    estimates: Estimates = field(default_factory=Estimates)
    cards: Cards = field(default_factory=Cards)
    flags: Flags = field(default_factory=Flags)
    evidence: Evidence = field(default_factory=Evidence)
    # How sure the learner said that they were, and whether they were right.
    confidences: list[tuple[float, bool]] = field(default_factory=list)
    known: set[str] = field(default_factory=set)
    # The latest placement test's questions, by their place.
    placement: dict[int, Attempt] = field(default_factory=dict)
    # For each answer of the mock under way: how it went, its day, and the memory before it.
    revisable: dict[str | None, tuple[Outcome, int, tuple[int, int, float | None, float | None] | None]] = field(
        default_factory=dict
    )

    def apply(self, event: Event) -> None:
        # Keeping notes and flags is no training, so it takes none of the day's minutes.
        if event.kind == "note":
            self._traced(event, event.template or "", event.details or {})
        elif event.kind in ("flag", "unflag"):
            self.flags.apply(event)
        else:
            self._trained(event)

    def _traced(self, event: Event, note: str, details: dict[str, Any]) -> None:
        self.cards.trace(note, details)
        if details.get("jotted"):
            # Whatever had this name before has been deleted.
            self.memories[note] = first_met(event.day)[:]
            self.flags.forget(note)
        elif was := details.get("was"):
            self.flags.move(was, note)
            if was in self.memories:
                self.memories[note] = self.memories[was]

    def _reviewed_card(self, event: Event, card: str, ordinal: int) -> None:
        known = self.memories.get(card)
        self.cards.reviewed(card, ordinal, is_new=known is None)
        memory = Memory(*known) if known and not is_from_the_future(known[0], event.day) else first_met(event.day)
        self.memories[card] = after_try(memory, event.day, outcome_of(event))[:]
        self.days.setdefault(ordinal, (0, 0, 0.0))

    def _trained(self, event: Event) -> None:
        ordinal = event.day.toordinal()
        self.evidence.spend(event, ordinal)
        if event.check:
            self._in_check(event, event.check)
        elif event.mode == "placement":
            self._in_placement(event)
        if event.kind == "dealt" and event.template:
            self.met.add(event.template)
        elif event.kind in RESPONSES and event.template:
            self._tried(event, event.template, ordinal)
        elif event.kind == "hint" and event.template:
            self._schedule(event, event.template)
        elif event.kind == "card" and event.template:
            self._reviewed_card(event, event.template, ordinal)
        elif event.kind == "learned" and event.topic:
            self.learned.setdefault(event.topic, event.day)
        elif event.kind == "sprint" and event.details:
            self.sprints.append(event.details)
            self.days.setdefault(ordinal, (0, 0, 0.0))
        elif event.kind in GAME_EVENTS and event.details:
            self.games.apply(event.kind, event.details, ordinal)
            self.days.setdefault(ordinal, (0, 0, 0.0))
        elif event.kind in ("sitting", "estimate"):
            self.estimates.apply(event)
            if event.kind == "estimate":
                self.days.setdefault(ordinal, (0, 0, 0.0))
        elif event.kind == "mock" and event.details:
            self.mocks.append(event.details)
            self.revisable.clear()
        elif event.kind == "plan":
            plan = event.details
            self.plan = plan and {**plan, "interviews": [{**plan, "name": ""}]}
        elif event.kind == "plans":
            self.plan = event.details
        elif event.kind == "revised" and event.template and event.question in self.revisable:
            self._revise(event, event.template)
        elif event.kind == "lesson" and event.chapter:
            self.evidence.lessons_read[event.chapter] = ordinal
        elif event.kind in ("known", "not_known") and event.chapter:
            (self.known.add if event.kind == "known" else self.known.discard)(event.chapter)

    def _in_placement(self, event: Event) -> None:
        place = event.place or 1
        if event.kind == "dealt":
            self.placement = {at: each for at, each in self.placement.items() if at < place} | {place: Attempt(event)}
        elif place in self.placement:
            self.placement[place].apply(event)

    def _revise(self, event: Event, template: str) -> None:
        """The new answer takes the old one's place."""
        (before, day, memory), outcome = self.revisable[event.question], outcome_of(event)
        self.revisable[event.question] = (outcome, day, memory)
        change = Score(0, (outcome == "right") - (before == "right"))
        self.days[day] = Score(*self.days[day]).plus(change)[:]
        self.modes["mock"] = self.modes["mock"].plus(change)
        self.recent[template] = (*self.recent[template][:-1], outcome)
        self.evidence.revise(event, outcome == "right")
        self.memories[template] = memory or first_met(event.day)[:]
        self._schedule(event._replace(decides=True), template)

    def _in_check(self, event: Event, name: str) -> None:
        check = self.checks.get(name)
        if check is None:
            if event.kind != "dealt" or name in self.superseded_checks:
                return
            check = self.checks[name] = Check(name, event.topic or "", event.chapter or "")
        check.apply(event)
        if check.finished_at == event.sequence:
            home = (check.topic, check.chapter)
            for other in [each for each in self.checks.values() if (each.topic, each.chapter) == home]:
                if other.finished_at and other is not check:
                    self.superseded_checks.add(self.checks.pop(other.id).id)

    def _tried(self, event: Event, template: str, ordinal: int) -> None:
        self.attempts += event.kind == "answer"
        self._count_traps(event, template)
        first_try = event.decides and not event.retry
        seconds = 0.0 if event.retry else min(event.seconds or 0.0, LONGEST_ASK_SECONDS)
        score = Score(int(first_try), int(first_try and outcome_of(event) == "right"), seconds)
        self.days[ordinal] = Score(*self.days.get(ordinal, (0, 0, 0.0))).plus(score)[:]
        self.modes[event.mode or ""] = self.modes.get(event.mode or "", Score()).plus(score)
        if first_try and event.mode == "mock":
            self.revisable[event.question] = (outcome_of(event), ordinal, self.memories.get(template))
        if event.kind != "skipped":
            self._schedule(event, template)
        if first_try:
            self.confidences += [] if event.confidence is None else [(event.confidence, bool(score.right))]
            self.evidence.first_try(event, ordinal, template in self.recent, bool(score.right))
            self.recent[template] = (*self.recent.get(template, ()), outcome_of(event))[-RECENT_TRIES:]
            if event.mode == "review":
                self.reviews_on[ordinal] = self.reviews_on.get(ordinal, 0) + 1

    def _count_traps(self, event: Event, template: str) -> None:
        if event.trap:
            self.held_traps.setdefault(event.check, []).append((template, event.trap))
        # Only a check's question can be resumed.
        for name, message in self.held_traps.pop(event.check, ()) if event.closes or not event.check else ():
            # A trap's message may hold the drawn numbers.
            key = (name, re.sub(r"[^a-zA-Z]+", "", message)[:40])
            self.traps[key] = (self.traps.get(key, (0, ""))[0] + 1, message)

    def _schedule(self, event: Event, template: str) -> None:
        if event.mode not in POLICIES or not POLICIES[event.mode].schedules:
            return
        day, known = event.day, self.memories.get(template)
        memory = Memory(*known) if known and not is_from_the_future(known[0], day) else first_met(day)
        # A retry follows the working, so it says little about memory.
        if event.decides and (not event.retry or memory.stability is None):
            is_cold = (
                not event.retry and event.chapter not in self.evidence.lessons_read and template not in self.recent
            )
            is_quick = (event.seconds or 0) <= _QUICK_SECONDS_A_LEVEL * (event.level or 2)
            outcome = "missed" if event.retry else outcome_of(event)
            memory = after_try(memory, day, outcome, is_cold and is_quick and outcome == "right")
        self.memories[template] = memory[:]
