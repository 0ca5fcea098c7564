"""A lab: change an input, and the results follow."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from quizapp.bank.lab import Lab, LabView
from quizapp.bank.problems import FileError
from quizapp.core.errors import QuizError
from quizapp.pages.page import Page, stacked
from quizapp.pages.reading import suggestions
from quizapp.text.lines import Line
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.fields import Fields
from quizapp.tui.widgets.pane import Pane


class LabScreen(Frame):
    """`values` and `view` are the last good ones."""

    def __init__(self, lab: Lab, view: LabView) -> None:
        super().__init__()
        self.lab, self.view, self.values = lab, view, lab.defaults
        self.fields = Fields(lab.inputs, self._changed)
        self._about, self._side = Pane("about"), Pane("side")

    def content(self) -> ComposeResult:
        yield Vertical(self._about, self.fields, Horizontal(self.body, self._side), classes="column")

    def on_mount(self) -> None:
        self.fields.display = bool(self.lab.inputs)
        self.top_bar.say(["Lab", self.lab.title])
        self._about.show(lambda page: page.prose(self.view.introduction))
        self._side.show(lambda page: suggestions(page, self.view))
        self.redraw()

    def on_resize(self) -> None:
        width, height = self.app.size
        self._side.display = self.wide and bool(self.view.suggestions)
        self._about.styles.height = min(
            height // 5, len(Page(max(20, min(150, width) - 4)).prose(self.view.introduction))
        )

    def redraw(self) -> None:
        self.body.show(self.draw, top=None)
        inputs = [("↑↓", "Input")] * (len(self.lab.inputs) > 1)
        self.key_bar.offer(
            [("←→", "Step, or type a value"), *inputs, ("pagedown", "More, and things to try"), BACK, HELP]
        )

    def draw(self, page: Page) -> list[Line]:
        return stacked(page.prose(self.view.results), [] if self._side.display else suggestions(page, self.view))

    def on_key(self, event: events.Key) -> None:
        if self.take_key(event):
            event.stop()

    def take_key(self, event: events.Key) -> bool:
        return self.fields.take_key(event)

    def _changed(self, _: str) -> None:
        values, before = self.fields.values, self.view
        self.fields.objection = ""
        try:
            self.view = self.lab.view(values, self.study.solver)
        except QuizError as error:
            self.fields.objection = error.problems[0].message if isinstance(error, FileError) else str(error)
            return
        self.values = values
        if self.view.introduction != before.introduction:
            self._about.show(lambda page: page.prose(self.view.introduction))
        if self.view.suggestions != before.suggestions:
            self._side.show(lambda page: suggestions(page, self.view))
        self.inputs_changed()

    def inputs_changed(self) -> None:
        self.redraw()
