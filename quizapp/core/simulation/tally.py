"""How often each outcome came up, kept in bounded memory and read back as a histogram."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, count, pairwise

from quizapp.core.numbers import decimal

MOST_DISTINCT = 4096
_CELLS_ACROSS_BULK = 300


class _Ranked:
    """Counted values in rising order."""

    def __init__(self, counts: dict[float, int]) -> None:
        self.values = sorted(counts)
        self._before = [0, *accumulate(counts[value] for value in self.values)]
        self.total = self._before[-1]

    def below(self, edge: float) -> int:
        return self._before[bisect_left(self.values, edge)]

    def quantile(self, share: float) -> float:
        return self.values[max(0, bisect_left(self._before, share * self.total) - 1)]

    def bulk(self) -> tuple[float, float]:
        """The range less any long tail, which is never more than a twentieth of the outcomes at either end."""
        at = self.quantile
        reach = 3 * (at(0.75) - at(0.25))
        low = min(at(0.05), max(at(0.002), at(0.25) - reach))
        high = max(at(0.95), min(at(0.998), at(0.75) + reach))
        low, high = self.values[bisect_left(self.values, low)], self.values[bisect_right(self.values, high) - 1]
        near = (high - low) / 10 or math.inf
        least, most = self.values[0], self.values[-1]
        return least if low - least <= near else low, most if most - high <= near else high


class Tally:
    """Exact counts until there are too many values, then counts on a fine decimal grid laid over those seen."""

    def __init__(self) -> None:
        self.least, self.most, self.whole = math.inf, -math.inf, True
        self._counts: Counter[float] = Counter()
        self._grid = 0.0
        self._window = (-math.inf, math.inf)

    def add(self, outcomes: Sequence[float]) -> None:
        for start in range(0, len(outcomes), MOST_DISTINCT):
            batch = Counter(outcomes[start : start + MOST_DISTINCT])
            self.least, self.most = min(self.least, min(batch)), max(self.most, max(batch))
            self.whole = self.whole and all(map(float.is_integer, batch))
            self._count(batch)
            if not self._grid and len(self._counts) > MOST_DISTINCT:
                self._lay_grid()

    def _count(self, batch: Counter[float]) -> None:
        counts, grid, (low, high) = self._counts, self._grid, self._window
        if not grid:
            counts.update(batch)
            return
        for value, times in batch.items():
            inside = low if value < low else high if value > high else value
            # The nudge keeps a value such as 0.3 from falling just short of its own edge.
            counts[(math.floor(inside / grid + 1e-9) + 0.5) * grid] += times

    def _lay_grid(self) -> None:
        exact, self._counts = self._counts, Counter()
        # Counting each value once too, so that one common outcome cannot hide the spread of the rest.
        ends = (*_Ranked(exact).bulk(), *_Ranked(dict.fromkeys(exact, 1)).bulk())
        span = max(max(ends) - min(ends), 1e-300)
        self._grid = 10.0 ** math.floor(math.log10(span / _CELLS_ACROSS_BULK))
        self._window = (min(ends) - 2 * span, max(ends) + 2 * span)
        self._count(exact)

    def histogram(self, bins: int) -> list[tuple[str, int]]:
        """At most `bins` bars, lowest first. A range holds its lower edge, and its upper only for whole outcomes."""
        if not self._counts:
            return []
        ranked = _Ranked(self._counts)
        if not self._grid:
            distinct: Counter[float] = Counter()
            for value in ranked.values:
                distinct[value if self.whole else float(f"{value:.12g}")] += self._counts[value]
            if len(distinct) <= bins:
                return self._by_value(distinct, bins)
        if bins < 2:
            return [("all", ranked.total)]
        edges = self._edges(ranked, bins)
        before = [0, *(ranked.below(float(edge)) for edge in edges[1:-1]), ranked.total]
        return [(self._label(edges, bar), after - start) for bar, (start, after) in enumerate(pairwise(before))]

    def _by_value(self, distinct: Counter[float], bins: int) -> list[tuple[str, int]]:
        if self.whole:
            near = self.most - self.least < min(bins, 2 * len(distinct))
            values = range(int(self.least), int(self.most) + 1) if near else map(int, distinct)
            return [(decimal(value, 17), distinct[value]) for value in values]
        digits = next(digits for digits in count(3) if len({decimal(v, digits) for v in distinct}) == len(distinct))
        return [(decimal(value, digits), times) for value, times in distinct.items()]

    def _edges(self, ranked: _Ranked, bins: int) -> list[Decimal]:
        low, high = (Decimal(repr(min(self.most, max(self.least, end)))) for end in ranked.bulk())
        finest = Decimal(repr(max(self._grid, float(self.whole))))
        for power in count(max((high - low) / bins, finest, abs(high) / 10**12).adjusted()):
            for digit in (1, 2, 5):
                step = Decimal(digit).scaleb(power)
                first, last = math.floor(low / step), math.floor(high / step)
                if last - first < bins:
                    return [step * edge for edge in range(first, last + 2)]
        raise AssertionError("some step spans any range in two bars")

    def _label(self, edges: Sequence[Decimal], bar: int) -> str:
        low, high = float(edges[bar]), float(edges[bar + 1])
        from_below = bar == 0 and self.least < low
        to_above = bar == len(edges) - 2 and self.most >= high
        if from_below:
            return "all" if to_above else f"<{decimal(high, 17)}"
        if to_above:
            return f"≥{decimal(low, 17)}"
        last = high - self.whole
        if last == low:
            return decimal(low, 17)
        return decimal(low, 17) + (" to " if low < 0 else "–") + decimal(last, 17)
