"""A lab's game, played round by round."""

import contextlib
from collections.abc import Callable

from textual import events

from quizapp.bank.game import Game, Round
from quizapp.bank.lab import Lab, LabView
from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural, rational, show
from quizapp.core.values import Number
from quizapp.pages.page import Page, stacked
from quizapp.pages.trials import precisely
from quizapp.text.lines import GLUE, Line, Span, inert
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.lab.screen import LabScreen
from quizapp.tui.screens.trials import TrialsScreen


class GameScreen(LabScreen):
    LINES_ABOVE_RESULTS = 13

    def __init__(self, lab: Lab, game: Game, view: LabView) -> None:
        super().__init__(lab, view)
        self._game = game
        self.round: Round | None = None
        self.payoffs: list[Number] = []
        self._ahead: dict[int, Round] = {}
        self._cursor = self._round_end = 0
        self.fields.active = False

    def on_mount(self) -> None:
        self._play(0)

    def inputs_changed(self) -> None:
        self.payoffs, self.round, self._ahead = [], None, {}
        self._play(0)

    def _following(self, option: int) -> Round:
        """Where an option leads or, with none to choose, a new round."""
        if option not in self._ahead:
            if self.round and self.round.options:
                self._ahead[option] = self.round.after(option)
            else:
                self._ahead[option] = Round(self._game, self.values, self.study.rng, self.study.solver)
        return self._ahead[option]

    def _play(self, option: int) -> None:
        following = None
        with self.quiz.reporting():
            following = self._following(option)
        self.round, self._ahead, self._cursor = following, {}, 0
        if following and following.payoff is not None:
            self.payoffs.append(following.payoff)
        self.redraw(self._round_in_view)

    def get_ready(self) -> None:
        if self.fields.active:
            super().get_ready()
        elif self.round:
            with contextlib.suppress(QuizError):
                for text in self._following(self._cursor).said:
                    self.body.page.prose(text)

    def _round_in_view(self) -> int:
        return max(0, self._round_end - self.body.room)

    @property
    def _options(self) -> list[str]:
        return [inert(show(option)) for option in self.round.options] if self.round else []

    def redraw(self, top: Callable[[], int] | None = None) -> None:
        self.body.show(self.draw, top)
        if self.fields.active:
            self.key_bar.offer([("←→", "Step, or type a value"), ("↑↓", "Input"), ("enter", "Play"), BACK, HELP])
            return
        play = [("←→", "Choose"), ("enter", "Confirm")] if self._options else [("enter", "Next round")]
        race = [("r", "Run thousands")] * bool(self._game.strategies)
        self.key_bar.offer([*play, *race, *[("tab", "Inputs")] * bool(self.lab.inputs), BACK, HELP])

    def draw(self, page: Page) -> list[Line]:
        options: list[Span] = []
        for at, text in enumerate(self._options):
            here = at == self._cursor and not self.fields.active
            label = text if text == str(at + 1) else f"{at + 1}. {text}"
            options += [
                Span(f"{'▸' if here else ' '} {label} ".replace(" ", GLUE), "badge" if here else "bold chosen"),
                Span("  "),
            ]
        score = f"Round {len(self.payoffs) + bool(self._options)}"
        if self.payoffs:
            total, unit = sum(self.payoffs), self._game.unit
            mean = precisely(rational(total) / len(self.payoffs), unit)
            won = show(total, "$" if unit == "$" else "")
            score += f" · {won} in {plural(len(self.payoffs), 'round')}, averaging {mean}"
        exact = page.heading("Exact figures") if self.view.results.source else []
        said = (page.prose(text) for text in (self.round.said if self.round else ()))
        buttons = page.labelled(Span(""), *options) if options else []
        playing = stacked(page.prose(self.view.introduction), page.heading(score), *said, buttons)
        self._round_end = len(playing)
        return stacked(playing, exact, self.results(page))

    def take_key(self, event: events.Key) -> bool:
        if event.key == "tab" or (self.fields.active and event.key == "enter"):
            self.fields.active = bool(self.lab.inputs) and not self.fields.active
            self.fields.redraw()
            self.redraw()
            return True
        if self.fields.active:
            return self.fields.take_key(event)
        options, key = self._options, event.key
        initials = [text[:1].lower() for text in options]
        if key == "r" and self._game.strategies:
            self._race()
        elif key == "enter":
            self._play(self._cursor)
        elif key in ("left", "right") and options:
            self._cursor = (self._cursor + (1 if key == "right" else -1)) % len(options)
            self.redraw()
        elif key in map(str, range(1, len(options) + 1)):
            self._play(int(key) - 1)
        elif key.isalpha() and initials.count(key.lower()) == 1:
            self._play(initials.index(key.lower()))
        else:
            return False
        return True

    def _race(self) -> None:
        game = self._game
        with self.quiz.reporting():
            simulations = [
                (each.name, game.simulation(each, self.values, self.study.solver)) for each in game.strategies
            ]
            self.app.push_screen(TrialsScreen(self.lab.title, simulations, game.unit))
