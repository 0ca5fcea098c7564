"""A question: a template solved for one set of values."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from quizapp.bank.filling import fill
from quizapp.bank.problems import blaming, fault
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.answers.grading import Key, Trap
from quizapp.core.values import Number, Value, Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.markdown import plain_inline
from quizapp.text.placeholders import Prose

REALLY_ZERO = "the answer is a float that is really 0, and only an exact 0 can be graded; compute it with fractions"


@dataclass(frozen=True)
class Ask:
    prompt: Prose
    key: Key


@dataclass(frozen=True)
class Question:
    template: Template
    values: Values
    code: str
    text: Prose
    hints: tuple[Prose, ...]
    asks: tuple[Ask, ...]
    solution: Prose


def solve(template: Template, values: Values, code: str, solver: Solver) -> Question:
    with blaming(template.path, values):
        results = solver.evaluate(template.code, values, template.expressions)
    return question_from(template, values, code, results)


def question_from(template: Template, values: Values, code: str, results: Mapping[Source, Value]) -> Question:
    return Question(
        template=template,
        values=values,
        code=code,
        text=fill(template.question, results, unrounded=True),
        hints=tuple(fill(hint, results) for hint in template.hints),
        asks=tuple(_ask(template, ask, values, results) for ask in template.asks),
        solution=fill(template.solution, results),
    )


def _ask(template: Template, ask: AskTemplate, values: Values, results: Mapping[Source, Value]) -> Ask:
    answer = as_answer(template, ask, ask.answer, results[ask.answer], values)
    if isinstance(answer, float):
        # Rounding error leaves a tiny number with only a few significant bits.
        if abs(answer) < 1e-9 and abs(answer.as_integer_ratio()[0]) < 2**16:
            raise fault(template.path, ask.answer.line, REALLY_ZERO, values)
        if ask.exact and not answer.is_integer():
            message = f"an `exact` ask needs an exact answer, but this is the float {answer!r}; use round()"
            raise fault(template.path, ask.answer.line, message, values)
    traps = tuple(
        Trap(as_answer(template, ask, trap, results[trap], values), plain_inline(fill(message, results)))
        for trap, message in ask.traps
        if results[trap] is not None
    )
    choices = tuple((key, plain_inline(fill(text, results, unrounded=True))) for key, text in ask.choices.items())
    return Ask(fill(ask.prompt, results, unrounded=True), Key(answer, ask.unit, ask.exact, choices, traps))


def as_answer(template: Template, ask: AskTemplate, source: Source, result: Value, values: Values) -> Number | str:
    """An expression's result as this ask's kind of answer: a choice's key, or a number."""
    if ask.choices:
        key = str(result).lower() if isinstance(result, bool) else str(result)
        if key in ask.choices:
            return key
        keys = ", ".join(map(repr, ask.choices))
        raise fault(template.path, source.line, f"`{source.text}` gives {key}, not one of the keys {keys}", values)
    if isinstance(result, bool) or not isinstance(result, int | Fraction | float):
        message = f"`{source.text}` gives {result!r:.60}, not a number; an answer in words needs `choices`"
        raise fault(template.path, source.line, message, values)
    return result
