"""Which quantities a sitting asks, and what a range for one scores."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.interval import loss, read_range
from quizapp.core.estimation.quantity import Quantity
from quizapp.core.learning.events import Scoring
from quizapp.core.numbers import rational

SITTING_LENGTH = 10
_LARGEST_POWER = 100
_SHARED_WORD = re.compile(r"(\$?[\d.]+)( ?(?:to|and|-|–) ?\$?[\d.]+ ?(thousand|[mb]illion|trillion)\b.*)", re.I)


class Preset(NamedTuple):
    title: str
    asks_for: str
    score_name: str
    rule: str


PRESETS: dict[Scoring, Preset] = {
    "calibration": Preset(
        "80% ranges",
        "an 80% range",
        "Loss",
        "Give a range that is 80% likely to hold each quantity. You lose 1 for each factor of ten in its width, and "
        "10 for each factor of ten by which it misses, so an honest range does best.",
    ),
    "ratio": Preset(
        "Low ÷ high test",
        "a range",
        "Score",
        "The rule reported from one firm's test: a range that holds the truth scores its low end over its high end, "
        "and a miss scores 0. It pays to be narrower than you are sure of, so these stay out of your calibration.",
    ),
}


def deal(quantities: Iterable[Quantity], last_seen: Mapping[str, int], rng: Random) -> list[Quantity]:
    """Those never seen, and then those seen longest ago, from as many subjects as that allows."""
    left = sorted(quantities, key=lambda quantity: quantity.id)
    rng.shuffle(left)
    dealt: list[Quantity] = []
    while left and len(dealt) < SITTING_LENGTH:
        taken = Counter(quantity.subject for quantity in dealt)
        dealt.append(min(left, key=lambda quantity: (last_seen.get(quantity.id, 0), taken[quantity.subject])))
        left.remove(dealt[-1])
    return dealt


def read_ends(typed: str, quantity: Quantity) -> tuple[Fraction, Fraction]:
    """As in speech, the word in "2 to 5 million" belongs to both ends, unless that would put them out of order."""
    try:
        low, high = read_range(typed, quantity.unit)
    except Unreadable:
        if not (shared := _SHARED_WORD.search(typed)):
            raise
        low, high = read_range(f"{typed[: shared.end(1)]} {shared[3]}{shared[2]}", quantity.unit)
    if low < Fraction(1, 10**_LARGEST_POWER) or high > 10**_LARGEST_POWER:
        raise Unreadable(f"keep both ends between 1e-{_LARGEST_POWER} and 1e{_LARGEST_POWER}")
    return low, high


def judge(scoring: Scoring, low: Fraction, high: Fraction, quantity: Quantity) -> tuple[bool, float]:
    """Whether the range holds the truth, and its score."""
    hit = low <= rational(quantity.value) <= high
    return hit, float(low / high * hit) if scoring == "ratio" else loss(low, high, quantity.value)
