"""Helpers that build paths and shaded regions, which stand on two axes."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from quizapp.core.pictures import Named, Paths, Point, Region
from quizapp.solver.presentation import at_most, label

PATHS, LEVELS, MARKS, POINTS, TICKS = 3, 4, 12, 500, 8
_NUMBER = int | Fraction | float
_RISES = {"U": 1, "H": 1, "+": 1, "D": -1, "T": -1, "-": -1, "−": -1, "0": 0}
_TURNS = {"R": (1, 0), "E": (1, 0), "L": (-1, 0), "W": (-1, 0), "U": (0, 1), "N": (0, 1), "D": (0, -1), "S": (0, -1)}
# Two samples each way for a cell of the terminal, which is about twice as tall as it is wide.
_SAMPLES_UP, _SAMPLES_ACROSS_A_SQUARE = 26, 58
_SLICES = 4
# An edge of the rectangle is often where a formula divides by zero, or where < and ≤ differ.
_INSIDE = 1e-9


def _named(things: Any, most: int, what: str) -> list[tuple[str, Any]]:
    pairs = things if isinstance(things, Mapping) else (("", thing) for thing in things)
    return [(label(name), thing) for name, thing in at_most(pairs, most, "a picture", what)]


def _is_point(thing: Any) -> bool:
    return isinstance(thing, tuple | list) and len(thing) == 2 and all(isinstance(part, _NUMBER) for part in thing)


def _point(thing: Any) -> Point:
    if not _is_point(thing) or not all(abs(part) < 1e100 for part in thing):
        raise ValueError(f"a point is two finite numbers, (x, y), not {thing!r:.40}")
    return float(thing[0]), float(thing[1])


def _marks(marks: Any) -> Named:
    named = _named(marks if isinstance(marks, Mapping) else {"": marks} if marks else {}, MARKS, "names for marks")
    listed = ((name, [each] if _is_point(each) or not isinstance(each, Iterable) else each) for name, each in named)
    return tuple((name, tuple(map(_point, at_most(each, POINTS, "a mark", "points")))) for name, each in listed)


def path(
    steps: Any, *, start: Any = None, levels: Any = (), marks: Any = (), x: Any = None, y: Any = None, title: str = ""
) -> Paths:
    named = _named(steps if isinstance(steps, Mapping) else [steps], PATHS, "paths")
    spelled = {letter for _, each in named if isinstance(each, str) for letter in each.upper().replace(" ", "")}
    by_turns = bool(spelled & (_TURNS.keys() - _RISES.keys())) or (not spelled and _is_point(start))
    paths = tuple((name, _points(each, start, by_turns)) for name, each in named)
    moves = [(b[0] - a[0], b[1] - a[1]) for _, points in paths for a, b in pairwise(points)]
    along_streets = all(0 in move and sum(move) % 1 == 0 for move in moves)
    on_streets = by_turns or not moves or (along_streets and any(up for _, up in moves))
    marked = _marks(marks)
    xs = sorted({across for _, points in (*paths, *marked) for across, _ in points})
    if not xs:
        raise ValueError("a path needs a point")
    levels = [levels] if isinstance(levels, _NUMBER) or callable(levels) else levels
    lines = tuple((name, _level(level, xs)) for name, level in _named(levels, LEVELS, "levels"))
    x = ("" if on_streets else "step") if x is None else x
    return Paths(label(title), label(x), label(y), on_streets, paths, lines, marked)


def _points(steps: Any, start: Any, by_turns: bool) -> tuple[Point, ...]:
    if not isinstance(steps, Iterable):
        raise ValueError('a path is a string of steps such as "UUD" or "RRU", or a list of heights or of (x, y)')
    given = at_most(steps.upper().replace(" ", "") if isinstance(steps, str) else steps, POINTS, "a path", "points")
    if not isinstance(steps, str):
        return tuple(_point((at, each) if isinstance(each, _NUMBER) else each) for at, each in enumerate(given))
    moves = _TURNS if by_turns else {letter: (1, rise) for letter, rise in _RISES.items()}
    if unknown := [letter for letter in given if letter not in moves]:
        raise ValueError(f"`{unknown[0]}` is not a step: a walk has U D, H T or + - 0, and a route R L U D or E W N S")
    first = _point((0, start or 0) if start is None or isinstance(start, _NUMBER) else start)
    return tuple(
        accumulate(map(moves.__getitem__, given), lambda at, by: (at[0] + by[0], at[1] + by[1]), initial=first)
    )


def _level(level: Any, xs: list[float]) -> tuple[Point, ...]:
    if not (callable(level) or isinstance(level, _NUMBER)):
        raise ValueError("a level is a height, or a function of x such as lambda x: x + 1")
    if not callable(level):
        return _point((xs[0], level)), _point((xs[-1], level))
    return tuple(_point((at, level(int(at) if at.is_integer() else at))) for at in xs)


def region(
    shaded: Any, x: Any = (0, 1), y: Any = None, *, labels: Any = ("x", "y"), marks: Any = (), title: str = ""
) -> Region:
    named = _named(shaded if isinstance(shaded, Mapping) else [shaded], 2, "shadings")
    tests = [test for _, test in named]
    if not tests or not all(map(callable, tests)):
        raise ValueError("a region is a function such as lambda x, y: x + y < 1, or a dict of one or two with names")
    if not isinstance(labels, tuple | list) or len(labels) != 2:
        raise ValueError('`labels` names the two axes, as in labels=("you", "your friend")')
    xs, ys = _ticks(x), _ticks(x if y is None else y)
    shape = min(2, max(0.6, (xs[-1] - xs[0]) / (ys[-1] - ys[0])))
    # Sides that differ vastly are in different units, and so have no true shape.
    shape = shape if 1 / 5 < (xs[-1] - xs[0]) / (ys[-1] - ys[0]) < 5 else 1.4
    columns = _centres(xs, 4 * int(_SAMPLES_ACROSS_A_SQUARE * shape / 4) + 2)
    samples = tuple(
        "".join(str(sum(bool(test(across, up)) << bit for bit, test in enumerate(tests))) for across in columns)
        # Off centre by a hair, so that a diagonal never falls exactly on the samples.
        for up in (centre + _INSIDE * (ys[-1] - ys[0]) for centre in reversed(_centres(ys, _SAMPLES_UP)))
    )
    shares = [step / _SLICES for step in range(_SLICES + 1)]
    slices = tuple(
        (_along(xs, share), tuple(_stretches(test, _along(xs, _within(share)), ys) for test in tests))
        for share in shares
    )
    marked = _marks(marks)
    if not all(xs[0] <= a <= xs[-1] and ys[0] <= b <= ys[-1] for _, points in marked for a, b in points):
        raise ValueError("a mark is outside the rectangle: widen `x` or `y`")
    names = tuple(name for name, _ in named)
    return Region(label(title), label(labels[0]), label(labels[1]), xs, ys, names, samples, slices, marked)


def _ticks(side: Any) -> tuple[float, ...]:
    given = (0, side) if isinstance(side, _NUMBER) else at_most(side, TICKS, "an axis", "ticks")
    if not all(isinstance(tick, _NUMBER) and math.isfinite(tick) for tick in given) or len(set(map(float, given))) < 2:
        raise ValueError("`x` and `y` each give two different ends, as in x=(0, 60); name the axes with `labels`")
    return tuple(sorted(set(map(float, given))))


def _along(ticks: tuple[float, ...], share: float) -> float:
    return ticks[0] + (ticks[-1] - ticks[0]) * share


def _within(share: float) -> float:
    return min(1 - _INSIDE, max(_INSIDE, share))


def _centres(ticks: tuple[float, ...], count: int) -> list[float]:
    return [_along(ticks, (step + 0.5) / count) for step in range(count)]


def _stretches(test: Callable[[float, float], Any], x: float, ys: tuple[float, ...]) -> tuple[Point, ...]:
    """Where the test holds on one upright line, with each end found by halving."""

    def holds(share: float) -> bool:
        return bool(test(x, _along(ys, _within(share))))

    probes = [(step / _SAMPLES_UP, holds(step / _SAMPLES_UP)) for step in range(_SAMPLES_UP + 1)]
    ends = [0.0] * probes[0][1]
    for (low, before), (high, after) in pairwise(probes):
        if before != after:
            for _ in range(16):
                middle = (low + high) / 2
                low, high = (middle, high) if holds(middle) == before else (low, middle)
            ends.append((low + high) / 2)
    ends += [1.0] * probes[-1][1]
    pairs = zip(ends[::2], ends[1::2], strict=True)
    return tuple((_along(ys, low), _along(ys, high)) for low, high in pairs if high - low > 1e-4)
