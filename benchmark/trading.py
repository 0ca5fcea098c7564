"""How quickly a quote's trades are on screen, and how long the judge takes over the largest markets allowed."""

import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from statistics import median

from benchmark.report import APP, BARE, Environment, p95, report
from benchmark.terminal import Terminal
from quizapp.core.trading.judge import View
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.market import Market, Quote, Round, Rules
from quizapp.core.trading.pack import DECK, Items, Pack
from quizapp.core.trading.review import review

# The heaviest market that is shipped.
_MARKET, _QUOTE, _GAMES = "card-range", "40 at 48", 5


def _quote_to_trades(environment: Environment) -> tuple[list[float], float]:
    """The seconds from Enter to the trades for each quote, and those of a bare update. It keeps its own history."""
    quotes, updates = [], []
    with tempfile.TemporaryDirectory() as progress, Terminal(BARE) as bare:
        bare.wait_for("ready")
        settings = {**environment, "QUIZAPP_PROGRESS": progress}
        for seed in range(_GAMES):
            with Terminal([*APP, "trade", _MARKET, "--no-clock", "--seed", str(seed)], settings) as app:
                app.wait_for("Begin")
                app.settle(1)
                app.press("\r", until="Quote 1")
                while b"market closes" not in app.output:
                    if b"your position?" in app.output:
                        app.press("pass\r", until="your profit")
                        app.press("pass\r", until="Quote")
                    app.press(_QUOTE)
                    quotes.append(app.press("\r"))
                    updates.append(bare.press("x"))
    return quotes, median(updates)


def _slowest_judgement() -> float:
    """Seconds to judge a quote from nothing, in the slowest of some markets that are each at a limit of size."""
    rounds: tuple[Round, ...] = ("quote",) * 30
    limits: list[tuple[Pack, int, int, int, Callable[[Items], int]]] = [
        (DECK, 6, 4, 100, lambda items: 5 * sum(items)),
        (Pack("dice", 48), 3, 2, 10, lambda items: 35 * sum(items)),
        (Pack("dice", 7), 12, 7, 50, lambda items: 12 * sum(items)),
    ]
    times = []
    for pack, count, sees, widest, payoff in limits:
        rules = Rules(pack, count, sees, Fraction(1, 3), Fraction(20), Fraction(1, 7), 8, widest, rounds)
        payoffs = {items: payoff(items) for items in rules.outcomes()}
        started = time.perf_counter()
        market = Market(rules, payoffs)
        quote = Quote(market.entry_price - 5, market.entry_price + 5)
        review(View.opening(market), quote)
        times.append(time.perf_counter() - started)
        # By the last quote the weights have grown longest.
        game = MarketGame(market, 0, asks=False)
        while not game.over:
            game.quote(quote)
        started = time.perf_counter()
        review(game.turns[-1].view, quote)
        times.append(time.perf_counter() - started)
    return max(times)


def trading(environment: Environment) -> None:
    quotes, update = _quote_to_trades(environment)
    report("Enter to a quote's trades, p95 / bare update", p95(quotes), update, 25)
    report("The same, median", median(quotes), update, None)
    report("Judging a quote at the limits of size / the time allowed", _slowest_judgement(), 0.5, 1)
