"""How training is going, and past misses to reopen."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.core.events import Event
from quizapp.core.figures import weakest_chapter
from quizapp.pages.page import spread
from quizapp.pages.progress import progress_page
from quizapp.study.asking import Asking
from quizapp.study.sessions import Looking
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.screens.ending import MenuScreen
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.menu import Row

MOST_MISSES = 500


class ProgressScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d", "drill"), Binding("m", "misses"), Binding("enter", "begin")]

    def on_screen_resume(self) -> None:
        self.top_bar.say(["Progress"])
        self.body.show(lambda page: progress_page(page, self.study), top=None)
        keys = [("d", "Drill the weakest"), ("m", "Past misses"), ("↑↓", "Scroll")]
        self.key_bar.offer([*(keys if self.study.progress.days else [("enter", "Start")]), BACK, HELP])

    def action_drill(self) -> None:
        if weakest := weakest_chapter(self.study.catalog.course_order(), self.study.progress):
            self.quiz.go.drill(weakest)

    def action_misses(self) -> None:
        with self.quiz.reporting():
            self.app.push_screen(MissesScreen(self.study.history.log.misses(MOST_MISSES)))

    def action_begin(self) -> None:
        if not self.study.progress.days and (step := self.study.next_step()):
            self.quiz.go.step(step)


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
            asking = Asking.recall(self.study, self.study.history.log.story_of(miss))
            self.quiz.go.session(Looking(self.study, asking, "Past miss", f"Asked on {miss.day}"))

    def action_turn(self, pages: int) -> None:
        self.menu.step(pages * max(1, self.menu.size.height - 1))
