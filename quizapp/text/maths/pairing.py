"""Pairing plain brackets and bars, so that they can grow and count as one term."""

from dataclasses import replace

from quizapp.text.maths.tree import Fenced, Kind, Node, Row, Scripted, Symbol, core, ends_operand, kind_of

_SPACES = (Kind.SPACE, Kind.QUAD)


def paired(nodes: list[Node]) -> Row:
    """Any opening bracket pairs with any closing one, as in [0, 1)."""
    row: list[Node] = []
    openings: list[int] = []
    for node in nodes:
        if isinstance(node, Symbol) and node.kind is Kind.OPEN:
            openings.append(len(row))
        elif kind_of(node) is Kind.CLOSE and openings:
            start = openings.pop()
            row[start:] = [_fence(row[start], _paired_bars(row[start + 1 :]), node)]
            continue
        row.append(node)
    return _paired_bars(row)


def _paired_bars(nodes: list[Node]) -> Row:
    """A bar opens |x|, closes it, or stands alone as in P(A|B)."""
    left = sum(kind_of(node) is Kind.BAR for node in nodes)
    row: list[Node] = []
    start: int | None = None
    for node in nodes:
        if kind_of(node) is Kind.BAR:
            left -= 1
            follows_operand = ends_operand(next((n for n in reversed(row) if kind_of(n) not in _SPACES), None))
            if start is not None and follows_operand:
                row[start:] = [_fence(row[start], tuple(row[start + 1 :]), node)]
                start = None
                continue
            if isinstance(node, Symbol) and left and (left % 2 or not follows_operand):
                start = len(row)
            elif isinstance(node, Symbol) and row and kind_of(row[-1]) is Kind.SPACE:
                node = Symbol(node.text, Kind.RELATION)
        row.append(node)
    return tuple(row)


def _fence(opening: Node, body: Row, closing: Node) -> Node:
    bracket = core(closing)
    assert isinstance(opening, Symbol) and isinstance(bracket, Symbol)
    while body and kind_of(body[-1]) is Kind.SPACE:
        body = body[:-1]
    fenced = Fenced(body, opening.text, bracket.text)
    return replace(closing, base=fenced) if isinstance(closing, Scripted) else fenced
