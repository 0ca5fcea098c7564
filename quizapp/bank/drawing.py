"""Choose values that meet a template's `require`, and solve it for them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import TypeVar

from quizapp.bank.problems import FileError, blame, blaming, fault
from quizapp.bank.question import Question, solve
from quizapp.bank.template import Template
from quizapp.core.values import Values
from quizapp.core.variants import MOST_SEARCHED, is_among
from quizapp.solver import limits
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source

Candidate = TypeVar("Candidate")
OnError = Callable[[FileError], None]
_MOST_FAILED_DRAWS = 30
_LARGEST_BATCH = 64


def reraise(error: FileError) -> None:
    raise error


def admitted(
    template: Template,
    candidates: Iterable[Candidate],
    values_of: Callable[[Candidate], Values],
    solver: Solver,
    on_error: OnError = reraise,
) -> Iterator[Candidate]:
    """The candidates that may be dealt: they meet `require`, and not `avoid`. They are tested only as wanted."""
    avoid = template.avoid and template.avoid._replace(text=f"not ({template.avoid.text}\n)")
    sound = _meeting(template, template.require, candidates, values_of, solver, on_error)
    return _meeting(template, avoid, sound, values_of, solver, on_error)


def _meeting(
    template: Template,
    condition: Source | None,
    candidates: Iterable[Candidate],
    values_of: Callable[[Candidate], Values],
    solver: Solver,
    on_error: OnError = reraise,
) -> Iterator[Candidate]:
    waiting = iter(candidates)
    if condition is None:
        yield from waiting
        return
    size, give_up = 1, time.monotonic() + limits.DRAW_SECONDS
    while batch := list(islice(waiting, size)):
        started = time.monotonic()
        with blaming(template.path, {}):
            verdicts = solver.admit(template.code, condition, [values_of(each) for each in batch])
        # A batch has the time limit of one draw, so only a quick one may grow.
        size = min(2 * size, _LARGEST_BATCH) if time.monotonic() - started < limits.DRAW_SECONDS / 10 else 1
        for candidate, verdict in zip(batch, verdicts, strict=True):
            if isinstance(verdict, CodeError):
                on_error(blame(template.path, verdict, values_of(candidate)))
            elif verdict:
                yield candidate
                give_up = time.monotonic() + limits.DRAW_SECONDS
        if time.monotonic() > give_up:
            message = f"no values met `require` within the limit of {limits.DRAW_SECONDS} seconds; narrow `vary`"
            raise fault(template.path, condition.line, message)


def never_holds(template: Template) -> FileError:
    condition = template.avoid or template.require
    assert condition
    size = template.variants.size
    tried = f"any of the {size:,}" if size <= MOST_SEARCHED else f"a sample of {MOST_SEARCHED:,}"
    rule = "`require` and `avoid` leave nothing to deal" if template.avoid else "`require` never holds"
    return fault(template.path, condition.line, f"{rule}, for {tried} sets of values in `vary`")


def draw_numbered(template: Template, number: int, solver: Solver, fixed: Values | None = None) -> Question:
    """The question that `id@number` names, with any `fixed` values in place of the drawn ones."""
    fixed = fixed or {}
    variants = template.variants
    numbers = [number] if fixed.keys() == variants.vary.keys() else variants.numbers_from(number)

    def candidates() -> Iterator[Values]:
        return ({**variants.values(n), **fixed} for n in numbers)

    # What `avoid` rules out is never dealt, but it is sound, so it can be asked for.
    asked_for = _meeting(template, template.require, candidates() if fixed else (), dict, solver)
    for values in chain(admitted(template, candidates(), dict, solver), asked_for):
        return solve(template, values, template.id if fixed else f"{template.id}@{number}", solver)
    if fixed and template.require:
        message = f"these values do not meet `require`: {template.require.text}"
        raise fault(template.path, template.require.line, message, fixed)
    raise never_holds(template)


def draw_fresh(
    template: Template,
    seen: Sequence[str],
    barred: Sequence[Values],
    rng: Random,
    solver: Solver,
    on_error: OnError,
    unlike: Sequence[Question] = (),
) -> Question:
    """The freshest question that works, and that shares its main answer with none of `unlike`.

    Where there is no such question, it differs from as many of the first of them as it can. Values on which the file
    fails are reported and passed over.
    """
    errors: list[FileError] = []

    def pass_over(error: FileError) -> None:
        errors.append(error)
        if error.at_limit or len(errors) >= _MOST_FAILED_DRAWS:
            raise error

    variants, give_up = template.variants, time.monotonic() + limits.DRAW_SECONDS / 5
    best: tuple[list[bool], Question] | None = None
    for number in admitted(template, variants.freshest_first(seen, barred, rng), variants.values, solver, pass_over):
        values = variants.values(number)
        if best and (time.monotonic() > give_up or (is_among(values, barred) and not is_among(best[1].values, barred))):
            break
        try:
            question = solve(template, values, f"{template.id}@{number}", solver)
        except FileError as error:
            pass_over(error)
            continue
        repeats = [question.gives_away(other) or other.gives_away(question) for other in unlike]
        best = (repeats, question) if best is None or repeats < best[0] else best
        if not any(repeats):
            break
    if best is None:
        raise errors[0] if errors else never_holds(template)
    if errors:
        on_error(errors[0])
    return best[1]


def count_variants(template: Template, solver: Solver) -> int:
    """How many sets of values meet `require`; estimated from a sample where there are very many."""
    variants = template.variants
    if not (template.require or template.avoid):
        return variants.size
    numbers = variants.shuffled(Random(0))
    return variants.size * sum(1 for _ in admitted(template, numbers, variants.values, solver)) // len(numbers)
