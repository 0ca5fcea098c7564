"""Your notes, found by tag or by any word."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp import places
from quizapp.core.course import Entry
from quizapp.core.numbers import plural
from quizapp.pages.page import spread
from quizapp.study.notes import notes_about, to_ask
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row, text_row
from quizapp.tui.widgets.text_box import TextBox

_MOST_ROWS = 100


class NotesScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+t", "go_through"), Binding("ctrl+l", "flags")]

    def __init__(self) -> None:
        super().__init__()
        self._typing = TextBox()
        self._typing.when_changed = partial(self._list, 0)
        self._box = Vertical(self._typing, id="search-box", classes="box active")
        self._box.border_title = "Find your notes by a tag, a folder or any word"
        self.menu.can_focus = False
        self._found: list[Entry] = []

    def content(self) -> ComposeResult:
        yield Vertical(self._box, self.menu, classes="column")

    async def opened(self) -> None:
        self.top_bar.say(["Notes"])
        self.key_bar.offer(
            [
                ("enter", "Open"),
                ("ctrl+y", "New note"),
                ("ctrl+t", "Try all these"),
                ("ctrl+l", "Flags and stars"),
                BACK,
            ]
        )
        self.set_focus(self._typing)
        self._list(0)

    def returned(self) -> None:
        self._list(None)

    def _list(self, cursor: int | None) -> None:
        found, study = notes_about(self.study, self._typing.value), self.study
        if not self._typing.value.strip():
            latest = {name: at for at, name in enumerate(study.progress.cards.traces, 1)}
            found.sort(key=lambda note: -latest.get(note.id, 0))
        self._found, retired = found, study.progress.flags.retired
        rows = [
            Row(partial(self._row, note, note.id in retired), partial(self.go, to.Cards("Notes", [note.id])))
            for note in found[:_MOST_ROWS]
        ]
        advice = ("Press Ctrl+Y to jot one down, or put Markdown files in", str(places.user_bank()))
        self.menu.offer(rows if study.catalog.notes else [text_row(each, style="muted") for each in advice], cursor)
        self._box.border_subtitle = f"the first {_MOST_ROWS} of " * (len(found) > _MOST_ROWS) + plural(
            len(found), "note"
        )

    def _row(self, note: Entry, is_retired: bool, width: int) -> Line:
        memory = self.study.progress.memories.get(note.id)
        ahead = memory[1] - self.study.today.toordinal() if memory else 0
        when = "new" if not memory else "due" if ahead < 1 else "tomorrow" if ahead == 1 else f"in {ahead} days"
        tags = Span("".join(f"  #{tag}" for tag in note.tags), "muted")
        return spread([Span(note.title), tags], [Span("stopped" if is_retired else when, "muted")], width)

    def action_go_through(self) -> None:
        if names := to_ask(self.study, self._found):
            self.go(to.Cards("Notes", names))

    def action_flags(self) -> None:
        self.go("flags")
