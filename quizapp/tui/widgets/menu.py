"""A list with a cursor."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events

from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span
from quizapp.tui.widgets.pane import Pane


class Row(NamedTuple):
    """`draw` is given the width. A row with nothing to pick is a label, which the cursor passes over."""

    draw: Callable[[int], Line]
    pick: Callable[[], object] | None = None


class Menu(Pane):
    def __init__(self, id: str) -> None:
        super().__init__(id, gutter=1)
        self.rows: Sequence[Row] = ()
        self.cursor = 0
        self.active = True
        self.on_clicked: Callable[[], None] = self.pick

    def offer(self, rows: Sequence[Row], cursor: int | None = None) -> None:
        self.rows = rows
        wanted = self.cursor if cursor is None else cursor
        self.cursor = min(self._pickable() or [0], key=lambda at: abs(at - wanted))
        self.redraw()

    def redraw(self) -> None:
        self.show(self._draw, top=lambda: self.cursor + 2 - self.size.height)

    def step(self, by: int) -> bool:
        """Whether there was a row to move to."""
        beyond = [at for at in self._pickable() if (at - self.cursor) * by > 0]
        if beyond:
            self.cursor = min(beyond, key=lambda at: abs(at - self.cursor - by))
            self.redraw()
        return bool(beyond)

    def pick(self) -> None:
        if self.rows and (action := self.rows[self.cursor].pick):
            action()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and self.top + offset.y in self._pickable():
            self.cursor = self.top + offset.y
            self.redraw()
            self.on_clicked()

    def _pickable(self) -> list[int]:
        return [at for at, row in enumerate(self.rows) if row.pick]

    def _draw(self, page: Page) -> list[Line]:
        lines = []
        for at, row in enumerate(self.rows):
            here = at == self.cursor and row.pick is not None
            mark = Span("▸ ", "key") if here and self.active else Span("· " if here else "  ", "muted")
            line = [mark, *fitted(row.draw(page.width - 2), page.width - 2)]
            lines.append([Span(text, f"{roles} chosen") for text, roles in line] if here and self.active else line)
        return lines
