"""The "I don't believe it" screen: the trials behind one answer."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.simulation import simulation_of
from quizapp.core.values import Number
from quizapp.pages.page import Page
from quizapp.pages.question import prompt
from quizapp.pages.trials import convergence_page
from quizapp.study.live_question import LiveQuestion
from quizapp.text.lines import Line
from quizapp.tui.screens.trials import TrialsScreen


class AnswerSimulationScreen(TrialsScreen):
    """It starts with the first ask that was missed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab,right", "other(1)"), Binding("shift+tab,left", "other(-1)")]

    def __init__(self, live: LiveQuestion, asks: Sequence[int]) -> None:
        super().__init__("I don't believe it", (), "")
        self._live, self._asks = live, asks
        missed = (at for at, answer in enumerate(live.attempt.answers) if not answer.right and at in asks)
        self._at = next(missed, asks[0])

    def action_start(self) -> None:
        simulation = simulation_of(self._live.question, self._at)
        self.simulations = [("", simulation)] if simulation else []
        super().action_start()

    def action_other(self, by: int) -> None:
        self._at = self._asks[(self._asks.index(self._at) + by) % len(self._asks)]
        self.action_start()

    def more_keys(self) -> list[tuple[str, str]]:
        return [("tab", "Another part")] * (len(self._asks) > 1)

    def draw(self, page: Page) -> list[Line]:
        ask, answers = self._live.question.asks[self._at], self._live.attempt.answers
        yours = ask.key.grade(answers[self._at].typed).value if self._at < len(answers) else None
        asked = prompt(page, ask)
        height = self.body.size.height - len(asked)
        return asked + convergence_page(
            page, height, self.runs[0], ask.key.unit, yours if isinstance(yours, Number) else None
        )
