"""Before a game: its terms, the clock and the blotter, and its lesson."""

from collections.abc import Callable
from itertools import pairwise
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.core.numbers import plural
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading import games as pages
from quizapp.study.trading import GameSession
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, Frame


class BriefingScreen(Frame):
    """No clock runs until the learner is ready. `table_for` gives the screen on which the game is played."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "begin"),
        Binding("c", "clock"),
        Binding("b", "blotter"),
        Binding("h", "hint"),
        Binding("l", "lesson"),
    ]

    def __init__(self, session: GameSession, table_for: Callable[[GameSession], Frame]) -> None:
        super().__init__()
        self.session, self._table_for = session, table_for
        self._hinted = False

    async def opened(self) -> None:
        session = self.session
        self.top_bar.say(["Trading floor", session.venue.title], [Span(f"seed {session.game.seed}", "muted")])
        blotter = [("b", "Blotter")] * bool(session.venue.opened)
        begin = "Resume" if session.resumed else "Begin"
        self.key_bar.offer([("enter", begin), ("l", "Lesson"), ("h", "Hint"), ("c", "Clock"), *blotter, BACK])
        self.body.show(self._draw)

    def _draw(self, page: Page) -> list[Line]:
        session = self.session
        settings = [
            Span("Clock: ", "muted"),
            Span(f"{session.clock} seconds a move" if session.clock else "off", "bold"),
        ]
        if session.venue.opened:
            settings += (
                Span("   Blotter: ", "muted"),
                Span("in view" if session.blotter else "hidden, so keep count", "bold"),
            )
        note = f"Unfinished: you have made {plural(len(session.game.moves), 'move')}." * session.resumed
        if session.game.kind not in self.study.progress.games.last_begun:
            note = "New to this? Press l for a two-minute lesson."
        return stacked(
            pages.briefing(page, session),
            [*page.labelled(Span(""), *settings), *page.text(note, "warn")],
            [*page.heading("Hint"), *pages.hint(page, session)] if self._hinted else [],
        )

    def action_clock(self) -> None:
        usual = self.session.game.seconds
        order = (usual, 0, 2 * usual, usual // 2)
        self.session.clock = dict(pairwise(order)).get(self.session.clock, usual)
        self.body.show(self._draw, top=None)

    def action_blotter(self) -> None:
        self.session.blotter = bool(self.session.venue.opened) and not self.session.blotter
        self.body.show(self._draw, top=None)

    def action_hint(self) -> None:
        self._hinted = not self._hinted
        self.body.show(self._draw, top=lambda: len(self.body.lines) * self._hinted)

    def action_lesson(self) -> None:
        self.go(to.Guide(self.session.game.kind))

    async def action_begin(self) -> None:
        await self.give_way_to(self._table_for(self.session))
