"""Values as JSON, between the app and the worker."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, get_args

from quizapp.core.values import Figure, Value, tidy
from quizapp.solver.limits import EXACT_BITS, LIST_DEPTH

FILENAME = "<question>"
_FIGURES: dict[str, Any] = {kind.__name__: kind for kind in get_args(Figure)}


class Source(NamedTuple):
    """Code or text, and the line of its file on which it starts."""

    text: str
    line: int


def encode(value: object, depth: int = 0) -> Any:
    if depth > LIST_DEPTH:
        raise ValueError(f"the result has lists nested past the limit of {LIST_DEPTH}")
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"the result is {value}, not a finite number")
        return value
    if isinstance(value, int | Fraction):
        if max(value.numerator.bit_length(), value.denominator.bit_length()) <= EXACT_BITS:
            return value.numerator if value.denominator == 1 else {"fraction": [value.numerator, value.denominator]}
        if not 1e-300 < abs(Fraction(value)) < 1e300:
            raise ValueError("the result has too many digits to show")
        return float(value)
    if isinstance(value, Figure):
        return {type(value).__name__: [encode(part, depth + 1) for part in value]}
    if isinstance(value, list | tuple | range):
        return [encode(part, depth + 1) for part in value]
    fix = "call it, with brackets" if callable(value) else "give a number, text or a list"
    raise ValueError(f"the result is a {'function' if callable(value) else type(value).__name__}: {fix}")


def decode(data: Any) -> Value:
    if isinstance(data, list):
        return tuple(decode(part) for part in data)
    if isinstance(data, dict):
        [(kind, parts)] = data.items()
        data = tidy(Fraction(*parts)) if kind == "fraction" else _FIGURES[kind](*map(decode, parts))
    value: Value = data
    return value


def encode_all(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: encode(value) for name, value in values.items()}
