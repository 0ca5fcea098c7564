"""A mock interview: its questions against the clock, one answer explained aloud, and the results."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.pages import question as pages
from quizapp.pages.page import Page, stacked
from quizapp.pages.training import mock_row, mock_summary
from quizapp.study.asking import Asking
from quizapp.study.mock import MockSession
from quizapp.study.sessions import Looking
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.ending import MenuScreen
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.question import QuestionScreen
from quizapp.tui.widgets.bars import TICK_SECONDS, Keys, clock_span
from quizapp.tui.widgets.menu import Row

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
        # A closed question would show its answer.
        if not self.finished:
            super().redraw()

    def action_enter(self) -> None:
        if self.session.seconds_left:
            super().action_enter()
        else:
            self.end()

    def settled(self) -> None:
        self.advance() if self.finished else self.redraw()

    def action_swap(self) -> None:
        self.advance()

    def action_give_up(self) -> None:
        self.advance()

    def action_back(self) -> None:
        if self.view.warning == _LEAVING:
            self.end()
        else:
            self.warn(_LEAVING)

    def end(self) -> None:
        if self.is_active:
            with self.quiz.reporting():
                self.session.finish()
            asking = self.session.to_explain
            self.app.switch_screen(ExplainScreen(self.session, asking) if asking else MockResults(self.session))


class ExplainScreen(Frame):
    DEFAULT_CLASSES = "timed"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "go_on")]

    def __init__(self, mock: MockSession, asking: Asking) -> None:
        super().__init__()
        self._mock, self._asking = mock, asking
        self._ends = mock.study.clock.seconds() + mock.settings.explain_seconds
        self._comparing = False

    def on_mount(self) -> None:
        self._clock = self.set_interval(TICK_SECONDS, self._tick)
        self.body.show(self._draw)
        self.key_bar.offer([("enter", "I have finished"), ("escape", "Skip to the results"), HELP])
        self._tick()

    def _tick(self) -> None:
        left = max(0.0, self._ends - self.study.clock.seconds())
        self.top_bar.say([self._mock.title, "Explain it aloud"], [clock_span(left, 10)])
        if not left and not self._comparing:
            self.action_go_on()

    def _draw(self, page: Page) -> list[Line]:
        asking = self._asking
        question = page.prose(asking.question.text)
        if self._comparing:
            advice = page.text("Did you give the idea, each step, and a check? Compare:", "title")
            return stacked(
                advice, question, pages.results(page, asking.asks, asking.attempt), pages.working(page, asking.question)
            )
        advice = page.text("Explain your answer aloud, as you would to the interviewer.", "title")
        return stacked(advice, question, pages.answered_so_far(page, asking.asks, asking.attempt, with_verdicts=False))

    def action_go_on(self) -> None:
        if self._comparing:
            self.action_back()
            return
        self._comparing = True
        self._clock.stop()
        self.body.show(self._draw)
        self.key_bar.offer([("enter", "Results"), ("↑↓", "Scroll"), HELP])

    def action_back(self) -> None:
        if self.is_active:
            self.app.switch_screen(MockResults(self._mock))


class MockResults(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d", "drill")]

    def __init__(self, mock: MockSession) -> None:
        super().__init__()
        self._mock = mock

    def on_mount(self) -> None:
        mock = self._mock
        rows = [
            Row(partial(mock_row, n, asking), partial(self._open, n, asking)) for n, asking in enumerate(mock.asked, 1)
        ]
        self.offer(lambda page: mock_summary(page, mock), rows)
        self.top_bar.say([mock.title, "Results"])
        self.key_bar.offer(
            [
                ("enter", "See the working"),
                ("↑↓", "Choose"),
                *[("d", "Drill the weakest")] * bool(mock.weakest),
                BACK,
                HELP,
            ]
        )

    def _open(self, number: int, asking: Asking) -> None:
        self.quiz.go.session(
            Looking(self.study, asking, self._mock.title, f"Question {number} of {len(self._mock.asked)}")
        )

    def action_drill(self) -> None:
        if self._mock.weakest:
            self.quiz.go.drill(self._mock.weakest[0])
