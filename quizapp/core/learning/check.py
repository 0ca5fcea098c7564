"""A chapter's check: four places, each open until its question is answered correctly."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from quizapp.core.learning.attempt import Attempt
from quizapp.core.learning.events import Event

PLACES = 4
MISSES_BEFORE_SWAP = 2
_REMEMBERED_CHECKS = 20


@dataclass
class Place:
    templates: list[str] = field(default_factory=list)
    first_try: bool | None = None
    misses: int = 0
    done: bool = False


@dataclass
class Check:
    id: str
    places: list[Place] = field(default_factory=lambda: [Place() for _ in range(PLACES)])
    latest: Attempt | None = None
    decided: set[str | None] = field(default_factory=set)

    @property
    def finished(self) -> bool:
        return all(place.done for place in self.places)

    @property
    def first_tries(self) -> list[bool]:
        return [place.first_try for place in self.places if place.first_try is not None]

    @property
    def waiting(self) -> Attempt | None:
        return self.latest if self.latest and not self.latest.closed else None

    @property
    def next_place(self) -> int:
        """From 0. Only an unfinished check has one."""
        return next(number for number, place in enumerate(self.places) if not place.done)

    @property
    def may_swap(self) -> bool:
        return not self.finished and self.places[self.next_place].misses >= MISSES_BEFORE_SWAP

    def apply(self, event: Event) -> None:
        place = self.places[(event.place or 1) - 1]
        if event.kind == "dealt":
            self.latest = Attempt(event)
            if not place.done and event.template:
                # A template replaced before its first try was never really asked.
                earlier = place.templates if place.first_try is not None else []
                place.templates = [*earlier, event.template]
            return
        hinted = event.hints
        if self.latest and self.latest.dealt.question == event.question:
            self.latest.apply(event)
            hinted = max(hinted, self.latest.hints)
        if event.decides and event.question not in self.decided and not place.done:
            self.decided.add(event.question)
            place.done = event.verdict == "right"
            place.misses += not place.done
            if place.first_try is None:
                place.first_try = place.done and not hinted

    def candidates(self, templates: Sequence[str], swap: bool = False) -> list[str]:
        """Templates for the next place, best first. `templates` runs from warm-up to hard, and so does a check."""
        place = self.places[self.next_place]
        others = [other for other in self.places if other is not place and other.templates]
        picked = set(Random(self.id).sample(list(templates), min(PLACES, len(templates))))

        def rank(template: str) -> tuple[int, ...]:
            first_tried = sum(other.templates[0] == template for other in others)
            met = sum(template in other.templates for other in others)
            is_current = place.templates[-1:] == [template]
            if swap:
                return is_current, template in place.templates, met, template in picked
            return not is_current, first_tried, met, template not in picked

        return sorted(templates, key=rank)


@dataclass
class ChapterRecord:
    """A chapter's checks. Histories merged from two machines can leave more than one unfinished."""

    finished: Check | None = None
    under_way: Check | None = None
    unfinished: dict[str, Check] = field(default_factory=dict)
    past: list[str] = field(default_factory=list)

    @property
    def first_tries(self) -> list[bool]:
        """Those that count toward Learned now."""
        counted = self.finished or self.under_way
        return counted.first_tries if counted else []

    def find(self, check: str | None) -> Check | None:
        return self.finished if self.finished and self.finished.id == check else self.unfinished.get(check or "")

    def apply(self, event: Event) -> None:
        check = self.find(event.check)
        if check is None:
            if event.kind != "dealt" or event.check is None or event.check in self.past:
                return
            check = self.unfinished[event.check] = Check(event.check)
        check.apply(event)
        if not check.finished:
            self.under_way = check
        elif self.unfinished.pop(check.id, None):
            self.finished, self.under_way = check, None
            self.past = [*self.past[-_REMEMBERED_CHECKS:], check.id]
