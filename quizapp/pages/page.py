"""A width to lay things out in, and the pieces that every page is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from quizapp.core.values import Figure, Table
from quizapp.text.lines import Line, Span, chop, inert, width_of, wrap

if TYPE_CHECKING:
    from quizapp.text.placeholders import Prose


@dataclass(frozen=True)
class Page:
    """`linear` leaves out drawings, for screen readers. Markdown is imported late, since the home screen has none."""

    width: int
    linear: bool = False
    chart_height: int = 12

    def prose(self, prose: "Prose") -> list[Line]:
        from quizapp.text.markdown import render

        return render(prose, self.width, linear=self.linear, chart_height=self.chart_height) if prose.source else []

    def items(self, items: Sequence["Prose"], label: str, style: str = "accent") -> list[Line]:
        """A list. `label` may hold {} for the item's number."""
        from quizapp.text.markdown import inline

        marked = ((Span(label.format(number), style), item) for number, item in enumerate(items, 1))
        return [line for mark, item in marked for line in wrap(inline(item), self.width, [mark])]

    def figure(self, figure: Figure) -> list[Line]:
        from quizapp.text.placeholders import Prose

        return self.prose(Prose("[[figure]]", (figure,)))

    def table(self, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Line]:
        return self.figure(Table(tuple(headers), tuple(map(tuple, rows))))

    def text(self, text: str, style: str = "", indent: str = "") -> list[Line]:
        return wrap([Span(inert(text), style)], self.width, indent) if text else []

    def labelled(self, label: Span, *spans: Span, indent: str = "") -> list[Line]:
        return wrap(spans, self.width, [Span(indent), label])

    def heading(self, text: str) -> list[Line]:
        [*others, last] = wrap([Span(text, "heading")], self.width)
        room = self.width - width_of(last) - 1
        return [*others, last if self.linear or room < 2 else [*last, Span(" " + "─" * room, "faint")]]


def stacked(*blocks: Sequence[Line]) -> list[Line]:
    """The blocks that have anything in them, a blank line apart."""
    return [line for block in blocks if block for line in ([], *block)][1:]


def side_by_side(left: Sequence[Line], right: Sequence[Line], left_width: int) -> list[Line]:
    blank: Line = []
    return [[*fitted(a, left_width), *b] for a, b in zip_longest(left, right, fillvalue=blank)]


def fitted(line: Sequence[Span], width: int) -> Line:
    """A line padded, or cut with an ellipsis, to exactly this width."""
    if width_of(line) > width:
        line = [*chop(line, width - 1)[0], Span("…", "muted")] if width > 1 else []
    return [*line, Span(" " * (width - width_of(line)))]


def spread(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """One line with something at each end. The left gives way."""
    return [*fitted(left, max(0, width - width_of(right) - 1)), Span(" "), *right] if right else fitted(left, width)


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
