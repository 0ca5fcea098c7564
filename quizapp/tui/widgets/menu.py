"""A list to pick from."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span
from quizapp.tui.turns import Job
from quizapp.tui.widgets.pane import segments
from quizapp.tui.widgets.taking_turns import in_turn


class Row(NamedTuple):
    """`draw` is given the width. A row with nothing to pick is a label, which the cursor passes over."""

    draw: Callable[[int], Line]
    pick: Job | None = None


def text_row(text: str, pick: Job | None = None, style: str = "") -> Row:
    return Row(lambda _: [Span(text, style)], pick)


class _Drawn(Visual):
    def __init__(self, menu: "Menu", row: Row) -> None:
        self._menu, self._row = menu, row

    def _lines(self, width: int) -> list[Line]:
        line = self._row.draw(width := max(4, width))
        return Page(width).labelled(*line) if self._menu.wraps else [fitted(line, width)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines(width)) if self._menu.wraps else 1

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return [Strip(segments(line, self._menu.app.theme, style.rich_style)) for line in self._lines(width)]


class Menu(OptionList):
    """`when_moved` follows the cursor, and `past_end` is told when it can go no further up (-1) or down (1)."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "step(-1)"), Binding("down", "step(1)")]

    def __init__(self, id: str, wraps: bool = False) -> None:
        super().__init__(id=id, compact=True)
        self.rows: Sequence[Row] = ()
        self.wraps = wraps
        self.when_moved: Job = lambda: None
        self.past_end: Callable[[int], object] = lambda _: None

    @property
    def cursor(self) -> int:
        return self.highlighted or 0

    def offer(self, rows: Sequence[Row], cursor: int | None = None) -> None:
        wanted, self.rows = self.cursor if cursor is None else cursor, rows
        self.set_options(Option(_Drawn(self, row), disabled=row.pick is None) for row in rows)
        self.highlighted = min(self._pickable(), key=lambda at: abs(at - wanted), default=None)

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def _pickable(self) -> list[int]:
        return [at for at, row in enumerate(self.rows) if row.pick]

    def action_step(self, by: int) -> None:
        beyond = [at for at in self._pickable() if (at - self.cursor) * by > 0]
        if beyond:
            self.highlighted = min(beyond, key=lambda at: abs(at - self.cursor - by))
        else:
            self.past_end(1 if by > 0 else -1)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted is not None:
            in_turn(self, self.when_moved)

    def action_select(self) -> None:
        """Enter or a click."""
        rows = self.rows
        if self.highlighted is not None and (pick := rows[self.highlighted].pick):
            in_turn(self, lambda: pick() if self.rows is rows else None)

    def on_focus(self, _: events.Focus) -> None:
        in_turn(self, self.when_moved)
