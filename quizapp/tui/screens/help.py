"""The keys and the rules."""

from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.text.placeholders import Prose
from quizapp.tui.screens.frame import BACK, Frame


class HelpScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "back")]

    async def opened(self) -> None:
        text = Prose(Path(__file__).with_name("help.md").read_text(encoding="utf-8"), ())
        stored = f"Your progress is in {self.study.history.log.path}"
        self.top_bar.say(["Help"])
        self.body.show(lambda page: [*page.prose(text), [], *page.text(stored, "muted")])
        self.key_bar.offer([("↑↓", "Scroll"), BACK])
