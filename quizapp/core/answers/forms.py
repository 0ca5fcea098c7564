"""How an answer is shown. Whatever is shown is graded right when it is typed back."""

from contextlib import suppress
from fractions import Fraction

from quizapp.core import numbers
from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.key import Key, numeric_answer, read_choice
from quizapp.core.answers.units import BARE_SCALES, singular
from quizapp.core.values import Number

_LONGEST_TERM = 10**900  # two of these still fit in one typed answer
_LONGEST_OTHER_FORM = 11  # characters, as in 122500/9801
_VAST = 10**18
_DIGITS_IN_FULL = 30
_EXPECTATIONS = {
    "": "a number",
    "$": "in dollars",
    "$M": "in millions of dollars",
    "%": "a percentage, such as 25%",
    "x": "a multiple, such as 1.25x",
    "probability": "a probability, such as 0.25, 1/4 or 25%",
}


def shown_answer(key: Key) -> str:
    if key.choices:
        return _shown_choice(key)
    answer = numeric_answer(key)
    if key.unit in ("", "probability") and not key.exact and numbers.is_short_fraction(answer):
        return numbers.short(answer)
    return in_unit(answer, key.unit, unrounded=key.exact)


def exact_form(key: Key) -> str:
    """The fraction beside a decimal, or the decimal beside a fraction; "" if neither adds anything."""
    if key.choices:
        return ""
    answer = numeric_answer(key)
    if isinstance(answer, float) or answer.denominator == 1:
        return ""
    if "/" in shown_answer(key).split(" ")[0]:
        return in_unit(answer, key.unit if key.unit in ("$", "x", *BARE_SCALES) else "")
    is_short = abs(answer.numerator) < 10**6 and len(str(abs(answer))) <= _LONGEST_OTHER_FORM
    return str(answer) if is_short else ""


def expectation(key: Key) -> str:
    if key.choices:
        by_text = any(text.strip().isdecimal() for _, text in key.choices)
        return f"a choice: its text, or #1 to #{len(key.choices)}" if by_text else f"a choice, 1 to {len(key.choices)}"
    note = _EXPECTATIONS.get(key.unit, f"in {key.unit}")
    return f"{note} · must be exact" if key.exact else note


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


def _shown_choice(key: Key) -> str:
    index = [name for name, _ in key.choices].index(str(key.answer))
    text = key.choices[index][1]
    with suppress(Unreadable):
        if read_choice(key.choices, text) == index:
            return text
    return f"#{index + 1}"  # its text is empty, or names another choice too
