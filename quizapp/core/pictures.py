"""The pictures that a file's code can put in its text, as data. None of them knows how wide it will be drawn."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Named: TypeAlias = tuple[tuple[str, tuple[Point, ...]], ...]


class Tree(NamedTuple):
    """Each node as (depth, the branch into it, label, marked), parents first. A number still awaits its format."""

    title: str
    nodes: tuple[tuple[int, str, str | int | Fraction | float, bool], ...]


class Lattice(NamedTuple):
    """A tree whose branches meet again: each step's (label, marked) from the top, and the names of the moves."""

    title: str
    steps: tuple[tuple[tuple[str, bool], ...], ...]
    moves: tuple[str, ...]


class States(NamedTuple):
    """An arrow is (from, label, to). It and `start` give states by their place in `names`."""

    title: str
    names: tuple[str, ...]
    arrows: tuple[tuple[int, str, int], ...]
    start: int | None


class Paths(NamedTuple):
    """Walks over time or, `on_streets`, routes on a lattice."""

    title: str
    x_label: str
    y_label: str
    on_streets: bool
    paths: Named
    levels: Named
    marks: Named


class Region(NamedTuple):
    """The first and last ticks bound the rectangle.

    `samples` are rows of digits from the top, in which each shading has a bit. `slices` give, for a few values of x,
    each shading's stretches of y.
    """

    title: str
    x_label: str
    y_label: str
    x_ticks: tuple[float, ...]
    y_ticks: tuple[float, ...]
    names: tuple[str, ...]
    samples: tuple[str, ...]
    slices: tuple[tuple[float, tuple[tuple[Point, ...], ...]], ...]
    marks: Named


class Board(NamedTuple):
    """A cell that is None is cut away. `shaded` holds (row, column), and `joined` makes like neighbours one tile."""

    title: str
    cells: tuple[tuple[str | None, ...], ...]
    shaded: tuple[tuple[int, int], ...]
    joined: bool
    top: tuple[str, ...]
    side: tuple[str, ...]


Picture: TypeAlias = Tree | Lattice | States | Paths | Region | Board
