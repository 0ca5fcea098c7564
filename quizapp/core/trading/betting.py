"""The betting game: stake a bankroll on a run of boards."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from quizapp.core.numbers import rounded
from quizapp.core.trading.boards import Board, Flavour, draw_board
from quizapp.core.trading.game import LATE, PASS, Refused, stream, tidied
from quizapp.core.trading.growth import BankrollGame
from quizapp.core.trading.pack import Items

LETTERS = "abcde"
Reason = Literal[
    "best",
    "passed",
    "late",
    "ruin",
    "no edge",
    "overlaps",
    "missed the arbitrage",
    "missed a bet",
    "too much",
    "too little",
]
_CLOSE = 0.9
_AMOUNT = r"\$?(\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|\.\d+) ?(%?)"
_NAMED = re.compile(rf"([a-z]) ?[=:]? ?{_AMOUNT}[ ,;]*", re.ASCII)
_ON = re.compile(rf"{_AMOUNT} (?:on )?([a-z])\b[ ,;]*", re.ASCII)


@dataclass(frozen=True)
class Staked:
    board: Board
    bankroll: int
    stakes: tuple[int, ...]
    items: Items
    late: bool = False

    @cached_property
    def after(self) -> int:
        back = sum(stake * each for stake, each in zip(self.stakes, self.board.returns(self.items), strict=True))
        return self.bankroll - sum(self.stakes) + int(rounded(back, 0))

    @cached_property
    def growth(self) -> float:
        return self.board.growth([Fraction(stake, self.bankroll) for stake in self.stakes])

    @cached_property
    def best_growth(self) -> float:
        return self.board.growth(self.board.best)

    @cached_property
    def _blamed(self) -> tuple[Reason, int]:
        best = [share * self.bankroll for share in self.board.best]
        if self.late or self.growth == -math.inf:
            return "late" if self.late else "ruin", 0
        if self.growth >= _CLOSE * self.best_growth:
            return "best" if any(self.stakes) else "passed", 0
        if self.board.arbitrage and sum(self.stakes[at] for at in self.board.arbitrage) < self.bankroll / 2:
            return "missed the arbitrage", 0
        # A wrong stake costs about its square times the variance of what the bet pays.
        harm = [
            (stake - share) ** 2 * float(bet.chance * (1 - bet.chance) * (bet.odds + 1) ** 2)
            for stake, share, bet in zip(self.stakes, best, self.board.bets, strict=True)
        ]
        at = harm.index(max(harm))
        if self.stakes[at] < best[at]:
            return "too little" if self.stakes[at] else "missed a bet", at
        if not round(best[at]):
            return "overlaps" if self.board.bets[at].edge > 0 else "no edge", at
        return "too much", at

    @property
    def reason(self) -> Reason:
        return self._blamed[0]

    @property
    def worst_bet(self) -> int:
        """The bet that the reason is about."""
        return self._blamed[1]


class BettingGame(BankrollGame[Staked]):
    kind, seconds = "betting", 90

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        rng = stream(seed, "boards")
        rare: list[Flavour] = ["arbitrage", "nothing", rng.choice(("nothing", "ordinary"))]
        self._flavours: list[Flavour] = ["ordinary"] * self.rounds
        for at, flavour in zip(rng.sample(range(1, self.rounds), len(rare)), rare, strict=True):
            self._flavours[at] = flavour
        self._boards: dict[int, Board] = {}

    @property
    def board(self) -> Board:
        at = len(self.made)
        if at not in self._boards:
            self._boards[at] = draw_board(self._flavours[at], stream(self.seed, f"board {at}"))
        return self._boards[at]

    def read(self, typed: str) -> str:
        return " ".join(map(str, read_stakes(typed, len(self.board.bets), self.bankroll)))

    def _decide(self, move: str) -> Staked:
        board = self.board
        stakes = (0,) * len(board.bets) if move == LATE else tuple(map(int, move.split()))
        items = board.experiment.pack.deal(board.experiment.size, stream(self.seed, f"deal {len(self.made)}"))
        return Staked(board, self.bankroll, stakes, items, move == LATE)


def read_stakes(typed: str, bets: int, bankroll: int) -> list[int]:
    """`a 40 c 2%`, `40 on a`, or a stake for each bet in order."""
    text, letters = tidied(typed), LETTERS[:bets]
    if text in (PASS, "p", "skip", "none", "0"):
        return [0] * bets
    amounts = _by_letter(text) if re.search("[a-z]", text) else _in_order(text, letters)
    if not amounts:
        raise Refused(f"Name each bet and its stake, such as a 40 c 2%, or give all {bets} in order, or type pass.")
    stakes: dict[str, int] = {}
    for letter, digits, percent in amounts:
        amount = Fraction(digits.replace(",", ""))
        if letter not in letters:
            raise Refused(f"There is no bet {letter.upper()}: they run from A to {letters[-1].upper()}.")
        if letter in stakes:
            raise Refused(f"Bet {letter.upper()} is there twice.")
        if amount.denominator != 1 and not percent:
            raise Refused("Stake whole chips, or a share of the bankroll such as 2.5%.")
        stakes[letter] = math.floor(amount * bankroll / 100 if percent else amount)
    if (total := sum(stakes.values())) > bankroll:
        raise Refused(f"That stakes {total:,}, and you have {bankroll:,}.")
    return [stakes.get(letter, 0) for letter in letters]


def _by_letter(text: str) -> Sequence[tuple[str, ...]]:
    if not _NAMED.sub("", text):
        return _NAMED.findall(text)
    return [] if _ON.sub("", text) else [(letter, *amount) for *amount, letter in _ON.findall(text)]


def _in_order(text: str, letters: str) -> Sequence[tuple[str, ...]]:
    parts = re.split("[,;]? (?!%)" if " " in text else "[,;]", text)
    found = [match.groups() for part in parts if (match := re.fullmatch(_AMOUNT, part, re.ASCII))]
    if not len(found) == len(parts) == len(letters):
        return []
    return [(letter, *amount) for letter, amount in zip(letters, found, strict=True)]
