"""Reads a typed number, whole or not at all. Typed text is never run as code."""

import re
import sys
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from quizapp.core.answers.arithmetic import Calculator, Unreadable
from quizapp.core.answers.expression import echo, parse
from quizapp.core.answers.notation import NAMED, position_as_sign, without_ellipsis
from quizapp.core.answers.tokens import SCALES, Token, normalise, refuse_unless_one_line, sign, tokenise
from quizapp.core.answers.tree import evaluate
from quizapp.core.answers.units import BARE_SCALES, is_money, small_unit, without_unit
from quizapp.core.numbers import rational, to_significant
from quizapp.core.values import Number, tidy

__all__ = ["Reading", "Unreadable", "read", "read_number"]

_LEAD_IN = re.compile(r"^(?:(?:[=≈~]|about|around|roughly|approximately|approx\.?|answer(?: is|:)) ?)+")
_RATIO_SCALES = ("%", "bp")
_RATIO_UNITS = ("%", "probability")

# Patterns over a shape, which has a character for each token: see _shape.
_DECIMAL = r"[-+]?n(?:\*t\^(?:[-+]?n|\([-+]?n\)))?s?".replace("n", "[nt]")
_LONE_NUMBER = re.compile(rf"{_DECIMAL}|[-+]?(?:m|[nt]s?[/i]-?[nt])s?")
_SCALED_FRACTION = re.compile(r"[-+]?[nt]/[nt]s")


@dataclass(frozen=True)
class Reading:
    value: Number
    echo: str  # the input as it was understood
    is_decimal: bool  # one number in digits, so perhaps rounded
    is_bare: bool  # nothing such as % or M fixes its scale
    digits: int  # how many of its first number's digits are surely significant
    scale: Fraction  # what its last sign, such as k, multiplies by

    def meanings(self, unit: str) -> tuple[Number, ...]:
        """The plain values that it may stand for: in the unit, where that is % or $M, and as written."""
        if not (self.is_bare and self.value and unit in BARE_SCALES):
            return (self.value,)
        in_unit = Fraction(self.value) * BARE_SCALES[unit]
        return (_as_number(in_unit, isinstance(self.value, float)), self.value)


def read_number(typed: str, unit: str = "", numbers_only: bool = False) -> Number:
    """The value as written: 25 is 25 and 25% is 1/4, even where the unit is %."""
    return read(typed, unit, numbers_only).value


# The same text is read for its preview, its grade and its place in the results.
@lru_cache(maxsize=64)
def read(typed: str, unit: str = "", numbers_only: bool = False, decimal_comma: bool = False) -> Reading:
    refuse_unless_one_line(typed)
    sides = [side.strip() for side in re.split("[=≈]", _LEAD_IN.sub("", normalise(typed)))]
    if len(sides) > 1 and NAMED.fullmatch(sides[0]) and not _is_a_sum(sides[0], unit):
        del sides[0]
    readings = [_read_side(side, unit, numbers_only, decimal_comma) for side in sides]
    # Of 1/6 = 0.17, the fraction is the answer.
    best = max(readings, key=lambda reading: (not reading.is_decimal, reading.digits))
    if not all(_agree(best, other, unit) for other in readings):
        raise Unreadable("the two sides of the = differ: type one answer")
    return best


def _is_a_sum(text: str, unit: str) -> bool:
    """Whether something such as C(5,2), which looks like a name, has a value."""
    try:
        return any(map(str.isdigit, text)) and bool(_read_side(text, unit, False, False))
    except Unreadable:
        return False


def _agree(best: Reading, other: Reading, unit: str) -> bool:
    return any(
        abs(rational(value) - rational(exact)) <= abs(rational(exact)) / 100
        or (other.is_decimal and other.digits > 1 and to_significant(exact, other.digits) == value)
        for value in other.meanings(unit)
        for exact in best.meanings(unit)
    )


def _refuse_false_brackets(text: str, unit: str) -> None:
    """A number and then one in brackets is a product, unless it could as well be something else."""
    if re.fullmatch(r"\(\$?[\d.,]+[kmb]?\)", text) and ("$" in text or is_money(unit)):
        raise Unreadable("brackets round an amount may mean a loss: type it with a minus sign, or without them")
    if found := re.fullmatch(r"([^()]+?) ?\(([^()]+)\)", text):
        try:
            first, second = (_read_side(part, unit, True, False) for part in found.groups())
        except Unreadable:
            return
        if isinstance(first.value, int) and first.is_decimal and "/" in found[2] and 0 < second.value < 1:
            raise Unreadable("that could be a mixed number or a product: leave out the brackets, or put * before them")
        if first.echo != second.echo and (_agree(first, second, unit) or _agree(second, first, unit)):
            raise Unreadable("that could be one number given twice or a product: type it once, or use *")


def _read_side(side: str, unit: str, numbers_only: bool, decimal_comma: bool) -> Reading:
    side = without_ellipsis(position_as_sign(_LEAD_IN.sub("", side), unit))
    text = without_unit(side, unit)
    _refuse_false_brackets(text, unit)
    tokens = tokenise(text, decimal_comma)
    if not tokens:
        raise Unreadable("type a number")
    if len(tokens) > 1 and tokens[-1].kind == "C" and text.endswith("c") and is_money(unit):
        tokens[-1] = sign("¢")
    _check_signs_fit(tokens, text, unit)
    shape = _shape(tokens)
    is_lone = bool(_LONE_NUMBER.fullmatch(shape))
    if numbers_only and not is_lone:
        raise Unreadable("no calculator here: type one number or fraction, with no other arithmetic")
    if _SCALED_FRACTION.fullmatch(shape):
        tokens = _place_scale(tokens, unit)
    calculator = Calculator()
    value = evaluate(parse(tokens), calculator, {}) / _conversion(tokens, unit, is_lone)
    return Reading(
        value=_as_number(value, calculator.rounded),
        echo=echo(tokens),
        is_decimal=bool(re.fullmatch(_DECIMAL, shape)),
        is_bare="s" not in shape and "i" not in shape,
        digits=_significant(next((token.text for token in tokens if token.kind == "number"), "")),
        scale=SCALES.get(tokens[-1].kind, Fraction(1)),
    )


def _significant(numeral: str) -> int:
    """The zeros of 1200 may only hold its place, but those of 1200.00 and 0.170 were meant."""
    digits = numeral.partition("e")[0]
    return len(digits.replace(".", "").lstrip("0") if "." in digits else digits.strip("0"))


def _shape(tokens: list[Token]) -> str:
    """n is a number, t the number 10, m a mixed number, s a scale and i "in". Dollar signs are left out."""
    letters = {"number": "n", "mixed": "m", "in": "i", "$": ""} | dict.fromkeys(SCALES, "s")
    letters |= {operator: operator for operator in "+-*/^()"}
    return "".join("t" if token.text == "10" else letters.get(token.kind, "?") for token in tokens)


def _check_signs_fit(tokens: list[Token], text: str, unit: str) -> None:
    if unit and not is_money(unit) and any(token.kind in ("$", "¢") for token in tokens):
        raise Unreadable("this answer is not an amount of money")
    if re.match(r"minute|met(re|er)|mile|month", unit.lower()) and re.search(r"(?<![a-z])m$", text):
        raise Unreadable(f"m could be million or {unit}: write the word")


def _place_scale(tokens: list[Token], unit: str) -> list[Token]:
    """Bracket a/b with a scale as the unit suggests: 1/2% is half a percent, but $100/5% is $2,000."""
    numerals = [at for at, token in enumerate(tokens) if token.kind == "number"]
    top, bottom = numerals
    scale = next(token.kind for token in tokens if token.kind in SCALES)
    unclear = Unreadable(f"it is unclear what {scale} applies to: add brackets, as in (1/2){scale} or 1/(2{scale})")
    if scale not in _RATIO_SCALES:
        on_whole = unit not in _RATIO_UNITS
        # Nobody counts thousands of thousands, so 9000/3k may well be 3.
        if on_whole and tokens[top].value >= SCALES[scale]:
            raise unclear
    elif is_money(unit):
        on_whole = False
    elif unit in _RATIO_UNITS or small_unit(unit) or (not unit and tokens[top].value < tokens[bottom].value):
        on_whole = True
    else:
        raise unclear
    start, end = (top, bottom + 1) if on_whole else (bottom, len(tokens))
    return [*tokens[:start], sign("("), *tokens[start:end], sign(")"), *tokens[end:]]


def _conversion(tokens: list[Token], unit: str, is_lone: bool) -> Fraction:
    """What to divide by where the ask counts in cents or basis points and the input says $ or %."""
    size = small_unit(unit)
    signs = ("$", "¢") if is_money(unit) else _RATIO_SCALES
    if size is None or not any(token.kind in signs for token in tokens):
        return Fraction(1)
    if not is_lone:
        raise Unreadable(f"work in {unit}, with no other unit inside the sum")
    return size


def _as_number(value: Fraction, rounded: bool) -> Number:
    fits_a_float = sys.float_info.min < abs(value) < sys.float_info.max
    return float(value) if rounded and fits_a_float else tidy(value)
