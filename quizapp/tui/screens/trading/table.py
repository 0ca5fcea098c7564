"""A game being played, and then its debrief."""

from itertools import pairwise
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content

from quizapp.core.trading.game import Refused
from quizapp.core.trading.growth import BankrollGame
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading import games as pages
from quizapp.study.trading import GameGone, GameSession
from quizapp.study.words import command_in
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.turns import off_loop
from quizapp.tui.widgets.bars import TICK_SECONDS, clock_span
from quizapp.tui.widgets.pane import Pane
from quizapp.tui.widgets.text_box import TextBox

_HURRY_SECONDS = 5
# In a tall window, these keep the box close under the table.
_TABLE_ROWS, _HINT_ROWS = 19, 5
_TOO_LATE = Span("Time is up, so this move trades nothing. Press Enter to go on.", "bad")


class TableScreen(Frame):
    """After a bet, a trade or a market's close, it rests on the outcome with the clock stopped."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("ctrl+t", "hint"),
        Binding("r", "again"),
        Binding("n", "next"),
        Binding("l", "lesson"),
    ]

    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self.session, self.typing, self._remark = session, TextBox(), Pane("remark", "snug")
        self.stage: Literal["move", "outcome", "debrief"] = "move"
        self._box = Vertical(self.typing, self._remark, id="answer-box", classes="box active")
        self._hinted = self._told_late = False
        self._remark.styles.min_height = 1
        self.typing.when_changed = self._typed

    def content(self) -> ComposeResult:
        yield Vertical(self.body, self._box, classes="column")

    async def opened(self) -> None:
        self._ask()
        self.set_interval(TICK_SECONDS, self._tick)

    def _ask(self, remark: Span | None = None) -> None:
        session = self.session
        self.stage, self.timed, self._told_late, self._hinted = "move", True, False, False
        title, how = pages.prompt(session.game)
        self._box.border_title, self._box.border_subtitle = Content(title), Content(how)
        self._box.display = True
        self.typing.put("")
        self.set_focus(self.typing, scroll_visible=False)
        self._show_table()
        self._say(remark or Span(""))
        self.key_bar.offer([("enter", "Send"), ("ctrl+t", "Hint"), ("escape", "Leave (it resumes)")])
        session.start_clock()
        self._tick()

    def _show_table(self) -> None:
        def draw(page: Page) -> list[Line]:
            hint = [*page.heading("Hint"), *pages.hint(page, self.session)] if self._hinted else []
            return stacked(pages.table(page, self.session), hint)

        self.body.styles.max_height = _TABLE_ROWS + _HINT_ROWS * self._hinted
        # What is newest is lowest, so that is what a short window keeps in view.
        self.body.show(draw, top=lambda: len(self.body.lines))

    def _rest(self, stage: Literal["outcome", "debrief"]) -> None:
        session = self.session
        self.stage, self.timed, self._box.display = stage, False, False
        self.set_focus(None)
        self.body.styles.max_height = None
        if stage == "outcome":
            self.body.show(lambda page: pages.outcome(page, session))
            self.key_bar.offer([("enter", "The debrief" if session.game.over else "Next"), BACK])
        else:
            self.body.show(lambda page: pages.debrief(page, session))
            onward = [("n", "Next market")] * bool(self._next_market)
            self.key_bar.offer([("r", "Play again"), *onward, ("↑↓", "Scroll"), ("l", "Lesson"), BACK, HELP])
        self._tick()

    def _say(self, remark: Span) -> None:
        self._remark.show(lambda page: page.text(*remark))

    def _tick(self) -> None:
        session, game = self.session, self.session.game
        status = [Span(f"Bankroll {game.bankroll:,}  ", "bold")] if isinstance(game, BankrollGame) else []
        if self.stage == "move" and (left := session.seconds_left) is not None:
            status.append(clock_span(left, _HURRY_SECONDS))
            if not left and not self._told_late:
                self._told_late = True
                self._say(_TOO_LATE)
        self.top_bar.say(["Trading floor", session.venue.title, *["Debrief"] * (self.stage == "debrief")], status)

    def _typed(self) -> None:
        if self.stage == "move" and not self._told_late:
            try:
                self._say(Span(pages.reading(self.session.game, self.typing.value), "muted"))
            except Refused:
                self._say(Span(""))

    async def action_enter(self) -> None:
        if self.stage == "outcome":
            self._rest("debrief") if self.session.game.over else self._ask()
        elif self.stage == "move" and (self.typing.value.strip() or self.session.is_late):
            await self._send()

    async def _send(self) -> None:
        session, before = self.session, self.session.game
        word = command_in(self.typing.value)
        if word == "quit":
            await self.action_back()
            return
        if word == "hint":
            self.typing.put("")
            self.action_hint()
            return
        try:
            await off_loop(session.submit(self.typing.value))
        except GameGone:
            await self.close()
            raise
        except Refused as refusal:
            (self._say if session.game is before else self._ask)(Span(str(refusal), "warn"))
            # Typing then replaces what was refused, and an arrow keeps it to mend.
            self.typing.select_all()
        else:
            self._rest("outcome") if session.game.over or isinstance(session.game, BankrollGame) else self._ask()

    def action_hint(self) -> None:
        if self.stage == "move":
            self._hinted = not self._hinted
            self._show_table()

    async def action_back(self) -> None:
        if self.stage == "move" and self.session.is_late and self.session.game.moves:
            with self.shell.reporting():
                await off_loop(self.session.submit(""))
        await self.close()

    @property
    def _next_market(self) -> str | None:
        return dict(pairwise(self.study.catalog.markets)).get(self.session.venue.name)

    def action_again(self) -> None:
        if self.stage == "debrief":
            last, self.session = self.session, GameSession(self.study, self.session.venue)
            self.session.clock, self.session.blotter = last.clock, last.blotter
            self._ask()

    async def action_next(self) -> None:
        if self.stage == "debrief" and (name := self._next_market):
            shell = self.shell
            await self.close()
            shell.go(to.Trade(name))

    def action_lesson(self) -> None:
        if self.stage != "move":
            self.go(to.Guide(self.session.game.kind))
