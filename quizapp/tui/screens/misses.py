"""Past misses, to reopen with the numbers that were asked."""

from functools import partial

from quizapp.core.learning.events import Event
from quizapp.pages.page import spread
from quizapp.study.looking_back import past_misses, recall
from quizapp.text.lines import Line, Span, inert
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.turns import off_loop
from quizapp.tui.widgets.menu import Row


class MissesScreen(MenuScreen):
    async def opened(self) -> None:
        known = past_misses(self.study)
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

    async def _open(self, miss: Event) -> None:
        self.go(to.PastQuestion(await off_loop(recall(self.study, miss)), ["Past miss"], f"Asked on {miss.day}"))
