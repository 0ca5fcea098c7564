"""How training is going: readiness and a map of the course, and under them the record."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from quizapp.core.course import Chapter
from quizapp.core.learning.trends import weakest_chapter
from quizapp.pages import progress as pages
from quizapp.pages.page import Page
from quizapp.study.coach import Coach
from quizapp.text.lines import Line
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.misses import MissesScreen


class ProgressScreen(Frame):
    """The arrows move a cursor over the map, and past its last row they scroll."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "across(-1)"),
        Binding("right", "across(1)"),
        Binding("d", "drill"),
        Binding("m", "misses"),
        Binding("enter", "pick"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._row = self._column = 0
        self._map_top = 0

    async def opened(self) -> None:
        self.returned()

    def returned(self) -> None:
        self._coach = Coach(self.study)
        self._below: dict[Page, list[Line]] = {}
        self.top_bar.say(["Progress"])
        self.body.show(self._draw, top=None)
        keys = [("↑↓←→", "Map"), ("enter", "Practise"), ("d", "Weakest"), ("m", "Misses"), ("pagedown", "More")]
        self.key_bar.offer([*(keys if self.study.progress.days else [("enter", "Start")]), BACK, HELP])

    @property
    def _chapter(self) -> Chapter | None:
        topics = list(self.study.catalog.topics.values())
        return topics[self._row].chapters[: self._column + 1][-1] if topics else None

    def _draw(self, page: Page) -> list[Line]:
        if not self.study.progress.days:
            return pages.progress_page(page, self.study, self._coach)
        top, rows = pages.overview(page, self.study, self._coach, self._chapter)
        self._map_top = len(top)
        if page not in self._below:
            self._below[page] = pages.record(page, self.study)
        return [*top, *rows, [], *self._below[page]]

    def action_move(self, lines: int) -> None:
        row = self._row + lines
        in_view = self.body.top <= self._map_top + self._row
        if abs(lines) == 1 and in_view and 0 <= row < len(self.study.catalog.topics) and self.study.progress.days:
            self._row = row
            self.body.show(self._draw, top=max(self.body.top - (lines < 0), self._map_top + row + 2 - self.body.room))
        else:
            super().action_move(lines)

    def action_across(self, by: int) -> None:
        if chapter := self._chapter:
            chapters = self.study.catalog.topics[chapter.topic].chapters
            self._column = (chapters.index(chapter) + by) % len(chapters)
            self.body.show(self._draw, top=None)

    def on_click(self, event: events.Click) -> None:
        offset = event.screen_offset - self.body.content_region.offset
        if 0 <= (row := offset.y + self.body.top - self._map_top) < len(self.study.catalog.topics):
            self._row, self._column = row, max(0, (offset.x - pages.NAME_WIDTH) // 3)
            self.body.show(self._draw, top=None)

    def action_drill(self) -> None:
        if weakest := weakest_chapter(self.study.catalog.course_order(), self.study.progress):
            self.go(to.Drill(weakest))
        else:
            self.shell.tell("No chapter stands out as weak yet.")

    async def action_misses(self) -> None:
        await self.open(MissesScreen())

    def action_pick(self) -> None:
        if not self.study.progress.days:
            if step := self._coach.agenda.first:
                self.go(step)
        elif chapter := self._chapter:
            self.go(to.Drill(chapter) if chapter.templates else to.Lesson(chapter))
