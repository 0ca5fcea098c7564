"""Cells to draw a diagram on, where lines that meet join up."""

from itertools import groupby
from operator import itemgetter

from quizapp.text.canvas import in_cells
from quizapp.text.lines import Line, Span

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
# A pen has a glyph for each sum of the directions in which a line leaves a cell.
ROUND = " │││─╯╮┤─╰╭├─┴┬┼"
SQUARE = " │││─┘┐┤─└┌├─┴┬┼"
HEAVY = " ┃┃┃━┛┓┫━┗┏┣━┻┳╋"
DOUBLE = " ║║║═╝╗╣═╚╔╠═╩╦╬"
# Arrows that cross do not meet, so one passes behind the other.
CROSSING = ROUND[:-1] + "│"

Cell = tuple[int, int]


class Sheet:
    """A cell is (column, row), with rows counted downward. Later marks cover earlier ones."""

    def __init__(self) -> None:
        self.cells: dict[Cell, tuple[str, str]] = {}
        self._exits: dict[Cell, int] = {}

    def write(self, column: int, row: int, text: str, style: str = "") -> None:
        for offset, glyph in enumerate(in_cells(text)):
            self.cells[column + offset, row] = (glyph, style)

    def line(self, *corners: Cell, pen: str = ROUND, style: str = "muted") -> None:
        """Each corner is in the same row or column as the one before."""
        column, row = corners[0]
        for to_column, to_row in corners[1:]:
            while (column, row) != (to_column, to_row):
                if column != to_column:
                    across, down, out, back = (1, 0, _RIGHT, _LEFT) if to_column > column else (-1, 0, _LEFT, _RIGHT)
                else:
                    across, down, out, back = (0, 1, _DOWN, _UP) if to_row > row else (0, -1, _UP, _DOWN)
                self._join((column, row), out, pen, style)
                column, row = column + across, row + down
                self._join((column, row), back, pen, style)

    def box(self, left: int, top: int, right: int, bottom: int, pen: str = ROUND, style: str = "muted") -> None:
        self.line((left, top), (right, top), (right, bottom), (left, bottom), (left, top), pen=pen, style=style)

    def _join(self, cell: Cell, direction: int, pen: str, style: str) -> None:
        self._exits[cell] = self._exits.get(cell, 0) | direction
        self.cells[cell] = (pen[self._exits[cell]], style)

    def lines(self) -> list[Line]:
        left = min((column for column, _ in self.cells), default=0)
        ends: dict[int, int] = {}
        for column, row in self.cells:
            ends[row] = max(column, ends.get(row, column))
        lines = []
        for row in range(min(ends, default=0), max(ends, default=-1) + 1):
            found = [self.cells.get((column, row), (" ", "")) for column in range(left, ends.get(row, left - 1) + 1)]
            lines.append(
                [Span("".join(map(itemgetter(0), run)), style) for style, run in groupby(found, itemgetter(1))]
            )
        return lines
