"""A mock's score, with each question to reopen."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.pages.training import mock_row, mock_summary
from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row


class MockResults(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d", "drill")]

    def __init__(self, mock: MockSession) -> None:
        super().__init__()
        self._mock = mock

    async def opened(self) -> None:
        mock = self._mock
        rows = [
            Row(partial(mock_row, n, live, mock), partial(self._open, n, live)) for n, live in enumerate(mock.paper, 1)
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

    def _open(self, number: int, live: LiveQuestion) -> None:
        live.policy = replace(live.policy, anonymous=False)
        self.go(to.PastQuestion(live, [self._mock.title], f"Question {number} of {len(self._mock.paper)}"))

    def action_drill(self) -> None:
        if self._mock.weakest:
            self.go(to.Drill(self._mock.weakest[0]))
