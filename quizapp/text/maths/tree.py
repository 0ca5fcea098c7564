"""The parts of a formula."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias


class Kind(Enum):
    """What a symbol does in a formula, which decides the spaces and brackets around it."""

    LETTER = auto()
    NUMBER = auto()
    VALUE = auto()  # a number that a placeholder inserted
    TEXT = auto()
    BINARY = auto()
    SIGN = auto()  # a binary operator with nothing on its left, or a currency sign
    SLASH = auto()
    RELATION = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()
    COMMA = auto()
    STOP = auto()
    POSTFIX = auto()
    FUNCTION = auto()
    LARGE = auto()  # takes limits above and below: a sum, an integral, lim
    SPACE = auto()
    QUAD = auto()


@dataclass(frozen=True, slots=True)
class Symbol:
    text: str
    kind: Kind = Kind.LETTER


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a placeholder's value goes."""

    index: int
    in_text: bool = False


@dataclass(frozen=True, slots=True)
class Quotient:
    top: "Row"
    bottom: "Row"
    command: str = "frac"


@dataclass(frozen=True, slots=True)
class Binomial:
    top: "Row"
    bottom: "Row"


@dataclass(frozen=True, slots=True)
class Root:
    body: "Row"
    degree: "Row" = ()


@dataclass(frozen=True, slots=True)
class Scripted:
    base: "Node"
    lower: "Row" = ()
    upper: "Row" = ()


@dataclass(frozen=True, slots=True)
class Fenced:
    body: "Row"
    left: str = "("
    right: str = ")"


@dataclass(frozen=True, slots=True)
class Accented:
    body: "Row"
    accent: str


@dataclass(frozen=True, slots=True)
class Boxed:
    body: "Row"


@dataclass(frozen=True, slots=True)
class Labelled:
    """Words set above or below a part, which are no power or index of it."""

    body: "Row"
    above: "Row" = ()
    below: "Row" = ()
    braced: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows of cells. The layout is `aligned`, `cases` or `matrix`."""

    rows: "tuple[tuple[Row, ...], ...]"
    layout: str


Node: TypeAlias = Symbol | Slot | Quotient | Binomial | Root | Scripted | Fenced | Accented | Boxed | Labelled | Grid
Row: TypeAlias = tuple[Node, ...]


def depth_of(row: Row) -> int:
    depth = 0
    while row := tuple(child for node in row for child in _children(node)):
        depth += 1
    return depth


def _children(node: Node) -> Row:
    match node:
        case Quotient() | Binomial():
            return node.top + node.bottom
        case Root():
            return node.body + node.degree
        case Scripted():
            return (node.base, *node.lower, *node.upper)
        case Fenced() | Accented() | Boxed():
            return node.body
        case Labelled():
            return node.body + node.above + node.below
        case Grid():
            return tuple(child for row in node.rows for cell in row for child in cell)
    return ()


def core(node: Node) -> Node:
    """The node without its scripts."""
    return node.base if isinstance(node, Scripted) else node


def kind_of(node: Node | None) -> Kind | None:
    """None for nothing at all. Whatever is built from parts behaves as a letter does."""
    if node is None:
        return None
    base = core(node)
    if isinstance(base, Labelled) and len(base.body) == 1 and kind_of(base.body[0]) in (Kind.RELATION, Kind.BINARY):
        return kind_of(base.body[0])
    return base.kind if isinstance(base, Symbol) else Kind.LETTER


def ends_operand(node: Node | None) -> bool:
    if isinstance(node, Symbol) and node.kind is Kind.TEXT:
        return not node.text.endswith(" ")
    return kind_of(node) in (Kind.LETTER, Kind.NUMBER, Kind.VALUE, Kind.TEXT, Kind.CLOSE, Kind.POSTFIX)


def starts_operand(node: Node | None) -> bool:
    if isinstance(node, Symbol) and node.kind is Kind.TEXT:
        return node.text[:1].isalnum()
    return kind_of(node) in (Kind.LETTER, Kind.NUMBER, Kind.VALUE, Kind.TEXT, Kind.OPEN, Kind.FUNCTION, Kind.LARGE)
