"""Grades a typed answer against its key."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from quizapp.core.answers.forms import exact_form, expectation, in_unit, shown_answer
from quizapp.core.answers.key import Key, Trap, numeric_answer, read_choice
from quizapp.core.answers.typed_number import Reading, Unreadable, read
from quizapp.core.numbers import rational, to_significant
from quizapp.core.values import Number

__all__ = [
    "Grade",
    "Key",
    "Trap",
    "Verdict",
    "accepts",
    "exact_form",
    "expectation",
    "grade",
    "preview",
    "shown_answer",
]

Verdict = Literal["right", "wrong", "unread"]

TOLERANCE = Fraction(1, 100)
CLOSE = Fraction(5, 100)
_FLOAT_NOISE = Fraction(1, 10**15)


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    message: str = ""  # why it is unread, or that it is close; never the answer
    trap: Trap | None = None
    close: bool = False
    value: Number | str | None = None  # the plain value or choice key that was read


def accepts(key: Key, value: Number | str) -> bool:
    """Whether a plain value, or a choice's key, is right."""
    if key.choices or isinstance(value, str) or isinstance(key.answer, str):
        return bool(key.choices) and str(value) == str(key.answer)
    if not key.exact:
        return _within(value, key.answer, TOLERANCE)
    # A float's last digit is not to be trusted, so it cannot decide equality.
    has_float = isinstance(value, float) or isinstance(key.answer, float)
    return _within(value, key.answer, _FLOAT_NOISE if has_float else Fraction(0))


def grade(key: Key, typed: str, numbers_only: bool = False) -> Grade:
    try:
        return _grade_choice(key, typed) if key.choices else _grade_number(key, typed, numbers_only)
    except Unreadable as cause:
        return Grade("unread", str(cause))


def preview(key: Key, typed: str, numbers_only: bool = False) -> tuple[bool, str]:
    """Whether the text can be read, and how or why not. It never looks at the answer or the traps."""
    if not typed.strip():
        return True, ""
    try:
        if key.choices:
            index = read_choice(key.choices, typed)
            return True, f"choice {index + 1}: {key.choices[index][1]}"
        reading = read(typed, key.unit, numbers_only)
        _check_probability(reading, key.unit)
    except Unreadable as cause:
        return False, str(cause)
    shown = " or ".join(in_unit(value, key.unit, reading.is_decimal) for value in reading.meanings(key.unit))
    return True, shown if reading.is_decimal or shown == reading.echo else f"{reading.echo} = {shown}"


def _grade_choice(key: Key, typed: str) -> Grade:
    chosen = key.choices[read_choice(key.choices, typed)][0]
    if accepts(key, chosen):
        return Grade("right", value=chosen)
    return Grade("wrong", trap=next((trap for trap in key.traps if str(trap.answer) == chosen), None), value=chosen)


def _grade_number(key: Key, typed: str, numbers_only: bool) -> Grade:
    answer = numeric_answer(key)
    reading = read(typed, key.unit, numbers_only)
    if answer <= 1:
        _check_probability(reading, key.unit)
    values = sorted(reading.meanings(key.unit), key=lambda value: _times_apart(value, answer))
    for value in values:
        if accepts(key, value):
            return Grade("right", value=value)
    _check_slips(key, reading, typed)
    near = [value for value in values if _within(value, answer, CLOSE)]
    trap, trapped = _nearest_trap(key, values)
    message = "close, but it must be exact" if key.exact else "close, but not within 1%"
    return Grade("wrong", message if near else "", trap, bool(near), near[0] if near else trapped)


def _check_probability(reading: Reading, unit: str) -> None:
    if unit == "probability" and reading.value > 1:
        advice = ": add % if you mean a percentage" if reading.is_bare and reading.value <= 100 else ""
        raise Unreadable(f"a probability cannot be above 1{advice}")


def _check_slips(key: Key, reading: Reading, typed: str) -> None:
    """A miss that is only a matter of notation costs no try."""
    if key.unit == "probability" and reading.is_bare and accepts(key, rational(reading.value) / 100):
        raise Unreadable("add % if you mean a percentage")
    if any(accepts(key, value) for value in _with_decimal_comma(typed, key.unit)):
        raise Unreadable("that comma reads as a thousands separator: use a point for decimals")
    roughly = to_significant(numeric_answer(key), 2)
    if reading.is_decimal and not key.exact and roughly in reading.meanings(key.unit):
        raise Unreadable("give at least three significant digits")


def _with_decimal_comma(typed: str, unit: str) -> tuple[Number, ...]:
    try:
        return read(typed, unit, decimal_comma=True).meanings(unit)
    except Unreadable:
        return ()


def _nearest_trap(key: Key, values: list[Number]) -> tuple[Trap | None, Number]:
    """The trap sprung and the value that sprang it; with no trap, the first value."""
    sprung = [
        (_times_apart(value, trap.answer), trap, value)
        for trap in key.traps
        for value in values
        if not isinstance(trap.answer, str) and _within(value, trap.answer, TOLERANCE)
    ]
    return min(sprung, key=lambda entry: entry[0])[1:] if sprung else (None, values[0])


def _within(value: Number, target: Number, share: Fraction) -> bool:
    return abs(rational(value) - rational(target)) <= abs(rational(target)) * share


def _times_apart(value: Number, target: Number) -> Fraction:
    smaller, larger = sorted((abs(rational(value)), abs(rational(target))))
    return larger / smaller if smaller else larger
