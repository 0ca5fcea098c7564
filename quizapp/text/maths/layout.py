"""Laying a filled-in formula out as a box of text."""

import re
from typing import NamedTuple

from quizapp.text.lines import cells
from quizapp.text.maths import meaning
from quizapp.text.maths.boxes import Box, beside, brace, fenced, flat, framed, over, padded, stacked
from quizapp.text.maths.meaning import Mode
from quizapp.text.maths.symbols import lowered, raised
from quizapp.text.maths.tree import (
    Accented,
    Binomial,
    Boxed,
    Fenced,
    Grid,
    Kind,
    Labelled,
    Node,
    Quotient,
    Root,
    Row,
    Scripted,
    Symbol,
    core,
    ends_operand,
    kind_of,
    starts_operand,
)

_ROOMY = (Mode.DISPLAY, Mode.IN_FRACTION)
_OPERATORS = (Kind.BINARY, Kind.RELATION)
_NAMED = (Kind.FUNCTION, Kind.LARGE)
_NEEDS_NO_BRACKETS = re.compile(r"[\d.]+|.")
_WORD = re.compile(r"[A-Za-z]{3}")
_ENDS_IN_BARE_SCRIPT = re.compile(r"[_^][^\s()]+$")
_DOTS = (Symbol("⋯"), Symbol("…"))
_QUAD_CELLS = 3
# What stands before a cell that carries on from the cell to its left.
CARRIED_ON = Symbol("")


class Piece(NamedTuple):
    """One node as laid out, and the spaces before it."""

    node: Node
    box: Box
    gap: int


def one_line(row: Row, mode: Mode = Mode.INLINE) -> str:
    return lay_out(row, mode).rows[0]


def lay_out(row: Row, mode: Mode) -> Box:
    return joined(pieces(row, mode))


def joined(parts: list[Piece]) -> Box:
    boxes: list[Box] = []
    for part in parts:
        boxes += (flat(" " * part.gap), part.box) if part.gap and boxes else (part.box,)
    return beside(*boxes)


def pieces(row: Row, mode: Mode) -> list[Piece]:
    parts: list[Piece] = []
    asked = 0
    for node in meaning.clarified(_with_exp(row, mode), mode):
        if isinstance(node, Symbol) and node.kind in (Kind.SPACE, Kind.QUAD):
            asked = max(asked, len(node.text))
            continue
        box = _node(node, mode)
        gap = max(asked, _is_spaced(parts[-1], node, box, mode)) if parts else 0
        if gap == 1 and (_edge(parts[-1].node, -1) == " " or _edge(node, 0) == " "):
            gap = 0
        parts.append(Piece(node, box, gap))
        asked = 0
    if asked >= _QUAD_CELLS and parts:
        # A quad at the end of an aligned cell sets a label apart from what follows.
        parts.append(Piece(Symbol("", Kind.QUAD), flat(""), asked))
    return parts


def _with_exp(row: Row, mode: Mode) -> Row:
    """Within a line, a power of e that cannot be raised is written exp(...)."""
    nodes: list[Node] = []
    for node in row:
        if mode not in _ROOMY and isinstance(node, Scripted) and node.base == Symbol("e") and not node.lower:
            power = one_line(node.upper, Mode.SCRIPT)
            if raised(power) is None and not _NEEDS_NO_BRACKETS.fullmatch(power):
                nodes.append(Symbol("exp", Kind.FUNCTION))
                node = node.upper[0] if _is_bracketed(node.upper) else Fenced(node.upper)
        nodes.append(node)
    return tuple(nodes)


def _is_bracketed(row: Row) -> bool:
    return len(row) == 1 and isinstance(row[0], Fenced) and row[0].left == "("


def _edge(node: Node, end: int) -> str:
    return node.text[end] if isinstance(node, Symbol) and node.text else ""


def _is_spaced(previous: Piece, node: Node, box: Box, mode: Mode) -> bool:
    before, left, right = previous.node, kind_of(previous.node), kind_of(node)
    if right in (Kind.CLOSE, Kind.COMMA, Kind.STOP, Kind.POSTFIX) or left is Kind.OPEN:
        return meaning.is_stacked(before, mode)
    if left in _OPERATORS or right in _OPERATORS or left is Kind.COMMA:
        worded = _edge(before, -1).isalpha() if left in _OPERATORS else _edge(node, 0).isalpha()
        return (mode is not Mode.SCRIPT or (worded and left is not Kind.COMMA)) and not left is right is Kind.RELATION
    if left in _NAMED:
        return not isinstance(core(node), Fenced) or (left is Kind.LARGE and isinstance(before, Scripted))
    if meaning.is_stacked(before, mode) or meaning.is_stacked(node, mode):
        return True
    if not (ends_operand(before) and starts_operand(node)) or before == CARRIED_ON:
        return False
    if right in _NAMED or before in _DOTS or node in _DOTS or meaning.is_mixed_number(before, node):
        return True
    if right in (Kind.NUMBER, Kind.VALUE):
        return not isinstance(before, Symbol) or left in (Kind.NUMBER, Kind.POSTFIX)
    if isinstance(core(before), Binomial | Root) or isinstance(core(node), Binomial):
        return True
    if isinstance(node, Root):
        return bool(node.degree)
    bare_script = isinstance(before, Scripted) and _ENDS_IN_BARE_SCRIPT.search(previous.box.rows[0][-40:])
    return bool(bare_script) and not (isinstance(before, Scripted) and not before.upper and isinstance(node, Fenced))


def _node(node: Node, mode: Mode) -> Box:
    match node:
        case Symbol():
            fraction = meaning.is_stacked(node, mode) and meaning.PLAIN_FRACTION.fullmatch(node.text)
            if not fraction:
                return flat(node.text)
            return beside(flat(fraction[1] and "− "), over(flat(fraction[2]), flat(fraction[3])))
        case Quotient() if meaning.is_stacked(node, mode):
            return over(lay_out(node.top, Mode.IN_FRACTION), lay_out(node.bottom, Mode.IN_FRACTION))
        case Quotient():
            top, bottom = meaning.as_numerator(node.top), meaning.as_denominator(node.bottom)
            return flat(f"{one_line(top, _flattened(mode))}/{one_line(bottom, _flattened(mode))}")
        case Binomial():
            return flat(f"C({one_line(node.top, _flattened(mode))}, {one_line(node.bottom, _flattened(mode))})")
        case Root():
            return _root(node, mode)
        case Scripted():
            return _scripted(node, mode)
        case Fenced():
            return _fenced(node, mode)
        case Accented():
            text = one_line(node.body, _flattened(mode))
            return flat("".join(letter + node.accent if cells(letter) else letter for letter in text))
        case Boxed():
            return framed(lay_out(node.body, mode)) if mode is Mode.DISPLAY else lay_out(node.body, mode)
        case Labelled():
            return _labelled(node, mode)
        case Grid():
            return _grid(node, mode) if mode in _ROOMY else flat(_grid_on_one_line(node, mode))
    raise TypeError("a formula is filled in before it is laid out")


def _flattened(mode: Mode) -> Mode:
    return Mode.INLINE if mode in _ROOMY else mode


def _fenced(node: Fenced, mode: Mode) -> Box:
    body = lay_out(node.body, mode)
    if len(node.body) == 1 and isinstance(node.body[0], Grid):
        if body.tall:
            body = beside(flat(" "), body, flat(" " if node.right else ""))
        elif node.body[0].layout == "cases":
            return fenced(body, "{", "}")
    # A script that hangs off the line is easier to place beside plain brackets than inside tall ones.
    grows = body.tall and _is_deep(node.body, mode)
    return fenced(body, node.left, node.right) if grows else beside(flat(node.left), body, flat(node.right))


def _is_deep(row: Row, mode: Mode) -> bool:
    """Whether more than a script takes the row off its line."""
    return any(
        meaning.is_stacked(part := core(node), mode)
        or isinstance(part, Grid | Boxed | Labelled)
        or (isinstance(node, Scripted) and kind_of(node) is Kind.LARGE)
        or (isinstance(part, Fenced | Root) and _is_deep(part.body, mode))
        for node in row
    )


def _labelled(node: Labelled, mode: Mode) -> Box:
    body, above, below = lay_out(node.body, mode), one_line(node.above).strip(), one_line(node.below).strip()
    if mode in _ROOMY:
        top = [flat(above)] * bool(above) + [brace(body.width, above=True)] * (node.braced and bool(above))
        bottom = [brace(body.width, above=False)] * (node.braced and not above) + [flat(below)] * bool(below)
        return stacked([*top, body, *bottom], len(top) + body.baseline)
    label = "; ".join(filter(None, (above, below)))
    label = label and f"«{label}»"
    if kind_of(node) in _OPERATORS:
        return flat(body.rows[0] + (label if below else raised(above) or label))
    return flat(f"({body.rows[0]} {label})" if label else f"({body.rows[0]})")


def _root(node: Root, mode: Mode) -> Box:
    body = lay_out(meaning.as_radicand(node.body), mode)
    degree = one_line(node.degree, Mode.SCRIPT)
    small = raised(degree)
    return beside(flat(f"root[{degree}]" if small is None else small + "√"), body)


def _scripted(node: Scripted, mode: Mode) -> Box:
    base = _node(node.base, mode)
    lower, upper = one_line(node.lower, Mode.SCRIPT), one_line(node.upper, Mode.SCRIPT)
    large = kind_of(node) is Kind.LARGE
    if large and mode is Mode.DISPLAY:
        return stacked([*[flat(upper)] * bool(upper), base, *[flat(lower)] * bool(lower)], int(bool(upper)))
    # A whole word in subscript letters is too small to read.
    small_lower, small_upper = None if _WORD.search(lower) else lowered(lower), raised(upper)
    if small_lower is not None and small_upper is not None:
        if not base.tall:
            return flat(base.rows[0] + small_lower + small_upper)
        column = [flat(small_upper), *[flat("")] * (len(base.rows) - 2), flat(small_lower)]
        return beside(base, stacked(column, base.baseline, "left"))
    if large and lower and upper:
        return flat(f"{base.rows[0]}({lower} to {upper})")
    if mode in _ROOMY:
        column = [*[flat(upper)] * bool(upper), *[flat("")] * len(base.rows), *[flat(lower)] * bool(lower)]
        return beside(base, stacked(column, base.baseline + bool(upper), "left"))
    lower = _spelled("_", lower, node.lower) if small_lower is None else small_lower
    # Brought down to the line, a power needs the spaces of any other sum.
    if small_upper is None and mode is not Mode.SCRIPT:
        upper = one_line(node.upper, mode)
    upper = _spelled("^", upper, node.upper) if small_upper is None else small_upper
    return flat(base.rows[0] + lower + upper)


def _spelled(sign: str, text: str, script: Row) -> str:
    bare = _is_bracketed(script) or _NEEDS_NO_BRACKETS.fullmatch(text) or (sign == "_" and text.isalnum())
    return sign + (text if bare else f"({text})")


def _grid(grid: Grid, mode: Mode) -> Box:
    aligned = grid.layout == "aligned"
    inner = mode if aligned else Mode.IN_FRACTION
    rows = [
        [lay_out((CARRIED_ON, *cell) if aligned and column % 2 else cell, inner) for column, cell in enumerate(row)]
        for row in grid.rows
    ]
    widths: dict[int, int] = {}
    for row in rows:
        for column, box in enumerate(row):
            widths[column] = max(box.width, widths.get(column, 0))
    ending_in_relation = {
        column for row in grid.rows for column, cell in enumerate(row) if cell and kind_of(cell[-1]) is Kind.RELATION
    }
    lines: list[Box] = []
    for row in rows:
        boxes: list[Box] = []
        for column, box in enumerate(row):
            align = "right" if aligned and len(widths) > 1 and not column % 2 else "left"
            gap = 0 if not column or (aligned and column % 2) else 2 if grid.layout == "matrix" else 3
            gap += aligned and column % 2 and column - 1 in ending_in_relation
            boxes += flat(" " * gap), padded(box, widths[column], "centre" if grid.layout == "matrix" else align)
        line = beside(*boxes)
        pointed_brace = grid.layout == "cases" and len(rows) == 2
        lines += [flat(""), line] if lines and (line.tall or lines[-1].tall or pointed_brace) else [line]
    return stacked(lines, (sum(len(line.rows) for line in lines) - 1) // 2 if lines[1:] else lines[0].baseline, "left")


def run_together(cells_of_row: tuple[Row, ...]) -> Row:
    """One line of an aligned block, without its alignment."""
    row: list[Node] = []
    for column, cell in enumerate(cells_of_row):
        row += (Symbol("  ", Kind.QUAD), *cell) if column and not column % 2 else cell or (CARRIED_ON,)
    return tuple(row)


def _grid_on_one_line(grid: Grid, mode: Mode) -> str:
    text = ""
    for row in grid.rows:
        if grid.layout == "aligned":
            line = one_line(run_together(row), mode).strip()
        else:
            line = ", ".join(one_line(cell, mode).strip(" ,") for cell in row)
        carries_on = grid.layout == "aligned" and (not row[0] or kind_of(row[0][0]) is Kind.RELATION)
        text = text.rstrip(",;") + (" " if carries_on else "; ") + line if text else line
    return text
