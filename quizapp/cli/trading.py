"""Commands for the trading games."""

import click

from quizapp.cli.opening import line_by_line, opened_study, run_app
from quizapp.cli.output import json_option, no_charts_option, plain_option, refuse_options, say_json, say_lines, width
from quizapp.core.errors import QuizError
from quizapp.tui import destinations as to


@click.command()
@click.argument("game", required=False)
@click.option("--seed", type=click.IntRange(0, 10**15), help="Play this very deal.")
@click.option("--seconds", type=click.IntRange(0, 3600), help="For each move.  [default: as last time]")
@click.option("--no-clock", is_flag=True, help="Take as long as you like.")
@click.option("--blotter/--no-blotter", default=None, help="Keep your trades in view.  [default: as last time]")
@plain_option
def trade(
    game: str | None, seed: int | None, seconds: int | None, no_clock: bool, blotter: bool | None, plain: bool
) -> None:
    """Make a market, size bets or take a dealer's quotes, judged on skill and not luck.

    GAME is a market's id or file, betting, or taking. An unfinished game resumes.
    """
    from quizapp.core.trading.choosing import next_market
    from quizapp.study.trading import GameSession, venue_named
    from quizapp.study.work import finish

    if no_clock and seconds:
        raise click.UsageError("--no-clock and --seconds do not go together.")
    clock = 0 if no_clock else seconds
    with opened_study(line_by_line(plain)) as study:
        if not line_by_line(plain) and (game, seed, clock, blotter) == (None,) * 4:
            run_app(study, "floor")
            return
        markets = list(study.catalog.markets)
        # A seed alone names the same deal for everyone, whatever they have played.
        name = game or (next_market(study.progress.games, markets) if seed is None else next(iter(markets), None))
        if name is None:
            raise QuizError("There are no markets. Write one with `quizapp new my.market.md`.")
        session = GameSession(study, finish(venue_named(study, name)), seed)
        session.clock = session.clock if clock is None else clock
        session.blotter = session.blotter if blotter is None else blotter
        if line_by_line(plain):
            from quizapp.cli.plain_trading import play

            play(session)
        else:
            run_app(study, to.Trade(session))


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("market")
@no_charts_option
@json_option
@click.argument("moves", nargs=-1, required=True)
def judge(market: str, plain: bool, as_json: bool, moves: tuple[str, ...]) -> None:
    """Judge a market that you made elsewhere, and record nothing.

    A move is a quote with how many bought and sold, or an item revealed:

    quizapp judge four-dice -- 12@16,2,0 13@17,1,1 5 14@18,0,0
    """
    from quizapp.bank.catalog import load_catalog
    from quizapp.bank.lookup import locate_market
    from quizapp.bank.market import open_market
    from quizapp.core.trading.told import told_turns
    from quizapp.pages.page import Page
    from quizapp.pages.trading.market_debrief import judged
    from quizapp.solver.client import Solver

    refuse_options(moves)
    with Solver() as solver:
        opened = open_market(locate_market(market, load_catalog()), solver)
    turns = told_turns(opened.market, moves)
    if not turns:
        raise QuizError("There is no quote among those moves.")
    if not as_json:
        say_lines(judged(Page(width(), linear=plain), turns))
        return
    exact = ("mean", "fair", "gain", "best_gain", "cost")
    quotes = [
        {"quote": each.quote, "position": each.position}
        | {name: str(getattr(each, name)) for name in exact}
        | {"best": sorted(each.best), "reason": each.reason}
        for each in (turn.review for turn in turns)
    ]
    say_json({"market": opened.file.id, "quotes": quotes})


COMMANDS = (trade, judge)
