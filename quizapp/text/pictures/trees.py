"""Trees, growing from left to right."""

from dataclasses import dataclass, field

from quizapp.core.numbers import show
from quizapp.core.pictures import Lattice, Tree
from quizapp.text.canvas import one_line, packed
from quizapp.text.lines import Line, Span, cells
from quizapp.text.pictures.sheet import Sheet

_AIRY_ROWS = 17
_MARKED = "bold good"


@dataclass
class _Node:
    depth: int
    branch: str
    label: str
    marked: bool
    children: list["_Node"] = field(default_factory=list)
    row: int = 0


def _nodes(tree: Tree) -> list[_Node]:
    nodes = [_Node(depth, one_line(name), one_line(show(label)), marked) for depth, name, label, marked in tree.nodes]
    latest: dict[int, _Node] = {}
    for node in nodes:
        latest[node.depth] = node
        if node.depth:
            latest[node.depth - 1].children.append(node)
    return nodes


def draw_tree(tree: Tree, _width: int) -> list[Line]:
    """With few leaves a branch's label is above its line, and with many it is on the line."""
    nodes = _nodes(tree)
    leaves = [node for node in nodes if not node.children]
    apart = min(3, max(1, (_AIRY_ROWS - 2) // max(1, len(leaves) - 1)))
    apart = apart if any(node.branch for node in nodes) else min(2, apart)
    airy = apart > 1
    for number, leaf in enumerate(leaves):
        leaf.row = number * apart
    for node in reversed(nodes):
        if node.children:
            node.row = (node.children[0].row + node.children[-1].row) // 2
    sheet = Sheet()
    level, column = nodes[:1], 0
    while level:
        for node in level:
            sheet.write(column, node.row, node.label, _MARKED if node.marked else "bold" * bool(node.children))
        parents = [node for node in level if node.children]
        widest = max((cells(node.label) for node in parents), default=0)
        fork = column + (widest + 2 if widest else 0)
        level = [child for node in parents for child in node.children]
        longest = max((cells(child.branch) for child in level), default=0)
        end = fork + (longest + (2 if airy else 5) if longest else 2)
        for node in parents:
            stem = column + cells(node.label) + 1 if node.label else column - 2
            sheet.line((stem, node.row), (fork, node.row))
            for child in node.children:
                sheet.line((fork, node.row), (fork, child.row), (end, child.row))
        for child in level:
            _label_branch(sheet, child, fork, end, airy)
        column = end + 2
    return sheet.lines()


def _label_branch(sheet: Sheet, node: _Node, fork: int, end: int, airy: bool) -> None:
    if node.marked:
        sheet.write(fork + 1, node.row, "━" * (end - fork), "good")
    if node.branch and not airy:
        sheet.write(end, node.row, "►", "good" if node.marked else "muted")
    if node.branch:
        sheet.write(
            fork + 2, node.row - airy, node.branch if airy else f" {node.branch} ", "good" if node.marked else "maths"
        )


def tell_tree(tree: Tree) -> list[tuple[int, str]]:
    def told(node: _Node) -> str:
        words = ": ".join(filter(None, (node.branch, node.label))) + " (marked)" * node.marked
        return "- " + words if node.depth else f"A tree, from {words}:" if words else "A tree:"

    return [(max(0, node.depth - 1), told(node)) for node in _nodes(tree)]


def _steps(lattice: Lattice) -> list[list[tuple[str, bool]]]:
    return [[(one_line(label), marked) for label, marked in step] for step in lattice.steps]


def draw_lattice(lattice: Lattice, width: int) -> list[Line]:
    """With room, a row of slopes lies between two rows of nodes. Without, a fork follows each node."""
    steps = _steps(lattice)
    three_way, last = len(steps[1]) == 3, len(steps) - 1
    rise = 2 if 4 * last + 1 <= _AIRY_ROWS else 1
    sheet, column = Sheet(), 0
    for number, step in enumerate(steps):
        texts = [f"[{label}]" if marked else label for label, marked in step]
        size = max(map(cells, texts))
        for place, (text, (_, marked)) in enumerate(zip(texts, step, strict=True)):
            row = rise * (place * (1 if three_way else 2) - number)
            sheet.write(column + (size - cells(text)) // 2, row, text, _MARKED if marked else "")
            if number < last:
                forks = {-1: "╱", 0: "─" * three_way, 1: "╲"} if rise == 2 else {0: "<"}
                for down, glyph in forks.items():
                    crossed = glyph and (column + size + 1, row + down) in sheet.cells
                    sheet.write(column + size + 1, row + down, "╳" if crossed else glyph, "muted")
        column += size + 3
    slopes = "╱─╲" if three_way else "╱╲"
    key = [
        [Span(f"{slope} ", "muted"), Span(one_line(move), "maths")]
        for slope, move in zip(slopes, lattice.moves, strict=False)
    ]
    return [*sheet.lines(), *packed(key, width)]


def tell_lattice(lattice: Lattice) -> list[tuple[int, str]]:
    steps = _steps(lattice)
    moves = "; ".join(map(one_line, lattice.moves)) or ("up, level or down" if len(steps[1]) == 3 else "up or down")
    told = [(0, f"A tree whose branches meet again. Each move is one of: {moves}. From the top:")]
    for number, step in enumerate(steps):
        nodes = "; ".join(label + " (marked)" * marked for label, marked in step)
        told.append((0, f"- {f'Step {number}' if number else 'Start'}: {nodes}"))
    return told
