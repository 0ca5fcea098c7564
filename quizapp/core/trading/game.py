"""What the games share. A game is its seed and its moves, so playing the moves again restores it."""

import re
import unicodedata
from abc import ABC, abstractmethod
from copy import copy
from random import Random
from typing import ClassVar, NamedTuple, Self

from quizapp.core.errors import QuizError
from quizapp.core.learning.games import GameKind

LATE, PASS = "late", "pass"
_WORST_SKILL = -1.0
_MOST_CHARACTERS = 200


class Refused(QuizError):
    """What was typed is no move. It costs nothing."""


class Score(NamedTuple):
    """`skill` is the share of the best gains that the moves earned. The rest are in the game's own units."""

    skill: float
    result: float
    luck: float
    recalled: int = 0
    asked: int = 0


def skill(earned: float, best: float) -> float:
    """It has a floor, so that one wild game cannot swamp a record."""
    if best <= 0:
        return 1.0 if earned >= best else 0.0
    return max(_WORST_SKILL, min(1.0, earned / best))


def tidied(typed: str) -> str:
    if len(typed) > _MOST_CHARACTERS:
        raise Refused(f"That is longer than the limit of {_MOST_CHARACTERS} characters.")
    return " ".join(re.sub("[−–—]", "-", unicodedata.normalize("NFKC", typed)).lower().split())


def stream(seed: int, purpose: str) -> Random:
    """Each purpose has its own, so no move changes what is dealt later."""
    return Random(f"{seed} {purpose}")


class Game(ABC):
    kind: ClassVar[GameKind]
    # The usual time for a move.
    seconds: ClassVar[int]

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.moves: list[str] = []

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def on_the_clock(self) -> bool:
        return not self.over

    @abstractmethod
    def read(self, typed: str) -> str:
        """The move in its stored form, which reads as itself. Raises Refused."""

    def play(self, move: str) -> None:
        """A stored move, or LATE. Raises Refused if it does not fit."""
        if self.over:
            raise Refused("The game is over.")
        self._make(move if move == LATE and self.on_the_clock else self.read(move))
        self.moves.append(move)

    def after(self, move: str) -> Self:
        """A copy with the move played, so that it can be saved before anything is shown."""
        ahead = copy(self)
        vars(ahead).update({name: list(part) for name, part in vars(self).items() if isinstance(part, list)})
        ahead.play(move)
        return ahead

    @abstractmethod
    def _make(self, move: str) -> None: ...

    @abstractmethod
    def score(self) -> Score: ...
