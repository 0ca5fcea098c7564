"""The keys and the rules."""

from pathlib import Path

from quizapp.text.placeholders import Prose
from quizapp.tui.screens.frame import BACK, Frame


class HelpScreen(Frame):
    def on_mount(self) -> None:
        text = Prose(Path(__file__).with_name("help.md").read_text(encoding="utf-8"), ())
        stored = f"Your progress is in {self.study.history.log.path}"
        self.top_bar.say(["Help"])
        self.body.show(lambda page: [*page.prose(text), [], *page.text(stored, "muted")])
        self.key_bar.offer([("↑↓", "Scroll"), BACK])
