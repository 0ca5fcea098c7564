"""Prove a template on its variants."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from quizapp.bank.drawing import admitted, never_holds
from quizapp.bank.filling import expressions_in, fill
from quizapp.bank.problems import FileError, Problem, blaming
from quizapp.bank.question import REALLY_ZERO, Question, as_answer, question_from
from quizapp.bank.simulation import simulation_of
from quizapp.bank.template import AskTemplate, Template
from quizapp.bank.verify import pitfalls, proofs
from quizapp.core.answers.grading import Key, accepts, grade, shown_answer
from quizapp.core.numbers import needs_rounding, show
from quizapp.core.values import Value, Values, describe, values_key
from quizapp.core.variants import MOST_SEARCHED, is_among
from quizapp.solver.client import Solver
from quizapp.solver.limits import CHECK_SECONDS
from quizapp.solver.wire import Source
from quizapp.text.placeholders import find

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
        proving = [source for ask in template.asks for source in (ask.check, ask.simulate) if source]
        expressions = [*template.expressions, *proving, *filter(None, [template.require])]
        with blaming(template.path, {}):
            errors = self._solver.static_errors(template.code, template.variants.vary, expressions)
        yield from (Problem(template.path, error.line, _advised(template, str(error))) for error in errors)
        for ask in template.asks:
            if ask.check:
                yield from proofs.restated(template.path, ask.answer, ask.check)
        if errors:
            return
        yield from pitfalls.in_code(template)
        self._rounding = pitfalls.rounding_placeholders(template)
        failures: list[FileError] = []
        chosen = self._choose(failures)
        yield from (problem for failure in failures for problem in failure.problems)
        if not chosen and not failures:
            raise never_holds(template)
        questions: list[Question] = []
        for values in chosen:
            self.variants += 1
            try:
                yield from self._variant(values, questions)
            except FileError as error:
                if error.at_limit:
                    raise
                yield from error.problems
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

    def _variant(self, values: Values, questions: list[Question]) -> Iterator[Problem]:
        template = self.template
        with blaming(template.path, values):
            results = self._solver.evaluate(template.code, values, [*template.expressions, *self._rounding.values()])
        question = question_from(template, values, template.id, results)
        if not questions:
            for text in template.texts:
                yield from proofs.undrawable(template.path, text, fill(text, results))
        questions.append(question)
        found = [*_rounded_numbers(template, results), *pitfalls.rounded_for_show(self._rounding, results)]
        for ask, drawn in zip(template.asks, question.asks, strict=True):
            found += _key_faults(ask, drawn.key, results)
        yield from (Problem(template.path, line, message, values=describe(values)) for line, message in found)
        with blaming(template.path, values):
            wanted = [ask.check for ask in template.asks if ask.check]
            checks = self._solver.evaluate(template.code, values, wanted, CHECK_SECONDS) if wanted else {}
        for ask, drawn in zip(template.asks, question.asks, strict=True):
            answer = drawn.key.answer
            check = as_answer(template, ask, ask.check, checks[ask.check], values) if ask.check else None
            if isinstance(answer, float) and abs(answer) < 1e-12 and not proofs.agree(answer, check):
                advice = ", or add a `check` if it really is this small" if check is None else ""
                yield Problem(template.path, ask.answer.line, REALLY_ZERO + advice, values=describe(values))
            elif check is not None:
                yield from proofs.against_check(template.path, ask.answer, answer, check, values)


def _advised(template: Template, message: str) -> str:
    for key in (key for ask in template.asks for key in ask.choices):
        if message.startswith(undefined := f"`{key}` is not defined"):
            return f"""{undefined}; a choice's key needs quotes of its own, as in "'{key}'\""""
    return message


def _spread(questions: Sequence[Question], count: int) -> list[Question]:
    places = {step * (len(questions) - 1) // (count - 1) for step in range(count)} if questions else set()
    return [questions[place] for place in sorted(places)]


def _rounded_numbers(template: Template, results: dict[Source, Value]) -> Iterator[tuple[int, str]]:
    for text in template.asking_texts:
        for placeholder, source in zip(find(text.text), expressions_in(text), strict=True):
            value, spec = results[source], placeholder.spec
            if needs_rounding(value, spec):
                name = f"[[{placeholder.expression}{':' if spec else ''}{spec}]]"
                fix = "round() it in the code and solve with that" if isinstance(value, float) else "drop the format"
                yield (
                    source.line,
                    f"{name} shows {proofs.stated(value)} rounded to {show(value, spec)} in the question; {fix}",
                )


def _key_faults(ask: AskTemplate, key: Key, results: dict[Source, Value]) -> Iterator[tuple[int, str]]:
    answer = key.answer
    if key.unit == "probability" and not isinstance(answer, str) and not 0 <= answer <= 1:
        yield ask.answer.line, f"the probability {proofs.stated(answer)} is outside 0 to 1; give 1/4, not 25"
    elif grade(key, shown_answer(key)).verdict != "right":
        yield ask.answer.line, f"the shown answer {shown_answer(key)} would be graded wrong; change the unit or `exact`"
    texts = [text for _, text in key.choices]
    for source, text in zip(ask.choices.values(), texts, strict=True):
        if texts.count(text) > 1:
            yield source.line, f"two choices both read `{text}`; reword one, or rule these values out with `require`"
            break
    live = [source for source, _ in ask.traps if results[source] is not None]
    for source, trap in zip(live, key.traps, strict=True):
        if accepts(key, trap.answer):
            yield (
                source.line,
                f"the trap `{source.text}` gives {proofs.stated(trap.answer)}, which would be graded right for "
                f"{proofs.stated(answer)}; rule these values out with `require`, or have the trap give None for them",
            )
