"""One answer of a mock, explained aloud against the clock and then compared with the working."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.pages import question as pages
from quizapp.pages.page import Page, stacked
from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.text.lines import Line
from quizapp.tui.screens.frame import HELP, Frame
from quizapp.tui.screens.mock.results import MockResults
from quizapp.tui.widgets.bars import TICK_SECONDS, clock_span
from quizapp.tui.widgets.taking_turns import in_turn


class ExplainScreen(Frame):
    timed = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "go_on")]

    def __init__(self, mock: MockSession, live: LiveQuestion) -> None:
        super().__init__()
        self._mock, self._live = mock, live
        self._ends = mock.study.clock.seconds() + mock.settings.explain_seconds
        self._comparing = False

    async def opened(self) -> None:
        self._clock = self.set_interval(TICK_SECONDS, self._tick)
        self.body.show(self._draw)
        self.key_bar.offer([("enter", "I have finished"), ("escape", "Skip to the results"), HELP])
        self._tick()

    def _tick(self) -> None:
        left = max(0.0, self._ends - self.study.clock.seconds())
        self.top_bar.say([self._mock.title, "Explain it aloud"], [clock_span(left, 10)])
        if not left and not self._comparing:
            in_turn(self, self._compare)

    def _draw(self, page: Page) -> list[Line]:
        live = self._live
        question = page.prose(live.question.text)
        if self._comparing:
            advice = page.text("Did you give the idea, each step, and a check? Compare:", "title")
            return stacked(
                advice,
                question,
                pages.prompts(page, live.asks),
                pages.results(page, live.asks, live.attempt),
                pages.working(page, live.question, live.asks),
            )
        advice = page.text("Explain your answer aloud, as you would to the interviewer.", "title")
        return stacked(advice, question, pages.answered_so_far(page, live.asks, live.attempt, with_verdicts=False))

    async def action_go_on(self) -> None:
        if self._comparing:
            await self.action_back()
        else:
            self._compare()

    def _compare(self) -> None:
        self._comparing = True
        self._clock.stop()
        self.top_bar.say([self._mock.title, "Explain it aloud"])
        self.body.show(self._draw)
        self.key_bar.offer([("enter", "Results"), ("↑↓", "Scroll"), HELP])

    async def action_back(self) -> None:
        await self.give_way_to(MockResults(self._mock))
