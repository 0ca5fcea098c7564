"""Judge a game that was played elsewhere, from its moves as text."""

import re
from collections.abc import Sequence

from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural
from quizapp.core.trading.game import LATE, Refused, tidied
from quizapp.core.trading.judge import Impossible, View
from quizapp.core.trading.making import Turn
from quizapp.core.trading.market import Market, Round

_TRADES = re.compile(r"(.+?) ?, ?(\d+) ?, ?(\d+)", re.ASCII)
_SHAPES = "A quote is written 6@8,2,0 (bid, ask, how many bought, how many sold), and a revealed item as its number."


def told_turns(market: Market, moves: Sequence[str]) -> list[Turn]:
    """The moves follow the market's rounds, and may stop early."""
    view, rounds = View.opening(market), market.rules.rounds
    turns: list[Turn] = []
    for number, move in enumerate(moves, 1):
        try:
            if number > len(rounds):
                raise Impossible(f"The market has closed by then: its rounds are {', '.join(rounds)}.")
            view = _after(view, tidied(move), rounds[number - 1], turns)
        except (Impossible, Refused) as error:
            verdict = "is impossible" if isinstance(error, Impossible) else "cannot be played"
            raise QuizError(f"Move {number}, `{move[:40]}`, {verdict}. {error}") from None
    return turns


def _after(view: View, move: str, due: Round, turns: list[Turn]) -> View:
    rules, trades = view.market.rules, _TRADES.fullmatch(move)
    is_quote = bool(trades) or move == LATE
    if not (is_quote or re.fullmatch(r"\d+|[ajqk]", move, re.ASCII)):
        raise Refused(_SHAPES)
    if is_quote != (due == "quote"):
        raise Impossible(f"A {due} is due: the rounds are {', '.join(rules.rounds)}.")
    if not is_quote:
        return _revealed(view, move)
    if not trades:
        turns.append(Turn(view, None))
        return view
    quote, buys, sells = rules.read_quote(trades[1]), int(trades[2]), int(trades[3])
    if buys + sells > rules.visitors:
        raise Impossible(f"It has {plural(buys + sells, 'trade')}, from only {plural(rules.visitors, 'visitor')}.")
    turns.append(Turn(view, quote, buys, sells))
    try:
        return view.after_trades(quote, buys, sells)
    except Impossible:
        seen = f"{buys} buy, {sells} sell and {rules.visitors - buys - sells} pass at {quote}"
        raise Impossible(f"After the moves before it, no hand of the insider's would have {seen}.") from None


def _revealed(view: View, move: str) -> View:
    pack = view.market.rules.pack
    names = {name: value for value in pack.values for name in (str(value), pack.face(value).lower())}
    if move not in names:
        raise Impossible(f"A {pack.noun()} here shows 1 to {pack.faces}.")
    try:
        return view.after_reveal(names[move])
    except Impossible:
        raise Impossible(f"The deck has no {move.upper()} left, given the cards shown and the trades.") from None
