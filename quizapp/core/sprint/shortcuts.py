"""The quick way to do a sum in the head: an idea, and then steps that each equal the answer."""

import math
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from quizapp.core.numbers import exact_places, fixed

Exact: TypeAlias = int | Fraction
# A number this close under a round one is easier as the round one, less a little.
_NEARLY_ROUND = 3
_AS_FRACTIONS = {Fraction(25, 2), 20, 25, 50, 75}


class Way(NamedTuple):
    idea: str
    steps: tuple[str, ...] = ()


def signed(number: Exact) -> str:
    """A whole number or decimal with a true minus sign, and no commas to confuse with those of a list."""
    return fixed(number, exact_places(Fraction(number)) or 0).replace(",", "").replace("-", "−")


def _split(number: int) -> tuple[int, int]:
    """Its leading digit's worth, and the rest."""
    rest = number % 10 ** (len(str(number)) - 1)
    return number - rest, rest


def _round_above(number: int, within: int = _NEARLY_ROUND) -> tuple[int, int] | None:
    gap = -number % 10
    return (number + gap, gap) if 0 < gap <= within else None


def _add(first: int, second: int) -> Way:
    big, small = max(first, second), min(first, second)
    for kept, moved in ((big, small), (small, big)):
        if (near := _round_above(moved)) and kept % 10 >= near[1]:
            return Way("Round up, then take back", (f"{kept} + {near[0]} − {near[1]}", f"{kept + near[0]} − {near[1]}"))
    head, rest = _split(small)
    if rest:
        return Way("Add the big part first", (f"{big} + {head} + {rest}", f"{big + head} + {rest}"))
    if small < 10 < big % 10 + small:
        return Way("Make a ten first", (f"{big + -big % 10} + {small - -big % 10}",))
    return Way("Add in one step")


def _subtract(first: int, second: int) -> Way:
    ten = second + -second % 10
    if second < ten < first < second + 20:
        return Way(f"Count up from {second}, by way of {ten}", (f"{ten - second} + {first - ten}",))
    if (near := _round_above(second)) and near[0] <= first and first % 10 < second % 10:
        return Way("Take too much, then give back", (f"{first} − {ten} + {near[1]}", f"{first - ten} + {near[1]}"))
    head, rest = _split(second)
    if rest:
        return Way("Take the big part first", (f"{first} − {head} − {rest}", f"{first - head} − {rest}"))
    return Way("Subtract in one step")


def _by_a_friendly_factor(number: int, factor: int) -> Way | None:
    if factor in (5, 25, 50):
        power = 10 if factor == 5 else 100
        part = power // factor
        return Way(f"{factor} is {power} ÷ {part}", (f"{number * power} ÷ {part}",))
    if factor in (9, 11):
        sign = "+" if factor == 11 else "−"
        return Way(f"{factor} is 10 {sign} 1", (f"{number * 10} {sign} {number}",))
    return Way("Double it twice", (f"{number * 2} × 2",)) if factor == 4 else None


def _multiply(first: int, second: int) -> Way:
    big, small = max(first, second), min(first, second)
    if small <= 2:
        return Way("Double it", (f"{big} + {big}",)) if small == 2 else Way("Times one changes nothing")
    if big <= 10:
        return Way("Know this one by heart")
    if small % 10 == 0 or (big % 10 == 0 and small < 10):
        kept, tens = (big, small) if small % 10 == 0 else (small, big)
        return Way("Put the zero on last", (f"{kept} × {tens // 10} × 10",))
    if way := _by_a_friendly_factor(big, small) or _by_a_friendly_factor(small, big):
        return way
    middle, half_gap = (big + small) // 2, (big - small) // 2
    if small > 10 and (big + small) % 20 == 0 and half_gap <= 9:
        steps = (f"{middle} × {middle} − {half_gap} × {half_gap}", f"{middle**2} − {half_gap**2}")
        return Way(f"Both are {half_gap} from {middle}", steps)
    for five, even in ((big, small), (small, big)):
        if five > 10 and five % 10 == 5 and even % 2 == 0:
            return Way("Double one and halve the other", (f"{five * 2} × {even // 2}",))
    for moved, kept in ((big, small), (small, big)):
        if moved > 10 and (near := _round_above(moved, 2)):
            steps = (f"{near[0]} × {kept} − {near[1]} × {kept}", f"{near[0] * kept} − {near[1] * kept}")
            return Way("Round up, then take back", steps)
    moved, kept = (small, big) if small > 10 else (big, small)
    head, rest = _split(moved)
    if not rest:
        return Way("Put the zeros on last")
    return Way("Split one factor", (f"{head} × {kept} + {rest} × {kept}", f"{head * kept} + {rest * kept}"))


def _divide(whole: int, divisor: int) -> Way:
    quotient = whole // divisor
    head, rest = _split(quotient)
    if quotient <= 12:
        return Way(f"Ask what times {divisor} makes {whole}")
    if divisor in (5, 25, 50):
        power = 10 if divisor == 5 else 100
        return Way(f"Multiply both by {power // divisor}", (f"{whole * power // divisor} ÷ {power}",))
    if divisor in (4, 8):
        return Way("Halve both", tuple(f"{whole // by} ÷ {divisor // by}" for by in (2, 4) if by < divisor))
    if near := _round_above(quotient, 2):
        parts = f"({near[0] * divisor} − {near[1] * divisor}) ÷ {divisor}"
        return Way("Start from a round multiple just above", (parts, f"{near[0]} − {near[1]}"))
    if not rest:
        return Way("Put the zero on last", (f"{whole // 10} ÷ {divisor} × 10",))
    return Way("Take out a round multiple", (f"({head * divisor} + {rest * divisor}) ÷ {divisor}", f"{head} + {rest}"))


def _scale(*numbers: Exact) -> int:
    """The least power of ten that makes them all whole."""
    return int(10 ** max(exact_places(Fraction(number)) or 0 for number in numbers))


def for_decimals(left: Exact, sign: str, right: Exact) -> Way:
    """Whole numbers too. A quotient is taken to be a decimal that ends."""
    scale = _scale(left, right)
    if sign in "+−":
        first, second = int(left * scale), int(right * scale)
        if scale == 1:
            return (_add if sign == "+" else _subtract)(first, second)
        total = first + second if sign == "+" else first - second
        unit = "tenths" if scale == 10 else "hundredths"
        return Way(f"Count in {unit}", (f"({first} {sign} {second}) ÷ {scale}", f"{total} ÷ {scale}"))
    if sign == "×":
        first, second, scale = int(left * _scale(left)), int(right * _scale(right)), _scale(left) * _scale(right)
        if scale == 1:
            return _multiply(first, second)
        return Way("Put the point in last", (f"{first} × {second} ÷ {scale}", f"{first * second} ÷ {scale}"))
    divisor, after = int(right * _scale(right)), _scale(Fraction(left) / right)
    whole = int(left * _scale(right) * after)
    if after > 1:
        idea = "Divide whole numbers, and put the point in last"
        return Way(idea, (f"{whole} ÷ {divisor} ÷ {after}", f"{whole // divisor} ÷ {after}"))
    return _divide(whole, divisor) if scale == 1 else Way("Move both points", (f"{whole} ÷ {divisor}",))


def for_missing(left: Exact, sign: str, right: Exact, result: Exact, blank: int) -> Way:
    """`blank` is 0 for the left number and 1 for the right."""
    undo = {"+": "−", "−": "+", "×": "÷", "÷": "×"}[sign]
    if blank and sign in "−÷":
        first, sign, second = left, sign, result
    else:
        first, sign, second = result, undo, left if blank else right
    turned = f"{signed(first)} {sign} {signed(second)}"
    return Way("Turn it round", (turned, *for_decimals(first, sign, second).steps))


def for_fractions(left: Fraction, sign: str, right: Fraction) -> Way:
    if sign in "+−":
        common = math.lcm(left.denominator, right.denominator)
        return Way(f"Put both over {common}", (f"({left * common} {sign} {right * common}) ÷ {common}",))
    other = right if sign == "×" else 1 / right
    product = f"({left.numerator} × {other.numerator}) ÷ ({left.denominator} × {other.denominator})"
    if sign == "×":
        return Way("Tops times tops, over bottoms times bottoms", (product,))
    return Way("Turn the second one over, and multiply", (f"{left} × {other}", product))


def for_share(share: Fraction, whole: Exact, idea: str = "Divide first") -> Way:
    part = Fraction(whole) / share.denominator
    if share.numerator == 1:
        return Way(idea, (f"{signed(whole)} ÷ {share.denominator}",))
    return Way(
        idea, (f"{signed(whole)} ÷ {share.denominator} × {share.numerator}", f"{signed(part)} × {share.numerator}")
    )


def for_percentage(percent: Exact, whole: int) -> Way:
    if percent in _AS_FRACTIONS:
        return for_share(Fraction(percent) / 100, whole, f"{signed(percent)}% is {Fraction(percent) / 100}")
    if whole in _AS_FRACTIONS:
        return for_share(Fraction(whole, 100), percent, f"It is the same as {whole}% of {signed(percent)}")
    if percent >= 80:
        sign, change = "+" if percent > 100 else "−", abs(Fraction(percent) - 100)
        step = f"{whole} {sign} {signed(change * whole / 100)}"
        return Way(f"It is all of it, {'and' if percent > 100 else 'less'} {signed(change)}%", (step,))
    if percent % 5:
        return Way("Start from 1%", (f"{signed(percent)} × {signed(Fraction(whole, 100))}",))
    tenth, tens = Fraction(whole, 10), percent // 10
    parts = [f"{tens} × {signed(tenth)}" if tens > 1 else signed(tenth)] * bool(tens)
    parts += [f"{signed(tenth)} ÷ 2"] * bool(percent % 10)
    return Way(f"Start from 10%, which is {signed(tenth)}", (" + ".join(parts),))
