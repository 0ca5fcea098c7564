"""Print a simulation beside its exact answer."""

from collections.abc import Iterable
from random import Random
from typing import Any

from quizapp.bank.index import kind_at, kind_of
from quizapp.bank.lab import Lab, load_lab
from quizapp.bank.loading import load_template
from quizapp.bank.lookup import lab_values, locate, question_for, split_code
from quizapp.bank.simulation import simulation_of
from quizapp.cli.output import say_json, say_lines, width
from quizapp.cli.printing import pick_ask, values_json
from quizapp.core.errors import QuizError
from quizapp.core.simulation.trials import Trials
from quizapp.core.values import Number, describe
from quizapp.pages.page import Page, stacked
from quizapp.pages.question import prompt
from quizapp.pages.trials import TrialRun, convergence_page, race_page
from quizapp.solver.client import Solver

_HEIGHT = 24
_BINS = 20


def print_simulation(
    code: str, settings: Iterable[str], ask: int | None, count: int, seed: int | None, plain: bool, as_json: bool
) -> None:
    seed = Random().randrange(10**6) if seed is None else seed
    page = Page(width(), linear=plain)
    name, number = split_code(code)
    path = locate(name)
    if (kind := kind_at(path)) in ("lesson", "topic", "market", "note"):
        raise QuizError(f"`{name}` is a {kind}, and only a question or a game can be simulated.")
    found = load_lab(path) if kind_of(path.name) == "lab" else load_template(path)
    with Solver() as solver:
        if isinstance(found, Lab):
            if not (found.game and found.game.strategies):
                raise QuizError(f"The lab {found.id} has no strategies to play. See it with `quizapp show`.")
            values, code = lab_values(found.inputs, settings), found.id
            found.view(values, solver)
            simulations = {each.name: found.game.simulation(each, values, solver) for each in found.game.strategies}
            runs = [TrialRun(title, each.tally(count, seed, solver), each.exact) for title, each in simulations.items()]
            data: dict[str, Any] = {
                "strategies": [{"name": run.name, **_trials_json(run.trials, run.exact)} for run in runs]
            }
            lines = race_page(page, _HEIGHT, runs, found.game.unit)
        else:
            # One seed repeats the whole run, the draw included.
            question = question_for(found, 1000 + seed % 9000 if number is None else number, settings, solver)
            values, code = question.values, question.code
            able = [at for at in range(len(question.asks)) if simulation_of(question, at)]
            chosen = pick_ask(question, ask)
            chosen = able[0] if ask is None and able and chosen not in able else chosen
            simulation = simulation_of(question, chosen)
            if simulation is None:
                others = f" Try --ask {able[0] + 1}." if able else ""
                raise QuizError(f"Ask {chosen + 1} of {found.id} has no `simulate`.{others}")
            run = TrialRun("", simulation.tally(count, seed, solver), simulation.exact, simulation.outcome)
            if not run.trials.count:
                raise QuizError(f"All {count:,} trials were discarded. Try more with --trials.")
            data = {"ask": chosen + 1, **_trials_json(run.trials, run.exact)}
            drawn = question.asks[chosen]
            lines = stacked(prompt(page, drawn), convergence_page(page, _HEIGHT, run, drawn.key.unit))
    if as_json:
        say_json({"code": code, "values": values_json(values), "seed": seed, **data})
    else:
        say_lines(stacked(page.text(f"[{code}] {describe(values)} (seed {seed})"), lines))


def _trials_json(trials: Trials, exact: Number) -> dict[str, Any]:
    return {
        "answer": str(exact),
        "trials": trials.count + trials.discarded,
        "discarded": trials.discarded,
        "mean": trials.mean,
        "standard_error": trials.standard_error,
        "running_mean": [{"trials": n, "mean": mean, "standard_error": error} for n, mean, error in trials.path],
        "histogram": [{"outcome": label, "count": count} for label, count in trials.histogram(_BINS)],
    }
