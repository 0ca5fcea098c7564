"""Past misses, to reopen with the numbers that were asked."""

from functools import partial

from quizapp.core.learning.events import Event
from quizapp.pages.page import spread
from quizapp.study.live_question import LiveQuestion
from quizapp.study.sessions import Looking
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row


class MissesScreen(MenuScreen):
    def __init__(self, misses: list[Event]) -> None:
        super().__init__()
        self._misses = misses

    def on_mount(self) -> None:
        known = [miss for miss in self._misses if miss.template in self.study.catalog.templates]
        note = "Each opens with the numbers that you were asked." if known else "No misses yet."
        self.offer(
            lambda page: page.text(note, "muted"),
            [Row(partial(self._row, miss), partial(self._open, miss)) for miss in known],
        )
        self.top_bar.say(["Progress", "Past misses"])
        self.key_bar.offer([("enter", "Reopen"), ("↑↓", "Choose"), BACK, HELP])

    def _row(self, miss: Event, width: int) -> Line:
        title = self.study.catalog.templates[miss.template or ""].title
        typed = Span(inert(miss.typed or "gave up").replace("\n", " ")[:16], "bad")
        return spread([Span(f"{miss.day}  ", "muted"), Span(title)], [typed, Span(f" {miss.mode:>8}", "muted")], width)

    def _open(self, miss: Event) -> None:
        with self.quiz.reporting():
            live = LiveQuestion.recall(self.study, self.study.history.log.story_of(miss))
            self.quiz.go.session(Looking(self.study, live, "Past miss", f"Asked on {miss.day}"))
