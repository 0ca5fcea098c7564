"""The sums of an arithmetic sprint. Every text has one "?" where the answer goes."""

import math
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeAlias

from quizapp.core.sprint import shortcuts
from quizapp.core.sprint.shortcuts import Exact, Way, signed
from quizapp.core.values import tidy

Range: TypeAlias = tuple[int, int]
Ranges: TypeAlias = tuple[Range, Range]

FRACTIONS = "fractions"
_NAMES = {"+": "addition", "−": "subtraction", "×": "multiplication", "÷": "division"}
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12)
_PROPER = sorted({Fraction(top, bottom) for bottom in _DENOMINATORS for top in range(1, bottom)})
_LARGEST_COMMON_DENOMINATOR = 24
_PERCENTAGES = (*range(5, 100, 5), 2, 3, 4, 6, 8, 12, 16, 24, Fraction(25, 2), 110, 120, 150)
_REDRAWS = 20
CLASSIC_KINDS = tuple(_NAMES.values())
MIXED_KINDS = (
    *CLASSIC_KINDS,
    *(f"decimal {name}" for name in CLASSIC_KINDS),
    *("missing number", FRACTIONS, "share of a number", "percentages", "two-digit products"),
)


class Sum(NamedTuple):
    """`rule` is a sequence's, and `way` is how to do anything else quickly."""

    text: str
    answer: Exact
    kind: str
    rule: str = ""
    way: Way | None = None

    @property
    def takes_fraction(self) -> bool:
        return self.kind == FRACTIONS

    def written(self, number: Exact) -> str:
        return str(number) if self.takes_fraction else signed(number)

    @property
    def solved(self) -> str:
        return self.text.replace("?", self.written(self.answer))

    @property
    def advice(self) -> str:
        if not (self.way and self.way.steps):
            return self.way.idea if self.way else self.rule
        return f"{self.way.idea}: {' = '.join(dict.fromkeys([*self.way.steps, self.written(self.answer)]))}"


class _Fact(NamedTuple):
    left: Exact
    sign: str
    right: Exact
    result: Exact

    def ask(self, kind: str, blank: int = 2) -> Sum:
        numbers, write = (self.left, self.right, self.result), str if kind == FRACTIONS else signed
        left, right, result = ("?" if place == blank else write(number) for place, number in enumerate(numbers))
        if kind == FRACTIONS:
            way = shortcuts.for_fractions(Fraction(self.left), self.sign, Fraction(self.right))
        else:
            way = shortcuts.for_decimals(*self[:3]) if blank == 2 else shortcuts.for_missing(*self, blank)
        return Sum(f"{left} {self.sign} {right} = {result}", tidy(Fraction(numbers[blank])), kind, way=way)

    @property
    def is_trivial(self) -> bool:
        """Such as 1 × 0.7 or 3.6 ÷ 10, where nothing is left to work out."""
        return self.sign in "×÷" and bool({self.left, self.right, self.result} & {1, 10, Fraction(1, 10)})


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


def _worth_asking(draw: Callable[[], _Fact], suits: Callable[[_Fact], bool] = lambda _: True) -> _Fact:
    """The learner's own ranges may leave no choice."""
    facts = (draw() for _ in range(_REDRAWS))
    return next((fact for fact in facts if suits(fact) and not fact.is_trivial), None) or draw()


def _whole_fact(rng: Random, add: Ranges, multiply: Ranges) -> _Fact:
    return _worth_asking(lambda: _fact(*_operands(rng, add, multiply)))


def _whole_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = _whole_fact(rng, add, multiply)
    return fact.ask(_NAMES[fact.sign])


def _decimal_fact(rng: Random, add: Ranges, multiply: Ranges) -> _Fact:
    def draw() -> _Fact:
        sign, first, second = _operands(rng, add, multiply)
        scales = ((10, 10), (100, 100), (10, 100)) if sign in "+−" else ((10, 1), (1, 10), (10, 10), (100, 1))
        first_scale, second_scale = rng.choice(scales)
        return _fact(sign, Fraction(first, first_scale), Fraction(second, second_scale))

    return _worth_asking(draw, lambda fact: bool(fact.left % 1 or fact.right % 1))


def _decimal_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = _decimal_fact(rng, add, multiply)
    return fact.ask(f"decimal {_NAMES[fact.sign]}")


def _missing_operand(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    fact = (_decimal_fact if rng.random() < 0.4 else _whole_fact)(rng, add, multiply)
    return fact.ask("missing number", blank=rng.randrange(2))


def _fraction_sum(rng: Random, _add: Ranges, _multiply: Ranges) -> Sum:
    """The answer is never whole and never a number of the question, so copying cannot score."""
    sign = rng.choice(list(_NAMES))
    while True:
        left, right = rng.sample(_PROPER, 2)
        result = {"+": left + right, "−": left - right, "×": left * right, "÷": left / right}[sign]
        easy = math.lcm(left.denominator, right.denominator) <= _LARGEST_COMMON_DENOMINATOR
        if easy and result > 0 and result.denominator > 1 and result not in (left, right):
            return _Fact(left, sign, right, result).ask(FRACTIONS)


def _share_of_number(rng: Random, _add: Ranges, multiply: Ranges) -> Sum:
    share = rng.choice(_PROPER)
    whole = share.denominator * rng.randint(*multiply[0])
    return Sum(
        f"{share} of {whole} = ?", tidy(share * whole), "share of a number", way=shortcuts.for_share(share, whole)
    )


def _percentage(rng: Random, _add: Ranges, _multiply: Ranges) -> Sum:
    percent = rng.choice(_PERCENTAGES)
    # At most one decimal place in the answer.
    whole = rng.choice([whole for whole in range(20, 500, 5) if whole != 100 and percent * whole % 10 == 0])
    way = shortcuts.for_percentage(percent, whole)
    return Sum(f"{signed(percent)}% of {whole} = ?", tidy(Fraction(percent * whole, 100)), "percentages", way=way)


def _two_digit_product(rng: Random, _add: Ranges, _multiply: Ranges) -> Sum:
    first, second = (rng.choice([number for number in range(11, most) if number % 10]) for most in (100, 50))
    return _fact("×", first, second).ask("two-digit products")


_MIX = {
    _whole_sum: 4,
    _decimal_sum: 6,
    _missing_operand: 4,
    _fraction_sum: 3,
    _share_of_number: 1,
    _percentage: 2,
    _two_digit_product: 2,
}


def mixed_sum(rng: Random, add: Ranges, multiply: Ranges) -> Sum:
    [make] = rng.choices(list(_MIX), list(_MIX.values()))
    return make(rng, add, multiply)
