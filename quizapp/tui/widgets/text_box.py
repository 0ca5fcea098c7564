"""One line to type in."""

import re
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from quizapp.core.answers.tokens import LINE_BREAK, MAX_LENGTH
from quizapp.core.errors import QuizError
from quizapp.text.lines import inert
from quizapp.tui.turns import Job
from quizapp.tui.widgets.taking_turns import in_turn


class TextBox(Input):
    """`when_changed` follows what the learner does to the text, and Enter is left to the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.enter"), Binding("ctrl+v", "paste")]

    def __init__(self, id: str | None = None, placeholder: str = "") -> None:
        super().__init__(id=id, placeholder=placeholder, compact=True, select_on_focus=False)
        self.cursor_blink = False
        self.when_changed: Job = lambda: None

    @property
    def has_selection(self) -> bool:
        return not self.selection.is_empty

    @property
    def content_width(self) -> int:
        # A width that followed every character would cost a layout of the screen for each.
        return max(super().content_width, self.size.width)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def type_in(self, text: str) -> None:
        """All of it or none, with its line breaks in view, since part of a paste could be a different number."""
        if len(self.value) - len(self.selected_text) + len(text) > MAX_LENGTH:
            raise QuizError(f"That is too long: this box holds {MAX_LENGTH:,} characters.")
        self.replace(inert(re.sub(r"\r\n|[\r\n\t\u2028\u2029]", LINE_BREAK, text)), *self.selection)

    def action_paste(self) -> None:
        self.type_in(self.app.clipboard.strip())

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(text, start, end)
        in_turn(self, self.when_changed)

    def action_delete_right_word(self) -> None:
        super().action_delete_right_word()
        in_turn(self, self.when_changed)

    def action_delete_left_word(self) -> None:
        super().action_delete_left_word()
        in_turn(self, self.when_changed)

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
