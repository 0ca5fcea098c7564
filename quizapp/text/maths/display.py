"""Fitting display maths to a width: it breaks at wide gaps, before relations, then before + or −, then before ×."""

from collections.abc import Callable

from quizapp.text.lines import Span, text_of, wrap
from quizapp.text.maths.boxes import Box, beside, flat
from quizapp.text.maths.layout import CARRIED_ON, Piece, joined, lay_out, one_line, pieces, run_together
from quizapp.text.maths.meaning import Mode
from quizapp.text.maths.tree import Grid, Kind, Row, Symbol, kind_of

_STEP = 2
_BREAKS: tuple[Callable[[Piece], bool], ...] = (
    lambda piece: kind_of(piece.node) is Kind.RELATION,
    lambda piece: piece.node in (Symbol("+", Kind.BINARY), Symbol("−", Kind.BINARY)),
    lambda piece: kind_of(piece.node) is Kind.BINARY,
    lambda piece: piece.gap > 0,
)


def display(row: Row, width: int) -> list[str]:
    whole = lay_out(row, Mode.DISPLAY)
    if whole.width <= width:
        return [line.rstrip() for line in whole.rows]
    if len(row) == 1 and isinstance(row[0], Grid) and row[0].layout == "aligned":
        statements = [run_together(cells) for cells in row[0].rows]
    else:
        statements = [row]
    lines: list[str] = []
    tall, hang = False, _STEP
    for statement in statements:
        boxes, hang = _fitted(statement, width, hang)
        for box in boxes:
            lines += [""] * bool(lines and (tall or box.tall)) + [line.rstrip() for line in box.rows]
            tall = box.tall
    return lines


def _fitted(row: Row, width: int, hang: int) -> tuple[list[Box], int]:
    """The lines of one statement, and the column that its later relations line up on."""
    boxes: list[Box] = []
    # Too wide to stack, a fraction can still be written with a slash.
    for mode in (Mode.DISPLAY, Mode.IN_FRACTION):
        boxes = []
        for clause in _split(pieces(row, mode), lambda piece: piece.gap > 1):
            carries_on = clause[0].node == CARRIED_ON and len(clause) > 1
            hang = hang if carries_on else _hang(clause, width)
            boxes += _Filler(width, hang if carries_on else 0, hang).fill(clause[1:] if carries_on else clause)
        if all(box.width <= width for box in boxes):
            return boxes, hang
    text = text_of(wrap([Span(one_line(row))], width, hanging=" " * _STEP))
    return [flat(line) for line in text.split("\n")], _STEP


def _hang(clause: list[Piece], width: int) -> int:
    left, *rest = _split(clause, _BREAKS[0])
    column = joined(left).width + 1
    return column if rest and column <= width // 3 else _STEP


def _split(parts: list[Piece], breaks_before: Callable[[Piece], bool]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for part in parts:
        if not groups or (part.gap and breaks_before(part)):
            groups.append([])
        groups[-1].append(part)
    return groups


class _Filler:
    def __init__(self, width: int, indent: int, hang: int) -> None:
        self.width, self.hang = width, hang
        self.lines: list[tuple[int, list[Piece]]] = [(indent, [])]
        self.used = indent

    def fill(self, parts: list[Piece]) -> list[Box]:
        self.place(parts, 0)
        return [beside(flat(" " * indent), joined(line)) for indent, line in self.lines]

    def place(self, parts: list[Piece], level: int) -> None:
        indent = self.hang + (_STEP if level else 0)
        was_broken = False
        for number, group in enumerate(_split(parts, _BREAKS[level])):
            size = sum(part.gap + part.box.width for part in group)
            fits_here = self.used + size <= self.width
            fits_below = indent + size - group[0].gap <= self.width
            beside_left_side = level == 0 and number == 1 and self.used + 1 == self.hang
            if number and not beside_left_side and (was_broken or not fits_here):
                self.lines.append((indent, []))
                self.used = indent - group[0].gap
                fits_here = fits_below
            was_broken = not fits_here and level + 1 < len(_BREAKS)
            if was_broken:
                self.place(group, level + 1)
            else:
                self.lines[-1][1].extend(group)
                self.used += size
