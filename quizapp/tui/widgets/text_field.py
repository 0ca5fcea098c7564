"""Several lines to type or paste in."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult

from quizapp.text.lines import inert
from quizapp.tui.turns import Job
from quizapp.tui.widgets.taking_turns import in_turn


class TextField(TextArea):
    """`when_changed` follows what the learner does to the text. Enter and Tab are left to the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+n", "new_line")]

    def __init__(self, id: str, title: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(text, id=id, classes="box", placeholder=placeholder, highlight_cursor_line=False)
        self.cursor_blink, self.border_title = False, title
        self.when_changed: Job = lambda: None

    @property
    def has_selection(self) -> bool:
        return not self.selection.is_empty

    def type_in(self, text: str) -> None:
        self.replace(inert(text), *self.selection, maintain_selection_offset=False)

    def action_new_line(self) -> None:
        self.type_in("\n")

    def edit(self, edit: Edit) -> EditResult:
        in_turn(self, self.when_changed)
        return super().edit(edit)
