"""Walks over time and routes on a lattice, with their levels and marked points."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from quizapp.core.pictures import Paths, Point
from quizapp.text.axes import Axis, level_axis, upright_axis
from quizapp.text.canvas import Canvas, one_line, packed
from quizapp.text.charts import series_style
from quizapp.text.lines import Line, Span, cells
from quizapp.text.pictures.marks import MARK_STYLE, marks_key, number, place, tell_marks, with_glyphs
from quizapp.text.pictures.sheet import DOUBLE, HEAVY, ROUND, Sheet

_ROWS = 15
_SCALED_ROWS = 12
_VERTICES = "●○×"
_PENS = (HEAVY, ROUND, DOUBLE)
_LEVEL = "series4"
_TOLD_POINTS = 40


def _is_flat(points: Sequence[Point]) -> bool:
    return len({y for _, y in points}) == 1


def _whole_axis(low: float, high: float, each: int, least_apart: int) -> Axis:
    """Every whole number is exactly on a cell."""
    step = next(step for step in (1, 2, 5, 10, 20, 50) if step * each >= least_apart)
    ticks = {int(value - low) * each: str(value) for value in range(int(low), int(high) + 1) if value % step == 0}
    return Axis(int(high - low) * each + 1, lambda value: (value - low) * each, ticks)


def _axes(paths: Paths, columns: int) -> tuple[Axis, Axis, bool]:
    """Both axes, and whether whole numbers fall on cells."""
    points = [point for _, each in (*paths.paths, *paths.marks) for point in each]
    # A sloping barrier is cut off at the edge of the streets; anywhere else the picture grows to hold it.
    levels = [point for _, each in paths.levels if _is_flat(each) or not paths.on_streets for point in each]
    xs, ys = [x for x, _ in points], [y for _, y in points + levels]
    left, right, bottom, top = min(xs), max(max(xs), min(xs) + 1), min(ys) // 1, -(-max(ys) // 1)
    whole_x = all(x.is_integer() and abs(x) < 1e6 for x in xs) and right - left < columns
    whole_y = all(y.is_integer() and abs(y) < 1e6 for _, y in points) and top - bottom < _ROWS
    up = 2 if 2 * (top - bottom) < _ROWS else 1
    across = min(
        int((columns - 1) // (right - left)), 2 * up + 1 if paths.on_streets else 4 if whole_y and up == 1 else 6
    )
    room = max(len(f"{end:.0f}") for end in (left, right)) + 2
    x_axis = _whole_axis(left, right, across, room) if whole_x else level_axis(left, max(xs), columns)
    y_axis = _whole_axis(bottom, top, up, 1) if whole_y else upright_axis(min(ys), max(ys), _SCALED_ROWS)
    return x_axis, y_axis, whole_x and whole_y and across > 1


def draw_paths(paths: Paths, width: int) -> list[Line]:
    flat = {one_line(name) for name, points in paths.levels if _is_flat(points)}
    beside = max((cells(name) + 1 for name in flat if name), default=0)
    gutter = max(map(len, _axes(paths, width)[1].ticks.values()), default=0)
    x_axis, y_axis, exact = _axes(paths, max(10, width - gutter - 3 - beside))
    # One cell of margin keeps the start off the axis.
    x_place, last = x_axis.place, x_axis.cells
    x_axis = Axis(last + 2 + beside, lambda x: x_place(x) + 1, {at + 1: tick for at, tick in x_axis.ticks.items()})
    labels = (paths.x_label, paths.y_label)
    size = (max(gutter + 1 + x_axis.cells, *(cells(label) + 2 for label in labels)), 2 * _ROWS)
    canvas = Canvas(size, labels, [], lambda _: x_axis, (0, 1), lambda *_: y_axis)
    on_streets = paths.on_streets and exact
    key = _draw_levels(canvas, paths, last)
    if on_streets:
        _draw_corners(canvas, paths, last)
    for index, (_, points) in reversed(list(enumerate(paths.paths))):
        (_draw_route if on_streets else _draw_walk)(canvas, points, index)
    for glyph, _, points in with_glyphs(paths.marks):
        for point in points:
            canvas.put(*_cell(canvas, point), glyph, MARK_STYLE)
    names = [
        [
            Span((_PENS[index][4] * 2 if on_streets else _VERTICES[index]) + " ", series_style(index)),
            Span(one_line(name)),
        ]
        for index, (name, _) in enumerate(paths.paths)
        if name
    ]
    return [*canvas.lines(), *packed([*names, *key, *marks_key(paths.marks)], width)]


def _cell(canvas: Canvas, point: Point) -> tuple[int, int]:
    return round(canvas.x.place(point[0])), canvas.row_of(point[1])


def _draw_levels(canvas: Canvas, paths: Paths, last: int) -> list[Line]:
    """A flat level is named at its end. Returns the key to the others."""
    key, named = [], set()
    for name, points in paths.levels:
        name, row = one_line(name), canvas.row_of(points[0][1])
        if _is_flat(points):
            canvas.write(0, row, "╌" * (last + 2), _LEVEL)
        else:
            canvas.curve(points, _LEVEL)
        if _is_flat(points) and row not in named:
            canvas.write(last + 3, row, name, _LEVEL)
            named.add(row)
        elif name:
            key.append([Span("╌╌ " if _is_flat(points) else "⡠⠊ ", _LEVEL), Span(name)])
    return key


def _draw_corners(canvas: Canvas, paths: Paths, last: int) -> None:
    across, up = (round(axis.place(1) - axis.place(0)) for axis in (canvas.x, canvas.y))
    for column in range(1, last + 1, across):
        for row in range(0, canvas.y.cells, up):
            canvas.put(column, row, "·", "muted")


def _draw_route(canvas: Canvas, points: Sequence[Point], index: int) -> None:
    corners = [_cell(canvas, point) for point in points]
    sheet = Sheet()
    if corners[1:]:
        sheet.line(*((column, -row) for column, row in corners), pen=_PENS[index])
    for (column, row), (glyph, _) in sheet.cells.items():
        canvas.put(column, -row, glyph, series_style(index))
    for corner in (*corners[:1], *corners[-1:]):
        canvas.put(*corner, _VERTICES[index], series_style(index))


def _draw_walk(canvas: Canvas, points: Sequence[Point], index: int) -> None:
    canvas.curve(points, series_style(index))
    # Where steps are crowded, a glyph on each would hide the line.
    every = 1 if 2 * (len(points) - 1) <= canvas.x.cells else len(points) // 6 + 1
    for point in points[::-every]:
        canvas.put(*_cell(canvas, point), _VERTICES[index], series_style(index))


def tell_paths(paths: Paths) -> list[tuple[int, str]]:
    x_label, y_label = (
        one_line(paths.x_label) or "x",
        one_line(paths.y_label) or ("y" if paths.on_streets else "height"),
    )
    told = [(0, f"{'A lattice' if paths.on_streets else 'A walk'}, with points given as ({x_label}, {y_label}).")]
    for name, points in paths.paths:
        if len(points) > 1 or (points and name):
            words = _route(points) if paths.on_streets else _walk(points, y_label)
            told.append((0, f"- {one_line(name) or 'The path'}: {words}."))
    for name, points in paths.levels:
        ends = f"from {place(points[0])} to {place(points[-1])}"
        told.append(
            (0, f"- {one_line(name) or 'A line'}: {f'level at {number(points[0][1])}' if _is_flat(points) else ends}.")
        )
    return told + tell_marks(paths.marks)


def _route(points: Sequence[Point]) -> str:
    moves = [
        (("right" if c > a else "left") if c != a else ("up" if d > b else "down"), abs(c - a + d - b))
        for (a, b), (c, d) in pairwise(points)
    ]
    legs = [f"{way} {number(sum(size for _, size in leg))}" for way, leg in groupby(moves, lambda move: move[0])]
    return (
        ", ".join([f"from {place(points[0])}", *legs, f"to {place(points[-1])}"]) if legs else f"at {place(points[0])}"
    )


def _walk(points: Sequence[Point], y_label: str) -> str:
    ends = f"from {place(points[0])} to {place(points[-1])}"
    if len(points) > _TOLD_POINTS:
        low, high = (pick(points, key=lambda point: point[1]) for pick in (min, max))
        return f"{ends}, lowest at {place(low)} and highest at {place(high)}"
    if all(later[0] - point[0] == 1 for point, later in pairwise(points)):
        return f"{ends}, with {y_label} {', '.join(number(y) for _, y in points)}"
    return "through " + ", ".join(map(place, points))
