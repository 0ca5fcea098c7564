"""Arithmetic for typed answers: exact where rational, and bounded so that no sum takes long."""

import decimal
import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from quizapp.core.errors import QuizError

MAX_DIGITS = 5000
MAX_FACTORIAL = 1500
_MAX_BITS = 17_000
_MAX_EXPONENT = 10**30
_MAX_EXACT_ROOT = 12
_WORKING_DIGITS = 60
# In bits handled: about a second in all.
_STEP_WORK, _MOST_WORK = 100, 30_000_000
_NOISE = Fraction(1, 10**50)
_PI = Fraction("3.14159265358979323846264338327950288419716939937510582097494")
CIRCULAR = ("sin", "cos", "tan", "asin", "acos", "atan")
OUT_OF_RANGE = "that number is too large or too small to work out"


class Unreadable(QuizError):
    """Typed text that is not an answer. The message names the cause."""


class Calculator:
    """Works in fractions throughout, and remembers whether any step had to round."""

    def __init__(self) -> None:
        self.rounded = False
        self._work = 0

    def spend(self, result: Fraction) -> Fraction:
        """A formula is worked out at many points, so bounds on each step are not enough."""
        self._work += _STEP_WORK + _bits(result)
        if self._work > _MOST_WORK:
            raise Unreadable("it takes too much arithmetic to work out")
        return result

    def add(self, left: Fraction, right: Fraction) -> Fraction:
        total = left + right
        # What is left of sqrt(2)^2 - 2 is rounding, and only 0 is right for 0.
        return Fraction(0) if self.rounded and abs(total) < abs(left) * _NOISE else self._bounded(total)

    def subtract(self, left: Fraction, right: Fraction) -> Fraction:
        return self.add(left, -right)

    def negate(self, number: Fraction) -> Fraction:
        return -number

    def multiply(self, left: Fraction, right: Fraction) -> Fraction:
        return self._bounded(left * right)

    def divide(self, left: Fraction, right: Fraction) -> Fraction:
        if not right:
            raise Unreadable("it divides by zero")
        return self._bounded(left / right)

    def power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if abs(exponent) > _MAX_EXPONENT:
            raise Unreadable(OUT_OF_RANGE)
        if base < 0 and exponent.denominator > 1:
            raise Unreadable("it takes a root of a negative number")
        if exponent < 0:
            base, exponent = self.divide(Fraction(1), base), -exponent
        root = _exact_root(base, exponent.denominator)
        if root is not None and (_bits(root) - 1) * exponent.numerator <= _MAX_BITS:
            return self._bounded(root**exponent.numerator)
        return self._approximate(Decimal.__pow__, base, exponent)

    def sqrt(self, number: Fraction) -> Fraction:
        return self.power(number, Fraction(1, 2))

    def exp(self, number: Fraction) -> Fraction:
        return self._approximate(Decimal.exp, number)

    def ln(self, number: Fraction) -> Fraction:
        if number <= 0:
            raise Unreadable("a logarithm needs a number above 0")
        return self._approximate(Decimal.ln, number)

    def log2(self, number: Fraction) -> Fraction:
        return self.ln(number) / self.ln(Fraction(2))

    def log10(self, number: Fraction) -> Fraction:
        return self.ln(number) / self.ln(Fraction(10))

    def pi(self) -> Fraction:
        self.rounded = True
        return _PI

    def e(self) -> Fraction:
        return self.exp(Fraction(1))

    def floor(self, number: Fraction) -> Fraction:
        # log2(8) may fall short of 3 in its last working digit.
        return Fraction(math.floor(number + (abs(number) * _NOISE if self.rounded else 0)))

    def ceil(self, number: Fraction) -> Fraction:
        return -self.floor(-number)

    def abs(self, number: Fraction) -> Fraction:
        return abs(number)

    def min(self, left: Fraction, right: Fraction) -> Fraction:
        return min(left, right)

    def max(self, left: Fraction, right: Fraction) -> Fraction:
        return max(left, right)

    def harmonic(self, number: Fraction) -> Fraction:
        if _count(number) > MAX_FACTORIAL:
            raise Unreadable(OUT_OF_RANGE)
        self._work += _STEP_WORK * number.numerator // 10
        whole = math.lcm(*range(1, number.numerator + 1))
        return Fraction(sum(whole // k for k in range(1, number.numerator + 1)), whole)

    def circular(self, name: str, number: Fraction) -> Fraction:
        """To a float's precision, which is ample for 1% and for one part in a billion."""
        self.rounded = True
        try:
            result = getattr(math, name)(number)
        except (ValueError, OverflowError):
            raise Unreadable(f"{name} has no value there") from None
        return Fraction(0) if abs(result) < abs(number) * Fraction(1, 10**15) < 1 else Fraction(result)

    def factorial(self, number: Fraction) -> Fraction:
        return self.arrange(number, number)

    def choose(self, pool: Fraction, taken: Fraction) -> Fraction:
        n, k = _count(pool), _count(abs(taken))
        if taken < 0:
            return Fraction(0)
        if min(n, min(k, n - k) * n.bit_length()) > _MAX_BITS:
            raise Unreadable(OUT_OF_RANGE)
        return Fraction(math.comb(n, k))

    def arrange(self, pool: Fraction, taken: Fraction) -> Fraction:
        n, k = _count(pool), _count(taken)
        if k > MAX_FACTORIAL or k * n.bit_length() > _MAX_BITS:
            raise Unreadable(OUT_OF_RANGE)
        return Fraction(math.perm(n, k))

    def _bounded(self, number: Fraction) -> Fraction:
        return number if _bits(number) <= _MAX_BITS else self._approximate(Decimal.normalize, number)

    def _approximate(self, function: Callable[..., Decimal], *numbers: Fraction) -> Fraction:
        self.rounded = True
        self._work += _STEP_WORK * 5 + sum(map(_bits, numbers))
        traps = [decimal.Overflow, decimal.Underflow, decimal.Subnormal, decimal.InvalidOperation]
        context = decimal.Context(prec=_WORKING_DIGITS, Emin=-MAX_DIGITS, Emax=MAX_DIGITS, traps=traps)
        try:
            with decimal.localcontext(context):
                return Fraction(function(*(Decimal(n.numerator) / n.denominator for n in numbers)))
        except decimal.DecimalException:
            raise Unreadable(OUT_OF_RANGE) from None


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _count(number: Fraction) -> int:
    if number < 0 or number.denominator > 1:
        raise Unreadable("factorials, C(n,k), P(n,k) and H(n) need whole numbers, 0 or more")
    return number.numerator


def _exact_root(number: Fraction, degree: int) -> Fraction | None:
    if degree == 1 or not number:
        return number
    if degree > _MAX_EXACT_ROOT:
        return None
    root = Fraction(_floor_root(number.numerator, degree), _floor_root(number.denominator, degree))
    return root if root**degree == number else None


def _floor_root(whole: int, degree: int) -> int:
    """Newton's method, from above."""
    root = 1 << (whole.bit_length() // degree + 1)
    while (better := ((degree - 1) * root + whole // root ** (degree - 1)) // degree) < root:
        root = better
    return int(root)
