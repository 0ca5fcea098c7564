"""The sums of an arithmetic sprint. Every text has one "?" where the answer goes."""

import math
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeAlias

from quizapp.core.numbers import exact_places, fixed
from quizapp.core.values import tidy

Range: TypeAlias = tuple[int, int]
Ranges: TypeAlias = tuple[Range, Range]
Exact: TypeAlias = int | Fraction

FRACTIONS = "fractions"
_NAMES = {"+": "addition", "−": "subtraction", "×": "multiplication", "÷": "division"}
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12)
_PROPER = sorted({Fraction(top, bottom) for bottom in _DENOMINATORS for top in range(1, bottom)})
_LARGEST_COMMON_DENOMINATOR = 24


class Sum(NamedTuple):
    text: str
    answer: Exact
    kind: str
    rule: str = ""

    @property
    def takes_fraction(self) -> bool:
        return self.kind == FRACTIONS

    @property
    def solved(self) -> str:
        return self.text.replace("?", str(self.answer) if self.takes_fraction else signed(self.answer))


def signed(number: Exact) -> str:
    """A whole number or decimal with a true minus sign, and no commas to confuse with those of a list."""
    return fixed(number, exact_places(Fraction(number)) or 0).replace(",", "").replace("-", "−")


class _Fact(NamedTuple):
    left: Exact
    sign: str
    right: Exact
    result: Exact

    def ask(self, kind: str, blank: int = 2, write: Callable[[Exact], str] = signed) -> Sum:
        numbers = (self.left, self.right, self.result)
        left, right, result = ("?" if place == blank else write(number) for place, number in enumerate(numbers))
        return Sum(f"{left} {self.sign} {right} = {result}", tidy(Fraction(numbers[blank])), kind)


def _fact(sign: str, first: Exact, second: Exact) -> _Fact:
    """Subtraction and division undo a sum or a product, so that they come out as neatly."""
    result = first + second if sign in "+−" else first * second
    return _Fact(first, sign, second, result) if sign in "+×" else _Fact(result, sign, first, second)


def _operands(rng: Random, add: Ranges, multiply: Ranges) -> tuple[str, int, int]:
    sign = rng.choice(list(_NAMES))
    first, second = add if sign in "+−" else multiply
    return sign, rng.randint(*first), rng.randint(*second)


def classic_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = _fact(*_operands(rng, add, multiply))
    return fact.ask(_NAMES[fact.sign])


def _decimal_fact(rng: Random, add: Ranges, multiply: Ranges) -> _Fact:
    sign, first, second = _operands(rng, add, multiply)
    scales = ((10, 10), (100, 100), (10, 100)) if sign in "+−" else ((10, 1), (1, 10), (10, 10), (100, 1))
    first_scale, second_scale = rng.choice(scales)
    return _fact(sign, Fraction(first, first_scale), Fraction(second, second_scale))


def _decimal_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = _decimal_fact(rng, add, multiply)
    return fact.ask(f"decimal {_NAMES[fact.sign]}")


def _missing_operand(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = _decimal_fact(rng, add, multiply) if rng.random() < 0.4 else _fact(*_operands(rng, add, multiply))
    return fact.ask("missing number", blank=rng.randrange(2))


def _fraction_sum(rng: Random, _add: Ranges, _multiply: Ranges) -> Sum:
    """The answer is never whole and never a number of the question, so copying cannot score."""
    sign = rng.choice(list(_NAMES))
    while True:
        left, right = rng.sample(_PROPER, 2)
        result = {"+": left + right, "−": left - right, "×": left * right, "÷": left / right}[sign]
        easy = math.lcm(left.denominator, right.denominator) <= _LARGEST_COMMON_DENOMINATOR
        if easy and result > 0 and result.denominator > 1 and result not in (left, right):
            return _Fact(left, sign, right, result).ask(FRACTIONS, write=str)


def _share_of_number(rng: Random, _add: Ranges, multiply: Ranges) -> Sum:
    share = rng.choice(_PROPER)
    whole = share.denominator * rng.randint(*multiply[0])
    return Sum(f"{share} of {whole} = ?", tidy(share * whole), "share of a number")


_MIX = {classic_sum: 5, _decimal_sum: 6, _missing_operand: 4, _fraction_sum: 4, _share_of_number: 1}


def mixed_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    [make] = rng.choices(list(_MIX), list(_MIX.values()))
    return make(rng, add, multiply)
