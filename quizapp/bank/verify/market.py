"""Prove a market: its judge against simulated games, and that playing safe does not win it."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from statistics import fmean, stdev

from quizapp.bank.market import MarketFile, open_market
from quizapp.bank.problems import Problem
from quizapp.bank.verify import proofs
from quizapp.core.numbers import decimal
from quizapp.core.trading.judge import View
from quizapp.core.trading.market import Market
from quizapp.core.trading.players import RuleOfThumb, gains, played
from quizapp.solver.client import Solver

# How many games to play: at most, at least, and in between as many as weigh so many hands or quotes in all.
_GAMES_FOR_LUCK, _GAMES_FOR_WIDTH = (1000, 200, 200_000), (60, 10, 400_000)
_WINS, _DOES_WELL = 0.95, 0.5


def market_problems(path: Path, solver: Solver) -> Iterator[Problem]:
    file, market, introduction, hint = open_market(path, solver)
    yield from proofs.undrawable(path, file.introduction, introduction)
    yield from proofs.undrawable(path, file.hint, hint)
    for turned in (lambda items: items[::-1], lambda items: items[1:] + items[:1]):
        file.refuse_if_order_counts(market, list(map(turned, market.payoffs)), solver)
    opening = View.opening(market)
    if opening.gain(opening.best[0]) <= 0:
        fix = "raise `reach` or `widest`, or lower `insider_share` or `charge`"
        yield Problem(path, file.lines["reach"], f"no opening quote gains anything, so there is no game; {fix}")
        return
    yield from _against_simulation(file, market, opening)
    yield from _against_playing_safe(file, market, opening)


def _seeds(budget: Sequence[int], work: int) -> range:
    most, least, in_all = budget
    return range(max(least, min(most, in_all // work)))


def _against_simulation(file: MarketFile, market: Market, opening: View) -> Iterator[Problem]:
    """The visitors and the settlement know nothing of the judge, so its gains must match the results on average."""
    rules = market.rules
    player = RuleOfThumb(opening.best[0].width, min(2 * rules.charge, Fraction(rules.reach, 8)))
    games = [played(market, player, seed) for seed in _seeds(_GAMES_FOR_LUCK, len(opening.weights) * rules.quotes)]
    results, judged = [float(game.result - game.inherited) for game in games], [float(gains(game)) for game in games]
    luck = [result - gain for result, gain in zip(results, judged, strict=True)]
    if abs(fmean(luck)) > proofs.STANDARD_ERRORS * stdev(luck) / math.sqrt(len(luck)):
        figures = f"the judge expects {decimal(fmean(judged))} a game, and {len(games):,} simulated games made"
        yield Problem(file.path, file.payoff.line, f"{figures} {decimal(fmean(results))}")


def _against_playing_safe(file: MarketFile, market: Market, opening: View) -> Iterator[Problem]:
    rules = market.rules
    seeds = _seeds(_GAMES_FOR_WIDTH, (len(opening.rough_gains) + len(opening.weights)) * rules.quotes)
    games = [played(market, RuleOfThumb(rules.widest), seed) for seed in seeds]
    best = sum(max(turn.view.rough_gains.values()) for game in games for turn in game.turns)
    share = float(sum(map(gains, games))) / best if best > 0 else 0.0
    if share >= _DOES_WELL:
        message = f"quoting as wide as allowed, around the mean, earns {share:.0%} of the best gains"
        fix = "raise `widest` to about twice `reach`"
        yield Problem(file.path, file.lines["widest"], f"{message}; {fix}", warning=share < _WINS)
