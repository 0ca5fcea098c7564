"""A mock interview's questions, against the clock."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.study.session import Session
from quizapp.study.words import Command
from quizapp.text.lines import Span
from quizapp.tui.screens.frame import HELP, Frame
from quizapp.tui.screens.mock.explain import ExplainScreen
from quizapp.tui.screens.mock.results import MockResults
from quizapp.tui.screens.question.screen import QuestionScreen
from quizapp.tui.widgets.bars import TICK_SECONDS, Keys, clock_span
from quizapp.tui.widgets.taking_turns import in_turn

_LEAVING = "Press Esc again to finish now. What you have answered is kept."


class MockScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "swap")]
    session: MockSession
    timed = True

    def __init__(self, session: Session, live: LiveQuestion) -> None:
        super().__init__(session, live)
        self._drafts: dict[LiveQuestion, str] = {}

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        self.show_status()
        if not self.session.seconds_left:
            in_turn(self, self.advance)

    def show_status(self) -> None:
        mock = self.session
        progress = f"{mock.position} · {mock.answered} answered  "
        self.top_bar.say([mock.title], [Span(progress, "muted"), clock_span(mock.seconds_left, 60)])

    def asking_keys(self) -> Keys:
        part = [("ctrl+r", "Skip part")] * (not self.live.at_main)
        return [("enter", "Answer"), ("tab", "Skip for now"), *part, ("escape", "Finish early"), HELP]

    def result_keys(self) -> Keys:
        return [("enter", "Go on"), ("escape", "Finish"), HELP]

    def show_ask(self, typed: str = "") -> None:
        super().show_ask(self._drafts.pop(self.live, typed))

    def show_result(self, with_working: bool, coming: str = "") -> None:
        """Seen only until the next question is dealt. A closed question would show its answer."""
        self.body.show(lambda page: page.text("Your answer is saved."))

    async def settled(self) -> None:
        try:
            await (self.advance() if self.finished else super().settled())
        finally:
            if self.is_active and self.finished:
                self.show_ask()

    async def obey(self, command: Command) -> None:
        if command in ("skip", "swap", "give_up"):
            await self.action_swap()
        else:
            await super().obey(command)

    async def action_swap(self) -> None:
        self._drafts[self.live] = self.box.typing.value
        await self.advance()

    async def action_pass(self) -> None:
        await (self.action_swap() if self.finished or self.live.at_main else super().action_pass())

    def action_lesson(self) -> None:
        """It would say which chapter a question is from."""

    async def action_simulate(self) -> None:
        """It would give an answer away."""

    async def action_back(self) -> None:
        if self.finished or self.box.warning == _LEAVING:
            with self.shell.reporting():
                self.session.leave()
            await self.give_way_to(self.ending())
        else:
            self.box.warn(_LEAVING)

    def ending(self) -> Frame:
        live = self.session.to_explain
        return ExplainScreen(self.session, live) if live else MockResults(self.session)
