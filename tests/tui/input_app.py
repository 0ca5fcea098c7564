"""Textual's own Input on our driver. F9 ends it, and prints the lines entered and the name of every key."""

import json

from textual import events
from textual.app import App
from textual.widgets import Input

from quizapp.tui.driver import TerminalDriver


class Typing(App):
    def __init__(self):
        super().__init__(TerminalDriver)
        self.entered, self.keys = [], []

    def compose(self):
        yield Input(placeholder="ready")

    async def on_event(self, event):
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
            return
        # Input acts on text at once and on an editing key later, so each key is seen through before the next.
        self.keys.append(event.key)
        line = self.query_one(Input)
        if event.key == "f9":
            self.exit()
        elif event.key == "enter":
            self.entered.append(line.value)
            line.clear()
        elif not await self._check_bindings(event.key):
            await line._on_key(event)


if __name__ == "__main__":
    app = Typing()
    app.run()
    print(json.dumps({"entered": app.entered, "keys": app.keys}))
