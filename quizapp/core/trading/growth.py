"""Games for a bankroll, judged by the mean growth of its logarithm."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from operator import mul
from typing import Generic, NamedTuple, Protocol, TypeVar

from quizapp.core.trading.game import Game, Score, skill

# A chance, and what each unit on each choice would return.
Case = tuple[float, Sequence[float]]
_SETTLED = 1e-12
_MOST_STEPS = 5000


def growth(outcomes: Iterable[tuple[float, float]]) -> float:
    """From (chance, multiple of the bankroll). Any chance of losing everything makes it −∞."""
    return sum(chance * (math.log(multiple) if multiple > 0 else -math.inf) for chance, multiple in outcomes)


def best_shares(cases: Sequence[Case]) -> list[float]:
    """How to divide a bankroll among choices, the first of which is cash.

    Money moves from the choice that earns least at the margin to the one that earns most, until they earn the same.
    """
    choices = range(len(cases[0][1]))
    shares = [float(not choice) for choice in choices]
    for _ in range(_MOST_STEPS):
        wealth = [sum(map(mul, shares, pays)) for _, pays in cases]
        margins = [sum(p * pays[at] / w for (p, pays), w in zip(cases, wealth, strict=True)) for at in choices]
        to = max(choices, key=margins.__getitem__)
        source = min((at for at in choices if shares[at]), key=margins.__getitem__)
        if margins[to] - margins[source] < _SETTLED:
            break
        slopes = [(p, (pays[to] - pays[source]) / w) for (p, pays), w in zip(cases, wealth, strict=True)]
        newton = (margins[to] - margins[source]) / sum(p * slope**2 for p, slope in slopes)
        # No step may halve the wealth in any case, so none reaches ruin.
        step = min(newton, shares[source], *(-0.5 / slope for _, slope in slopes if slope < 0))
        shares[source], shares[to] = shares[source] - step, shares[to] + step
    return shares


class Decision(Protocol):
    @property
    def after(self) -> int: ...

    @property
    def growth(self) -> float: ...

    @property
    def best_growth(self) -> float: ...


Made = TypeVar("Made", bound=Decision)


class Run(NamedTuple):
    """Log growth over a whole game: the best on average, the learner's on average, and what came of it."""

    best: float
    earned: float
    actual: float

    @property
    def luck(self) -> float:
        return self.actual - self.earned if math.isfinite(self.earned) else 0.0


class BankrollGame(Game, Generic[Made]):
    start, rounds = 1000, 8

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.made: list[Made] = []

    @property
    def bankroll(self) -> int:
        return self.made[-1].after if self.made else self.start

    @property
    def over(self) -> bool:
        return len(self.made) == self.rounds or not self.bankroll

    @abstractmethod
    def _decide(self, move: str) -> Made: ...

    def _make(self, move: str) -> None:
        self.made.append(self._decide(move))

    def run(self) -> Run:
        best, earned = sum(each.best_growth for each in self.made), sum(each.growth for each in self.made)
        return Run(best, earned, growth([(1, self.bankroll / self.start)]))

    def score(self) -> Score:
        run = self.run()
        return Score(skill(run.earned, run.best), self.bankroll - self.start, run.luck)
