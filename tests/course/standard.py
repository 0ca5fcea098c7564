"""What a template of the course has, beyond passing `quizapp check`.

`python -m tests.course.standard FILE...` says how each one stands.
"""

import re
import sys
from itertools import islice
from pathlib import Path
from random import Random

from quizapp.bank.drawing import admitted
from quizapp.bank.loading import load_template
from quizapp.bank.question import question_from, sits_out
from quizapp.bank.verify.traps import unguarded
from quizapp.core.answers.number import NumberKey
from quizapp.core.answers.units import is_money
from quizapp.solver.client import Solver

FEWEST_VARIANTS = 8
FEWEST_ANSWERS = 4
MOST_DRAWS = 80
A_SPREAD = re.compile(r"\b(variance|covariance|correlation|mean squared?|kurtosis|skew\w*)\b", re.IGNORECASE)


def in_the_file(template):
    if not any(ask.traps for ask in template.asks):
        yield "it has no trap"
    if not template.tags:
        yield "it has no tags"
    if template.level == 4 and template.main:
        yield "at level 4 the main ask comes first"
    for at, ask in enumerate(template.asks):
        name, is_main = f"ask {at + 1}", at == template.main
        if not ask.check:
            yield f"{name} has no check"
        if not (ask.hints or (is_main and template.hints)):
            yield f"{name} has no hint of its own"
        if not (ask.working.text or (is_main and template.solution.text)):
            yield f"{name} has no working of its own"
        if ask.simulate and not ask.outcome and A_SPREAD.search(ask.prompt.text.split(". ")[-1]):
            yield f"{name} needs `outcome`, to say what one trial of its simulation measures"


def draws_of(template, solver):
    variants = template.variants
    everything = map(variants.values, variants.shuffled(Random(0)))
    for values in islice(admitted(template, everything, dict, solver), MOST_DRAWS):
        results = solver.evaluate(template.code, values, template.expressions)
        yield question_from(template, values, template.id, results), results


def answers_apart(draws):
    kept = []
    for question, _ in draws:
        if not any(question.main_key.passes(key) for key in kept):
            kept.append(question.main_key)
    return len(kept)


def on_its_draws(template, draws):
    if len(draws) < FEWEST_VARIANTS:
        yield f"it has only {len(draws)} variants"
    if answers_apart(draws) < FEWEST_ANSWERS:
        yield f"its main ask has only {answers_apart(draws)} different answers"
    for at, ask in enumerate(template.asks):
        for trap, _ in ask.traps:
            if not unguarded(trap) and any(sits_out(ask, trap, results) for _, results in draws) and not ask.labels:
                yield f"line {trap.line}: write a trap that sits out as `x if condition else None`, so that x is tried"
        keys = [question.asks[at].key for question, _ in draws]
        is_a_size = isinstance(ask.key, NumberKey) and ask.key.unit not in ("", "%", "x") and not is_money(ask.key.unit)
        if is_a_size and all(key.answer >= 0 for key in keys) and ask.key.unit not in ("lots", "shares", "contracts"):
            for shown in [key.show(trap.answer) for key in keys for trap in key.traps if trap.answer < 0][:1]:
                yield f"ask {at + 1} has a trap of {shown}, which nobody would give"


def shortfalls(template, draws):
    return [*in_the_file(template), *on_its_draws(template, draws)]


if __name__ == "__main__":
    with Solver() as shared:
        for each in (
            load_template(Path(name)) for name in sys.argv[1:] if not re.search(r"(lesson|\.lab|topic)\.md", name)
        ):
            drawn = list(draws_of(each, shared))
            formula = ", a formula" * any(ask.key.typesets for ask in each.asks)
            print(f"{each.id}: level {each.level}, {answers_apart(drawn)} main answers in {len(drawn)} draws{formula}")
            print(*(f"  {shortfall}\n" for shortfall in shortfalls(each, drawn)), sep="", end="")
