"""Flag one question or card, with a remark."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.core.learning.events import Mark
from quizapp.core.learning.flags import MARKS, Flag
from quizapp.study.flags import Subject, set_flag, undo_flag
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.frame import BACK
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row
from quizapp.tui.widgets.text_field import TextField

_MEANINGS: dict[Mark, str] = {
    "wrong": "kept with these numbers, for a report",
    "ambiguous": "kept with these numbers, for a report",
    "stop": "in any mode; your tries at it still count",
    "remark": "shown with its working from now on",
}


class FlagScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,shift+tab", "move(-1)", priority=True),
        Binding("down,tab", "move(1)", priority=True),
        Binding("enter", "enter"),
        Binding("ctrl+r", "undo"),
    ]

    def __init__(self, subject: Subject, title: str) -> None:
        super().__init__()
        self._subject, self._remark, self._offered = subject, TextField("remark", "Your remark"), ""
        self.menu.can_focus, self.menu.when_moved = False, self._follow
        self.top_bar.say(["Flag", title], [Span(subject.code, "muted")])

    def content(self) -> ComposeResult:
        yield Vertical(self.menu, self._remark, classes="column")

    async def opened(self) -> None:
        self.menu.offer([Row(partial(self._row, mark), partial(self._save, mark)) for mark in _MEANINGS])
        self.set_focus(self._remark)
        self._follow()

    def _standing(self, mark: Mark) -> Flag | None:
        return self.study.progress.flags.find(self._subject.id, mark, self._subject.code)

    @property
    def _chosen(self) -> Flag | None:
        return self._standing(list(_MEANINGS)[self.menu.cursor])

    def _row(self, mark: Mark, _: int) -> Line:
        sign = Span("⚑ " if self._standing(mark) else "  ", "warn")
        return [sign, Span(f"{MARKS[mark]:<20}"), Span(_MEANINGS[mark], "muted")]

    def _follow(self) -> None:
        """An earlier remark is offered for changing, but never in place of what has been typed."""
        if self._remark.text == self._offered:
            self._offered = self._remark.text = self._chosen.remark if self._chosen else ""
            self._remark.move_cursor(self._remark.document.end)
        self.key_bar.offer([("enter", "Save"), ("↑↓", "Choose"), *[("ctrl+r", "Undo it")] * bool(self._chosen), BACK])

    async def _save(self, mark: Mark) -> None:
        self.shell.notify(set_flag(self.study, self._subject, mark, self._remark.text), timeout=3, markup=False)
        await self.close()

    async def action_undo(self) -> None:
        if flag := self._chosen:
            undo_flag(self.study, flag)
            await self.close()
