"""A question: a template solved for one set of values."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from quizapp.bank.filling import expressions_in, fill
from quizapp.bank.problems import FileError, blaming, fault
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.answers.key import AnyKey, NotAnAnswer, Trap
from quizapp.core.values import Value, Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.markdown import plain_inline
from quizapp.text.placeholders import Prose

Results = Mapping[Source, Value]


@dataclass(frozen=True)
class Ask:
    prompt: Prose
    key: AnyKey
    hints: tuple[Prose, ...]
    working: Prose


@dataclass(frozen=True)
class Question:
    """`hints` and `solution` are those of the question as a whole. An ask may have its own as well."""

    template: Template
    values: Values
    code: str
    text: Prose
    hints: tuple[Prose, ...]
    asks: tuple[Ask, ...]
    solution: Prose

    @property
    def main_key(self) -> AnyKey:
        return self.asks[self.template.main].key

    @property
    def all_hints(self) -> list[Prose]:
        return [*self.hints, *(hint for ask in self.asks for hint in ask.hints)]

    def gives_away(self, other: "Question") -> bool:
        """Whether its main answer would pass for the other's."""
        return self.values == other.values or other.main_key.passes(self.main_key)

    def hints_taken(self, asks: Sequence[int]) -> list[Prose]:
        """The hints that follow from asking for one at each of these asks in turn, as far as there are any."""
        own, shared = [iter(ask.hints) for ask in self.asks], iter(self.hints)
        offered = (own[at] if self.asks[at].hints else shared for at in asks if at < len(self.asks))
        return [hint for hints in offered if (hint := next(hints, None))]


def solve(template: Template, values: Values, code: str, solver: Solver) -> Question:
    """A trap that fails on these values is left out, since the question is sound without it."""

    def evaluate(expressions: list[Source]) -> dict[Source, Value]:
        with blaming(template.path, values):
            return solver.evaluate(template.code, values, expressions)

    try:
        return question_from(template, values, code, evaluate(template.expressions))
    except FileError as error:
        if error.at_limit:
            raise
    results = evaluate(template.essentials)
    for ask in template.asks:
        for trap, message in ask.traps:
            with suppress(FileError):
                found = evaluate([ask.solving(trap), *expressions_in(message)])
                _trap(template, ask, trap, message, values, found)
                results |= found
    return question_from(template, values, code, results)


def question_from(template: Template, values: Values, code: str, results: Results) -> Question:
    with blaming(template.path, values):
        return _filled(template, values, code, results)


def _filled(template: Template, values: Values, code: str, results: Results) -> Question:
    return Question(
        template=template,
        values=values,
        code=code,
        text=fill(template.question, results, unrounded=True),
        hints=tuple(fill(hint, results).unfolded() for hint in template.hints),
        asks=tuple(_ask(template, ask, values, results) for ask in template.asks),
        solution=fill(template.solution, results).unfolded(),
    )


def _ask(template: Template, ask: AskTemplate, values: Values, results: Results) -> Ask:
    answer = answer_from(template, ask, ask.answer, results, values)
    traps = (_trap(template, ask, trap, message, values, results) for trap, message in ask.traps)
    labels = {name: plain_inline(fill(text, results, unrounded=True)) for name, text in ask.labels.items()}
    try:
        key = ask.key.solved(
            answer, _told_together(filter(None, traps)), labels, ask.describing and results[ask.describing]
        )
    except NotAnAnswer as error:
        raise fault(template.path, ask.answer.line, str(error), values) from None
    hints = tuple(fill(hint, results).unfolded() for hint in ask.hints)
    return Ask(fill(ask.prompt, results, unrounded=True), key, hints, fill(ask.working, results).unfolded())


def _told_together(traps: Iterable[Trap]) -> tuple[Trap, ...]:
    """Where two mistakes give the same value there is no telling which was made, so both are named."""
    messages: dict[object, list[str]] = {}
    for trap in traps:
        messages.setdefault(trap.answer, []).append(trap.message)
    return tuple(Trap(answer, " Or: ".join(dict.fromkeys(told))) for answer, told in messages.items())


def sits_out(ask: AskTemplate, trap: Source, results: Results) -> bool:
    result = results.get(ask.solving(trap))
    return result is None or (isinstance(result, tuple) and None in result)


def _trap(
    template: Template, ask: AskTemplate, trap: Source, message: Source, values: Values, results: Results
) -> Trap | None:
    if sits_out(ask, trap, results) or not all(each in results for each in expressions_in(message)):
        return None
    return Trap(answer_from(template, ask, trap, results, values), plain_inline(fill(message, results)))


def answer_from(template: Template, ask: AskTemplate, source: Source, results: Results, values: Values) -> Any:
    """What an `answer`, a `check` or a trap gave, in the form that this kind of ask has."""
    try:
        return ask.key.value_of(results[ask.solving(source)])
    except NotAnAnswer as error:
        raise fault(template.path, source.line, f"`{source.text}` {error}", values) from None
