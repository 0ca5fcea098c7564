"""Something to estimate, and how its size is written."""

from dataclasses import dataclass
from fractions import Fraction

from quizapp.core.numbers import decimal, magnitude, rational, to_significant
from quizapp.core.values import Number

_SCALES = {3: ("", "k"), 6: (" million", "M"), 9: (" billion", "B"), 12: (" trillion", "tn")}
_SMALLEST_IN_FULL = -5


def figure(value: Number, digits: int = 4, brief: bool = False) -> str:
    """2.5 million, or in brief 2.5M. It can be typed back."""
    size = to_significant(value, digits)
    power = magnitude(size)
    if not _SMALLEST_IN_FULL <= power < max(_SCALES) + 3:
        return f"{decimal(size / Fraction(10) ** power, digits)}e{power}"
    step = power // 3 * 3
    if scale := _SCALES.get(step, ("", ""))[brief]:
        return decimal(size / 10**step, digits) + scale
    return f"{round(rational(value)):,}" if power >= 3 else decimal(size, digits)


@dataclass(frozen=True)
class Quantity:
    """`how` and `basis` hold their arithmetic in braces. A quantity with no `source` is computed."""

    id: str
    subject: str
    title: str
    ask: str
    value: Number
    how: str
    unit: str = ""
    source: str = ""
    year: int | None = None
    basis: str = ""

    def show(self, value: Number, digits: int = 4, brief: bool = False) -> str:
        if self.unit == "%":
            return figure(rational(value) * 100, digits, brief) + "%"
        return "$" * (self.unit == "$") + figure(value, digits, brief)

    def with_unit(self, text: str) -> str:
        return text if self.unit in ("", "$", "%") else f"{text} {self.unit}"
