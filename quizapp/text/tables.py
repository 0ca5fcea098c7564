"""Tables with light rules, which wrap their cells to fit."""

import re
from collections.abc import Sequence

from quizapp.text.lines import Line, Span, cells, merged, text_of, width_of, wrap

_GAP = 3
_NARROWEST = 6
_NUMERIC = re.compile(r"[≈~<>±+−-]? ?[$£€]?[−-]?\.?\d[\d,./]*(?:e[−-]?\d+)?[%xk×MB]?|[−–—-]?")


def draw_table(
    headers: Sequence[Line], rows: Sequence[Sequence[Line]], width: int, aligns: Sequence[str] = (), ruled: bool = True
) -> list[Line]:
    """A column with no alignment of its own goes right if it holds only numbers."""
    count = max(map(len, (headers, *rows)))
    if not count:
        return []
    head, *body = ([*row, *[[]] * (count - len(row))] for row in (headers, *rows))
    head = [[Span(span.text, f"bold {span.style}".strip()) for span in cell] for cell in head]
    columns = list(zip(head, *body, strict=True))
    fit = _widths(columns, width)
    if fit is None:
        return _as_records(head, body, width)
    widths, gap = fit
    sides = [
        (aligns[index] if index < len(aligns) else "") or _side(column[1:]) for index, column in enumerate(columns)
    ]
    top = _row(head, widths, sides, gap) if text_of(head).strip() else []
    drawn = [_row(row, widths, sides, gap) for row in body]
    rule = [[Span("─" * (sum(widths) + gap * (count - 1)), "muted")]] if ruled else []
    airy = any(len(lines) > 1 for lines in drawn)
    lines = top + rule
    for number, row_lines in enumerate(drawn):
        lines += [[], *row_lines] if airy and number else row_lines
    return lines + rule if drawn else lines


def _side(column: Sequence[Line]) -> str:
    return "right" if column and all(_NUMERIC.fullmatch(text_of([cell]).strip()) for cell in column) else "left"


def _widths(columns: Sequence[Sequence[Line]], width: int) -> tuple[list[int], int] | None:
    """Each column's width and the gap between them, or None where words would have to be cut."""
    natural = [max(1, *map(width_of, column)) for column in columns]
    least = [max(1, *(cells(word) for word in re.split("[ \n]", text_of(column)))) for column in columns]
    least = [max(word, min(full, _NARROWEST)) for word, full in zip(least, natural, strict=True)]
    for gap in (_GAP, _GAP - 1):
        if sum(natural) + gap * (len(columns) - 1) <= width:
            return natural, gap
    room = width - (_GAP - 1) * (len(columns) - 1)
    if sum(least) > room:
        return None
    widths = least
    for _ in range(room - sum(least)):
        wanting = [index for index, full in enumerate(natural) if widths[index] < full]
        widths[min(wanting, key=widths.__getitem__)] += 1
    return widths, _GAP - 1


def _row(row: Sequence[Line], widths: Sequence[int], sides: Sequence[str], gap: int) -> list[Line]:
    wrapped = [wrap(cell, width) for cell, width in zip(row, widths, strict=True)]
    lines: list[Line] = []
    for number in range(max(map(len, wrapped))):
        line: Line = []
        owed = 0
        for cell, width, side in zip(wrapped, widths, sides, strict=True):
            part = cell[number] if number < len(cell) else []
            spare = width - width_of(part)
            left = {"right": spare, "center": spare // 2}.get(side, 0)
            line += Span(" " * (owed + left)), *part
            owed = spare - left + gap
        lines.append(merged(line))
    return lines


def _as_records(head: Sequence[Line], body: Sequence[Sequence[Line]], width: int) -> list[Line]:
    """With no room for columns, each row becomes a list of `header: cell`."""
    lines: list[Line] = []
    for row in body or [[[] for _ in head]]:
        lines.append([])
        for header, cell in zip(head, row, strict=True):
            lines += wrap([*header, Span(": "), *cell] if width_of(header) else cell, width, hanging="  ")
    return lines[1:]
