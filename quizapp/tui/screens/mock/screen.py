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
_COMPLETE = "Every question is answered. Enter finishes, and Shift+Tab goes back over your answers."


class MockScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "swap"), Binding("shift+tab", "go_back")]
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
        live, mock = self.live, self.session
        skipping = [("ctrl+r", "Don't say" if live.held else "Skip part")]
        passing = skipping if live.can_skip_part else [("ctrl+r", "Give up")] * (not mock.can_swap)
        moving = [("tab", "Keep it" if live.is_revisited else "Skip for now")] * mock.can_swap
        back = [("shift+tab", "Back one")] * mock.settings.revisits
        return [("enter", "Answer"), *moving, *back, *passing, ("escape", "Finish"), HELP]

    def result_keys(self) -> Keys:
        return [
            ("enter", "Finish" if self.session.is_complete else "Go on"),
            *[("shift+tab", "Back one")] * self.session.settings.revisits,
            HELP,
        ]

    def show_ask(self, typed: str = "") -> None:
        super().show_ask(self._drafts.pop(self.live, typed))

    async def go_on(self) -> None:
        """Where answers can be changed, the last one does not end the test."""
        if self.session.settings.revisits and self.session.is_complete:
            self.session.put_down()
            self.show_ask()
            self.body.show(lambda page: page.text(_COMPLETE))
        else:
            await self.advance()

    def action_go_back(self) -> None:
        if self.session.settings.revisits:
            self._drafts[self.live] = self.box.typing.value * (not self.finished)
            place = (self.live.attempt.dealt.place or 1) - (not self.finished)
            self.live = self.session.revisit(place or len(self.session.asked))
            self.show_ask()

    async def obey(self, command: Command) -> None:
        if command == "back":
            self.action_go_back()
        elif command in ("skip", "swap", "give_up") and self.session.can_swap:
            await self.action_swap()
        else:
            await super().obey(command)

    async def action_swap(self) -> None:
        if self.session.can_swap:
            self._drafts[self.live] = self.box.typing.value * (not self.finished)
            await self.go_on()

    async def action_pass(self) -> None:
        await (self.action_swap() if self.session.can_swap and self.live.at_main else super().action_pass())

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
