"""What a sprint asks and for how long."""

import re
from dataclasses import dataclass, replace

from quizapp.core.errors import QuizError
from quizapp.core.sprint.sequences import FAMILIES
from quizapp.core.sprint.sums import CLASSIC_KINDS, MIXED_KINDS, Range, Ranges

SECONDS_LIMITS = (5, 3600)
COUNT_LIMITS = (1, 1000)
OPERAND_LIMITS = (1, 9999)

TITLES = {
    "classic": "Classic sprint",
    "eighty": "80 in 8",
    "choices": "80 in 8, four choices",
    "sequences": "Sequences",
}
BLURBS = {
    "classic": "Add, subtract, multiply and divide. The right number moves you on.",
    "eighty": "Decimals, fractions, percentages and missing numbers. A wrong answer costs a point.",
    "choices": "The sums of 80 in 8, each with four answers to pick from. A wrong answer costs a point.",
    "sequences": "Find the next term. A miss shows you the rule.",
}
KINDS = {
    "classic": CLASSIC_KINDS,
    "eighty": MIXED_KINDS,
    "choices": MIXED_KINDS,
    "sequences": tuple(dict.fromkeys(family.kind for family in FAMILIES)),
}
DRILL_SECONDS = 60

_RANGE = r"\s*(\d{1,20})\s*(?:-|–|to|\.\.)\s*(\d{1,20})\s*"
_RANGES = re.compile(f"{_RANGE}(?:,{_RANGE})?", re.ASCII)


def _require_within(name: str, number: int, limits: Range) -> None:
    if not isinstance(number, int) or not limits[0] <= number <= limits[1]:
        raise QuizError(f"{name} must be a whole number from {limits[0]} to {limits[1]}, not {number}.")


def _require_ranges(ranges: Ranges) -> None:
    for low, high in ranges:
        for end in (low, high):
            _require_within("Each end of a range", end, OPERAND_LIMITS)
        if low > high:
            raise QuizError(f"The range {low}-{high} runs backwards: write {high}-{low}.")


def parse_ranges(text: str) -> Ranges:
    """The ranges of the first and the second number, as in "2-12,2-100". A lone range serves for both."""
    match = _RANGES.fullmatch(text)
    if not match:
        raise QuizError("Write a range for each of the two numbers, such as 2-12,2-100.")
    first = (int(match[1]), int(match[2]))
    ranges = (first, (int(match[3]), int(match[4])) if match[3] else first)
    _require_ranges(ranges)
    return ranges


def write_ranges(ranges: Ranges) -> str:
    return ",".join(f"{low}-{high}" for low, high in ranges)


@dataclass(frozen=True)
class SprintSettings:
    preset: str
    seconds: int
    count: int | None
    add: Ranges
    multiply: Ranges
    only: str | None = None

    def __post_init__(self) -> None:
        if self.preset not in TITLES:
            raise QuizError(f"There is no sprint called {self.preset!r}. Choose from {', '.join(TITLES)}.")
        _require_within("The time in seconds", self.seconds, SECONDS_LIMITS)
        if self.count is not None:
            _require_within("The number of questions", self.count, COUNT_LIMITS)
        _require_ranges(self.add)
        _require_ranges(self.multiply)
        if self.only not in (None, *KINDS[self.preset]):
            raise QuizError(f"This sprint has no kind called {self.only!r}. It has {', '.join(KINDS[self.preset])}.")

    def drilling(self, kind: str) -> "SprintSettings":
        return replace(self, only=kind, seconds=DRILL_SECONDS, count=None)

    @property
    def title(self) -> str:
        return f"Drill: {self.only}" if self.only else TITLES[self.preset]

    @property
    def uses_ranges(self) -> bool:
        return self.preset != "sequences"

    @property
    def signature(self) -> str:
        """Equal for sprints whose scores can be compared. History is keyed by it, so its form must not change."""
        count = f" {self.count}q" if self.count else ""
        ranges = f" add {write_ranges(self.add)} multiply {write_ranges(self.multiply)}" if self.uses_ranges else ""
        return f"{self.preset} {self.seconds}s{count}{ranges}" + f" only {self.only}" * bool(self.only)


PRESETS = {
    "classic": SprintSettings("classic", 120, None, ((2, 100), (2, 100)), ((2, 12), (2, 100))),
    "eighty": SprintSettings("eighty", 480, 80, ((11, 499), (11, 99)), ((2, 12), (3, 60))),
    "choices": SprintSettings("choices", 480, 80, ((11, 499), (11, 99)), ((2, 12), (3, 60))),
    "sequences": SprintSettings("sequences", 240, None, ((2, 100), (2, 100)), ((2, 12), (2, 100))),
}
