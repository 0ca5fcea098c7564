"""A lab's game: steps of chance and of choice that end in a payoff, played by a person or by a strategy."""

from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from random import Random

from quizapp.bank.files.lab_schema import GameKeys
from quizapp.bank.files.toml_block import TomlBlock
from quizapp.bank.filling import solve_texts
from quizapp.bank.problems import blaming, fault
from quizapp.bank.simulation import Simulation
from quizapp.core.values import Number, Value, Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose

_MOST_OPTIONS = 9


@dataclass(frozen=True)
class GameStep:
    name: str
    expression: Source
    by_player: bool
    say: Source


@dataclass(frozen=True)
class Strategy:
    name: str
    moves: dict[str, Source]
    answer: Source
    check: Source


@dataclass(frozen=True)
class Game:
    path: Path
    code: Source
    steps: tuple[GameStep, ...]
    payoff: Source
    unit: str
    result: Source
    strategies: tuple[Strategy, ...]

    @property
    def texts(self) -> list[Source]:
        return [*(step.say for step in self.steps), self.result]

    def value(self, expression: Source, values: Values, solver: Solver, seed: int = 0) -> Value:
        with blaming(self.path, values):
            return solver.evaluate(self.code, values, [expression], seed=seed)[expression]

    def number(self, expression: Source, values: Values, solver: Solver) -> Number:
        result = self.value(expression, values, solver)
        if not isinstance(result, int | Fraction | float):
            raise fault(self.path, expression.line, f"`{expression.text}` must give a number", values)
        return +result

    def simulation(self, strategy: Strategy, values: Values, solver: Solver) -> Simulation:
        """The very steps that a person plays, with the strategy making the choices."""
        steps = tuple((step.name, strategy.moves.get(step.name, step.expression)) for step in self.steps)
        return Simulation(
            self.path, self.code, values, self.payoff, self.number(strategy.answer, values, solver), steps
        )


class Round:
    """One round by a person. It waits on `options` until `payoff` is known."""

    def __init__(self, game: Game, values: Values, rng: Random, solver: Solver) -> None:
        self._game, self._rng, self._solver = game, rng, solver
        self._steps = list(game.steps)
        self.state: dict[str, Value] = dict(values)
        self.said: list[Prose] = []
        self.options: tuple[Value, ...] = ()
        self.payoff: Number | None = None
        self._play_on()

    @property
    def waiting_for(self) -> str:
        return self._steps[0].name

    def after(self, option: int) -> "Round":
        """The round once this option is chosen. This one is left as it is."""
        later = copy(self)
        later.state, later._steps = {**self.state, self.waiting_for: self.options[option]}, self._steps[1:]
        later._play_on()
        return later

    def _play_on(self) -> None:
        game = self._game
        self.said, self.options = [], ()
        while self._steps:
            step = self._steps[0]
            result = game.value(step.expression, self.state, self._solver, self._rng.getrandbits(64))
            if step.by_player:
                if not isinstance(result, tuple) or not 0 < len(result) <= _MOST_OPTIONS:
                    message = f"`options` must give a list of 1 to {_MOST_OPTIONS} things"
                    raise fault(game.path, step.expression.line, message, self.state)
                self._say(step.say)
                self.options = tuple(result)
                return
            self.state[self._steps.pop(0).name] = result
            self._say(step.say)
        self.payoff = self.state["payoff"] = game.number(game.payoff, self.state, self._solver)
        self._say(game.result)

    def _say(self, text: Source) -> None:
        if text.text:
            self.said += solve_texts(self._game.path, self._game.code, self.state, [text], self._solver)


def load_game(keys: GameKeys, settings: TomlBlock, code: Source) -> Game:
    steps = tuple(
        GameStep(
            step.name,
            settings.source(
                step.chance or step.options or "", "game", "step", at, "chance" if step.chance else "options"
            ),
            step.chance is None,
            settings.source(step.say, "game", "step", at, "say"),
        )
        for at, step in enumerate(keys.step)
    )
    choices = [step.name for step in steps if step.by_player]
    strategies = []
    for at, strategy in enumerate(keys.strategy):
        line = settings.line("game", "strategy", at, "moves")
        if strategy.moves.keys() != set(choices):
            raise fault(settings.path, line, f"`moves` needs a move for each choice and no other: {', '.join(choices)}")
        moves = {name: Source(move, line) for name, move in strategy.moves.items()}
        answer = settings.source(strategy.answer, "game", "strategy", at, "answer")
        strategies.append(
            Strategy(strategy.name, moves, answer, settings.source(strategy.check, "game", "strategy", at, "check"))
        )
    payoff, result = settings.source(keys.payoff, "game", "payoff"), settings.source(keys.result, "game", "result")
    return Game(settings.path, code, steps, payoff, keys.unit, result, tuple(strategies))
