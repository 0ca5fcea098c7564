"""The key for an answer as a note states it. Where there is any doubt there is none, and the learner is the judge."""

import re
from dataclasses import dataclass
from fractions import Fraction

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.number import NumberKey
from quizapp.core.answers.typed_number import read
from quizapp.core.numbers import rational
from quizapp.core.values import Number

_LONGEST = 80
_LATEX = (
    (r"^(?:\$\$?|\\[(\[])(.+?)(?:\$\$?|\\[)\]])(?=\.?$| [a-z]+\.?$)", r"\1"),
    (r"\\[dt]?frac\s*\{([\d.]+)\}\s*\{([\d.]+)\}", r" \1/\2"),
    (r"\\[dt]?frac(\d)(\d)", r" \1/\2"),
    (r"\\(?:boxed|mathbf|textbf)\{([^{}]*)\}", r"\1"),
    (r"\\approx", "≈"),
    (r"\\(?=[%$])", ""),
)
# A range, a date, odds, a time or a list, which could be read as a sum or as one number.
_NOT_ONE_NUMBER = re.compile(r"^[^()^*/]*[\d%kM]\s*[-–—]\s*\$?\d|:|,(?!\d{3}\b)|!$|^0\d|\d/\d+/\d|^50/50$|\d\+$")
_COUNTED = re.compile(r"(.*\d) ((?!times|halves|\w+ths|thirds|quarters)[a-z]{2,}s)")
_DECIMALS = re.compile(r"\.(\d+)")


@dataclass(frozen=True)
class StatedKey(NumberKey):
    """A note that says 0.17 may have rounded, so whatever lies within `rounding` of it is right too."""

    rounding: Fraction = Fraction(0)

    def accepts(self, value: Number) -> bool:
        return super().accepts(value) or abs(rational(value) - rational(self.answer)) <= self.rounding


def stated_key(line: str) -> StatedKey | None:
    """For one line of Markdown that is a number and nothing else: 3.5, **1/6**, $\\frac{7}{2}$, 25% or 6 rolls."""
    if len(line) > _LONGEST:
        return None
    text = re.sub(r"^[*_`=]+(.+?)[*_`=]+(?=\.?$)", r"\1", line.strip())
    for pattern, plain in _LATEX:
        text = re.sub(pattern, plain, text).strip()
    text = text.removesuffix(".")
    if not re.search(r"\d", text) or _NOT_ONE_NUMBER.search(text) or re.match(r"[-+*] ", text):
        return None
    counted = _COUNTED.fullmatch(text)
    unit = "%" if text.endswith("%") and not re.search("[=≈]", text) else "$" if "$" in text else ""
    for number, its_unit in ((text, unit), *([(counted[1], counted[2])] if counted else ())):
        try:
            reading = read(number, its_unit)
        except Unreadable:
            continue
        decimals = _DECIMALS.findall(number) if reading.is_decimal and reading.digits > 1 else []
        is_plain = len(decimals) == 1 and not re.search(r"\d[eE^]", number)
        rounding = reading.scale / 10 ** len(decimals[0]) / 2 if is_plain else Fraction(0)
        return StatedKey(reading.value, its_unit, rounding=rounding)
    return None
