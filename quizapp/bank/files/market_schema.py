"""The keys of a market's toml block."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from quizapp.bank.files.schema import Expression, Id, Keys, Label, as_number
from quizapp.core.trading.market import Round
from quizapp.core.trading.pack import DECK, DICE, SUITS, Pack

_FINEST = 10_000


def _between(low: Fraction | int, high: int) -> AfterValidator:
    def checked(given: object) -> Fraction:
        number = Fraction(as_number(given))
        if not low <= number <= high:
            raise ValueError(f"it should be from {low} to {high:,}")
        if number.denominator > _FINEST:
            raise ValueError(f"its denominator is past the limit of {_FINEST:,}")
        return number

    return AfterValidator(checked)


def _not_a_game(name: str) -> str:
    if name in ("betting", "taking"):
        raise ValueError(f"`quizapp trade {name}` is another game; choose another id")
    return name


class RulesKeys(Keys):
    items: Literal["dice", "cards"]
    count: int = Field(ge=1, le=12)
    faces: int | None = Field(None, ge=2, le=100)
    payoff: Expression
    pays: Label = ""
    insider_sees: int = Field(0, ge=0)
    insider_share: Annotated[Any, _between(0, 1)] = Fraction(0)
    reach: Annotated[Any, _between(Fraction(1, 2), 10_000)]
    charge: Annotated[Any, _between(0, 1000)] = Fraction(0)
    visitors: int = Field(ge=1, le=8)
    widest: int = Field(ge=1)
    rounds: list[Round] = Field(max_length=30)
    position: int = Field(0, ge=-100, le=100)

    @property
    def pack(self) -> Pack:
        return Pack(self.items, self.faces or (DECK if self.items == "cards" else DICE).faces)

    @model_validator(mode="after")
    def _can_be_dealt(self) -> Self:
        pack, reveals = self.pack, self.rounds.count("reveal")
        if pack.is_deck and pack.faces > DECK.faces:
            raise ValueError(f"a deck has at most {DECK.faces} ranks, so `faces` cannot be {pack.faces}")
        if pack.is_deck and self.count > SUITS * pack.faces:
            raise ValueError(f"`count` is {self.count}, and the deck has {SUITS * pack.faces} cards")
        if self.insider_sees > self.count:
            raise ValueError(f"`insider_sees` is {self.insider_sees}, and `count` is only {self.count}")
        if self.insider_share and not self.insider_sees:
            raise ValueError("with an `insider_share`, `insider_sees` must be at least 1")
        if "quote" not in self.rounds:
            raise ValueError('`rounds` needs a "quote"')
        if reveals > (free := self.count - self.insider_sees):
            raise ValueError(f"`rounds` reveals {reveals}, but the insider's stay hidden, which leaves {free}")
        return self


class MarketKeys(Keys):
    id: Annotated[Id, AfterValidator(_not_a_game)]
    level: int = Field(2, ge=1, le=4)
    market: RulesKeys
