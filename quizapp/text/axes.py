"""Scales with round-number ticks, measured in the cells of a terminal."""

import math
import sys
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

_LARGEST = sys.float_info.max
_FINEST = 1e-300


class Axis(NamedTuple):
    """`place` maps a value to cells from the centre of the first cell, and `ticks` labels some cells."""

    cells: int
    place: Callable[[float], float]
    ticks: dict[int, str]


def tick_text(value: Decimal) -> str:
    if not value:
        return "0"
    value = value.normalize()
    if not -6 < value.adjusted() < 9:
        return f"{value:e}".replace("e+", "e")
    return f"{value:,f}" if abs(value) >= 10_000 else f"{value:f}"


def _with_room(low: float, high: float) -> tuple[float, float]:
    """The range, widened if its ends are too close to tell apart."""
    size = max(abs(low), abs(high))
    if high - low > max(size * 1e-9, _FINEST):
        return low, high
    room = max(size / 10, _FINEST) if size else 1.0
    return max(low - room, -_LARGEST), min(high + room, _LARGEST)


def _round_steps(low: float, high: float, digits: str = "125") -> Iterator[Decimal]:
    """Rising steps, from about a hundredth of the range to more than all of it."""
    power = math.floor(math.log10(high / 2 - low / 2))
    return (Decimal(digit).scaleb(power + shift) for shift in range(-2, 3) for digit in digits)


def _multiples(step: Decimal, low: float, high: float) -> list[Decimal]:
    first, last = math.ceil(Decimal(repr(low)) / step), math.floor(Decimal(repr(high)) / step)
    return [step * count for count in range(first, last + 1)]


def upright_axis(low: float, high: float, rows: int) -> Axis:
    """The tightest scale on which every tick is exactly at the centre of a row."""
    low, high = _with_room(low, high)
    bottom, top = Decimal(repr(low)), Decimal(repr(high))
    gaps = (1, 2) if rows < 7 else (2, 3, 4) if rows < 16 else (3, 4, 5, 6)
    # With few rows, steps of 1, 2 and 5 alone can leave half of them empty.
    steps = _round_steps(low, high, "12345" if rows < 7 else "125")
    for per_row, gap, step in sorted((step / gap, gap, step) for step in steps for gap in gaps):
        first, last = math.floor(bottom * gap / step), math.ceil(top * gap / step)
        spare = rows - 1 - (last - first)
        if spare < 0:
            continue
        first -= min(spare // 2, first) if low >= 0 else spare // 2
        labelled = [row for row in range(rows) if (first + row) % gap == 0]
        if len(labelled) > 1:
            ticks = {row: tick_text(step * ((first + row) // gap)) for row in labelled}
            return Axis(rows, _linear(float(min(per_row, Decimal(_LARGEST))), first), ticks)
    return Axis(rows, _stretched(low, high, rows), {})


def _linear(per_cell: float, first: int) -> Callable[[float], float]:
    return lambda value: value / per_cell - first


def _stretched(low: float, high: float, cells: int) -> Callable[[float], float]:
    # Halved, so that the difference of two vast numbers cannot overflow.
    return lambda value: (value / 2 - low / 2) / (high / 2 - low / 2) * (cells - 1)


def level_axis(low: float, high: float, columns: int, whole: bool = False) -> Axis:
    """A scale across the full width, with as many ticks as read easily. `whole` keeps them to whole numbers."""
    low, high = _with_room(low, high)
    place = _stretched(low, high, columns)
    ticks: dict[int, str] = {}
    for step in _round_steps(low, high):
        apart = float(step / (Decimal(high) - Decimal(low))) * (columns - 1)
        if (whole and step < 1) or apart < min(6, columns / 4):
            continue
        found = {round(place(float(value))): tick_text(value) for value in _multiples(step, low, high)}
        ticks = found or ticks
        if all(right - left >= max(len(found[left]), len(found[right])) + 2 for left, right in pairwise(found)):
            break
    return Axis(columns, place, ticks)


def anchored_axis(anchor: float, label: str, low: float, high: float, rows: int) -> Axis:
    """An upright scale moved by under half a row, so that a line drawn at `anchor` is exactly where it belongs."""
    _, place, ticks = upright_axis(low, high, rows)
    row = round(place(anchor))
    shift = place(anchor) - row
    return Axis(rows, lambda value: place(value) - shift, {**ticks, row: label})


def percent_axis(_low: float, high: float, rows: int) -> Axis:
    """A scale for bars that stand on the axis: a row's label is the height of a bar that just fills it."""
    steps = (Decimal(step).scaleb(power) for power in range(-2, 3) for step in ("1", "1.5", "2", "2.5", "3", "4", "5"))
    step = next(step for step in steps if step * rows >= high)
    ticks = {row: tick_text(step * (row + 1)) + "%" for row in range(rows > 3, rows, 1 + (rows > 3))}
    return Axis(rows, _linear(float(step), 1), ticks)


def count_axis(most: int, columns: int) -> Axis:
    """A logarithmic scale from 1, with a tick at each power of ten."""
    decades = math.log10(max(most, 10))

    def place(count: float) -> float:
        return math.log10(count) / decades * (columns - 1)

    names = ("1", "10", "100", "1k", "10k", "100k", "1M", "10M")[: math.floor(decades) + 1]
    return Axis(columns, place, {round(place(10**power)): name for power, name in enumerate(names)})
