"""Prove a lab at its defaults, at the corners of its inputs, and at a seeded sample between them."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from random import Random

from quizapp.bank.filling import expressions_in, solve_texts
from quizapp.bank.game import Game, Round
from quizapp.bank.lab import BrokenRule, Lab, Verification
from quizapp.bank.problems import FileError, Problem, blaming, fault
from quizapp.bank.simulation import Simulation
from quizapp.bank.verify import proofs
from quizapp.core.values import Values, describe, values_key
from quizapp.solver.client import Solver
from quizapp.solver.limits import CHECK_SECONDS

_SAMPLED_SETTINGS = 12
_ROUNDS = 12


def settings_of(lab: Lab) -> list[Values]:
    marks = [field.landmarks() for field in lab.inputs.values()]
    rng = Random(0)
    corners = product(*((options[0], options[-1]) for options in marks))
    sample = ([rng.choice(options) for options in marks] for _ in range(_SAMPLED_SETTINGS))
    settings = [lab.defaults, *(dict(zip(lab.inputs, values, strict=True)) for values in (*corners, *sample))]
    return list({values_key(values): values for values in settings}.values())


def verifications_of(lab: Lab) -> list[Verification]:
    strategies = lab.game.strategies if lab.game else ()
    return [*lab.verifications, *(Verification(strategy.answer, strategy.check, None) for strategy in strategies)]


def lab_problems(lab: Lab, solver: Solver) -> Iterator[Problem]:
    verifications = verifications_of(lab)
    sources = [source for each in verifications for source in (each.answer, each.check, each.simulate) if source]
    with blaming(lab.path, {}):
        errors = solver.static_errors(lab.code, lab.inputs, [*expressions_in(*lab.texts), *sources])
    yield from (Problem(lab.path, error.line, str(error)) for error in errors)
    if errors:
        return
    for each in verifications:
        yield from proofs.restated(lab.path, each.answer, each.check)
    for values in settings_of(lab):
        try:
            yield from _setting(lab, values, solver)
        except BrokenRule as broken:
            if values == lab.defaults:
                raise fault(lab.path, lab.rules[0][0].line, f"the defaults break a rule: {broken}") from None
        except FileError as error:
            if error.at_limit:
                raise
            yield from error.problems
    if lab.game:
        yield from _game(lab.game, lab.defaults, solver)


def _setting(lab: Lab, values: Values, solver: Solver) -> Iterator[Problem]:
    lab.view(values, solver)
    is_default = values == lab.defaults
    if is_default:
        for text, prose in zip(lab.texts, solve_texts(lab.path, lab.code, values, lab.texts, solver), strict=True):
            yield from proofs.undrawable(lab.path, text, prose)
    for each in verifications_of(lab):
        with blaming(lab.path, values):
            results = solver.evaluate(lab.code, values, [each.answer, each.check], CHECK_SECONDS)
        answer, check = results[each.answer], results[each.check]
        # None lets a slow check sit out the largest inputs, but never the defaults.
        if check is not None or is_default:
            yield from proofs.against_check(lab.path, each.answer, answer, check, values)
        if is_default and each.simulate:
            if not isinstance(answer, int | Fraction | float):
                raise fault(lab.path, each.answer.line, "`simulate` needs `answer` to be one number")
            yield from proofs.against_simulation(Simulation(lab.path, lab.code, values, each.simulate, answer), solver)


def _game(game: Game, values: Values, solver: Solver) -> Iterator[Problem]:
    rng = Random(0)
    for strategy in (None, *game.strategies):
        for _ in range(_ROUNDS):
            played = Round(game, values, rng, solver)
            while played.options:
                move = rng.choice(played.options)
                if strategy:
                    source = strategy.moves[played.waiting_for]
                    move = game.value(source, played.state, solver, rng.getrandbits(64))
                    if move not in played.options:
                        message = f"`{source.text}` gives {move!r}, which is not among the step's options"
                        yield Problem(game.path, source.line, message, values=describe(played.state))
                        return
                played = played.after(played.options.index(move))
        if strategy:
            yield from proofs.against_simulation(game.simulation(strategy, values, solver), solver)
    for text, prose in zip(
        game.texts, solve_texts(game.path, game.code, played.state, game.texts, solver), strict=True
    ):
        yield from proofs.undrawable(game.path, text, prose)
