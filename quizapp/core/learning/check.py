"""A chapter's check: four places, each open until its question is answered correctly."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from random import Random

from quizapp.core.course import Entry
from quizapp.core.learning.attempt import Attempt, Outcome, outcome_of
from quizapp.core.learning.events import Event

PLACE_LEVELS = (1, 2, 2, 3)
PLACES = len(PLACE_LEVELS)
MISSES_BEFORE_SWAP = 2


@dataclass
class Place:
    templates: list[str] = field(default_factory=list)
    first_try: Outcome | None = None
    hinted: bool = False
    misses: int = 0
    done: bool = False


@dataclass
class Check:
    """`topic` and `chapter` are the ids that it began under. `moved` is the sequence of its last event."""

    id: str
    topic: str = ""
    chapter: str = ""
    places: list[Place] = field(default_factory=lambda: [Place() for _ in range(PLACES)])
    latest: Attempt | None = None
    decided: set[str | None] = field(default_factory=set)
    moved: int = 0
    finished_at: int = 0

    @property
    def finished(self) -> bool:
        return all(place.done for place in self.places)

    @property
    def first_tries(self) -> list[Outcome]:
        return [place.first_try for place in self.places if place.first_try]

    @property
    def templates(self) -> set[str]:
        return {template for place in self.places for template in place.templates}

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
        self.moved = event.sequence
        place = self.places[(event.place or 1) - 1]
        if event.kind == "dealt":
            self.latest = Attempt(event)
            if not place.done and event.template:
                # A template replaced before its first try was never really asked, but its hint has been read.
                place.hinted &= place.templates[-1:] == [event.template]
                place.templates = [*(place.templates if place.first_try else []), event.template]
            return
        if self.latest:
            self.latest.apply(event)
        place.hinted |= event.hints > 0
        if event.decides and event.question not in self.decided and not place.done:
            self.decided.add(event.question)
            place.done = event.verdict == "right"
            place.misses += not place.done
            place.first_try = place.first_try or outcome_of(event._replace(hints=place.hinted))
            if self.finished:
                self.finished_at = event.sequence

    def candidates(self, templates: Sequence[Entry], met: Container[str], swap: bool = False) -> list[Entry]:
        """Templates for the next place, best first: new to this check, of the place's level, and never met."""
        place, level = self.places[self.next_place], PLACE_LEVELS[self.next_place]
        others = [other for other in self.places if other is not place and other.templates]

        def rank(template: Entry) -> tuple[int, ...]:
            first_tried = sum(other.templates[0] == template.id for other in others)
            elsewhere = sum(template.id in other.templates for other in others)
            is_current = place.templates[-1:] == [template.id]
            fresh = (is_current, template.id in place.templates) if swap else (not is_current, first_tried)
            return *fresh, elsewhere, abs(template.level - level), template.level, template.id in met

        return sorted(Random(self.id).sample(list(templates), len(templates)), key=rank)

    def without(self, retired: Container[str], candidates: Sequence[Entry], spares: Sequence[Entry]) -> list[Entry]:
        """Retiring must not ease a first try, so a stand-in is at least as hard, and no more of a repeat."""
        best, place = candidates[0], self.places[self.next_place]
        if best.id not in retired or place.first_try:
            return [each for each in candidates if each.id not in retired]

        def repeats(template: Entry) -> int:
            return sum(template.id in other.templates for other in self.places if other is not place)

        others = (each for each in dict.fromkeys([*candidates, *spares]) if each.id not in retired and each.decides)
        return [each for each in others if each.level >= best.level and repeats(each) <= repeats(best)]
