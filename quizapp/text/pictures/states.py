"""States in a row. An arrow to the next runs straight, loops and leaps go above, and arrows back go below."""

from itertools import accumulate, groupby
from typing import NamedTuple

from quizapp.core.pictures import States
from quizapp.text.canvas import one_line
from quizapp.text.lines import Line, cells, width_of
from quizapp.text.pictures.sheet import CROSSING, DOUBLE, ROUND, Sheet

_START = "start"
_ABOVE, _BELOW = -1, 1


class _Arrow(NamedTuple):
    source: int
    label: str
    target: int

    @property
    def side(self) -> int:
        return _BELOW if self.target < self.source else 0 if self.target == self.source + 1 else _ABOVE


def _arrows(states: States) -> list[_Arrow]:
    """Without the loop of a state that is never left, which its double box stands for."""
    arrows = [_Arrow(source, one_line(label), target) for source, label, target in states.arrows]
    left = {arrow.source for arrow in arrows if arrow.target != arrow.source or arrow.label not in ("", "1")}
    return [arrow for arrow in arrows if arrow.source in left]


def _ports(state: int, side: int, arrows: list[_Arrow], is_start: bool) -> list[tuple[object, int]]:
    """What meets one edge of a box, from the left, with its width. The order keeps arrows from crossing."""
    arcs = [arrow for arrow in arrows if arrow.side == side and arrow.source != arrow.target]
    leaving: list[tuple[object, int]] = [
        (arrow, 1) for arrow in sorted(arcs, key=lambda arrow: -arrow.target) if arrow.source == state
    ]
    arriving: list[tuple[object, int]] = [("in", 1)] * any(arrow.target == state for arrow in arcs)
    if side == _BELOW:
        return leaving + arriving
    loops = [(arrow, cells(arrow.label) + 4) for arrow in arrows if arrow.source == arrow.target == state]
    return [*arriving, *[(_START, len(_START))] * is_start, *loops, *leaving]


def _span(ports: list[tuple[object, int]]) -> int:
    return sum(size + 1 for _, size in ports) - 1


class _Drawing:
    """The boxes are on rows −1 to 1, and the lanes of the arrows start three rows from their middle."""

    def __init__(self, states: States, spare: int) -> None:
        self.sheet, self.arrows = Sheet(), _arrows(states)
        self.ports: dict[tuple[int, int, object], int] = {}
        self.lanes: list[tuple[int, int, int, int]] = []
        left = 0
        for state, name in enumerate(map(one_line, states.names)):
            left = self._box(state, name, left, state == states.start)
            left = self._onward(state, left, spare)
        arcs = sorted((arrow for arrow in self.arrows if arrow.side), key=lambda arc: abs(arc.source - arc.target))
        runs = [self._arc(arrow) for arrow in arcs]
        self.labelled = all([self._label(arrow.label, *run) for arrow, run in zip(arcs, runs, strict=True)])  # noqa: C419

    def _box(self, state: int, name: str, left: int, is_start: bool) -> int:
        edges = {side: _ports(state, side, self.arrows, is_start) for side in (_ABOVE, _BELOW)}
        inside = max(cells(name) + 2, *map(_span, edges.values()))
        is_end = all(arrow.source != state for arrow in self.arrows)
        self.sheet.box(left, -1, left + inside + 1, 1, *((DOUBLE, "good") if is_end else (ROUND, "muted")))
        self.sheet.write(left + 1 + (inside - cells(name)) // 2, 0, name, "bold")
        for side, ports in edges.items():
            first = left + 1 + (inside - _span(ports)) // 2
            for (port, _), column in zip(
                ports, accumulate((size + 1 for _, size in ports), initial=first), strict=False
            ):
                self.ports[state, side, port] = column
        if is_start:
            column = self.ports[state, _ABOVE, _START]
            self.sheet.write(column, -3, _START, "accent")
            self.sheet.write(column + len(_START) // 2, -2, "▼", "accent")
            self.lanes.append((_ABOVE, column, column + len(_START), 3))
        return left + inside + 1

    def _onward(self, state: int, right: int, spare: int) -> int:
        arrow = next((arrow for arrow in self.arrows if arrow.source == state and not arrow.side), None)
        gap = max(3, cells(arrow.label) + 2 if arrow else 0) + spare
        if arrow:
            self.sheet.line((right, 0), (right + gap, 0))
            self.sheet.write(right + gap, 0, "►", "muted")
            self.sheet.write(right + 1 + (gap - cells(arrow.label)) // 2, -1, arrow.label, "maths")
        return right + gap + 1

    def _arc(self, arrow: _Arrow) -> tuple[int, int, int]:
        side = arrow.side
        out = self.ports[arrow.source, side, arrow]
        into = out + cells(arrow.label) + 3 if arrow.source == arrow.target else self.ports[arrow.target, side, "in"]
        low, high = sorted((out, into))
        lane = 1 + max((lane for at, a, b, lane in self.lanes if at == side and a <= high and low <= b), default=2)
        self.lanes.append((side, low, high, lane))
        self.sheet.line((out, side), (out, side * lane), (into, side * lane), (into, side * 2), pen=CROSSING)
        self.sheet.write(into, side * 2, "▲" if side == _BELOW else "▼", "muted")
        return out, into, side * lane

    def _label(self, label: str, out: int, into: int, row: int) -> bool:
        """Near the arrow's tail, on the first stretch that nothing crosses."""
        size = cells(label) + 2
        for clear, run in groupby(
            range(out, into, 1 if into > out else -1), lambda at: self.sheet.cells[at, row][0] == "─"
        ):
            stretch = list(run)[: size + 8]
            if label and clear and len(stretch) >= size:
                self.sheet.write(min(stretch) + (len(stretch) - size) // 2, row, f" {label} ", "maths")
                return True
        return not label


def draw_states(states: States, width: int) -> list[Line]:
    """As roomy as fits, and wider than that only if a label would otherwise have no place."""
    longest = max((cells(label) for _, label, _ in states.arrows), default=0)
    for spare in (2, 1, 0):
        drawing = _Drawing(states, spare)
        if drawing.labelled and max(map(width_of, lines := drawing.sheet.lines())) <= width:
            return lines
    drawings = (_Drawing(states, spare) for spare in range(2 * longest + 3))
    return next(drawing for drawing in drawings if drawing.labelled).sheet.lines()


def tell_states(states: States) -> list[tuple[int, str]]:
    names, arrows = list(map(one_line, states.names)), _arrows(states)
    told = [(0, "A chain of states" + ("." if states.start is None else f", starting at {names[states.start]}."))]
    for state, name in enumerate(names):
        moves = [
            ("stay" if target == state else f"to {names[target]}") + (f" ({label})" if label else "")
            for source, label, target in arrows
            if source == state
        ]
        told.append((0, f"- From {name}: {'; '.join(moves)}." if moves else f"- {name} is an end."))
    return told
