"""The end of a session: how it went, and what to do next."""

from functools import partial

from quizapp.pages.standing import ending_page
from quizapp.study.coach import Coach
from quizapp.study.session import Session
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import text_row


class EndScreen(MenuScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    async def opened(self) -> None:
        ending = self._session.ending()
        steps = {step.text: step for step in (Coach(self.study).agenda.first, *ending.offers) if step}
        rows = [text_row(text, partial(self.leave_for, step)) for text, step in {**steps, "Home": None}.items()]
        self.offer(lambda page: ending_page(page, ending), rows)
        self.top_bar.say([self._session.title])
        self.key_bar.offer([("enter", "Go"), ("↑↓", "Choose"), BACK, HELP])
