"""How a number is written in its unit. Whatever is written is read back as much the same number."""

from fractions import Fraction

from quizapp.core import numbers
from quizapp.core.answers.units import BARE_SCALES, singular
from quizapp.core.values import Number

_LONGEST_TERM = 10**900  # two of these still fit in one typed answer
_VAST = 10**18
_DIGITS_IN_FULL = 30


def in_unit(value: Number, unit: str, unrounded: bool = False) -> str:
    """A plain value written in a unit, as a decimal unless only a fraction leaves it unrounded."""
    exact = numbers.rational(value)
    size = abs(exact) / BARE_SCALES.get(unit, 1)
    unrounded = unrounded and _terms(size) < _LONGEST_TERM
    everyday = Fraction(1, 10**6) < size < _VAST and (not unrounded or numbers.exact_places(size) is not None)
    if everyday and unit == "$":
        return numbers.money(exact, unrounded)
    if everyday and unit == "%":
        return numbers.percent(exact, unrounded)
    minus = "-" if exact < 0 else ""
    digits = _in_full(size) if unrounded else _to_four_digits(size)
    if unit == "$M" and "/" in digits and size.numerator >= BARE_SCALES[unit]:
        # With so large a top, it would be unclear what the M applies to.
        return in_unit(exact, "$", unrounded)
    if unit in ("$", "$M"):
        return f"{minus}${digits}{unit[1:]}"
    if unit in ("", "probability", "%", "x"):
        return minus + digits + unit.replace("probability", "")
    return f"{minus}{digits} {singular(unit) if digits == '1' else unit}"


def _terms(number: Fraction) -> int:
    return max(abs(number.numerator), number.denominator)


def _in_full(size: Fraction) -> str:
    if numbers.to_significant(size, _DIGITS_IN_FULL) == size and not Fraction(1, 10**6) < size < _VAST:
        return numbers.decimal(size, _DIGITS_IN_FULL)
    places = numbers.exact_places(size)
    return str(size) if places is None else numbers.fixed(size, places)


def _to_four_digits(size: Fraction) -> str:
    if size >= _VAST:
        return numbers.decimal(size)
    places = numbers.exact_places(size, 4)
    if places is not None or size >= 1000:
        return numbers.fixed(size, places or 0)
    return numbers.decimal(size)
