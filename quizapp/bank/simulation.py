"""Run a file's random trials in seeded batches."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from quizapp.bank.problems import blaming, fault
from quizapp.bank.question import Question
from quizapp.core.simulation.trials import LARGEST_OUTCOME, Trials
from quizapp.core.values import Number, Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source

MOST_TRIALS = 10_000_000
_FIRST_BATCH, _LARGEST_BATCH = 20, 2000


@dataclass(frozen=True)
class Simulation:
    path: Path
    code: Source
    values: Values
    trial: Source
    exact: Number
    steps: tuple[tuple[str, Source], ...] = ()
    outcome: str = ""

    def run(self, count: int, seed: int, solver: Solver) -> Iterator[Trials]:
        """The tally so far, after each batch. Batches start small, so that the early wobble can be watched."""
        if not -LARGEST_OUTCOME <= self.exact <= LARGEST_OUTCOME:
            raise fault(self.path, self.trial.line, "the answer is too large to simulate", self.values)
        trials, played, size = Trials(), 0, _FIRST_BATCH
        while played < count:
            size = min(size, count - played)
            # A whole number: from Python 3.13, seeding with text imports a module, which the worker refuses.
            batch_seed = seed * MOST_TRIALS + played
            with blaming(self.path, self.values):
                outcomes = solver.simulate(self.code, self.values, self.steps, self.trial, size, batch_seed)
            trials.add(outcomes, size - len(outcomes))
            played += size
            size = min(size * 3 // 2, _LARGEST_BATCH)
            yield trials

    def tally(self, count: int, seed: int, solver: Solver) -> Trials:
        *_, trials = self.run(count, seed, solver)
        return trials


def simulation_of(question: Question, ask: int) -> Simulation | None:
    trial, answer = question.template.asks[ask].simulate, question.asks[ask].key.mean
    if trial is None or answer is None:
        return None
    template = question.template
    return Simulation(template.path, template.code, question.values, trial, answer, outcome=template.asks[ask].outcome)
