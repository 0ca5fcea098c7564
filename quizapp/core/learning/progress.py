"""Everything that is known about a learner, built up one event at a time."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from quizapp.core.learning.attempt import RESPONSES, Outcome, outcome_of
from quizapp.core.learning.check import Check
from quizapp.core.learning.events import Event
from quizapp.core.learning.memory import Memory, after_try, first_met, is_from_the_future
from quizapp.core.learning.policy import POLICIES

RECENT_TRIES = 5
# A question left open over lunch says nothing about speed.
_LONGEST_ASK_SECONDS = 15 * 60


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

    def apply(self, event: Event) -> None:
        if event.check:
            self._in_check(event, event.check)
        if event.kind == "dealt" and event.template:
            self.met.add(event.template)
        elif event.kind in RESPONSES and event.template:
            self._tried(event, event.template)
        elif event.kind == "hint" and event.template:
            self._schedule(event, event.template)
        elif event.kind == "learned" and event.topic:
            self.learned.setdefault(event.topic, event.day)
        elif event.kind == "sprint" and event.details:
            self.sprints.append(event.details)
            self.days.setdefault(event.day.toordinal(), (0, 0, 0.0))
        elif event.kind == "mock" and event.details:
            self.mocks.append(event.details)
        elif event.kind == "plan":
            self.plan = event.details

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

    def _tried(self, event: Event, template: str) -> None:
        self.attempts += event.kind == "answer"
        self._count_traps(event, template)
        ordinal = event.day.toordinal()
        first_try = event.decides and not event.retry
        seconds = 0.0 if event.retry else min(event.seconds or 0.0, _LONGEST_ASK_SECONDS)
        score = Score(int(first_try), int(first_try and outcome_of(event) == "right"), seconds)
        self.days[ordinal] = Score(*self.days.get(ordinal, (0, 0, 0.0))).plus(score)[:]
        self.modes[event.mode or ""] = self.modes.get(event.mode or "", Score()).plus(score)
        if first_try:
            self.recent[template] = (*self.recent.get(template, ()), outcome_of(event))[-RECENT_TRIES:]
            if event.mode == "review":
                self.reviews_on[ordinal] = self.reviews_on.get(ordinal, 0) + 1
        if event.kind != "skipped":
            self._schedule(event, template)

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
            memory = after_try(memory, day, outcome_of(event))
        self.memories[template] = memory[:]
