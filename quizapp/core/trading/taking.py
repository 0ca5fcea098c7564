"""The taking game: a dealer quotes, and the learner picks a side and a size."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from quizapp.core.trading.game import LATE, PASS, Refused, stream, tidied
from quizapp.core.trading.growth import BankrollGame, growth
from quizapp.core.trading.market import Quote
from quizapp.core.trading.pack import DECK, DICE, Items, Pack

Reason = Literal["best", "passed", "late", "no edge", "wrong side", "missed it", "too big", "too small"]
_CLOSE = 0.9
_FAIR_QUOTES = 0.2
# The dealer's error, in standard deviations of the payoff.
_EDGES = (0.12, 0.42)
_ORDER = re.compile(r"(buy|b|\+|sell|s|-) ?(\d{1,3}(?:,\d{3})+|\d+)(?: lots?)?", re.ASCII)


class Contract(NamedTuple):
    pays: str
    pack: Pack
    size: int
    shown: int
    payoff: Callable[[Items], int] = sum


CONTRACTS = (
    Contract("the sum of three cards", DECK, 3, 1),
    Contract("the sum of three cards", DECK, 3, 2),
    Contract("the sum of four cards", DECK, 4, 2),
    Contract("the sum of five cards", DECK, 5, 2),
    Contract("the sum of four dice", DICE, 4, 1),
    Contract("the sum of six dice", DICE, 6, 2),
    Contract("the sum of three 20-sided dice", Pack("dice", 20), 3, 1),
    Contract("the product of two dice", DICE, 2, 1, math.prod),
    Contract("ten times the higher of two dice", DICE, 2, 0, lambda items: 10 * max(items)),
    Contract("10 for each odd number on five dice", DICE, 5, 1, lambda items: 10 * sum(each % 2 for each in items)),
)


@dataclass(frozen=True)
class Payoff:
    """A contract, given the items that show."""

    contract: Contract
    shown: Items

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        pack, hidden = self.contract.pack, self.contract.size - len(self.shown)
        ways: Counter[int] = Counter()
        for hand, count in pack.hands(hidden, self.shown):
            ways[self.contract.payoff(self.shown + hand)] += count
        return {value: Fraction(count, ways.total()) for value, count in ways.items()}

    @cached_property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.chances.items()), Fraction(0))

    @cached_property
    def variance(self) -> Fraction:
        return sum(((value - self.mean) ** 2 * chance for value, chance in self.chances.items()), Fraction(0))


class Offer(NamedTuple):
    """Lots are positive to buy at the ask, and negative to sell at the bid. Either can lose."""

    payoff: Payoff
    quote: Quote

    def price(self, lots: int) -> int:
        return self.quote.ask if lots > 0 else self.quote.bid

    def worst_loss(self, lots: int) -> int:
        return max(lots * (self.price(lots) - value) for value in self.payoff.chances)

    def most(self, side: int, bankroll: int) -> int:
        return (bankroll - 1) // self.worst_loss(side)

    def edge(self, side: int) -> Fraction:
        return side * (self.payoff.mean - self.price(side))

    @property
    def side(self) -> int:
        """The side with an edge, or 0."""
        return next((side for side in (1, -1) if self.edge(side) > 0), 0)

    def growth(self, lots: int, bankroll: int) -> float:
        price, chances = self.price(lots), self.payoff.chances.items()
        return growth((float(chance), 1 + lots * (value - price) / bankroll) for value, chance in chances)

    def best(self, bankroll: int) -> int:
        side = self.side

        def is_past_the_peak(size: int) -> bool:
            return self.growth(side * (size + 1), bankroll) <= self.growth(side * size, bankroll)

        return side and side * bisect_left(range(self.most(side, bankroll)), True, key=is_past_the_peak)


def draw_offer(contract: Contract, shown: Items, is_fair: bool, rng: Random) -> Offer:
    payoff = Payoff(contract, shown)
    spread = math.sqrt(payoff.variance)
    width = max(1, round(spread * rng.uniform(0.2, 0.45)))
    bids = range(min(payoff.chances) + 1, max(payoff.chances) - width)
    offers = [Offer(payoff, Quote(bid, bid + width)) for bid in bids]
    wanted = -width / 2 if is_fair else spread * rng.uniform(*_EDGES)
    side = rng.choice((1, -1))
    return min(offers, key=lambda offer: abs(offer.edge(side) - wanted))


@dataclass(frozen=True)
class Taken:
    offer: Offer
    bankroll: int
    lots: int
    items: Items
    late: bool = False

    @property
    def settlement(self) -> int:
        return self.offer.payoff.contract.payoff(self.items)

    @property
    def after(self) -> int:
        return self.bankroll + self.lots * (self.settlement - self.offer.price(self.lots))

    @cached_property
    def best(self) -> int:
        return self.offer.best(self.bankroll)

    @property
    def growth(self) -> float:
        return self.offer.growth(self.lots, self.bankroll)

    @property
    def best_growth(self) -> float:
        return self.offer.growth(self.best, self.bankroll)

    @property
    def reason(self) -> Reason:
        if self.late:
            return "late"
        if not self.lots:
            return "missed it" if self.best else "passed"
        if self.lots * self.offer.side <= 0:
            return "wrong side" if self.offer.side else "no edge"
        if self.growth >= _CLOSE * self.best_growth:
            return "best"
        return "too big" if abs(self.lots) > abs(self.best) else "too small"


class TakingGame(BankrollGame[Taken]):
    kind, seconds, start = "taking", 45, 500

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        rng = stream(seed, "offers")
        self._deals: list[tuple[Offer, Items]] = []
        for contract in rng.sample(CONTRACTS, self.rounds):
            items = contract.pack.deal(contract.size, rng)
            is_fair = bool(self._deals) and rng.random() < _FAIR_QUOTES
            self._deals.append((draw_offer(contract, items[: contract.shown], is_fair, rng), items))

    @property
    def offer(self) -> Offer:
        return self._deals[len(self.made)][0]

    def read(self, typed: str) -> str:
        text = tidied(typed)
        if text in (PASS, "p", "skip", "0"):
            return PASS
        if not (order := _ORDER.fullmatch(text)):
            raise Refused("Give a side and a whole number of lots, such as buy 20 or sell 15, or type pass.")
        side, size = 1 if order[1][0] in "b+" else -1, int(order[2].replace(",", ""))
        word, most = "buy" if side > 0 else "sell", self.offer.most(side, self.bankroll)
        if size > most:
            loss = self.offer.worst_loss(side * size)
            raise Refused(f"That could lose {loss:,}, and you have {self.bankroll:,}. You can {word} up to {most:,}.")
        return f"{word} {size}" if size else PASS

    def _decide(self, move: str) -> Taken:
        offer, items = self._deals[len(self.made)]
        return Taken(offer, self.bankroll, lots_in(move), items, move == LATE)


def lots_in(move: str) -> int:
    word, _, size = move.partition(" ")
    return int(size or 0) * (1 if word == "buy" else -1)
