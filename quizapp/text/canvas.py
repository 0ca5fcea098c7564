"""A grid of cells to draw curves on, and the frame of axes and legend that goes round it."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from rich.cells import cell_len, set_cell_size

from quizapp.core.numbers import true_minus
from quizapp.text.axes import Axis, upright_axis
from quizapp.text.lines import Line, Span, inert, width_of

Point = tuple[float, float]

_BRAILLE = 0x2800
# The bit of each dot in a braille cell, by column and then by row from the bottom.
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))
_FEWEST_ROWS = 3
_ROOMY_ROWS = 8


def one_line(label: str) -> str:
    return true_minus(" ".join(inert(label).split()))


def in_cells(text: str) -> list[str]:
    """One entry for each cell. An accent stays with its letter, and a wide character is followed by nothing."""
    entries: list[str] = []
    for character in text:
        if size := cell_len(character):
            entries += (character, "")[:size]
        elif entries:
            entries[-1] += character
    return entries


def shortened(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def clipped(line: Line, width: int) -> Line:
    kept = []
    for text, style in line:
        if text and width > 0:
            kept.append(Span(shortened(text, width), style))
        width -= cell_len(text)
    return kept


def packed(entries: Sequence[Line], width: int) -> list[Line]:
    lines: list[Line] = []
    for entry in filter(width_of, entries):
        if lines and width_of(lines[-1]) + 2 + width_of(entry) <= width:
            lines[-1] += [Span("  "), *entry]
        else:
            lines.append(clipped(entry, width))
    return lines


def _heading(entries: Sequence[Line], width: int, most: int) -> list[Line]:
    """The entries in at most so many lines, the longest cut short if they must be."""
    for each in range(width, 3, -1):
        lines = packed([clipped(entry, each) for entry in entries], width)
        if len(lines) <= most:
            break
    else:
        lines = packed(entries, width)
    return lines[:most]


class Canvas:
    """A chart of exactly `height` lines. Row 0 is at the bottom, and later marks cover earlier ones."""

    def __init__(
        self,
        size: tuple[int, int],
        labels: tuple[str, str],
        legend: Sequence[Line],
        x_axis: Callable[[int], Axis],
        y_range: tuple[float, float],
        y_axis: Callable[[float, float, int], Axis] = upright_axis,
    ) -> None:
        self._width, self._height = size
        x_label, y_label = map(one_line, labels)
        up = [Span(f"↑ {y_label}" if y_label else "", "muted")]
        across = [Span(f"{x_label} →" if x_label else "", "muted")]
        most = max(1, min(self._height - 2 - _FEWEST_ROWS, self._height // 3))
        self._above = _heading([up, *legend], self._width, most)
        self._below: list[Line] = []
        if x_label and self._height - len(self._above) - 3 >= _ROOMY_ROWS:
            self._below = [[Span(" " * (self._width - width_of(across))), *across]]
        else:
            self._above = _heading([up, across, *legend], self._width, most)
        self.y = y_axis(*y_range, max(1, self._height - len(self._above) - len(self._below) - 2))
        self._gutter = max(map(len, self.y.ticks.values()), default=0)
        self.x = x_axis(max(2, self._width - self._gutter - 1))
        self._cells = [[(" ", "")] * self.x.cells for _ in range(self.y.cells)]

    def put(self, column: int, row: int, glyph: str, style: str) -> None:
        if 0 <= column < self.x.cells and 0 <= row < self.y.cells:
            self._cells[row][column] = (glyph, style)

    def write(self, column: int, row: int, text: str, style: str) -> None:
        for offset, glyph in enumerate(in_cells(true_minus(text))):
            self.put(column + offset, row, glyph, style)

    def row_of(self, y: float) -> int:
        """The row of a value; -1 or the number of rows if it is off the scale."""
        return round(max(-1, min(self.y.cells, self.y.place(y))))

    def rule(self, y: float, glyph: str, style: str) -> None:
        row = self.row_of(y)
        if 0 <= row < self.y.cells:
            self._cells[row] = [(glyph, style)] * self.x.cells

    def dotted_rule(self, y: float, style: str) -> None:
        """A level line placed to a quarter of a row, as curves are."""
        self.rule(y, chr(_BRAILLE + _DOTS[0][int(self.y.place(y) * 4 + 2) & 3]), style)

    def curve(self, points: Sequence[Point], style: str) -> dict[int, int]:
        """Join the points with braille dots. Returns a row that the curve crosses in each of its columns."""
        rows, across, up = self.y.cells, self.x.place, self.y.place
        dots = [(int(across(x) * 2 + 1), int(max(-1, min(rows, up(y))) * 4 + 6) - 4) for x, y in points]
        cells: dict[tuple[int, int], int] = {}
        for (x0, y0), (x1, y1) in dict.fromkeys(pairwise(dots[:1] + dots)):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(1, steps + 1):
                x, y = x0 + round((x1 - x0) * step / steps), y0 + round((y1 - y0) * step / steps)
                cell = (x >> 1, y >> 2)
                cells[cell] = cells.get(cell, 0) | _DOTS[x & 1][y & 3]
        for (column, row), bits in cells.items():
            self.put(column, row, chr(_BRAILLE + bits), style)
        return {column: row for column, row in cells if 0 <= row < rows}

    def lines(self) -> list[Line]:
        body = [self._row(row) for row in reversed(range(self.y.cells))]
        lines = [*self._above, *body, *self._x_axis(), *self._below]
        return [clipped(line, self._width) for line in lines[: max(0, self._height)]]

    def _row(self, row: int) -> Line:
        edge = true_minus(self.y.ticks.get(row, "")).rjust(self._gutter) + ("┤" if row in self.y.ticks else "│")
        runs = groupby(self._cells[row], itemgetter(1))
        return [Span(edge, "muted"), *(Span("".join(map(itemgetter(0), run)), style) for style, run in runs)]

    def _x_axis(self) -> list[Line]:
        rule, labels = ["─"] * self.x.cells, ""
        for column, text in sorted(self.x.ticks.items()):
            start = max(0, min(self._gutter + 1 + column - (len(text) - 1) // 2, self._width - len(text)))
            if not labels or start > len(labels):
                rule[column] = "┬"
                labels = labels.ljust(start) + true_minus(text)
        return [[Span(" " * self._gutter + "└" + "".join(rule), "muted")], [Span(labels, "muted")]]
