"""A market: its contract, its crowd, and the mean payoff given any of its items."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.numbers import rounded
from quizapp.core.trading.game import Refused, tidied
from quizapp.core.trading.pack import Items, Pack

Round = Literal["quote", "reveal"]
# Together these keep the judging of one quote under half a second. They are counts, so every machine agrees.
MOST_OUTCOMES, MOST_HANDS, MOST_QUOTES = 20_000, 2_500, 50_000
_TOO_LARGE = "the market is too large to judge in 0.5 s a quote"
_PRICE = r"\$?([-+]?\d+(?:,\d{3})*(?:\.\d+)?)"
_QUOTE = re.compile(rf"{_PRICE}(?: ?(?:bid,? ?)?(?:at|@|/|to|-(?= )|(?<=\d)-) ?|,? |,){_PRICE}\.?", re.ASCII)


class TooLarge(QuizError):
    """`setting` is the one to change."""

    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(f"{_TOO_LARGE}: {cause}")
        self.setting = setting


class Quote(NamedTuple):
    bid: int
    ask: int

    def __str__(self) -> str:
        return f"{self.bid} at {self.ask}"

    @property
    def width(self) -> int:
        return self.ask - self.bid

    @property
    def centre(self) -> Fraction:
        return Fraction(self.bid + self.ask, 2)


@dataclass(frozen=True)
class Rules:
    """docs/trading.md describes each. The insider sees the last items, and the first are revealed."""

    pack: Pack
    count: int
    insider_sees: int
    insider_share: Fraction
    reach: Fraction
    charge: Fraction
    visitors: int
    widest: int
    rounds: tuple[Round, ...]
    position: int = 0

    def __post_init__(self) -> None:
        for setting, count, most, what in (
            ("count", self.count, MOST_OUTCOMES, f"its {self.pack.kind} can fall in"),
            ("insider_sees", self.insider_sees, MOST_HANDS, "the insider's hand can fall in"),
        ):
            if (sets := self.pack.sets_of(count)) > most:
                raise TooLarge(setting, f"{what} {sets:,} ways, and the limit is {most:,}")

    @property
    def quotes(self) -> int:
        return self.rounds.count("quote")

    def outcomes(self) -> list[Items]:
        return [hand for hand, _ in self.pack.hands(self.count)]

    def read_quote(self, typed: str) -> Quote:
        found = _QUOTE.fullmatch(tidied(typed))
        if not found:
            raise Refused("Give a bid and then an ask, such as 22 at 25, 22@25 or 22/25.")
        bid, ask = (Fraction(price.replace(",", "")) for price in found.groups())
        if bid.denominator != 1 or ask.denominator != 1:
            raise Refused("Prices are whole numbers here.")
        quote = Quote(int(bid), int(ask))
        if quote.width < 0:
            raise Refused(f"{quote} is crossed: you would buy for more than you sell. The bid comes first.")
        if not quote.width:
            raise Refused(f"{quote} has no spread: the ask must be at least 1 above the bid.")
        if quote.width > self.widest:
            raise Refused(f"{quote} is too wide: it is {quote.width} wide, and the widest allowed is {self.widest}.")
        if max(map(abs, quote)) > 10**9:
            raise Refused("Prices stop at a billion.")
        return quote


class Market:
    """`payoffs` has an entry for each of the rules' outcomes."""

    def __init__(self, rules: Rules, payoffs: Mapping[Items, int | Fraction]) -> None:
        self.rules, self.payoffs = rules, payoffs
        self._scale = math.lcm(*{payoff.denominator for payoff in payoffs.values()})
        self._totals = {items: int(payoff * self._scale) for items, payoff in payoffs.items()}
        span = max(payoffs.values()) - min(payoffs.values()) + 2 * rules.reach + rules.widest
        # A price costs about as much to judge as several widths at it.
        if (quotes := math.ceil(span) * max(10, rules.widest)) > MOST_QUOTES:
            cause = f"its payoffs, `reach` and `widest` give {quotes:,} quotes, and the limit is {MOST_QUOTES:,}"
            raise TooLarge("payoff", cause)

    def total(self, known: Items) -> int:
        """The mean payoff given these items, times `divisor`. Whole numbers add much faster than fractions."""
        known = tuple(sorted(known))
        if (total := self._totals.get(known)) is None:
            pack = self.rules.pack
            following = ((value, pack.copies(value, known)) for value in pack.values)
            total = sum(copies * self.total((*known, value)) for value, copies in following if copies)
            self._totals[known] = total
        return total

    def divisor(self, known: int) -> int:
        return self._scale * self.rules.pack.ways(self.rules.count - known, known)

    def mean(self, known: Items = ()) -> Fraction:
        return Fraction(self.total(known), self.divisor(len(known)))

    @property
    def entry_price(self) -> int:
        """What each lot of an inherited position was traded at."""
        return int(rounded(self.mean(), 0))
