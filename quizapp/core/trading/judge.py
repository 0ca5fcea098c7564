"""What a perfect market maker would believe, and what any quote is worth to her."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import truediv
from typing import Generic, NamedTuple, TypeVar

from quizapp.core.errors import QuizError
from quizapp.core.trading.market import Market, Quote
from quizapp.core.trading.pack import Items

Amount = TypeVar("Amount", Fraction, float)
# Quotes are ranked in floats, and those that come this near the top are ranked again exactly.
_NEAR = 1e-9


class Impossible(QuizError):
    """No hand that the insider could hold leads here."""


class Side(NamedTuple, Generic[Amount]):
    """One visitor at one price: the chance of a trade by the insider, of one by anyone else, and the mean profit."""

    informed: Amount
    crowd: Amount
    profit: Amount


class _Pricer(Generic[Amount]):
    """`ratio` divides whole numbers, either exactly or quickly."""

    def __init__(self, view: "View", ratio: Callable[[int, int], Amount]) -> None:
        rules = view.market.rules
        self._ratio: Callable[[int, int], Amount] = ratio
        self._visitors, self._divisor = rules.visitors, view.divisor
        self._values, self._weights, self._sums = view.ranked
        share, reach, charge, mean, fair = (
            ratio(*number.as_integer_ratio())
            for number in (rules.insider_share, rules.reach, rules.charge, view.mean, view.fair)
        )
        self._terms: tuple[Amount, ...] = (share, reach, charge, mean, fair)

    def _side(self, price: int, sign: int, start: int, end: int) -> Side[Amount]:
        """The insider trades on the hands from `start` to `end`. `sign` is 1 at an ask."""
        (share, reach, _, mean, fair), whole = self._terms, self._weights[-1]
        informed = share * self._ratio(self._weights[end] - self._weights[start], whole)
        worth = share * self._ratio(self._sums[end] - self._sums[start], whole * self._divisor)
        beyond = (reach + sign * (mean - price)) / (2 * reach)
        crowd = (1 - share) * (0 if beyond < 0 else 1 if beyond > 1 else beyond)
        return Side(informed, crowd, sign * (price * informed - worth + crowd * (price - fair)))

    def ask(self, price: int) -> Side[Amount]:
        return self._side(price, 1, bisect_right(self._values, price * self._divisor), len(self._values))

    def bid(self, price: int) -> Side[Amount]:
        return self._side(price, -1, 0, bisect_left(self._values, price * self._divisor))

    def gain(self, bid: Side[Amount], ask: Side[Amount], position: int) -> Amount:
        """The mean profit on the trades, less the mean rise in the charge on the position."""
        (share, _, charge, _, _), visitors = self._terms, self._visitors
        informed, crowd = bid.informed - ask.informed, bid.crowd - ask.crowd
        either = bid.informed + ask.informed
        square = crowd * (crowd + 2 * informed) + share * either
        rise = 2 * position * (informed + crowd) + either + bid.crowd + ask.crowd + (visitors - 1) * square
        return visitors * (bid.profit + ask.profit - charge * rise)


@dataclass(frozen=True)
class View:
    """The market just before a quote. `weights` are in proportion to the chance of each hand of the insider's."""

    market: Market
    revealed: Items
    weights: Mapping[Items, int]
    position: int

    @classmethod
    def opening(cls, market: Market) -> "View":
        rules = market.rules
        return cls(market, (), dict(rules.pack.hands(rules.insider_sees)), rules.position)

    @cached_property
    def divisor(self) -> int:
        return self.market.divisor(len(self.revealed) + self.market.rules.insider_sees)

    @cached_property
    def _totals(self) -> dict[Items, int]:
        return {hand: self.market.total(self.revealed + hand) for hand in self.weights}

    @cached_property
    def ranked(self) -> tuple[list[int], list[int], list[int]]:
        """The insider's values times `divisor`, rising, and running sums of their weights and weighted values."""
        pairs = sorted((total, self.weights[hand]) for hand, total in self._totals.items())
        weights = accumulate((weight for _, weight in pairs), initial=0)
        sums = accumulate((total * weight for total, weight in pairs), initial=0)
        return [total for total, _ in pairs], list(weights), list(sums)

    @cached_property
    def mean(self) -> Fraction:
        """Given the revealed items alone."""
        return self.market.mean(self.revealed)

    @cached_property
    def fair(self) -> Fraction:
        """Given who has traded too."""
        _, weights, sums = self.ranked
        return Fraction(sums[-1], weights[-1] * self.divisor)

    @cached_property
    def _exact(self) -> _Pricer[Fraction]:
        return _Pricer(self, Fraction)

    def gain(self, quote: Quote) -> Fraction:
        return self._exact.gain(self._exact.bid(quote.bid), self._exact.ask(quote.ask), self.position)

    @cached_property
    def rough_gains(self) -> dict[Quote, float]:
        """Every quote that could be the best of its width. Further out everyone trades, at a worse price."""
        rules, values = self.market.rules, self.ranked[0]
        low = math.floor(min(self.mean - rules.reach, Fraction(values[0], self.divisor))) - 1
        high = math.ceil(max(self.mean + rules.reach, Fraction(values[-1], self.divisor))) + 1
        pricer: _Pricer[float] = _Pricer(self, truediv)
        asks = {price: pricer.ask(price) for price in range(low, high + rules.widest + 1)}
        bids = {price: pricer.bid(price) for price in range(low - rules.widest, high + 1)}
        return {
            Quote(bid, ask): pricer.gain(side, asks[ask], self.position)
            for bid, side in bids.items()
            for ask in range(max(low, bid + 1), bid + rules.widest + 1)
        }

    @cached_property
    def best(self) -> list[Quote]:
        """The quotes that would gain most if this one were the last."""
        top = max(self.rough_gains.values())
        floor = top - _NEAR * (1 + abs(top))
        gains = {quote: self.gain(quote) for quote, gain in self.rough_gains.items() if gain >= floor}
        most = max(gains.values())
        return [quote for quote, gain in gains.items() if gain == most]

    def after_trades(self, quote: Quote, buys: int, sells: int) -> "View":
        """`buys` visitors bought at the ask, and `sells` sold at the bid."""
        rules = self.market.rules
        share, passes = rules.insider_share, rules.visitors - buys - sells
        buy, sell = self._exact.ask(quote.ask).crowd, self._exact.bid(quote.bid).crowd
        chances = [
            b**buys * s**sells * (1 - b - s) ** passes
            for b, s in ((buy, sell + share), (buy, sell), (buy + share, sell))
        ]
        scale = math.lcm(*(chance.denominator for chance in chances))
        below, between, above = (int(chance * scale) for chance in chances)
        bid, ask = quote.bid * self.divisor, quote.ask * self.divisor
        weights = {
            hand: self.weights[hand] * (below if total < bid else above if total > ask else between)
            for hand, total in self._totals.items()
        }
        return replace(self, weights=_possible(weights), position=self.position + sells - buys)

    def after_reveal(self, item: int) -> "View":
        copies = self.market.rules.pack.copies
        weights = {hand: weight * copies(item, self.revealed + hand) for hand, weight in self.weights.items()}
        return replace(self, weights=_possible(weights), revealed=(*self.revealed, item))


def _possible(weights: Mapping[Items, int]) -> dict[Items, int]:
    if not (common := math.gcd(*weights.values())):
        raise Impossible
    return {hand: weight // common for hand, weight in weights.items() if weight}
