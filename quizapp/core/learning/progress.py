"""Everything that is known about a learner, built up one event at a time."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from quizapp.core.learning.check import ChapterRecord
from quizapp.core.learning.events import Event
from quizapp.core.learning.memory import Memory, after_try, first_met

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
    chapters: dict[str, ChapterRecord] = field(default_factory=dict)
    last_chapter: str | None = None
    learned: dict[str, date] = field(default_factory=dict)
    recent: dict[str, tuple[bool, ...]] = field(default_factory=dict)
    modes: dict[str, Score] = field(default_factory=dict)
    days: dict[int, tuple[int, int, float]] = field(default_factory=dict)
    reviews_on: dict[int, int] = field(default_factory=dict)
    memories: dict[str, tuple[int, int, float | None, float | None]] = field(default_factory=dict)
    traps: dict[tuple[str, str], tuple[int, str]] = field(default_factory=dict)
    sprints: list[dict[str, Any]] = field(default_factory=list)
    mocks: list[dict[str, Any]] = field(default_factory=list)
    plan: dict[str, Any] | None = None

    def apply(self, event: Event) -> None:
        if event.check and event.chapter:
            if event.chapter not in self.chapters:
                self.chapters[event.chapter] = ChapterRecord()
            self.chapters[event.chapter].apply(event)
            self.last_chapter = event.chapter
        if event.kind == "dealt" and event.template and event.template not in self.memories:
            self._remember(event.template, first_met(event.day))
        elif event.kind in ("answer", "gave_up") and event.template:
            self._tried(event, event.template)
        elif event.kind == "learned" and event.topic:
            self.learned.setdefault(event.topic, event.day)
        elif event.kind == "sprint" and event.details:
            self.sprints.append(event.details)
            self.days.setdefault(event.day.toordinal(), (0, 0, 0.0))
        elif event.kind == "mock" and event.details:
            self.mocks.append(event.details)
        elif event.kind == "plan":
            self.plan = event.details

    def _remember(self, template: str, memory: Memory) -> None:
        self.memories[template] = memory[:]

    def _tried(self, event: Event, template: str) -> None:
        self.attempts += event.kind == "answer"
        if event.trap:
            # A trap's message may hold the drawn numbers.
            key = (template, re.sub(r"[^a-zA-Z]+", "", event.trap)[:40])
            self.traps[key] = (self.traps.get(key, (0, ""))[0] + 1, event.trap)
        day = event.day
        ordinal = day.toordinal()
        first_try = event.decides and not event.retry
        seconds = 0.0 if event.retry else min(event.seconds or 0.0, _LONGEST_ASK_SECONDS)
        score = Score(int(first_try), int(first_try and event.unaided), seconds)
        self.days[ordinal] = Score(*self.days.get(ordinal, (0, 0, 0.0))).plus(score)[:]
        self.modes[event.mode or ""] = self.modes.get(event.mode or "", Score()).plus(score)
        if first_try:
            self.recent[template] = (*self.recent.get(template, ()), event.unaided)[-RECENT_TRIES:]
            if event.mode == "review":
                self.reviews_on[ordinal] = self.reviews_on.get(ordinal, 0) + 1
        memory = Memory(*self.memories.get(template, first_met(day)))
        # A retry follows the working, so it says little about memory.
        if first_try or (event.decides and memory.stability is None):
            self._remember(template, after_try(memory, day, event.verdict == "right", event.hints > 0))
