"""Boards of bets on one roll or deal, at odds that are a little off."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import Literal, NamedTuple

from quizapp.core.trading.growth import best_shares, growth
from quizapp.core.trading.pack import DECK, DICE, Items, Pack

Flavour = Literal["ordinary", "arbitrage", "nothing"]
LEAST, MOST = Fraction(3, 4), Fraction(13, 10)
_PLAIN_TO_A_QUICK_SUM = Fraction(985, 1000)
# Of growth: enough to be worth finding, and not so much that one board decides the game.
_WORTH_PLAYING, _TOO_RICH = 0.004, 0.035
_ODDS = sorted(
    {Fraction(top, bottom) for bottom in range(1, 6) for top in range(1, 12)}
    | {Fraction(top, 2) for top in range(11, 18)}
    | {Fraction(top) for top in range(9, 47)}
)


class Event(NamedTuple):
    name: str
    holds: Callable[[Items], bool]


class Experiment(NamedTuple):
    """Exactly one event of each of the `partitions` happens."""

    title: str
    pack: Pack
    size: int
    partitions: tuple[tuple[Event, ...], ...]
    others: tuple[Event, ...]

    @property
    def events(self) -> list[Event]:
        return list({each.name: each for group in (*self.partitions, self.others) for each in group}.values())


def _total(name: str, low: int, high: int) -> Event:
    return Event(name, lambda items: low <= sum(items) <= high)


def _showing(name: str, values: Sequence[int], low: int, high: int) -> Event:
    return Event(name, lambda items: low <= sum(item in values for item in items) <= high)


def _different(name: str, count: int) -> Event:
    return Event(name, lambda items: len(set(items)) == count)


def _highest(name: str, low: int, high: int) -> Event:
    return Event(name, lambda items: low <= max(items) <= high)


_PICTURES = (11, 12, 13)
TWO_DICE = Experiment(
    "Two dice are rolled",
    DICE,
    2,
    (
        (_total("Total under 7", 2, 6), _total("Total of 7", 7, 7), _total("Total over 7", 8, 12)),
        (_total("Total of 5 or less", 2, 5), _total("Total of 6 to 8", 6, 8), _total("Total of 9 or more", 9, 12)),
        (_highest("Both 3 or less", 1, 3), _highest("Higher die 4 or 5", 4, 5), _highest("At least one six", 6, 6)),
    ),
    (
        _total("Total of 10 or more", 10, 12),
        _total("Total of 4 or less", 2, 4),
        _total("Total of 8", 8, 8),
        _different("A double", 1),
        Event("An odd product", lambda items: math.prod(items) % 2 == 1),
        Event("They differ by 1", lambda items: max(items) - min(items) == 1),
        Event("An even total", lambda items: sum(items) % 2 == 0),
    ),
)
THREE_DICE = Experiment(
    "Three dice are rolled",
    DICE,
    3,
    (
        (
            _showing("No odd number", (1, 3, 5), 0, 0),
            _showing("Exactly one odd number", (1, 3, 5), 1, 1),
            _showing("Two or three odd numbers", (1, 3, 5), 2, 3),
        ),
    ),
    (
        _different("All different", 3),
        _different("Exactly two alike", 2),
        _showing("At least one six", (6,), 1, 3),
        _showing("Exactly one six", (6,), 1, 1),
        _highest("All 4 or less", 1, 4),
        _total("Total of 11 or more", 11, 18),
        _total("Total of 6 or less", 3, 6),
    ),
)
ONE_CARD = Experiment(
    "One card is dealt (ace 1, king 13)",
    DECK,
    1,
    (
        (_total("5 or lower", 1, 5), _total("From 6 to 10", 6, 10), _total("A jack, queen or king", 11, 13)),
        (_total("Under 7", 1, 6), _total("From 7 to 9", 7, 9), _total("10 or higher", 10, 13)),
    ),
    (
        _total("An ace", 1, 1),
        _total("A queen or king", 12, 13),
        _showing("An even number", range(2, 14, 2), 1, 1),
        _showing("A multiple of 3", range(3, 14, 3), 1, 1),
    ),
)
TWO_CARDS = Experiment(
    "Two cards are dealt (ace 1, king 13)",
    DECK,
    2,
    (),
    (
        _different("A pair", 1),
        _showing("At least one ace", (1,), 1, 2),
        _showing("No J, Q or K", _PICTURES, 0, 0),
        _showing("Exactly one J, Q or K", _PICTURES, 1, 1),
        _highest("Both under 7", 1, 6),
        _showing("Both 10 or higher", range(10, 14), 2, 2),
        _showing("One odd and one even", range(2, 14, 2), 1, 1),
    ),
)
EXPERIMENTS = (TWO_DICE, TWO_DICE, THREE_DICE, ONE_CARD, TWO_CARDS)


@cache
def _outcomes(pack: Pack, count: int) -> list[tuple[Items, Fraction]]:
    return [(items, Fraction(ways, pack.ways(count))) for items, ways in pack.hands(count)]


@cache
def chance_of(event: Event, pack: Pack, count: int) -> Fraction:
    return sum((chance for items, chance in _outcomes(pack, count) if event.holds(items)), Fraction(0))


class Bet(NamedTuple):
    """A winning stake comes back with `odds` times as much again."""

    event: Event
    chance: Fraction
    odds: Fraction

    @property
    def edge(self) -> Fraction:
        return self.chance * (self.odds + 1) - 1

    @property
    def break_even(self) -> Fraction:
        return 1 / (self.odds + 1)


@dataclass(frozen=True)
class Board:
    experiment: Experiment
    bets: tuple[Bet, ...]

    @cached_property
    def _cases(self) -> dict[tuple[Fraction, ...], Fraction]:
        """What a chip on each bet returns, and the chance of that."""
        cases: Counter[tuple[Fraction, ...]] = Counter()
        pack, count = self.experiment.pack, self.experiment.size
        for items, ways in pack.hands(count):
            cases[self.returns(items)] += ways
        return {returns: Fraction(ways, pack.ways(count)) for returns, ways in cases.items()}

    def returns(self, items: Items) -> tuple[Fraction, ...]:
        return tuple((bet.odds + 1) * bet.event.holds(items) for bet in self.bets)

    def growth(self, shares: Sequence[Fraction | float]) -> float:
        """With these shares of the bankroll staked."""
        return growth(
            (float(chance), float(1 + sum(share * (back - 1) for share, back in zip(shares, returns, strict=True))))
            for returns, chance in self._cases.items()
        )

    @cached_property
    def best(self) -> list[float]:
        """The best share of the bankroll for each bet, all taken together."""
        cases = [(float(chance), [1.0, *map(float, returns)]) for returns, chance in self._cases.items()]
        return best_shares(cases)[1:]

    @cached_property
    def arbitrage(self) -> tuple[int, ...]:
        """The cheapest bets that cover every outcome for less than they pay, if there are any."""
        places = range(len(self.bets))
        sets = (tuple(at for at in places if chosen >> at & 1) for chosen in range(2 ** len(places)))
        covering = [each for each in sets if all(any(returns[at] for at in each) for returns in self._cases)]
        return min((each for each in covering if self.cost_of(each) < 1), key=self.cost_of, default=())

    def cost_of(self, places: Sequence[int]) -> Fraction:
        """The stakes that get 1 back from any of these bets."""
        return sum((self.bets[at].break_even for at in places), Fraction(0))


def _priced(experiment: Experiment, event: Event, most: Fraction, rng: Random) -> Bet:
    chance = chance_of(event, experiment.pack, experiment.size)
    fair = 1 / chance - 1
    low, high = LEAST * fair, most * fair
    return Bet(event, chance, rng.choice([odds for odds in _ODDS if low <= odds <= high]))


def draw_board(flavour: Flavour, rng: Random) -> Board:
    experiment = rng.choice([each for each in EXPERIMENTS if each.partitions or flavour != "arbitrage"])
    # Some other boards cover every outcome too, so that doing so gives nothing away.
    covers = flavour == "arbitrage" or (experiment.partitions and rng.random() < 1 / 3)
    while True:
        events = list(rng.choice(experiment.partitions)) if covers else []
        others = [each for each in experiment.events if each.name not in {event.name for event in events}]
        events += rng.sample(others, rng.choice((3, 3, 4, 4, 5)) - len(events))
        rng.shuffle(events)
        most = Fraction(1) if flavour == "nothing" else MOST
        board = Board(experiment, tuple(_priced(experiment, event, most, rng) for event in events))
        if _has_flavour(board, flavour):
            return board


def _has_flavour(board: Board, flavour: Flavour) -> bool:
    if flavour == "nothing":
        return all(bet.edge < 0 for bet in board.bets)
    if bool(board.arbitrage) != (flavour == "arbitrage") or board.cost_of(board.arbitrage) > _PLAIN_TO_A_QUICK_SUM:
        return False
    return _WORTH_PLAYING <= board.growth(board.best) <= _TOO_RICH
