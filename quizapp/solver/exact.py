"""Arithmetic that stays in fractions wherever the result is one."""

import math
import statistics
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from quizapp.core.numbers import exact_places, fixed, rational, rounded
from quizapp.core.values import tidy

_F_STRING_PLACES = 4


def as_fraction(number: Any) -> Any:
    return Fraction(number) if isinstance(number, int) else number


def as_whole(number: Any) -> Any:
    return tidy(number) if type(number) is Fraction else number


def divide(top: Any, bottom: Any) -> Any:
    if isinstance(top, int) and isinstance(bottom, int):
        quotient, remainder = divmod(top, bottom)
        return Fraction(top, bottom) if remainder else quotient
    return as_whole(top / bottom)


def power(base: Any, exponent: Any, modulus: int | None = None) -> Any:
    if modulus is not None:
        return pow(base, exponent, modulus)
    exponent = as_whole(exponent)
    if isinstance(exponent, int):
        return as_whole((as_fraction(base) if exponent < 0 else base) ** exponent)
    if base < 0:
        raise ValueError("a negative number has no real root")
    if isinstance(exponent, Fraction) and not isinstance(base, float) and exponent.denominator <= 64:
        top, bottom = (_whole_root(part, exponent.denominator) for part in (base.numerator, base.denominator))
        if top is not None and bottom is not None:
            return tidy(Fraction(top, bottom) ** exponent.numerator)
    return math.pow(base, exponent)


def _whole_root(number: int, degree: int) -> int | None:
    if degree != 2 and number.bit_length() > 1000:
        return None
    root = math.isqrt(number) if degree == 2 else round(number ** (1 / degree))
    return root if root**degree == number else None


def sqrt(number: Any) -> Any:
    return math.sqrt(number) if isinstance(number, float) else power(number, Fraction(1, 2))


def log(number: Any, base: Any = None) -> Any:
    """In floats log(1000, 10) falls just short of 3, and its floor is 2."""
    if base is None:
        return math.log(number)
    estimate = math.log(number, base)
    whole = round(estimate)
    return whole if abs(estimate - whole) < 1e-9 and power(base, whole) == number else estimate


def for_f_string(value: Any, has_format: bool) -> Any:
    """Python would write the fraction 2.5 as 5/2, and before 3.12 cannot give it a format such as .2f."""
    if not isinstance(value, Fraction):
        return value
    if has_format:
        return value.numerator if value.denominator == 1 else float(value)
    places = exact_places(value, _F_STRING_PLACES)
    return value if places is None else fixed(value, places, group_from=math.inf)


def round_half_away(number: Any, places: int = 0) -> Any:
    return tidy(rounded(number, places))


def fraction(top: Any = 0, bottom: Any = 1) -> Any:
    return as_fraction(divide(Fraction(top) if isinstance(top, str) else rational(top), rational(bottom)))


def taking_wholes(function: Callable[..., Any]) -> Callable[..., Any]:
    """Let a function that counts take 0.5 * 4, which is a fraction here."""

    def wrapped(*numbers: Any) -> Any:
        try:
            return function(*numbers)
        except TypeError:
            return function(*map(as_whole, numbers))

    return wrapped


def mean(numbers: Iterable[Any]) -> Any:
    count = total = 0
    for number in numbers:
        count += 1
        total += number
    if not count:
        raise ValueError("the mean of nothing is undefined")
    return divide(total, count)


def median(numbers: Iterable[Any]) -> Any:
    return as_whole(statistics.median(map(as_fraction, numbers)))


def pcovariance(xs: Iterable[Any], ys: Iterable[Any]) -> Any:
    pairs = list(zip(xs, ys, strict=True))
    x_mean, y_mean = mean(x for x, _ in pairs), mean(y for _, y in pairs)
    return mean((x - x_mean) * (y - y_mean) for x, y in pairs)


def pvariance(numbers: Iterable[Any]) -> Any:
    listed = list(numbers)
    return pcovariance(listed, listed)


def variance(numbers: Iterable[Any]) -> Any:
    listed = list(numbers)
    return divide(pvariance(listed) * len(listed), len(listed) - 1)


def correlation(xs: Iterable[Any], ys: Iterable[Any]) -> Any:
    xs, ys = list(xs), list(ys)
    return divide(pcovariance(xs, ys), sqrt(pvariance(xs) * pvariance(ys)))


def harmonic(count: Any) -> Any:
    return as_whole(sum(Fraction(1, k) for k in range(1, as_whole(count) + 1)))
