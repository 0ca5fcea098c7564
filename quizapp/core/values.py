"""The values that a question file draws and computes, and their written forms."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from quizapp.core.pictures import Picture

Number: TypeAlias = int | Fraction | float


class Table(NamedTuple):
    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Bars(NamedTuple):
    """One bar for each (label, length, the length as text)."""

    title: str
    bars: tuple[tuple[str, float, str], ...]


class Plot(NamedTuple):
    """One curve for each (name, points)."""

    x_label: str
    y_label: str
    series: tuple[tuple[str, tuple[tuple[float, float], ...]], ...]


Figure: TypeAlias = Table | Bars | Plot | Picture
Value: TypeAlias = "Number | str | Figure | tuple[Value, ...] | None"
Values: TypeAlias = Mapping[str, Value]

_FRACTION = re.compile(r"\s*-?\d{1,100}\s*/\s*0*[1-9]\d{0,100}\s*", re.ASCII)


def tidy(number: Fraction) -> int | Fraction:
    """A whole fraction as an int, so that it can count and index."""
    return number.numerator if number.denominator == 1 else number


def from_plain(plain: Any) -> Value:
    """Read a value as TOML and the attempt log write it: "1/3" is a fraction, and a list stays together."""
    if isinstance(plain, str) and _FRACTION.fullmatch(plain):
        return tidy(Fraction(plain.replace(" ", "")))
    if isinstance(plain, list | tuple):
        return tuple(from_plain(part) for part in plain)
    if isinstance(plain, Fraction):
        return tidy(plain)
    if isinstance(plain, int | str):
        return plain
    raise ValueError(f"a value is a number, text or a list of those, not {plain}")


def to_plain(value: Value) -> Any:
    if isinstance(value, tuple):
        return [to_plain(part) for part in value]
    return to_whole_or_text(value) if isinstance(value, Fraction) else value


def to_whole_or_text(number: Fraction) -> int | str:
    return number.numerator if number.denominator == 1 else str(number)


def values_key(values: Values) -> str:
    """A set of values as JSON that is equal for equal sets."""
    return json.dumps({name: to_plain(value) for name, value in values.items()}, sort_keys=True)


def values_from_key(key: str) -> dict[str, Value]:
    return {name: from_plain(plain) for name, plain in json.loads(key).items()}


def written(value: Value) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, tuple):
        return json.dumps(to_plain(value), ensure_ascii=False)
    return str(value).lower() if isinstance(value, bool) else str(value)


def describe(values: Values) -> str:
    return ", ".join(f"{name}={written(value)}" for name, value in values.items())
