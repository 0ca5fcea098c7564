"""The inputs of labs and forms: what may be typed into one, and where an arrow key takes it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from quizapp.core.answers.typed_number import read_number
from quizapp.core.errors import QuizError
from quizapp.core.numbers import in_full, rational, show
from quizapp.core.values import Value, tidy


@dataclass(frozen=True)
class NumberInput:
    label: str
    default: int | Fraction
    low: int | Fraction
    high: int | Fraction
    step: int | Fraction
    whole: bool

    @property
    def allowed(self) -> str:
        return f"{in_full(self.low)} to {in_full(self.high)}"

    def read(self, typed: str) -> Value:
        number = tidy(rational(read_number(typed)))
        if self.whole and not isinstance(number, int):
            raise QuizError(f"use a whole number from {self.allowed}")
        if not self.low <= number <= self.high:
            raise QuizError(f"use a number from {self.allowed}")
        return number

    def stepped(self, value: Value, steps: int) -> Value:
        assert isinstance(value, int | Fraction)
        return tidy(Fraction(min(self.high, max(self.low, value + steps * self.step))))

    def landmarks(self) -> list[Value]:
        """Values to verify the lab at, from one end to the other."""
        count = (self.high - self.low) // self.step
        between = (self.stepped(self.low, count * eighth // 8) for eighth in range(8))
        return list(dict.fromkeys((*between, self.stepped(self.default, -1), self.default, self.high)))


@dataclass(frozen=True)
class ListInput:
    label: str
    default: Value
    options: tuple[Value, ...]

    @property
    def allowed(self) -> str:
        return ", ".join(map(as_typed, self.options))

    def read(self, typed: str) -> Value:
        wanted = typed.strip().casefold()
        names = {as_typed(option).casefold(): option for option in self.options}
        names |= {str(option).casefold(): option for option in self.options}
        begun = {option for name, option in names.items() if isinstance(option, str) and name.startswith(wanted)}
        if wanted in names or (wanted and len(begun) == 1):
            return names[wanted] if wanted in names else begun.pop()
        raise QuizError(f"use one of {self.allowed}")

    def stepped(self, value: Value, steps: int) -> Value:
        return self.options[(self.options.index(value) + steps) % len(self.options)]

    def landmarks(self) -> list[Value]:
        return list(self.options)


@dataclass(frozen=True)
class TextInput:
    """Text with a reader of its own, which raises QuizError or gives the text back in its standard form."""

    label: str
    default: Value
    allowed: str
    read: Callable[[str], Value]
    stepped: Callable[[Value, int], Value] = field(default=lambda value, _: value)


Input = NumberInput | ListInput


def as_typed(value: Value) -> str:
    return show(value, unrounded=True)
