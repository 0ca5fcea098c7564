"""One private character stands for each placeholder, formula and picture while the text around it is parsed."""

import re

from quizapp.text.lines import inert

_FIRST_VALUE = 0xF0000
_FIRST_FORMULA = 0x100000

VALUE_MARKS = "\U000f0000-\U000fffff"
ALL_MARKS = "\U000f0000-\U0010ffff"
MARK = re.compile(f"([{ALL_MARKS}])")


def safe(text: str) -> str:
    """Text from outside, with nothing in it that could pass for a mark or a control code."""
    return MARK.sub("\ufffd", inert(text))


def value_mark(index: int) -> str:
    return chr(_FIRST_VALUE + index)


def formula_mark(index: int) -> str:
    return chr(_FIRST_FORMULA + index)


def value_index(text: str) -> int | None:
    return ord(text) - _FIRST_VALUE if len(text) == 1 and _FIRST_VALUE <= ord(text) < _FIRST_FORMULA else None


def formula_index(text: str) -> int | None:
    return ord(text) - _FIRST_FORMULA if len(text) == 1 and ord(text) >= _FIRST_FORMULA else None
