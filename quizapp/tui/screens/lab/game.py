"""A lab's game, played round by round."""

import asyncio
from functools import partial
from string import ascii_lowercase
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizapp.bank.game import Game, Round
from quizapp.bank.lab import Lab, LabView
from quizapp.core.numbers import plural, rational, show
from quizapp.core.values import Number
from quizapp.pages.page import Page, stacked
from quizapp.pages.trials import precisely
from quizapp.text.lines import Line, inert
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.lab.screen import LabScreen
from quizapp.tui.screens.trials import TrialsScreen
from quizapp.tui.widgets.menu import Menu, text_row
from quizapp.tui.widgets.pane import Top


class GameScreen(LabScreen):
    LINES_ABOVE_RESULTS = 13
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "switch", priority=True),
        Binding("left", "choose(-1)"),
        Binding("right", "choose(1)"),
        Binding("r", "race"),
        *(Binding(key, f"named({key!r})") for key in (*"123456789", *ascii_lowercase.replace("r", ""))),
    ]

    def __init__(self, lab: Lab, game: Game, view: LabView) -> None:
        super().__init__(lab, view)
        self._game = game
        self.round: Round | None = None
        self.payoffs: list[Number] = []
        self._round_end = 0
        self._moves = Menu("moves")
        self._moves.add_class("box").border_title = "Your move"

    def under_results(self) -> ComposeResult:
        yield self._moves

    async def opened(self) -> None:
        await super().opened()
        self.set_focus(self._moves)
        self.fields.redraw()
        await self._play(0)

    async def inputs_changed(self) -> None:
        self.payoffs, self.round = [], None
        await self._play(0)

    async def _play(self, option: int) -> None:
        """Take an option or, with none to choose, start a new round."""
        before, self.round = self.round, None
        anew = partial(Round, self._game, self.values, self.study.rng, self.study.solver)
        try:
            self.round = await asyncio.to_thread(partial(before.after, option) if before and before.options else anew)
            self.payoffs += [] if self.round.payoff is None else [self.round.payoff]
        finally:
            labels = [text if text == str(at) else f"{at}. {text}" for at, text in enumerate(self._options, 1)]
            self._moves.offer(
                [text_row(text, partial(self._play, at)) for at, text in enumerate(labels or ["Next round"])], 0
            )
            self.redraw(lambda: max(0, self._round_end - self.body.room))

    @property
    def _options(self) -> list[str]:
        return [inert(show(option)) for option in self.round.options] if self.round else []

    def redraw(self, top: Top = None) -> None:
        self.body.show(self.draw, top)
        if self.fields.in_hand:
            self.key_bar.offer([("←→", "Step, or type a value"), ("↑↓", "Input"), ("enter", "Play"), BACK, HELP])
            return
        play = [("↑↓", "Choose"), ("enter", "Confirm")] if self._options else [("enter", "Next round")]
        race = [("r", "Run thousands")] * bool(self._game.strategies)
        self.key_bar.offer([*play, *race, *[("tab", "Inputs")] * bool(self.lab.inputs), BACK, HELP])

    def draw(self, page: Page) -> list[Line]:
        score = f"Round {len(self.payoffs) + bool(self._options)}"
        if self.payoffs:
            total, unit = sum(self.payoffs), self._game.unit
            mean = precisely(rational(total) / len(self.payoffs), unit)
            won = show(total, "$" if unit == "$" else "")
            score += f" · {won} in {plural(len(self.payoffs), 'round')}, averaging {mean}"
        figures = page.heading("In the long run") if self.view.results.source else []
        said = (page.prose(text) for text in (self.round.said if self.round else ()))
        playing = stacked(page.prose(self.view.introduction), page.heading(score), *said)
        self._round_end = len(playing)
        return stacked(playing, figures, self.results(page))

    def action_switch(self) -> None:
        if self.fields.in_hand:
            self.set_focus(self._moves)
            self.fields.redraw()
        else:
            self.fields.take_focus()
        self.redraw()

    def action_enter(self) -> None:
        self.action_switch()

    def action_choose(self, by: int) -> None:
        self._moves.highlighted = (self._moves.cursor + by) % len(self._moves.rows)

    async def action_named(self, key: str) -> None:
        """An option by its number, or by a first letter that is its alone."""
        names = [str(at + 1) if key.isdigit() else text[:1].lower() for at, text in enumerate(self._options)]
        if names.count(key) == 1:
            await self._play(names.index(key))

    async def action_race(self) -> None:
        game, solver = self._game, self.study.solver
        simulations = await asyncio.to_thread(
            lambda: [(each.name, game.simulation(each, self.values, solver)) for each in game.strategies]
        )
        await (
            self.open(TrialsScreen(self.lab.title, simulations, game.unit)) if simulations else self.action_named("r")
        )
