"""All that has been flagged or starred."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizapp.core.learning.flags import MARKS, Flag
from quizapp.pages.flags import report
from quizapp.pages.page import spread
from quizapp.study.flags import listed_flags, title_of, undo_flag
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row

_NONE = "Nothing yet. On any working, ! flags the question and * stars it."


class FlagsScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("u", "undo"), Binding("p", "starred"), Binding("c", "copy")]

    def content(self) -> ComposeResult:
        self.body.styles.height = 9
        yield self.menu
        yield self.body

    async def opened(self) -> None:
        self.top_bar.say(["Flags and stars"])
        self.menu.when_moved = self._follow
        self.set_focus(self.menu)
        self.returned()

    def returned(self) -> None:
        self._flags = listed_flags(self.study)[::-1]
        self.menu.offer([Row(partial(self._row, flag), partial(self._open, flag)) for flag in self._flags])
        keys = [("enter", "Try it"), ("u", "Undo"), ("c", "Copy")] * bool(self._flags)
        starred = [("p", "Practise the starred")] * any(flag.mark == "star" for flag in self._flags)
        self.key_bar.offer([*keys, *starred, BACK, HELP])
        self._follow()

    def _row(self, flag: Flag, width: int) -> Line:
        sign = Span("★ " if flag.mark == "star" else "⚑ ", "warn")
        return spread([sign, Span(title_of(self.study, flag.subject))], [Span(MARKS[flag.mark], "muted")], width)

    @property
    def _report(self) -> list[str]:
        chosen = self._flags[self.menu.cursor :][:1]
        return [line for flag in chosen for line in report(flag, title_of(self.study, flag.subject))]

    def _follow(self) -> None:
        lines = self._report or [_NONE]
        self.body.show(lambda page: [each for line in lines for each in page.text(line)])

    def _open(self, flag: Flag) -> None:
        entry = self.study.catalog.templates.get(flag.subject)
        self.go(to.Drill(entry) if entry else to.Cards("Flags and stars", [flag.subject]))

    def action_undo(self) -> None:
        if self._flags:
            undo_flag(self.study, self._flags[self.menu.cursor])
            self.returned()

    def action_copy(self) -> None:
        if self._flags:
            self.app.copy_to_clipboard("\n".join(self._report))
            self.shell.notify("Copied.", timeout=2)

    def action_starred(self) -> None:
        self.go("starred")
