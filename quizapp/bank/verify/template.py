"""Prove a template on its variants."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from quizapp.bank.drawing import admitted, never_holds
from quizapp.bank.filling import expressions_in, fill
from quizapp.bank.problems import FileError, Problem, blaming
from quizapp.bank.question import Question, Results, answer_from, question_from
from quizapp.bank.simulation import simulation_of
from quizapp.bank.template import Template
from quizapp.bank.verify import pitfalls, proofs, traps, wording
from quizapp.core.answers.number import REALLY_ZERO
from quizapp.core.numbers import needs_rounding, show
from quizapp.core.values import Value, Values, describe, values_key
from quizapp.core.variants import MOST_SEARCHED, is_among
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.limits import CHECK_SECONDS
from quizapp.solver.wire import Source
from quizapp.text.placeholders import ESCAPE, find

MOST_VARIANTS = 1000
SIMULATED_VARIANTS = 3


class TemplateVerifier:
    def __init__(self, template: Template, solver: Solver) -> None:
        self.template = template
        self.variants = 0
        self.sampled = False
        self._solver = solver
        self._rounding: dict[Source, Source] = {}

    def problems(self) -> Iterator[Problem]:
        template = self.template
        proving = [
            source for ask in template.asks for source in (ask.check and ask.solving(ask.check), ask.simulate) if source
        ]
        expressions = [*template.expressions, *proving, *filter(None, [template.require, template.avoid])]
        with blaming(template.path, {}):
            errors = self._solver.static_errors(template.code, template.variants.vary, expressions)
        yield from (Problem(template.path, error.line, _advised(template, error)) for error in errors)
        for ask in template.asks:
            if ask.check:
                yield from proofs.restated(template.path, ask.answer, ask.check)
        if errors:
            return
        yield from pitfalls.in_code(template)
        yield from wording.in_prompts(template)
        self._rounding = pitfalls.rounding_placeholders(template)
        failures: list[FileError] = []
        chosen = self._choose(failures)
        yield from (problem for failure in failures for problem in failure.problems)
        if not chosen and not failures:
            raise never_holds(template)
        draws: list[tuple[Question, Results]] = []
        for values in chosen:
            self.variants += 1
            try:
                yield from self._variant(values, draws, is_an_end=values in (chosen[0], chosen[-1]))
            except FileError as error:
                if error.at_limit:
                    raise
                yield from error.problems
        questions = [question for question, _ in draws]
        yield from wording.giveaways(template, draws)
        yield from wording.echoes(template, questions)
        yield from pitfalls.in_answers(template, questions)
        if chosen and all(is_among(values, template.taught) for values in chosen):
            message = "every set of values is `taught`, so a check has to deal them; add values to `vary`"
            yield Problem(template.path, template.taught_line, message, warning=True)
        for question in _spread(questions, SIMULATED_VARIANTS):
            for number, ask in enumerate(template.asks):
                if simulation := simulation_of(question, number):
                    yield from proofs.against_simulation(simulation, self._solver, only_proof=ask.check is None)

    def _choose(self, failures: list[FileError]) -> list[Values]:
        template, variants = self.template, self.template.variants
        everything = map(variants.values, variants.shuffled(Random(0)))
        chosen = list(islice(admitted(template, everything, dict, self._solver, failures.append), MOST_VARIANTS + 1))
        self.sampled = len(chosen) > MOST_VARIANTS or variants.size > MOST_SEARCHED
        if self.sampled:
            corners = list(admitted(template, variants.corners(), dict, self._solver, failures.append))
            chosen = list({values_key(values): values for values in (*corners, *chosen)}.values())[:MOST_VARIANTS]
        places = {name: {value: at for at, value in enumerate(options)} for name, options in variants.vary.items()}
        return sorted(chosen, key=lambda values: [places[name][value] for name, value in values.items()])

    def _variant(self, values: Values, draws: list[tuple[Question, Results]], is_an_end: bool) -> Iterator[Problem]:
        template = self.template
        with blaming(template.path, values):
            results = self._solver.evaluate(template.code, values, [*template.expressions, *self._rounding.values()])
        question = question_from(template, values, template.id, results)
        if is_an_end or not draws:
            for text in template.texts:
                yield from proofs.undrawable(template.path, text, fill(text, results))
        draws.append((question, results))
        errors = [*_rounded_numbers(template, results), *pitfalls.rounded_for_show(self._rounding, results)]
        found = [(*error, False) for error in errors] + [
            (*slip, True) for slip in wording.on_this_draw(template, results)
        ]
        for ask, drawn in zip(template.asks, question.asks, strict=True):
            line = next(iter(ask.labels.values()), ask.answer).line
            found += ((line, *flaw) for flaw in drawn.key.flaws())
            found += traps.that_pass(template, ask, drawn.key, values, results, self._solver)
        yield from (Problem(template.path, *each, values=describe(values)) for each in found)
        with blaming(template.path, values):
            wanted = [ask.solving(ask.check) for ask in template.asks if ask.check]
            checks = self._solver.evaluate(template.code, values, wanted, CHECK_SECONDS) if wanted else {}
        for ask, drawn in zip(template.asks, question.asks, strict=True):
            answer = drawn.key.answer
            check = answer_from(template, ask, ask.check, checks, values) if ask.check else None
            if isinstance(answer, float) and abs(answer) < 1e-12 and not proofs.agree(answer, check):
                advice = ", or add a `check` if it really is this small" if check is None else ""
                yield Problem(template.path, ask.answer.line, REALLY_ZERO + advice, values=describe(values))
            elif check is not None:
                for place, ours, theirs in drawn.key.beside(check):
                    yield from proofs.against_check(template.path, ask.answer, ours, theirs, {**values, **place})


def _advised(template: Template, error: CodeError) -> str:
    for ask in template.asks:
        if advice := pitfalls.word_as_answer(ask, error):
            return advice
    in_text = any(
        source.line == error.line and f"`{source.text}` is not" in str(error)
        for source in expressions_in(*template.texts)
    )
    return f"{error}; {ESCAPE}" if in_text else str(error)


def _spread(questions: Sequence[Question], count: int) -> list[Question]:
    places = {step * (len(questions) - 1) // (count - 1) for step in range(count)} if questions else set()
    return [questions[place] for place in sorted(places)]


def _rounded_numbers(template: Template, results: dict[Source, Value]) -> Iterator[tuple[int, str]]:
    for text in template.posing_texts:
        for placeholder, source in zip(find(text.text), expressions_in(text), strict=True):
            value, spec = results[source], placeholder.spec
            if needs_rounding(value, spec):
                name = f"[[{placeholder.expression}{':' if spec else ''}{spec}]]"
                fix = "round() it in the code and solve with that" if isinstance(value, float) else "drop the format"
                yield (
                    source.line,
                    f"{name} shows {proofs.stated(value)} rounded to {show(value, spec)} in the question; {fix}",
                )
