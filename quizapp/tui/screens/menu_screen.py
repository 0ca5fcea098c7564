"""Some text, with a list to pick from under it."""

from collections.abc import Sequence

from textual.app import ComposeResult

from quizapp.tui.screens.frame import Frame
from quizapp.tui.widgets.menu import Menu, Row
from quizapp.tui.widgets.pane import Build


class MenuScreen(Frame):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu("menu")
        self.body.styles.height, self.body.styles.max_height, self.body.styles.padding = "auto", "80%", (1, 0, 1, 2)

    def content(self) -> ComposeResult:
        yield self.body
        yield self.menu

    def offer(self, summary: Build, rows: Sequence[Row]) -> None:
        self.body.show(summary)
        self.menu.offer(rows)
        self.set_focus(self.menu)

    def action_enter(self) -> None:
        """For a screen whose focus is in a box to type in, so that Enter does not reach the menu."""
        self.menu.action_select()

    def action_move(self, lines: int) -> None:
        self.menu.action_step(lines)

    def action_turn(self, pages: int) -> None:
        self.menu.action_step(pages * max(1, self.menu.size.height - 1))
