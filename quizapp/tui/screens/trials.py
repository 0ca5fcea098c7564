"""Simulations, drawn as they run."""

import asyncio
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.simulation import Simulation
from quizapp.core.errors import QuizError
from quizapp.pages.page import Page
from quizapp.pages.trials import TrialRun, race_page
from quizapp.solver.client import Solver
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.frame import BACK, HELP, Frame

TRIALS = 20_000
_FRAME_SECONDS = 0.06


class TrialsScreen(Frame):
    """Each run has a solver of its own, so that Esc can end it in the middle of a batch."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("r,b", "start")]

    def __init__(self, title: str, simulations: Sequence[tuple[str, Simulation]], unit: str) -> None:
        super().__init__()
        self.heading, self.simulations, self.unit = title, simulations, unit
        self.runs: list[TrialRun] = []
        self._solver: Solver | None = None

    @property
    def running(self) -> bool:
        return self._solver is not None

    async def opened(self) -> None:
        self.action_start()

    def on_unmount(self) -> None:
        self._stop()

    def action_start(self) -> None:
        self._stop()
        self._solver, self.runs = Solver(), []
        self.in_background(partial(self._run, self._solver))
        self._redraw()

    def _stop(self) -> None:
        solver, self._solver = self._solver, None
        if solver:
            solver.close()

    async def _run(self, solver: Solver) -> None:
        seed = self.study.rng.getrandbits(32)
        batches = zip(*(simulation.run(TRIALS, seed, solver) for _, simulation in self.simulations), strict=True)
        try:
            # A copy is drawn, since the next batch adds to the tally from another thread.
            while (
                tallies := await asyncio.to_thread(lambda: deepcopy(next(batches, None)))
            ) and self._solver is solver:
                self.runs = [
                    TrialRun(name, trials, each.exact, each.outcome)
                    for (name, each), trials in zip(self.simulations, tallies, strict=True)
                ]
                self._redraw()
                await asyncio.sleep(_FRAME_SECONDS)
        except QuizError as error:
            if self._solver is solver:
                self.shell.tell(error, is_error=True)
        if self._solver is solver:
            self._stop()
            self._redraw()

    def _redraw(self) -> None:
        ending = "Done" if any(run.trials.count + run.trials.discarded == TRIALS for run in self.runs) else "Stopped"
        self.body.show(lambda page: self.draw(page) if self.runs else page.text("No trials yet.", "muted"), top=None)
        self.top_bar.say([self.heading], [Span("Running…", "warn") if self.running else Span(ending, "muted")])
        self.key_bar.offer([("escape", "Stop") if self.running else BACK, ("r", "Run again"), *self.more_keys(), HELP])

    def draw(self, page: Page) -> list[Line]:
        return race_page(page, self.body.size.height, self.runs, self.unit)

    def more_keys(self) -> list[tuple[str, str]]:
        return []

    async def action_back(self) -> None:
        if self.running:
            self._stop()
            self._redraw()
        else:
            await self.close()
