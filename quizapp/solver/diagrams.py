"""Helpers that build a tree, a chain of states or a board for a file's text."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any

from quizapp.core.pictures import Board, Lattice, States, Tree
from quizapp.solver.presentation import at_most, fmt, label

LEAVES, DEPTH, STEPS = 20, 12, 8
STATES, ARROWS = 12, 40
ROWS, COLUMNS = 20, 24
_NUMBER = int | Fraction | float


def _marked(mark: Any) -> list[Any]:
    return [] if mark is None else list(mark) if isinstance(mark, list | set) else [mark]


def tree(root: Any, *branches: Any, mark: Any = None, format: str = "", title: str = "") -> Tree | Lattice:
    marks = _marked(mark)
    if isinstance(root, list):
        return _lattice(root, branches, marks, format, title)
    if len(branches) == 1 and isinstance(branches[0], list | Mapping | Iterator):
        branches = tuple(at_most(branches[0], LEAVES, "a tree", "leaves"))
    nodes = [(0, "", _node(root), False)]
    names = []
    pairs = list(map(_pair, branches))
    spec = _format_for(name for name, _ in pairs)
    for name, child in pairs:
        (_, _, top, _), *below = child.nodes if isinstance(child, Tree) else [(0, "", _node(child), False)]
        names += [name, top]
        nodes.append((1, label(name, spec), top, name in marks or top in marks))
        nodes += [(depth + 1, branch, node, marked) for depth, branch, node, marked in below]
    _refuse_unknown(marks, names, "`mark` names a branch of this tree(...) or the node at its end")
    depths = [depth for depth, *_ in nodes]
    if 1 + sum(later <= depth for depth, later in pairwise(depths)) > LEAVES or max(depths) > DEPTH:
        raise ValueError(f"a tree holds at most {LEAVES} leaves, {DEPTH} branches deep: draw only its first steps")
    formatted = ((depth, name, fmt(node, format) if format else node, marked) for depth, name, node, marked in nodes)
    return Tree(label(title), tuple(formatted))


def _pair(branch: Any) -> tuple[Any, Any]:
    if not isinstance(branch, tuple | list) or isinstance(branch, Tree):
        return "", branch
    if len(branch) != 2:
        raise ValueError("a branch is (its label, what it leads to), and what it leads to may be another tree(...)")
    return branch[0], branch[1]


def _format_for(chances: Iterable[Any]) -> str:
    """Beside 1/3, a half is 1/2 and not 0.5."""
    return "frac" if any(isinstance(chance, Fraction) and "/" in fmt(chance) for chance in chances) else ""


def _node(node: Any) -> Any:
    return node if isinstance(node, _NUMBER) and not isinstance(node, bool) else label(node)


def _refuse_unknown(wanted: Iterable[Any], known: list[Any], rule: str) -> None:
    for each in wanted:
        if each not in known:
            raise ValueError(f"{rule}, and `{label(each)}` is not one")


def _lattice(steps: list[Any], moves: tuple[Any, ...], marks: list[Any], format: str, title: str) -> Lattice:
    sizes = [len(step) if isinstance(step, list | tuple) else 0 for step in steps]
    growth = sizes[1] - 1 if sizes[1:] else 0
    if growth not in (1, 2) or sizes != [1 + growth * step for step in range(len(steps))]:
        raise ValueError("a price tree is a list of steps with 1, 2, 3, … nodes or 1, 3, 5, …, as in [[4], [8, 2]]")
    if len(steps) - 1 > STEPS // growth:
        raise ValueError(f"a price tree of this kind holds at most {STEPS // growth} steps: draw only the first few")
    if len(moves) not in (0, growth + 1):
        raise ValueError(f"this price tree has {growth + 1} moves: name them all, from the top, or none")
    _refuse_unknown(marks, [node for step in steps for node in step], "`mark` names a node")
    shown = tuple(tuple((label(node, format), node in marks) for node in step) for step in steps)
    return Lattice(label(title), shown, tuple(map(label, moves)))


def states(
    arrows: Any, moves: Any = None, *, start: Any = None, order: Any = None, names: Any = None, title: str = ""
) -> States:
    if moves is not None:
        start, arrows = arrows, _explored(arrows, moves)
    arrows = at_most(arrows, ARROWS, "a chain of states", "arrows")
    if not arrows or any(not isinstance(arrow, tuple | list) or len(arrow) != 3 for arrow in arrows):
        raise ValueError("states takes a list of arrows, each (from, label, to), or a start and a `moves` function")
    met = list(dict.fromkeys([*(source for source, _, _ in arrows), *(target for _, _, target in arrows)]))
    if order is None:
        order = sorted(met) if all(isinstance(state, _NUMBER) for state in met) else met
    order = list(dict.fromkeys(at_most(order, STATES, "a chain of states", "states")))
    _refuse_unknown(met, order, "`order` lists every state")
    _refuse_unknown([] if start is None else [start], order, "`start` is one of the states")
    labels: dict[tuple[int, int], list[Any]] = {}
    for source, name, target in arrows:
        labels.setdefault((order.index(source), order.index(target)), []).append(name)
    shown = [names(state) if callable(names) else (names or {}).get(state, state) for state in order]
    merged = {ends: _as_one(alike) for ends, alike in labels.items()}
    spec = _format_for(merged.values())
    return States(
        label(title),
        tuple(label(name) or "∅" for name in shown),
        tuple((source, label(name, spec), target) for (source, target), name in merged.items()),
        None if start is None else order.index(start),
    )


def _explored(start: Any, moves: Any) -> Iterator[tuple[Any, Any, Any]]:
    if not callable(moves):
        raise ValueError("states takes its arrows in one list: states([(from, label, to), ...])")
    met = [start]
    for state in met:
        chances: dict[Any, list[Any]] = {}
        for chance, following in moves(state) or ():
            if chance != 0:
                chances.setdefault(following, []).append(chance)
        met += [following for following in chances if following not in met]
        yield from ((state, _as_one(alike), following) for following, alike in chances.items())


def _as_one(labels: list[Any]) -> Any:
    """Two arrows between the same states: chances add up, and words are listed."""
    if all(isinstance(each, _NUMBER) for each in labels):
        return sum(labels)
    return ", ".join(filter(None, map(label, labels)))


def grid(
    rows: Any, *, shade: Any = (), join: bool = False, top: Any = (), side: Any = (), format: str = "", title: str = ""
) -> Board:
    listed = at_most(rows.split() if isinstance(rows, str) else rows, ROWS, "a grid", "rows")
    if not all(isinstance(row, Iterable) for row in listed):
        raise ValueError('a grid is a list of rows, each a string or a list, as in grid(["AB", "CD"])')
    cells = [[_cell(cell, format) for cell in at_most(row, COLUMNS, "a grid", "columns")] for row in listed]
    columns = max(map(len, cells), default=0)
    if not any(cell is not None for row in cells for cell in row):
        raise ValueError('a grid needs a cell: write "." for an empty one')
    places = [(row, column) for row in range(len(cells)) for column in range(columns)]
    if shade == "chess":
        shade = [(row, column) for row, column in places if (len(cells) - row + column) % 2]
    elif callable(shade):
        shade = [place for place in places if shade(*place)]
    shaded = [tuple(place) if isinstance(place, list) else place for place in shade]
    _refuse_unknown(shaded, places, '`shade` is "chess", a function, or a list of cells as (row, column) from 0')
    heads = [tuple(map(label, at_most(names, COLUMNS, "a grid", "headings"))) for names in (top, side)]
    if len(heads[0]) not in (0, columns) or len(heads[1]) not in (0, len(cells)):
        raise ValueError(f"`top` needs a heading for each of {columns} columns, and `side` for {len(cells)} rows")
    padded = tuple((*row, *[None] * (columns - len(row))) for row in cells)
    return Board(label(title), padded, tuple(place for place in places if place in shaded), bool(join), *heads)


def _cell(cell: Any, format: str) -> str | None:
    return None if cell in (None, " ") else "" if cell == "." else label(cell, format)
