"""Helpers that build words, tables and charts for a file's text."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from quizapp.core.numbers import FORMATS, show
from quizapp.core.values import Bars, Plot, Table
from quizapp.solver.limits import FIGURE_ROWS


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


def _rows(rows: Iterable[Any]) -> list[Any]:
    taken = list(islice(rows.items() if isinstance(rows, Mapping) else rows, FIGURE_ROWS + 1))
    if len(taken) > FIGURE_ROWS:
        raise ValueError(f"a table or chart holds at most {FIGURE_ROWS} rows or points")
    return taken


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
