"""How numbers are shown. All rounding is half away from zero, on the exact value."""

import math
import re
from fractions import Fraction

from quizapp.core.values import Figure, Number, Value

FORMATS = re.compile(r"frac|\$|%|\.\d{1,2}")
SHOWN_WITHIN = Fraction(1, 200)
_SHORT_PLACES = 4
_SHORT_TERMS = (100_000, 10_000)
_FULL_DIGITS = 18
_HYPHEN_AS_SIGN = re.compile(r"(?<![\w)\]}%.!'’/-])-(?=[$£€]?\.?\d)|(?<=\d/)-(?=\d)|(?<=\de)-(?=\d)")


def rational(number: Number) -> Fraction:
    """A float stands for the decimal that Python prints for it."""
    return Fraction(repr(number)) if isinstance(number, float) else Fraction(number)


def rounded(number: Number, places: int) -> Fraction:
    scale = Fraction(10) ** places
    exact = rational(number)
    size = math.floor(abs(exact) * scale + Fraction(1, 2)) / scale
    return -size if exact < 0 else size


def magnitude(number: Fraction) -> int:
    """The power of ten of the first digit of a number other than 0."""
    size = abs(number)
    power = math.floor(math.log10(size.numerator) - math.log10(size.denominator))
    if size < Fraction(10) ** power:
        return power - 1
    return power + 1 if size >= Fraction(10) ** (power + 1) else power


def to_significant(number: Number, digits: int) -> Fraction:
    exact = rational(number)
    return rounded(exact, digits - 1 - magnitude(exact)) if exact else exact


def exact_places(number: Fraction, most: int = 30) -> int | None:
    """How many decimal places write the number exactly, if `most` or fewer do."""
    return next((places for places in range(most + 1) if 10**places % number.denominator == 0), None)


def fixed(number: Number, places: int, group_from: float = 10_000) -> str:
    value = rounded(number, places)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    digits = f"{whole:,}" if whole >= group_from else str(whole)
    return ("-" if value < 0 else "") + digits + (f".{part:0{places}d}" if places else "")


def decimal(number: Number, digits: int = 4) -> str:
    """A decimal to so many significant digits, with a power of ten where it is tiny or vast."""
    value = to_significant(number, digits)
    if not value:
        return "0"
    power = magnitude(value)
    if not -7 < power < _FULL_DIGITS:
        return f"{decimal(value / Fraction(10) ** power, digits)}e{power}"
    if value == rational(number):
        return fixed(value, exact_places(value) or 0)
    return fixed(value, max(0, digits - 1 - power))


def fraction(number: Number) -> str:
    if isinstance(number, float):
        return short(number)
    exact = Fraction(number)
    return fixed(exact, 0) if exact.denominator == 1 else str(exact)


def is_short_fraction(number: Number) -> bool:
    if isinstance(number, float):
        return False
    return abs(number.numerator) < _SHORT_TERMS[0] and number.denominator < _SHORT_TERMS[1]


def short(number: Number) -> str:
    """A short decimal if that is exact, else a short fraction, else four significant digits."""
    exact = rational(number)
    places = exact_places(exact, _SHORT_PLACES)
    if places is not None and abs(exact) < 10**_FULL_DIGITS:
        return fixed(exact, places)
    return fraction(number) if is_short_fraction(number) else decimal(number)


def in_full(number: Number) -> str:
    """The number with nothing rounded off."""
    exact = rational(number)
    places = exact_places(exact, _SHORT_PLACES if is_short_fraction(number) else 30)
    return str(exact) if places is None else fixed(exact, places)


def _close_decimal(number: Fraction, least_places: int, unrounded: bool) -> str:
    """The size of a number, with digits added until it is near enough to be graded right."""
    size = abs(number)
    if size.denominator == 1:
        return fixed(size, 0, group_from=1000)
    if unrounded:
        needed = exact_places(size)
        return str(size) if needed is None else fixed(size, max(needed, least_places), group_from=1000)
    if magnitude(size) < -6:
        return decimal(size)
    places = least_places
    while abs(rounded(size, places) - size) > size * SHOWN_WITHIN:
        places += 1
    return fixed(size, places, group_from=1000)


def money(number: Number, unrounded: bool = False) -> str:
    return ("-$" if number < 0 else "$") + _close_decimal(rational(number), 2, unrounded)


def percent(number: Number, unrounded: bool = False) -> str:
    return ("-" if number < 0 else "") + _close_decimal(rational(number) * 100, 1, unrounded) + "%"


def show(value: Value, spec: str = "", unrounded: bool = False) -> str:
    """A value as `[[value:spec]]` inserts it. A question's own numbers are `unrounded`."""
    if isinstance(value, tuple):
        return ", ".join(show(part, spec, unrounded) for part in value)
    if isinstance(value, str | bool) or value is None:
        return str(value)
    if spec == "$":
        return money(value, unrounded)
    if spec == "%":
        return percent(value, unrounded)
    if spec == "frac":
        return fraction(value)
    if spec and not (unrounded and needs_rounding(value, spec)):
        return fixed(value, int(spec[1:]))
    return in_full(value) if unrounded else short(value)


def true_minus(text: str) -> str:
    """Text for the eye: -3 becomes −3, while 5-3 and T-1 stay. What a program reads keeps its hyphen."""
    return _HYPHEN_AS_SIGN.sub("−", text)


def needs_rounding(value: Value, spec: str) -> bool:
    """Whether no number of digits that this format allows would write the value exactly."""
    if isinstance(value, str | Figure) or value is None:
        return False
    if isinstance(value, tuple):
        return any(needs_rounding(part, spec) for part in value)
    exact = rational(value)
    if spec.startswith("."):
        return rounded(exact, int(spec[1:])) != exact
    if isinstance(value, float):
        return to_significant(exact, 10) != exact
    return spec in ("$", "%") and exact_places(exact) is None


def plural(count: Number, word: str, words: str | None = None) -> str:
    return f"{short(count)} {word if count == 1 else words or word + 's'}"
