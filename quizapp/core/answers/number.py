"""An ask whose answer is a number: right within 1%, or only the very number if it is `exact`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from quizapp.core import numbers
from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.forms import in_unit
from quizapp.core.answers.key import Conditions, Grade, Key, NotAnAnswer, Preview, Trap
from quizapp.core.answers.typed_number import Reading, read
from quizapp.core.answers.units import BARE_SCALES
from quizapp.core.numbers import rational, to_significant
from quizapp.core.values import Number, Value

TOLERANCE = Fraction(1, 100)
CLOSE = Fraction(5, 100)
REALLY_ZERO = "the answer is a float that is really 0, and only an exact 0 can be graded; compute it with fractions"
_FLOAT_NOISE = Fraction(1, 10**15)
_SHORT_DIGITS = 2
_LONGEST_OTHER_FORM = 11  # characters, as in 122500/9801
_EXPECTATIONS = {
    "": "a number",
    "$": "in dollars",
    "$M": "in millions of dollars",
    "%": "a percentage, such as 25%",
    "x": "a multiple, such as 1.25x",
    "probability": "a probability, such as 0.25, 1/4 or 25%",
}


def as_number(result: Value) -> Number:
    if isinstance(result, bool) or not isinstance(result, int | Fraction | float):
        raise NotAnAnswer(f"gives {result!r:.60}, not a number; an answer in words needs `choices`")
    return result


def refuse_impossible(answer: Number, unit: str) -> None:
    if unit == "probability" and not 0 <= answer <= 1:
        raise NotAnAnswer(
            f"the probability {numbers.short(answer)} is outside 0 to 1; give 1/4, not 25, "
            "and have `require` state where the formula holds"
        )


def within(value: Number, target: Number, share: Fraction) -> bool:
    return abs(rational(value) - rational(target)) <= abs(rational(target)) * share


@dataclass(frozen=True)
class NumberKey(Key[Number]):
    answer: Number = 0
    exact: bool = False

    precedence = 0

    def accepts(self, value: Number) -> bool:
        if not self.exact:
            return within(value, self.answer, TOLERANCE)
        # A float's last digit is not to be trusted, so it cannot decide equality.
        has_float = isinstance(value, float) or isinstance(self.answer, float)
        return within(value, self.answer, _FLOAT_NOISE if has_float else Fraction(0))

    def _grade(self, typed: str, conditions: Conditions) -> Grade:
        reading = read(typed, self.unit, conditions.numbers_only)
        if conditions.blind:
            self._refuse_above_one(reading, conditions)
        values = sorted(reading.meanings(self.unit), key=lambda value: _times_apart(value, self.answer))
        above_one = self._is_above_one(reading)
        for value in () if above_one else values:
            if self.accepts(value):
                return Grade("right", value=value)
        # A known mistake is no slip of the pen, even where it looks like one.
        trap, trapped = self._nearest_trap(values)
        if trap is None:
            self._refuse_above_one(reading, conditions)
            for value, advice in self._slips(reading, typed):
                if self.accepts(value):
                    return Grade("right", value=value) if conditions.blind else Grade("unread", advice)
            if not conditions.blind and self._is_short(reading) and to_significant(self.answer, 2) in values:
                raise Unreadable("give at least three significant digits")
        near = [value for value in values if within(value, self.answer, CLOSE)]
        message = "close, but it must be exact" if self.exact else "close, but not within 1%"
        return Grade("wrong", message if near else "", trap, near[0] if near else trapped)

    def _preview(self, typed: str, conditions: Conditions) -> Preview:
        reading = read(typed, self.unit, conditions.numbers_only)
        self._refuse_above_one(reading, conditions)
        if self._is_above_one(reading):
            shown = in_unit(rational(reading.value) / 100, "%", reading.is_decimal)
        else:
            shown = " or ".join(in_unit(value, self.unit, reading.is_decimal) for value in reading.meanings(self.unit))
        text = shown if reading.is_decimal or shown == reading.echo else f"{reading.echo} = {shown}"
        may_miss = conditions.blind and self._is_short(reading) and reading.value != 0
        return Preview(True, text, caution="if that is rounded, it may miss 1%: give three digits" * may_miss)

    def _is_short(self, reading: Reading) -> bool:
        return reading.is_decimal and reading.digits <= _SHORT_DIGITS and not self.exact

    def _is_above_one(self, reading: Reading) -> bool:
        return self.unit == "probability" and reading.value > 1

    def _refuse_above_one(self, reading: Reading, conditions: Conditions) -> None:
        could_be_percent = reading.is_bare and reading.value <= 100
        if self._is_above_one(reading) and not (could_be_percent and conditions.blind):
            raise Unreadable("a probability cannot be above 1" + ": add % if you mean a percentage" * could_be_percent)

    def _slips(self, reading: Reading, typed: str) -> Iterator[tuple[Number, str]]:
        """What else the text could have meant, were its notation a little off, and how to put that right."""
        if self.unit == "probability" and reading.is_bare:
            yield rational(reading.value) / 100, "add % if you mean a percentage"
        try:
            with_comma = read(typed, self.unit, decimal_comma=True)
        except Unreadable:
            return
        for value in with_comma.meanings(self.unit) if with_comma.value != reading.value else ():
            yield value, "that comma reads as a thousands separator: use a point for decimals"

    def _nearest_trap(self, values: list[Number]) -> tuple[Trap | None, Number]:
        """The trap sprung and the value that sprang it; with no trap, the first value."""
        sprung = [
            (_times_apart(value, trap.answer), trap, value)
            for trap in self.traps
            for value in values
            if within(value, trap.answer, TOLERANCE)
        ]
        return min(sprung, key=lambda entry: entry[0])[1:] if sprung else (None, values[0])

    @property
    def expectation(self) -> str:
        note = _EXPECTATIONS.get(self.unit, f"in {self.unit}")
        return f"{note} · must be exact" if self.exact else note

    def show(self, value: Number) -> str:
        unrounded = self.exact and value == self.answer
        if self.unit in ("", "probability") and not unrounded and numbers.is_short_fraction(value):
            return numbers.short(value)
        return in_unit(value, self.unit, unrounded)

    @property
    def other_form(self) -> str:
        answer = self.answer
        if isinstance(answer, float) or answer.denominator == 1:
            return ""
        if "/" in self.shown.split(" ")[0]:
            return in_unit(answer, self.unit if self.unit in ("$", "x", *BARE_SCALES) else "")
        is_short = abs(answer.numerator) < 10**6 and len(str(abs(answer))) <= _LONGEST_OTHER_FORM
        return str(answer) if is_short else ""

    @property
    def mean(self) -> Number:
        return self.answer

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "exact": self.exact}

    def value_of(self, result: Value) -> Number:
        return as_number(result)

    def solved(self, answer: Number, traps: tuple[Trap, ...], labels: Mapping[str, str], description: Value) -> Self:
        refuse_impossible(answer, self.unit)
        if isinstance(answer, float):
            # Rounding error leaves a tiny number with only a few significant bits.
            if abs(answer) < 1e-9 and abs(answer.as_integer_ratio()[0]) < 2**16:
                raise NotAnAnswer(REALLY_ZERO)
            if self.exact and not answer.is_integer():
                raise NotAnAnswer(
                    f"an `exact` ask needs an exact answer, but this is the float {answer!r}; use round()"
                )
        return super().solved(answer, traps, labels, description)

    def flaws(self) -> Iterator[tuple[str, bool]]:
        yield from super().flaws()
        if self.unit == "probability" and self.answer != 1 and self.accepts(1):
            yield "the probability is so near 1 that typing 1 passes; ask for its complement", True


def _times_apart(value: Number, target: Number) -> Fraction:
    smaller, larger = sorted((abs(rational(value)), abs(rational(target))))
    return larger / smaller if smaller else larger
