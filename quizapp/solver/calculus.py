"""Integrals, roots and maxima in floats, well within one part in a million."""

import heapq
import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from statistics import NormalDist
from typing import Any

Function = Callable[[float], Any]

# Gauss-Lobatto nodes include each panel's ends, so a jump near an end cannot hide.
_HALF_RULE = ((0.4688487934707142, 0.4317453812098626), (0.8302238962785669, 0.2768260473615659), (1.0, 1 / 21))
_RULE = ((0.0, 256 / 525), *_HALF_RULE, *((-node, weight) for node, weight in _HALF_RULE))
_FIRST_PANELS = (0.0, 0.23, 0.49, 0.76, 1.0)
_TOLERANCE = 1e-9
_MOST_SPLITS = 2000


def integrate(function: Function, low: Any, high: Any, points: Iterable[Any] = ()) -> float:
    """The integral from low to high, either of which may be infinite. `points` are known kinks, jumps or peaks."""
    if low > high:
        return -integrate(function, high, low, points)
    inner = {float(point) for point in points if low < point < high}
    if math.isinf(low) and math.isinf(high) and not inner:
        inner = {0.0}
    edges = sorted({float(low), float(high), *inner})
    return math.fsum(_over_unit_interval(_stretched(function, a, b)) for a, b in pairwise(edges))


def _stretched(function: Function, low: float, high: float) -> Callable[[float], float]:
    """The integrand moved to 0..1 and flattened at both ends, where it is never evaluated."""

    def integrand(t: float) -> float:
        share, slope = t * t * (3 - 2 * t), 6 * t * (1 - t)
        if not 0 < share < 1:
            return 0.0
        if math.isinf(low) or math.isinf(high):
            distance = share / (1 - share)
            x, slope = (high - distance if math.isinf(low) else low + distance), slope / (1 - share) ** 2
        else:
            x, slope = low + (high - low) * share, slope * (high - low)
        try:
            return float(function(x)) * slope if low < x < high else 0.0
        except OverflowError:
            # Far out in an infinite tail, a growing factor overflows before the density cancels it.
            if math.isinf(high - low) and abs(x) > 100:
                return 0.0
            raise

    return integrand


def _over_unit_interval(integrand: Callable[[float], float]) -> float:
    def area(a: float, b: float) -> float:
        half, middle = (b - a) / 2, (a + b) / 2
        return half * sum(weight * integrand(middle + half * node) for node, weight in _RULE)

    def panel(a: float, b: float, whole: float) -> tuple[float, float, float, float, float]:
        left, right = area(a, (a + b) / 2), area((a + b) / 2, b)
        return -abs(left + right - whole), a, b, left, right

    panels = sorted(panel(a, b, area(a, b)) for a, b in pairwise(_FIRST_PANELS))
    for _ in range(_MOST_SPLITS):
        size = sum(abs(left) + abs(right) for *_, left, right in panels)
        if -sum(error for error, *_ in panels) <= _TOLERANCE * size + 1e-300:
            return math.fsum(left + right for *_, left, right in panels)
        _, a, b, left, right = heapq.heappop(panels)
        heapq.heappush(panels, panel(a, (a + b) / 2, left))
        heapq.heappush(panels, panel((a + b) / 2, b, right))
    raise ValueError("the integral does not settle: it may be infinite, or need its kinks given as points")


def find_root(function: Function, low: Any, high: Any) -> float:
    a, b = float(low), float(high)
    at_a, at_b = function(a), function(b)
    if not at_a or not at_b:
        return b if at_a else a
    if (at_a > 0) == (at_b > 0):
        raise ValueError("find_root needs the function to change sign between its two ends")
    for _ in range(64):
        middle = (a + b) / 2
        a, b = (middle, b) if (function(middle) > 0) == (at_a > 0) else (a, middle)
    return (a + b) / 2


def argmax(function: Function, low: Any, high: Any) -> float:
    """Where a function with one peak is highest."""
    a, b = float(low), float(high)
    shrink = (math.sqrt(5) - 1) / 2
    for _ in range(48):
        left, right = b - shrink * (b - a), a + shrink * (b - a)
        a, b = (a, right) if function(left) > function(right) else (left, b)
    return (a + b) / 2


def normal_cdf(x: Any, mean: Any = 0, sd: Any = 1) -> float:
    # erfc keeps its digits far into the lower tail.
    return math.erfc((mean - x) / sd / math.sqrt(2)) / 2


def normal_pdf(x: Any, mean: Any = 0, sd: Any = 1) -> float:
    return NormalDist(float(mean), float(sd)).pdf(float(x))


def normal_quantile(chance: Any, mean: Any = 0, sd: Any = 1) -> float:
    return NormalDist(float(mean), float(sd)).inv_cdf(float(chance))
