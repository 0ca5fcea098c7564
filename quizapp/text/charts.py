"""Bars, plots and sparklines as lines of text."""

import math
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from quizapp.core.numbers import decimal
from quizapp.core.values import Bars, Plot, Table
from quizapp.text.axes import Axis, level_axis
from quizapp.text.canvas import Canvas, Point, clipped, one_line, shortened
from quizapp.text.lines import Line, Span, wrap

GLYPHS = "●▲■◆○△□◇"
RISING = " ▁▂▃▄▅▆▇█"
TABLE_ROWS = 12
_EIGHTHS = ("", *"▏▎▍▌▋▊▉")
# Fonts have only an eighth and a half that hug the right of a cell.
_LEFTWARD_EIGHTHS = ("", *"▕▕▐▐▐██")
_GLYPH_EVERY = 12


def draw_bars(bars: Bars, width: int) -> list[Line]:
    title = one_line(bars.title)
    lines = list(wrap([Span(title, "bold")], width)) if title else []
    if not bars.bars:
        return [*lines, clipped([Span("Nothing to show", "muted")], width)]
    labels = [one_line(label) for label, _, _ in bars.bars]
    texts = [one_line(text) for _, _, text in bars.bars]
    lengths = [length if math.isfinite(length) else 0.0 for _, length, _ in bars.bars]
    text_width = min(max(map(cell_len, texts)), width // 2)
    label_width = min(max(map(cell_len, labels)), (width - text_width - 3) // 2)
    left, eighths = _bar_sizes(lengths, max(2, width - label_width - text_width - 3))
    for label, text, size in zip(labels, texts, eighths, strict=True):
        whole, part = divmod(abs(size), 8)
        leftward = _LEFTWARD_EIGHTHS[part] + "█" * whole if size < 0 else ""
        line = [
            Span(set_cell_size(shortened(label, label_width), label_width) + " " * (1 + left - len(leftward))),
            Span(leftward, "series2"),
            Span("│", "muted"),
            Span("█" * whole + _EIGHTHS[part] if size > 0 else "", "series1"),
            Span(" " + text),
        ]
        lines.append(clipped(line, width))
    return lines


def _bar_sizes(lengths: Sequence[float], room: int) -> tuple[int, list[int]]:
    """The cells left of zero, and each bar in eighths of a cell. Only a length of 0 draws nothing."""
    longest = max(map(abs, lengths)) or 1.0
    shares = [length / longest for length in lengths]
    below, above = max(0, -min(shares)), max(0, max(shares))
    left = round(room * below / (below + above or 1))
    left = max(int(min(lengths) < 0), min(left, room - (max(lengths) > 0)))
    scale = 8 * min(left / below if below else room, (room - left) / above if above else room)
    sizes = [max(1, round(abs(share) * scale)) for share in shares]
    return left, [size * ((length > 0) - (length < 0)) for size, length in zip(sizes, lengths, strict=True)]


def series_style(index: int) -> str:
    return f"series{index % 4 + 1}"


def series_key(index: int, name: str) -> Line:
    return [Span(GLYPHS[index % len(GLYPHS)] + " ", series_style(index)), Span(one_line(name))]


def draw_curves(canvas: Canvas, curves: Sequence[Sequence[Point]]) -> None:
    """Each curve with its glyph at intervals, staggered so that curves which coincide all show."""
    crossed = [canvas.curve(points, series_style(index)) for index, points in enumerate(curves)]
    every = max(len(curves), min(_GLYPH_EVERY, canvas.x.cells // 3))
    for index, rows in enumerate(crossed):
        columns = sorted(rows, reverse=True)
        for column in columns[index * every // len(curves) :: every] or columns[:1]:
            canvas.put(column, rows[column], GLYPHS[index % len(GLYPHS)], series_style(index))


def _finite(points: Sequence[Point]) -> list[Point]:
    return [(float(x), float(y)) for x, y in points if math.isfinite(x) and math.isfinite(y)]


def draw_plot(plot: Plot, width: int, height: int) -> list[Line]:
    curves = [_finite(points) for _, points in plot.series]
    xs = [x for points in curves for x, _ in points] or [0.0, 1.0]
    ys = [y for points in curves for _, y in points] or [0.0, 1.0]
    legend = [series_key(index, name) for index, (name, _) in enumerate(plot.series) if name]
    if not any(curves):
        legend = [[Span("Nothing to show", "muted")]]

    def x_axis(columns: int) -> Axis:
        return level_axis(min(xs), max(xs), columns, whole=all(x.is_integer() for x in xs))

    canvas = Canvas((width, height), (plot.x_label, plot.y_label), legend, x_axis, (min(ys), max(ys)))
    if "0" in canvas.y.ticks.values():
        canvas.rule(0, "┈", "muted")
    draw_curves(canvas, curves)
    return canvas.lines()


def as_table(figure: Bars | Plot) -> Table:
    """The figure's numbers as text. A curve with no point at a row's x has an empty cell there."""
    if isinstance(figure, Bars):
        rows = tuple((one_line(label), one_line(text)) for label, _, text in figure.bars)
        return Table((one_line(figure.title), "value"), rows)
    curves = [dict(_finite(points)) for _, points in figure.series]
    xs = sorted({x for curve in curves for x in curve})
    if len(xs) > TABLE_ROWS:
        # A stride that divides the range keeps round x values round.
        gaps = next((gaps for gaps in (10, 11, 9, 8) if (len(xs) - 1) % gaps == 0), TABLE_ROWS - 1)
        xs = [xs[round(row * (len(xs) - 1) / gaps)] for row in range(gaps + 1)]
    digits = next(digits for digits in range(4, 18) if len({_cell(x, digits) for x in xs}) == len(xs))
    y_label = one_line(figure.y_label)
    names = [one_line(name) for name, _ in figure.series]
    headers = [f"{name} ({y_label})" if name and y_label and name != y_label else name or y_label for name in names]
    return Table(
        (one_line(figure.x_label), *headers),
        tuple((_cell(x, digits), *(_cell(curve[x]) if x in curve else "" for curve in curves)) for x in xs),
    )


def _cell(value: float, digits: int = 4) -> str:
    """So many significant digits, or as many as the whole part has, free of floating-point dust."""
    return decimal(float(f"{value:.{max(digits, 12)}g}"), max(digits, len(f"{abs(value):.0f}") * (abs(value) < 1e15)))


def sparkline(values: Sequence[float]) -> str:
    """One block for each value, from the lowest to the highest; a gap where there is no finite value."""
    halves = [value / 2 for value in values if math.isfinite(value)]
    low, high = min(halves, default=0), max(halves, default=0)

    def block(value: float) -> str:
        return RISING[1 + round((value / 2 - low) / (high - low) * 7) if high > low else 4]

    return "".join(block(value) if math.isfinite(value) else " " for value in values)
