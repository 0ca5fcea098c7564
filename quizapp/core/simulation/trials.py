"""The running result of a simulation, in memory that does not grow with the trials."""

import math
from collections.abc import Sequence

from quizapp.core.errors import QuizError
from quizapp.core.simulation.tally import Tally

LARGEST_OUTCOME = 1e140  # Its square, summed over any run, still fits a float.
_PATH_GROWTH = 1.06
_EQUAL_WITHIN = 1e-6
_FLOAT_DUST = 1e-13


def _as_floats(outcomes: Sequence[float]) -> list[float]:
    if not all(abs(outcome) <= LARGEST_OUTCOME for outcome in outcomes):
        raise QuizError(f"A trial's outcome must be a number no larger than {LARGEST_OUTCOME:g} in size.")
    return list(map(float, outcomes))


class Trials:
    def __init__(self) -> None:
        self.count = 0
        self.discarded = 0
        self.mean = 0.0
        self._squared_deviations = 0.0
        self._path: list[tuple[int, float, float]] = []
        self._next_mark = 1
        self._tally = Tally()

    def add(self, outcomes: Sequence[float], discarded: int = 0) -> None:
        values = _as_floats(outcomes)
        self.discarded += discarded
        self._tally.add(values)
        start = 0
        while start < len(values):
            stop = start + self._next_mark - self.count
            self._absorb(values[start:stop])
            start = stop
            if self.count == self._next_mark:
                self._path.append((self.count, self.mean, self.standard_error))
                self._next_mark = math.ceil(self.count * _PATH_GROWTH)

    def _absorb(self, values: Sequence[float]) -> None:
        """Welford's update, one outcome at a time so that batch sizes change nothing."""
        count, mean, squares = self.count, self.mean, self._squared_deviations
        for value in values:
            count += 1
            deviation = value - mean
            mean += deviation / count
            squares += deviation * (value - mean)
        self.count, self.mean, self._squared_deviations = count, mean, squares

    @property
    def standard_error(self) -> float:
        return math.sqrt(self._squared_deviations / (self.count - 1) / self.count) if self.count > 1 else 0.0

    @property
    def path(self) -> list[tuple[int, float, float]]:
        """(trials, mean, standard error) at roughly log-spaced counts, ending with the latest."""
        if not self._path or self._path[-1][0] == self.count:
            return list(self._path)
        return [*self._path, (self.count, self.mean, self.standard_error)]

    @property
    def extremes(self) -> tuple[float, float]:
        """The least and the greatest outcome; (inf, -inf) before the first."""
        return self._tally.least, self._tally.most

    def histogram(self, bins: int) -> list[tuple[str, int]]:
        return self._tally.histogram(bins)

    def errors_from(self, exact: float) -> float:
        """How many standard errors the mean is from `exact`. No trials agree with nothing."""
        if not self.count:
            return math.inf
        error, tally = self.standard_error, self._tally
        if tally.most - tally.least <= abs(self.mean) * _FLOAT_DUST:
            error = 0.0
        if tally.whole and tally.least >= 0 and tally.most <= 1 and 0 <= exact <= 1:
            # A rare event that has not come up yet has no spread of its own to go by.
            error = max(error, math.sqrt(exact * (1 - exact) / self.count))
        if not error:
            return 0.0 if math.isclose(self.mean, exact, rel_tol=_EQUAL_WITHIN) else math.inf
        return abs(self.mean - exact) / error
