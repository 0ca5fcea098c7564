"""The visitors to a quote. They act on the real items, and know nothing of the judge."""

from random import Random
from typing import Literal, NamedTuple

from quizapp.core.trading.market import Market, Quote
from quizapp.core.trading.pack import Items


class Visit(NamedTuple):
    does: Literal["buys", "sells", "passes"]
    is_insider: bool


def visits(market: Market, items: Items, revealed: int, quote: Quote, rng: Random) -> tuple[Visit, ...]:
    rules, shown = market.rules, items[:revealed]
    mean, inside = float(market.mean(shown)), market.mean(shown + items[rules.count - rules.insider_sees :])
    share, reach = float(rules.insider_share), float(rules.reach)

    def visit() -> Visit:
        is_insider, guess = rng.random() < share, mean + rng.uniform(-reach, reach)
        value = inside if is_insider else guess
        return Visit("buys" if value > quote.ask else "sells" if value < quote.bid else "passes", is_insider)

    return tuple(visit() for _ in range(rules.visitors))


def count(these: tuple[Visit, ...]) -> tuple[int, int]:
    """How many bought, and how many sold."""
    return sum(each.does == "buys" for each in these), sum(each.does == "sells" for each in these)
