"""A lab: change an input, and the results follow."""

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from quizapp.bank.lab import Lab, LabView
from quizapp.bank.problems import FileError
from quizapp.core.errors import QuizError
from quizapp.pages.lessons import suggestions
from quizapp.pages.page import Page, stacked
from quizapp.text.lines import Line
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.fields import Fields
from quizapp.tui.widgets.pane import Pane, Top

_CHART_HEIGHTS = (9, 24)


class LabScreen(Frame):
    """`values` and `view` are the last good ones."""

    LINES_ABOVE_RESULTS = 0

    def __init__(self, lab: Lab, view: LabView) -> None:
        super().__init__()
        self.lab, self.view, self.values = lab, view, lab.defaults
        self.fields = Fields(lab.inputs, self._changed)
        self._side = Pane("side")
        self._fitted: tuple[Page, Page] | None = None
        self._laid_out: tuple[LabView, Page, list[Line]] | None = None

    def content(self) -> ComposeResult:
        yield Vertical(self.fields, Horizontal(self.body, self._side), *self.under_results(), classes="column")

    def under_results(self) -> ComposeResult:
        return ()

    async def opened(self) -> None:
        self.fields.display = bool(self.lab.inputs)
        self.top_bar.say(["Lab", self.lab.title])
        self._side.show(lambda page: suggestions(page, self.view))
        self.fields.take_focus()
        self.redraw()

    def on_resize(self) -> None:
        self._side.display = self.wide and bool(self.view.suggestions)

    def redraw(self, top: Top = None) -> None:
        self.body.show(self.draw, top)
        inputs = [("↑↓", "Input")] * (len(self.lab.inputs) > 1)
        self.key_bar.offer([("←→", "Step, or type a value"), *inputs, ("pagedown", "More"), BACK, HELP])

    def draw(self, page: Page) -> list[Line]:
        return stacked(page.prose(self.view.introduction), self.results(page))

    def results(self, page: Page) -> list[Line]:
        tries = [] if self._side.display else suggestions(page, self.view)
        return stacked(self._figures(page), tries)

    def _figures(self, page: Page) -> list[Line]:
        if self._laid_out is None or self._laid_out[0] is not self.view or self._laid_out[1] != page:
            self._laid_out = (self.view, page, self._for_results(page).prose(self.view.results))
        return self._laid_out[2]

    def _for_results(self, page: Page) -> Page:
        """The page with charts as tall as there is room for, measured once for each size."""
        if self._fitted is None or self._fitted[0] != page:
            least = Page(page.width, chart_height=_CHART_HEIGHTS[0])
            spare = self.body.room - len(least.prose(self.view.results)) - self.LINES_ABOVE_RESULTS
            above = len(page.prose(self.view.introduction)) + 1
            height = least.chart_height + max(0, spare - above if spare >= above else spare)
            self._fitted = (page, Page(page.width, chart_height=min(height, _CHART_HEIGHTS[1])))
        return self._fitted[1]

    def _results_in_view(self, top: int) -> int:
        """Once an input has changed, the introduction makes way for results that would not fit under it."""
        page = self.body.page
        above = len(page.prose(self.view.introduction)) + 1
        overflows = above + len(self._figures(page)) > self.body.room
        return max(top, above * overflows)

    def action_enter(self) -> None:
        if field := self.fields.in_hand:
            field.settle()

    async def _changed(self, _: str) -> None:
        values, before = self.fields.values, self.view
        try:
            self.view = await asyncio.to_thread(self.lab.view, values, self.study.solver)
        except QuizError as error:
            self.fields.objection = error.problems[0].message if isinstance(error, FileError) else str(error)
            self.fields.redraw()
            return
        self.values, self.fields.objection = values, ""
        self.fields.redraw()
        if self.view.suggestions != before.suggestions:
            self._side.show(lambda page: suggestions(page, self.view))
        await self.inputs_changed()

    async def inputs_changed(self) -> None:
        self.redraw(partial(self._results_in_view, self.body.top))
