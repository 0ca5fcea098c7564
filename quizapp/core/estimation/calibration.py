"""What a run of 80% ranges says about whoever gave them, allowing for luck."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, comb
from statistics import fmean, median
from typing import Literal, NamedTuple

from quizapp.core.learning.estimates import Estimate

TARGET = Fraction(4, 5)
# Older ranges drop out, so that a habit which has been mended stops being reported.
LATEST = 100
_TAIL = Fraction(1, 20)
_ROUNDING = 1e-9


def band(tries: int, chance: Fraction = TARGET) -> tuple[int, int]:
    """The 5th and 95th percentiles of the number of hits."""
    each = (comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1))
    at_most = list(accumulate(each))
    return sum(share < _TAIL for share in at_most), sum(share < 1 - _TAIL for share in at_most)


class Calibration(NamedTuple):
    """`width` is the median of high ÷ low. Moving both ends out by the factor `stretch` would have hit 80%."""

    ranges: int
    hits: int
    band: tuple[int, int]
    verdict: Literal["overconfident", "underconfident", "within the band"]
    centred_high: int
    centred_low: int
    lean: Literal["high", "low"] | None
    width: float
    stretch: float
    loss: float


def calibration(estimates: Sequence[Estimate]) -> Calibration | None:
    latest = estimates[-LATEST:]
    if not latest:
        return None
    hits, (fewest, most) = sum(each.hit for each in latest), band(len(latest))
    high, low = (sum(side * each.error > _ROUNDING for each in latest) for side in (1, -1))
    by_luck = band(high + low, Fraction(1, 2))[1]
    return Calibration(
        ranges=len(latest),
        hits=hits,
        band=(fewest, most),
        verdict="overconfident" if hits < fewest else "underconfident" if hits > most else "within the band",
        centred_high=high,
        centred_low=low,
        lean="high" if high > by_luck else "low" if low > by_luck else None,
        width=typical_width(latest),
        stretch=10 ** sorted(each.miss for each in latest)[ceil(TARGET * len(latest)) - 1],
        loss=fmean(each.score for each in latest),
    )


def typical_width(estimates: Sequence[Estimate]) -> float:
    return 10 ** median(each.width for each in estimates)
