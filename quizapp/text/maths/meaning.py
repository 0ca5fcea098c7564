"""Filling in values, and adding the brackets that keep a formula's meaning in a terminal."""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import TypeAlias

from quizapp.core.numbers import true_minus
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
    Slot,
    Symbol,
    core,
    ends_operand,
    kind_of,
    starts_operand,
)

Inserted: TypeAlias = Callable[[int], tuple[str, bool]]
"""Gives a placeholder's text, and whether its value is a number."""

PLAIN_FRACTION = re.compile(r"(−?)(\d+)/(\d+)")
_PLAIN_NUMBER = re.compile(r"[\d,.]+")
_APPLIED = ("P", "E", "Φ", "φ", "Γ")
_APART = (None, Kind.RELATION, Kind.COMMA, Kind.STOP, Kind.TEXT, Kind.QUAD)
_SIGNS = ("+", "−", "±", "∓")


class Mode(Enum):
    DISPLAY = auto()
    IN_FRACTION = auto()  # above or below a stacked fraction's bar
    INLINE = auto()
    SCRIPT = auto()


def filled(row: Row, inserted: Inserted) -> Row:
    return tuple(_filled(node, inserted) for node in row)


def _filled(node: Node, inserted: Inserted) -> Node:
    match node:
        case Symbol():
            return node
        case Slot():
            text, numeric = inserted(node.index)
            if numeric and not node.in_text:
                return Symbol(text.replace("-", "−"), Kind.VALUE)
            return Symbol(true_minus(text).replace("\n", " "), Kind.TEXT)
        case Quotient() | Binomial():
            return replace(node, top=filled(node.top, inserted), bottom=filled(node.bottom, inserted))
        case Root():
            return Root(filled(node.body, inserted), filled(node.degree, inserted))
        case Scripted():
            return Scripted(_filled(node.base, inserted), filled(node.lower, inserted), filled(node.upper, inserted))
        case Fenced() | Accented() | Boxed():
            return replace(node, body=filled(node.body, inserted))
        case Labelled():
            body, above, below = (filled(row, inserted) for row in (node.body, node.above, node.below))
            return Labelled(body, above, below, node.braced)
        case Grid():
            return Grid(tuple(tuple(filled(cell, inserted) for cell in row) for row in node.rows), node.layout)


def is_stacked(node: Node | None, mode: Mode) -> bool:
    if isinstance(node, Quotient):
        if mode is Mode.IN_FRACTION:
            return node.command in ("dfrac", "cfrac")
        return mode is Mode.DISPLAY and node.command != "tfrac"
    return mode is Mode.DISPLAY and bool(PLAIN_FRACTION.fullmatch(_value(node)))


def clarified(row: Row, mode: Mode) -> list[Node]:
    """The row with its signs told from its operators, and brackets or × wherever terms would run together."""
    if mode is not Mode.DISPLAY:
        row = tuple(map(_unboxed, row))
    following: list[Node | None] = [None]
    for node in reversed(row[1:]):
        following.append(following[-1] if kind_of(node) is Kind.SPACE else node)
    nodes: list[Node] = []
    before: Node | None = None
    for node, after in zip(row, reversed(following), strict=False):
        if kind_of(node) is Kind.SPACE:
            nodes.append(node)
            continue
        if isinstance(node, Symbol) and node.text in _SIGNS and node.kind is Kind.BINARY and not ends_operand(before):
            node = Symbol(node.text, Kind.SIGN)
        elif isinstance(node, Symbol) and node.text in _SIGNS and _marks_a_name(before, after):
            node = Symbol(node.text, Kind.POSTFIX)
        elif isinstance(node, Scripted) and not _takes_scripts(node.base, mode):
            node = replace(node, base=Fenced((node.base,)))
        elif _needs_brackets(before, node, after, mode):
            node = Fenced((node,))
        elif _digits_meet(before, node):
            nodes.append(Symbol("×", Kind.BINARY))
        nodes.append(node)
        before = node
    return nodes


def _marks_a_name(before: Node | None, after: Node | None) -> bool:
    """Whether the sign between these is that of P(D+|T−), which adds nothing."""
    return isinstance(before, Symbol) and before.text.isupper() and kind_of(after) in (None, Kind.BAR)


def _unboxed(node: Node) -> Node:
    """No frame is drawn within a line, so one thing in a box needs whatever brackets it would need alone."""
    return node.body[0] if isinstance(node, Boxed) and len(node.body) == 1 else node


def as_numerator(row: Row) -> Row:
    """The row as it must be written before a slash."""
    nodes = [node for node in clarified(row, Mode.INLINE) if kind_of(node) is not Kind.SPACE]
    loose = (Kind.BINARY, Kind.RELATION, Kind.SLASH, Kind.COMMA, Kind.LARGE, Kind.FUNCTION, Kind.BAR, Kind.QUAD)
    if _is_application(nodes) or not any(kind_of(node) in loose or _is_compound(node) for node in nodes):
        return row
    return (Fenced(row),)


def as_denominator(row: Row) -> Row:
    """The row as it must be written after a slash."""
    nodes = [node for node in row if kind_of(node) is not Kind.SPACE]
    if len(nodes) == 2 and kind_of(nodes[1]) is Kind.POSTFIX and nodes[1] != Symbol("%", Kind.POSTFIX):
        nodes.pop()
    single = len(nodes) == 1 and not _is_compound(nodes[0]) and not _is_negative(nodes[0])
    return row if single or _is_application(nodes) else (Fenced(row),)


def as_radicand(row: Row) -> Row:
    single = len(row) == 1 and not _is_compound(row[0]) and not _is_negative(row[0])
    return row if single and not (isinstance(row[0], Scripted) and row[0].upper) else (Fenced(row),)


def _value(node: Node | None) -> str:
    return node.text if isinstance(node, Symbol) and node.kind is Kind.VALUE else ""


def _is_quotient(node: Node) -> bool:
    return isinstance(node, Quotient) or "/" in _value(node)


def _is_compound(node: Node) -> bool:
    """Whether one node is written as several things with nothing to hold them together."""
    if isinstance(node, Fenced):
        return not (node.left and node.right)
    if isinstance(node, Symbol) and node.kind is Kind.TEXT:
        return not node.text.isalnum()
    return _is_quotient(node) or isinstance(node, Boxed | Grid)


def _is_negative(node: Node) -> bool:
    if isinstance(node, Quotient) and node.top and as_numerator(node.top) is node.top:
        return node.top[0] == Symbol("−", Kind.BINARY) or _value(node.top[0]).startswith("−")
    return _value(node).startswith("−")


def _is_application(nodes: list[Node]) -> bool:
    """P(A) and Var(X) are one thing, where n(n + 1) is two."""
    if len(nodes) != 2 or not isinstance(nodes[1], Fenced):
        return False
    name = core(nodes[0])
    if not isinstance(name, Symbol):
        return False
    return name.kind is Kind.FUNCTION or name.text in _APPLIED or (name.kind is Kind.TEXT and name.text.isalpha())


def _takes_scripts(base: Node, mode: Mode) -> bool:
    if isinstance(base, Boxed) and mode is not Mode.DISPLAY:
        return len(base.body) == 1 and _takes_scripts(base.body[0], mode)
    if _value(base):
        return bool(_PLAIN_NUMBER.fullmatch(_value(base)))
    return not isinstance(base, Quotient | Root)


def _needs_brackets(before: Node | None, node: Node, after: Node | None, mode: Mode) -> bool:
    if isinstance(node, Boxed):
        return mode is not Mode.DISPLAY and not (kind_of(before) in _APART and kind_of(after) in _APART)
    if not (isinstance(node, Quotient) or _value(node)):
        return False
    stacked, left, right = is_stacked(node, mode), kind_of(before), kind_of(after)
    factorial = after == Symbol("!", Kind.POSTFIX)
    if not (stacked and isinstance(node, Quotient)) and _is_negative(node):
        operators = (Kind.BINARY, Kind.SIGN, Kind.SLASH, Kind.FUNCTION, Kind.LARGE)
        if factorial or left in operators or (ends_operand(before) and left is not Kind.TEXT):
            return True
    if not _is_quotient(node):
        return False
    if factorial or Kind.SLASH in (left, right):
        return True
    if stacked:
        # A number beside a stacked fraction reads as a mixed number.
        return isinstance(before, Symbol) and left in (Kind.NUMBER, Kind.VALUE) and _is_product(before, node)
    if before == Symbol("÷", Kind.BINARY) or left is Kind.FUNCTION or right is Kind.POSTFIX or starts_operand(after):
        return True
    return ends_operand(before) and left is not Kind.TEXT and not is_mixed_number(before, node)


def _is_product(number: Node, fraction: Node) -> bool:
    if isinstance(fraction, Quotient):
        numeric = all(kind_of(node) in (Kind.NUMBER, Kind.VALUE) for node in fraction.top + fraction.bottom)
        return numeric and not is_mixed_number(number, fraction)
    return True


def is_mixed_number(whole: Node | None, fraction: Node) -> bool:
    """Whether the author typed it all in digits, as in 3\\frac{1}{2}."""
    if not isinstance(fraction, Quotient) or len(fraction.top) != 1 or len(fraction.bottom) != 1:
        return False
    parts = (whole, *fraction.top, *fraction.bottom)
    return all(isinstance(part, Symbol) and part.kind is Kind.NUMBER and part.text.isdigit() for part in parts)


def _digits_meet(before: Node | None, node: Node) -> bool:
    kinds = (kind_of(before), kind_of(node))
    return Kind.VALUE in kinds and all(kind in (Kind.NUMBER, Kind.VALUE) for kind in kinds)
