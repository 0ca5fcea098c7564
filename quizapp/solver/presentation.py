"""Helpers that build words, tables and charts for a file's text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from quizapp.core.numbers import FORMATS, show
from quizapp.core.values import Bars, Figure, Plot, Table
from quizapp.solver.limits import FIGURE_ROWS

_LONGEST_LABEL = 200


def fmt(value: Any, spec: str = "") -> str:
    if spec and not FORMATS.fullmatch(spec):
        raise ValueError(f"{spec!r} is not a format: use '$', '%', 'frac' or places such as '.3'")
    return show(tuple(value) if isinstance(value, list | range) else value, spec)


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def listed(things: Iterable[Any], last: str = "and") -> str:
    *others, final = [fmt(thing) for thing in things]
    return f"{', '.join(others)} {last} {final}" if others else final


def label(value: Any, spec: str = "") -> str:
    """The words on a part of a picture."""
    if callable(value) or isinstance(value, Figure | Mapping | Iterator):
        raise ValueError(f"a label is text or a number, not a {type(value).__name__.lower()}")
    text = "" if value is None else fmt(tuple(sorted(value)) if isinstance(value, set | frozenset) else value, spec)
    if len(text) > _LONGEST_LABEL:
        raise ValueError(f"a label holds at most {_LONGEST_LABEL} characters: say the rest in the text")
    return text


def at_most(things: Any, most: int, holder: str, what: str) -> list[Any]:
    """The things in a list, or a dict's pairs. An endless supply is refused too."""
    if not isinstance(things, Iterable):
        raise ValueError(f"{holder} needs a list of {what}, not {things!r:.40}")
    taken = list(islice(things.items() if isinstance(things, Mapping) else things, most + 1))
    if len(taken) > most:
        raise ValueError(f"{holder} holds at most {most} {what}")
    return taken


def _rows(rows: Iterable[Any]) -> list[Any]:
    return at_most(rows, FIGURE_ROWS, "a table or chart", "rows or points")


def table(headers: Sequence[Any], rows: Iterable[Sequence[Any]], formats: Sequence[str] = ()) -> Table:
    specs = list(formats) or [""] * len(headers)
    body = _rows(rows)
    if not headers or any(len(row) != len(headers) for row in [specs, *body]):
        raise ValueError(f"the table has {len(headers)} headers, so each row and `formats` needs as many entries")
    return Table(tuple(map(fmt, headers)), tuple(tuple(map(fmt, row, specs)) for row in body))


def bars(lengths: Iterable[Any], title: str = "", format: str = "") -> Bars:
    return Bars(str(title), tuple((fmt(label), float(size), fmt(size, format)) for label, size in _rows(lengths)))


def plot(curves: Iterable[Any], x: str, y: str) -> Plot:
    series = ((str(name), tuple((float(a), float(b)) for a, b in _rows(points))) for name, points in _rows(curves))
    return Plot(str(x), str(y), tuple(series))
