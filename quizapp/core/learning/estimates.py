"""The sittings of estimation in the log. They count towards nothing else."""

from dataclasses import dataclass, field
from math import log10
from typing import NamedTuple

from quizapp.core.learning.events import Event, Scoring

# Until then the truth may be remembered, and a range for it says nothing about calibration.
DAYS_TO_FORGET = 30


class Estimate(NamedTuple):
    low: float
    high: float
    truth: float
    hit: bool
    score: float
    is_fresh: bool

    @property
    def width(self) -> float:
        """In factors of ten, like `error` and `miss`."""
        return log10(self.high) - log10(self.low)

    @property
    def error(self) -> float:
        """How far the middle of the range is above the truth."""
        return (log10(self.low) + log10(self.high)) / 2 - log10(self.truth)

    @property
    def miss(self) -> float:
        return 0.0 if self.hit else max(0.0, abs(self.error) - self.width / 2)


@dataclass
class Sitting:
    id: str
    day: int
    scoring: Scoring
    seed: int | None
    quantities: list[str]
    estimates: dict[str, Estimate] = field(default_factory=dict)

    @property
    def hits(self) -> int:
        return sum(estimate.hit for estimate in self.estimates.values())

    @property
    def score(self) -> float:
        return sum(estimate.score for estimate in self.estimates.values())


@dataclass
class Estimates:
    """`counted` are those that calibration is judged on, oldest first."""

    sittings: dict[str, Sitting] = field(default_factory=dict)
    last_seen: dict[str, int] = field(default_factory=dict)
    counted: list[Estimate] = field(default_factory=list)

    def apply(self, event: Event) -> None:
        name, details, day = event.question or "", event.details or {}, event.day.toordinal()
        if event.kind == "sitting":
            sitting = Sitting(name, day, details["scoring"], details["seed"], list(details["quantities"]))
            self.sittings.setdefault(name, sitting)
            return
        quantity = details["quantity"]
        is_fresh = day - self.last_seen.get(quantity, 0) >= DAYS_TO_FORGET
        self.last_seen[quantity] = day
        # Of two answers merged from two machines, the first stands.
        if name in self.sittings and quantity not in self.sittings[name].estimates:
            ends = (details["low"], details["high"], details["truth"])
            estimate = Estimate(*ends, event.verdict == "right", event.score or 0.0, is_fresh)
            self.sittings[name].estimates[quantity] = estimate
            if is_fresh and self.sittings[name].scoring == "calibration":
                self.counted.append(estimate)

    def finished_on(self, day: int) -> bool:
        """Whether a sitting that was worked at on that day is complete."""
        complete = (each for each in self.sittings.values() if len(each.estimates) == len(each.quantities))
        return any(self.last_seen[name] == day for each in complete for name in each.estimates)

    def under(self, scoring: Scoring) -> list[Sitting]:
        return [sitting for sitting in self.sittings.values() if sitting.scoring == scoring]
