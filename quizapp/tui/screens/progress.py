"""How training is going."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.core.learning.trends import weakest_chapter
from quizapp.pages.progress import progress_page
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.misses import MissesScreen


class ProgressScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d", "drill"), Binding("m", "misses"), Binding("enter", "begin")]

    async def opened(self) -> None:
        self.returned()

    def returned(self) -> None:
        self.top_bar.say(["Progress"])
        self.body.show(lambda page: progress_page(page, self.study), top=None)
        keys = [("d", "Drill the weakest"), ("m", "Past misses"), ("↑↓", "Scroll")]
        self.key_bar.offer([*(keys if self.study.progress.days else [("enter", "Start")]), BACK, HELP])

    def action_drill(self) -> None:
        if weakest := weakest_chapter(self.study.catalog.course_order(), self.study.progress):
            self.go(to.Drill(weakest))

    async def action_misses(self) -> None:
        await self.open(MissesScreen())

    def action_begin(self) -> None:
        if not self.study.progress.days and (step := self.study.next_step()):
            self.go(step)
