"""An ask that is answered with a range, which the learner thinks 80% likely to hold the answer."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.forms import in_unit
from quizapp.core.answers.key import Conditions, Grade, Key, NotAnAnswer, Preview, Trap
from quizapp.core.answers.number import as_number, refuse_impossible
from quizapp.core.answers.tokens import normalise, refuse_unless_one_line
from quizapp.core.answers.typed_number import read
from quizapp.core.numbers import rational
from quizapp.core.values import Number, Value

# A miss costs 2/α for each decade, where α = 20%: then one's true 10th and 90th percentiles do best.
MISS_WEIGHT = 10
_WRAPPING = re.compile(r"(?:between|from) (.*)|[\[(]([^\[(]*)[\])]")
_SEPARATORS = (r"(?<![a-z])(?:to|and)(?![a-z])|\.\.\.?|…|;", r"(?<!\de)(?<![\^(])-", ", ")
_HOW = "type a low and a high end, such as 200 to 1.5k"


def decades(number: Number) -> float:
    exact = rational(number)
    return math.log10(exact.numerator) - math.log10(exact.denominator)


def loss(low: Number, high: Number, truth: Number) -> float:
    bottom, top, true = decades(low), decades(high), decades(truth)
    return top - bottom + MISS_WEIGHT * (max(0.0, bottom - true) + max(0.0, true - top))


def read_range(typed: str, unit: str, numbers_only: bool = False) -> tuple[Fraction, Fraction]:
    refuse_unless_one_line(typed)
    text = normalise(typed)
    if wrapped := _WRAPPING.fullmatch(text):
        text = wrapped[1] or wrapped[2]
    ends = next((parts for mark in _SEPARATORS if len(parts := re.split(mark, text)) == 2), None)
    if ends is None or not all(map(str.strip, ends)):
        raise Unreadable(_HOW)
    first, second = (read(end, unit, numbers_only) for end in ends)
    low, high = (rational(each.meanings(unit)[0]) for each in (first, second))
    if first.is_bare and ends[1].endswith("%"):
        low = rational(first.value) / 100
    elif first.is_bare and second.scale > 1 and low < rational(first.value) * second.scale <= high:
        raise Unreadable("it is unclear whether the low end has the scale too: give it on both ends, or on neither")
    if low <= 0:
        raise Unreadable("both ends must be above 0")
    if low > high:
        raise Unreadable("give the low end first")
    if unit == "probability" and high > 1:
        raise Unreadable("a probability cannot be above 1: add % if you mean a percentage")
    return low, high


@dataclass(frozen=True)
class IntervalKey(Key[Number]):
    answer: Number = 1

    precedence = 3
    decides_checks = False
    remarks_tell = True

    def accepts(self, value: Number) -> bool:
        return value == self.answer

    def _grade(self, typed: str, conditions: Conditions) -> Grade:
        low, high = read_range(typed, self.unit, conditions.numbers_only)
        truth, cost = rational(self.answer), loss(low, high, self.answer)
        if low <= truth <= high:
            return Grade("right", value=(low, high), loss=cost)
        trap = next((trap for trap in self.traps if low <= rational(trap.answer) <= high), None)
        return Grade("wrong", f"your range is too {'low' if high < truth else 'high'}", trap, (low, high), cost)

    def _preview(self, typed: str, conditions: Conditions) -> Preview:
        ends = read_range(typed, self.unit, conditions.numbers_only)
        return Preview(True, " to ".join(in_unit(end, self.unit) for end in ends))

    @property
    def expectation(self) -> str:
        units = {"": "", "probability": "", "x": "", "$": " in dollars", "$M": " in $M", "%": " in percent"}
        return f"an 80% range{units.get(self.unit, f' in {self.unit}')}: low to high"

    def show(self, value: Number) -> str:
        return in_unit(value, self.unit)

    @property
    def model_answer(self) -> str:
        truth = rational(self.answer)
        high = min(truth * Fraction(11, 10), Fraction(1)) if self.unit == "probability" else truth * Fraction(11, 10)
        return f"{self.show(truth * Fraction(9, 10))} to {self.show(high)}"

    @property
    def mean(self) -> Number:
        return self.answer

    def value_of(self, result: Value) -> Number:
        return as_number(result)

    def solved(self, answer: Number, traps: tuple[Trap, ...], labels: Mapping[str, str], description: Value) -> Self:
        refuse_impossible(answer, self.unit)
        if answer <= 0:
            raise NotAnAnswer("a range is scored on a log scale, so its answer must be above 0")
        return super().solved(answer, traps, labels, description)
