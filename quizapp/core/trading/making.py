"""A game of making a market: quotes, trades, reveals, and questions from memory."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from quizapp.core.answers.typed_number import read_number
from quizapp.core.errors import QuizError
from quizapp.core.numbers import rational
from quizapp.core.trading import crowd
from quizapp.core.trading.game import LATE, PASS, Game, Refused, Score, skill, stream, tidied
from quizapp.core.trading.judge import View
from quizapp.core.trading.market import Market, Quote
from quizapp.core.trading.review import Review, review

_QUOTES_BETWEEN_QUESTIONS = 4
_SIGNS = {"position": {"long": 1, "short": -1}, "profit": {"up": 1, "profit": 1, "down": -1, "loss": -1, "lost": -1}}
_EXAMPLES = {"position": "long 3, short 2, -2 or flat", "profit": "12, -5 or down 5"}


@dataclass(frozen=True)
class Turn:
    """`view` is from before the quote, which is None if it came late. `buys` and `sells` are the visitors'."""

    view: View
    quote: Quote | None
    buys: int = 0
    sells: int = 0
    visits: tuple[crowd.Visit, ...] = ()

    @property
    def cash(self) -> int:
        return self.buys * self.quote.ask - self.sells * self.quote.bid if self.quote else 0

    @cached_property
    def review(self) -> Review:
        return review(self.view, self.quote)


class Recall(NamedTuple):
    """A question from memory, after so many quotes. Profit is as if the contract settled at `price`, with no charge."""

    about: Literal["position", "profit"]
    after: int
    price: Fraction
    truth: Fraction
    given: Fraction | None = None

    @property
    def right(self) -> bool:
        # A payoff in thirds cannot be typed exactly as a decimal.
        return self.given is not None and abs(self.given - self.truth) < Fraction(1, 100)


class Split(NamedTuple):
    """The result is inherited + edge − mistakes + luck, exactly."""

    inherited: Fraction
    edge: Fraction
    mistakes: Fraction
    luck: Fraction
    result: Fraction


class MarketGame(Game):
    kind, seconds = "market", 30

    def __init__(self, market: Market, seed: int, asks: bool = True) -> None:
        super().__init__(seed)
        self.market, self.rules = market, market.rules
        self.items = self.rules.pack.deal(self.rules.count, stream(seed, "items"))
        self.view = View.opening(market)
        self.turns: list[Turn] = []
        self.recalls: list[Recall] = []
        self._round, self._due = 0, list[Recall]()
        quotes = self.rules.quotes
        moments = stream(seed, "questions").sample(range(2, quotes), quotes // _QUOTES_BETWEEN_QUESTIONS)
        self._asked_after = {*moments, quotes} if asks else set()
        self._reveal()

    @property
    def closed(self) -> bool:
        return self._round == len(self.rules.rounds)

    @property
    def over(self) -> bool:
        return self.closed and not self._due

    @property
    def on_the_clock(self) -> bool:
        return not (self.closed or self._due)

    @property
    def question(self) -> Recall | None:
        return self._due[0] if self._due else None

    @property
    def opening_cash(self) -> int:
        return -self.rules.position * self.market.entry_price

    @property
    def cash(self) -> int:
        return self.opening_cash + sum(turn.cash for turn in self.turns)

    @property
    def settlement(self) -> Fraction:
        return self.market.mean(self.items)

    @property
    def charge(self) -> Fraction:
        return self.rules.charge * self.view.position**2

    @property
    def result(self) -> Fraction:
        return self.cash + self.view.position * self.settlement - self.charge

    @property
    def inherited(self) -> Fraction:
        """What the game is worth to someone who never quotes."""
        position = self.rules.position
        return self.opening_cash + position * self.market.mean() - self.rules.charge * position**2

    def read(self, typed: str) -> str:
        return _read_recall(typed, self._due[0]) if self._due else str(self.rules.read_quote(typed))

    def _make(self, move: str) -> None:
        if self._due:
            self.recalls.append(self._due.pop(0)._replace(given=None if move == PASS else Fraction(move)))
        else:
            self.quote(None if move == LATE else self.rules.read_quote(move))

    def quote(self, quote: Quote | None) -> None:
        turn = Turn(self.view, None)
        if quote:
            rng = stream(self.seed, f"visitors {len(self.turns)}")
            visits = crowd.visits(self.market, self.items, len(self.view.revealed), quote, rng)
            turn = Turn(self.view, quote, *crowd.count(visits), visits)
            self.view = self.view.after_trades(quote, turn.buys, turn.sells)
        self.turns.append(turn)
        self._round += 1
        self._reveal()
        if len(self.turns) in self._asked_after:
            # The middle of the learner's own quote gives nothing away.
            price = (
                self.settlement if self.closed else Fraction(quote.centre // 1 if quote else self.market.entry_price)
            )
            asked, position = (len(self.turns), price), Fraction(self.view.position)
            self._due = [Recall("position", *asked, position), Recall("profit", *asked, self.cash + position * price)]

    def _reveal(self) -> None:
        while not self.closed and self.rules.rounds[self._round] == "reveal":
            self.view = self.view.after_reveal(self.items[len(self.view.revealed)])
            self._round += 1

    def split(self) -> Split:
        edge = sum((turn.review.best_gain for turn in self.turns), Fraction(0))
        mistakes = sum((turn.review.cost for turn in self.turns), Fraction(0))
        return Split(self.inherited, edge, mistakes, self.result - self.inherited - edge + mistakes, self.result)

    def score(self) -> Score:
        split, recalled = self.split(), sum(recall.right for recall in self.recalls)
        share = skill(float(split.edge - split.mistakes), float(split.edge))
        return Score(share, float(split.result), float(split.luck), recalled, len(self.recalls))


def _read_recall(typed: str, asked: Recall) -> str:
    about = asked.about
    text = re.sub(r"\$|\b(?:lots?|of|a|i am|i'm)\b", "", tidied(typed)).strip()
    if text in (PASS, "skip", "give up"):
        return PASS
    if text in ("flat", "even"):
        return "0"
    words = [word for word in _SIGNS[about] if word in text]
    try:
        number = rational(read_number(text.replace(words[0], "", 1).strip() if words else text))
    except QuizError:
        number = None
    if number is None or (words and number < 0) or max(abs(number.numerator), number.denominator) > 10**15:
        raise Refused(f"Give a number, such as {_EXAMPLES[about]}, or type pass.")
    if number.denominator != 1 and (about == "position" or asked.price.denominator == 1):
        # Such as a quote, 14/18, typed by someone who has not noticed the question.
        raise Refused(f"Your {about} is a whole number, such as {_EXAMPLES[about]}.")
    return str(number * _SIGNS[about][words[0]] if words else number)
