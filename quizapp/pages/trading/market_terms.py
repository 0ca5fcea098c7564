"""A market's rules in words."""

import math
from typing import TYPE_CHECKING

from quizapp.core.numbers import fraction, plural, true_minus
from quizapp.core.trading.judge import View
from quizapp.core.trading.market import Market, Rules
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading.figures import exact, held, number, signed, terms
from quizapp.text.lines import Line

if TYPE_CHECKING:
    from quizapp.bank.market import OpenMarket

RULE = "Quote about as wide as the crowd's reach, around the mean. Move an eighth of that against each lot you hold."


def things(rules: Rules, count: int) -> str:
    return plural(count, rules.pack.noun(), rules.pack.noun(2))


def _charge(rules: Rules) -> str:
    top, bottom = rules.charge.as_integer_ratio()
    return f"{top if top > 1 else ''}q²" + f"/{bottom}" * (bottom > 1)


def inheritance(market: Market) -> str:
    position = market.rules.position
    return f"You start {held(position)}, {'bought' if position > 0 else 'sold'} at {exact(market.entry_price)}."


def market_terms(page: Page, opened: "OpenMarket") -> list[Line]:
    rules, pack = opened.market.rules, opened.market.rules.pack
    dealt = (
        f"come from one deck, ace 1 to {'king ' * (pack.faces == 13)}{pack.faces}"
        if pack.is_deck
        else f"show 1 to {pack.faces}"
    )
    guess = f"values it at random, within {exact(rules.reach)} of its mean given what shows"
    seen = things(rules, rules.insider_sees)
    insider = f"Each is the insider with chance {fraction(rules.insider_share)}: she has seen {seen}"
    crowd = (
        f"{insider} that you cannot, and values the contract at its mean given those too. Anyone else"
        if rules.insider_share
        else "Each"
    )
    reveals = rules.rounds.count("reveal")
    turning = f" {things(rules, reveals)} will turn over along the way." * bool(reveals)
    charge = f", and q lots, long or short, are charged {_charge(rules)}" * bool(rules.charge)
    rows = {
        "Contract": f"Pays {opened.file.pays}. The {pack.kind} {dealt}.",
        "You": f"Make {plural(rules.quotes, 'quote')} in whole numbers, 1 to {rules.widest} wide.{turning}",
        "Position": inheritance(opened.market) * bool(rules.position),
        "Visitors": f"{rules.visitors} to each quote. {crowd} {guess}.",
        "Trades": "A visitor buys one lot if their value is above your ask, and sells one if it is below your bid.",
        "Close": f"The contract settles{charge}.",
    }
    return terms(page, rows)


def whole_market(page: Page, opened: "OpenMarket") -> list[Line]:
    hint = page.prose(opened.hint)
    return stacked(page.prose(opened.introduction), market_terms(page, opened), hint and [*page.heading("Hint"), *hint])


def market_for_its_author(page: Page, opened: "OpenMarket") -> list[Line]:
    """With the figures that it takes to tune it."""
    opening = View.opening(opened.market)
    values = ((opened.market.mean(hand), weight) for hand, weight in opening.weights.items())
    spread = math.sqrt(
        sum(weight * (value - opening.mean) ** 2 for value, weight in values) / sum(opening.weights.values())
    )
    best = opening.best[0]
    figures = (
        f"The mean is {number(opening.mean, 2)}. The best opening is {best}, worth {signed(opening.gain(best), 2)}."
    )
    advice = (
        f" The insider's value has a standard deviation of {spread:.2f}, which suits a reach near {1.6 * spread:.1f}."
    )
    tuning = page.text(true_minus(figures + advice * bool(spread)))
    return stacked(whole_market(page, opened), [*page.heading("For the author"), *tuning])


def reminder(page: Page, rules: Rules) -> list[Line]:
    facts = [
        f"insider {fraction(rules.insider_share)}" if rules.insider_share else "no insider",
        f"crowd within {exact(rules.reach)} of the mean",
        *[f"charge {_charge(rules)}"] * bool(rules.charge),
    ]
    return page.text(" · ".join(facts), "muted")
