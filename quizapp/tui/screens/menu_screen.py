"""Some text, with a list to pick from under it."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizapp.pages.page import Page
from quizapp.tui.screens.frame import Frame
from quizapp.tui.widgets.menu import Menu, Row
from quizapp.tui.widgets.pane import Build


class MenuScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "pick")]

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu("menu")
        self._summary: Build = lambda _: []

    def content(self) -> ComposeResult:
        yield self.body
        yield self.menu

    def offer(self, summary: Build, rows: list[Row]) -> None:
        self._summary = summary
        self.body.show(summary)
        self.menu.offer(rows)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.app.size
        wanted = len(self._summary(Page(max(20, min(104, width) - 4)))) + 2
        self.body.styles.height = max(2, min(wanted, height - 2 - min(4, len(self.menu.rows))))

    def leave_for(self, action: Callable[[], object]) -> None:
        if self.is_active:
            self.action_back()
            action()

    def action_move(self, lines: int) -> None:
        self.menu.step(lines)

    def action_turn(self, pages: int) -> None:
        self.menu.step(pages * max(1, self.menu.size.height - 1))

    def action_pick(self) -> None:
        self.menu.pick()
