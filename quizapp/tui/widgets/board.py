"""A pane with a box pinned under its text, or a column pinned beside it. It is one widget, so nothing is laid out."""

from collections.abc import Sequence

from quizapp.pages.page import Page, fitted, side_by_side
from quizapp.text.lines import Line, Span, cells
from quizapp.tui.widgets.pane import Build, Pane, window

_COLUMN = 100
_MARGIN = 2


class Board(Pane):
    def __init__(self) -> None:
        super().__init__("body")
        self._box: Build | None = None
        self._beside: Build | None = None
        self._boxed: tuple[Page, list[Line]] | None = None

    def pin(self, box: Build | None = None, beside: Build | None = None) -> None:
        self._box, self._beside, self._boxed = box, beside, None
        self.refresh()

    def page_for(self, columns: int) -> Page:
        width = min(_COLUMN, self.size.width // columns - 2 * _MARGIN)
        return Page(max(20, width), chart_height=super().page.chart_height)

    @property
    def page(self) -> Page:
        return self.page_for(2 if self._beside else 1)

    @property
    def _box_lines(self) -> list[Line]:
        page = Page(self.page.width + 2)
        if self._boxed is None or self._boxed[0] != page:
            # On a tiny screen the end of the box, where the typing is, matters most.
            self._boxed = (page, [[], *self._box(page)][2 - self.size.height :] if self._box else [])
        return self._boxed[1]

    @property
    def room(self) -> int:
        return max(1, self.size.height - 1 - len(self._box_lines))

    def frame(self) -> list[Line]:
        page = self.page
        lines = window(self.lines, self.top, self.room, page.width + _MARGIN)
        used = page.width + 2 * _MARGIN
        if self._beside:
            lines = side_by_side(self._beside(page)[-self.room :], lines, used)
            used *= 2
        margin = (self.size.width - used) // 2 + _MARGIN
        text_margin, box_margin = Span(" " * margin), Span(" " * (margin - 1))
        return [[], *([text_margin, *line] for line in lines), *([box_margin, *line] for line in self._box_lines)]


def boxed(lines: Sequence[Line], width: int, title: str, subtitle: str) -> list[Line]:
    """A rounded border of this width, which leaves four columns fewer for the lines."""

    def rule(label: str) -> str:
        return "─" * max(0, width - 5 - cells(label))

    title, subtitle = title[: width - 5], subtitle[: width - 5]
    return [
        [Span("╭─ ", "accent"), Span(title, "key"), Span(f" {rule(title)}╮", "accent")],
        *([Span("│ ", "accent"), *fitted(line, width - 4), Span(" │", "accent")] for line in lines),
        [Span(f"╰{rule(subtitle)} ", "accent"), Span(subtitle, "muted"), Span(" ─╯", "accent")],
    ]
