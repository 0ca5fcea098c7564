"""Simulated market makers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from quizapp.core.trading.judge import View
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.market import Market, Quote

Player = Callable[[View], Quote]


@dataclass(frozen=True)
class RuleOfThumb:
    """Always this wide, and centred on the mean of what shows, less `lean` for each lot held."""

    width: int
    lean: Fraction = Fraction(0)

    def __call__(self, view: View) -> Quote:
        bid = math.floor(view.mean - self.lean * view.position - Fraction(self.width - 1, 2))
        return Quote(bid, bid + self.width)


def perfect(view: View) -> Quote:
    return view.best[0]


def played(market: Market, player: Player, seed: int) -> MarketGame:
    game = MarketGame(market, seed, asks=False)
    while not game.over:
        game.quote(player(game.view))
    return game


def gains(game: MarketGame) -> Fraction:
    """What the quotes were worth, whatever luck then did."""
    return sum((turn.view.gain(turn.quote) for turn in game.turns if turn.quote), Fraction(0))
