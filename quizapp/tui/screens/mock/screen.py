"""A mock interview's questions, against the clock."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.study.mock import MockSession
from quizapp.text.lines import Span
from quizapp.tui.screens.frame import HELP
from quizapp.tui.screens.mock.explain import ExplainScreen
from quizapp.tui.screens.mock.results import MockResults
from quizapp.tui.screens.question.screen import QuestionScreen
from quizapp.tui.widgets.bars import TICK_SECONDS, Keys, clock_span

_LEAVING = "Press Esc again to finish now. What you have answered is kept."


class MockScreen(QuestionScreen):
    DEFAULT_CLASSES = "timed"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "swap")]
    session: MockSession

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        if self.is_active:
            self.show_status() if self.session.seconds_left else self.end()

    def show_status(self) -> None:
        mock = self.session
        progress = f"{mock.position} · {mock.answered} answered  "
        self.top_bar.say([mock.title], [Span(progress, "muted"), clock_span(mock.seconds_left, 60)])

    def asking_keys(self) -> Keys:
        return [("enter", "Answer"), ("tab", "Skip for now"), ("escape", "Finish early"), HELP]

    def redraw(self) -> None:
        if self.finished:
            # Seen only if the next question cannot be dealt. A closed question would show its answer.
            self.body.pin()
            self.body.show(lambda page: page.text("Your answer is saved. Enter goes on, and Esc finishes."))
        else:
            super().redraw()

    def action_enter(self) -> None:
        if self.session.seconds_left:
            super().action_enter()
        else:
            self.end()

    def settled(self) -> None:
        self.redraw()
        if self.finished:
            self.advance()

    def action_swap(self) -> None:
        self.advance()

    def action_give_up(self) -> None:
        self.advance()

    def action_simulate(self) -> None:
        """It would give an answer away."""

    def action_back(self) -> None:
        if self.finished or self.view.warning == _LEAVING:
            self.end()
        else:
            self.warn(_LEAVING)

    def end(self) -> None:
        if self.is_active:
            with self.quiz.reporting():
                self.session.finish()
            self.redraw()
            live = self.session.to_explain
            self.app.switch_screen(ExplainScreen(self.session, live) if live else MockResults(self.session))
