"""What it takes for an answer to agree with its `check` and its `simulate`."""

import ast
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from quizapp.bank.problems import Problem
from quizapp.bank.simulation import Simulation
from quizapp.core.numbers import decimal, is_short_fraction
from quizapp.core.values import Number, Value, Values, describe
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.markdown import problems as text_problems
from quizapp.text.placeholders import Caution, Prose

FLOAT_TOLERANCE = Fraction(1, 10**6)
STANDARD_ERRORS = 5
TRIALS = 3000
_SECOND_RUN = 15
_LEAST_KEPT = 30


def stated(answer: Value) -> str:
    if isinstance(answer, int | Fraction | float):
        return str(answer) if is_short_fraction(answer) else decimal(answer, 10)
    return repr(answer)


def agree(answer: Value, check: Value) -> bool:
    numeric = int | Fraction | float
    if not (isinstance(answer, numeric) and isinstance(check, numeric)):
        if isinstance(answer, tuple) and isinstance(check, tuple):
            return len(answer) == len(check) and all(map(agree, answer, check))
        return answer == check
    if not (isinstance(answer, float) or isinstance(check, float)):
        return answer == check
    if answer == 0:
        return -1e-9 < check < 1e-9
    return abs(Fraction(answer) - Fraction(check)) <= abs(Fraction(answer)) * FLOAT_TOLERANCE


def against_check(path: Path, source: Source, answer: Value, check: Value, values: Values) -> Iterator[Problem]:
    if not agree(answer, check):
        message = f"`answer` gives {stated(answer)} but `check` gives {stated(check)}; one of them is wrong"
        yield Problem(path, source.line, message, values=describe(values))


def restated(path: Path, answer: Source, check: Source) -> Iterator[Problem]:
    try:
        same = len({ast.dump(ast.parse(f"({source.text}\n)", mode="eval")) for source in (answer, check)}) == 1
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    if same:
        message = "`check` is the same expression as `answer`, so it proves nothing; reach the answer another way"
        yield Problem(path, check.line, message)


def against_simulation(simulation: Simulation, solver: Solver, only_proof: bool = False) -> Iterator[Problem]:
    exact: Number = simulation.exact
    trials = simulation.tally(TRIALS, 1, solver)
    # A short run can miss a rare large outcome or an error of a few percent, so a longer one has the last word.
    if only_proof or trials.count < _LEAST_KEPT or trials.errors_from(float(exact)) > STANDARD_ERRORS - 2:
        trials = simulation.tally(TRIALS * _SECOND_RUN, 2, solver)
    if trials.count < _LEAST_KEPT:
        message = f"`simulate` gave None in all but {trials.count} of {TRIALS * _SECOND_RUN:,} trials; discard fewer"
    elif trials.errors_from(float(exact)) > STANDARD_ERRORS:
        message = (
            f"`answer` gives {stated(exact)} but `simulate` averages {decimal(trials.mean)} "
            f"± {decimal(trials.standard_error, 2)} over {trials.count:,} trials; one of them is wrong"
        )
    else:
        return
    yield Problem(simulation.path, simulation.trial.line, message, values=describe(simulation.values))


def undrawable(path: Path, source: Source, prose: Prose) -> Iterator[Problem]:
    for line, message in text_problems(prose):
        yield Problem(path, source.line + line, message, warning=isinstance(message, Caution))
