"""The line in which an answer is typed."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input

from quizapp.text.lines import inert

MOST_CHARACTERS = 500


class AnswerBox(Input):
    def __init__(self, on_enter: Callable[[], None]) -> None:
        super().__init__(id="answer", max_length=MOST_CHARACTERS, select_on_focus=False, compact=True)
        self.cursor_blink = False
        self.accepting = True
        self._entered = on_enter

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.accepting and character != "?" and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        # Bindings run after keys that were typed later, so these two are taken here, in order.
        if event.key in ("enter", "backspace"):
            event.stop()
            event.prevent_default()
            (self._entered if event.key == "enter" else self.action_delete_left)()
        elif event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        if self.accepting:
            # All of it or none: the first line of a longer paste could be a different number.
            self.replace(" ".join(inert(event.text).split()), *self.selection)

    def restricted(self) -> None:
        self.notify(f"An answer can be at most {MOST_CHARACTERS} characters long.", severity="warning")
