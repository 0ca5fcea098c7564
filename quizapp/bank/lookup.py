"""Turn what a user types, an id or a file with a draw number and some values, into a question or a lab."""

import json
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from random import Random

from quizapp.bank.catalog import Catalog, bank_roots
from quizapp.bank.drawing import draw_numbered
from quizapp.bank.index import MARKET_ENDING, kind_of
from quizapp.bank.problems import fault, nearest
from quizapp.bank.question import Question, answer_from
from quizapp.bank.template import Template
from quizapp.core.answers.typed_number import read_number
from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input
from quizapp.core.numbers import rational
from quizapp.core.values import Value, from_plain, tidy, written
from quizapp.places import as_path
from quizapp.solver.client import CodeError, Solver

_QUICK_CHECK_SECONDS = 1


def split_code(code: str) -> tuple[str, int | None]:
    """`reroll-once@4821`, with or without the brackets it is shown in, as a name and a draw number."""
    code = code[1:-1] if code.startswith("[") and code.endswith("]") else code
    numbered = re.fullmatch(r"(.+)@(\d{1,30})", code, re.ASCII)
    return (numbered[1], int(numbered[2])) if numbered else (code, None)


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".md") or Path(name).name != name


def locate(name: str) -> Path:
    """The file of a template, a lab or a note, or else of a chapter's lesson, a topic's introduction or a market."""
    if is_file_name(name):
        return as_path(name)
    roots = bank_roots()
    # The first file with an id keeps it, so the user's banks need reading only if the built-in one lacks it.
    for count in sorted({1, len(roots)}):
        catalog = Catalog(roots[:count])
        if entry := catalog.templates.get(name) or catalog.labs.get(name) or catalog.notes.get(name):
            return Path(entry.path)
    if name in catalog.chapters or name in catalog.topics:
        about = catalog.chapters[name].lesson if name in catalog.chapters else catalog.topics[name].about
        if about is None:
            raise QuizError(f"`{name}` has no lesson or introduction to show.")
        return Path(about.path)
    if name in catalog.markets:
        return Path(catalog.markets[name].path)
    known = [*catalog.templates, *catalog.labs, *catalog.chapters, *catalog.markets]
    raise catalog.unknown("question, lab or chapter", name, known)


def locate_market(name: str, catalog: Catalog, also: Iterable[str] = ()) -> Path:
    """`also` are other names that might have been meant."""
    if name in catalog.markets:
        return Path(catalog.markets[name].path)
    if not is_file_name(name):
        raise catalog.unknown("market", name, [*catalog.markets, *also])
    if kind_of(Path(name).name) != "market":
        raise QuizError(f"{name} is not a market: the name of a market's file ends in {MARKET_ENDING}.")
    return as_path(name)


def _assignments(settings: Iterable[str], names: Iterable[str]) -> dict[str, str]:
    typed, known = {}, list(names)
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise QuizError(f"--set takes NAME=VALUE, not `{setting}`.")
        if name not in known:
            raise QuizError(f"There is no value `{name}` to set: {nearest(name, known)}")
        typed[name] = text
    return typed


def _typed_value(name: str, text: str, options: Iterable[Value]) -> Value:
    by_text = {written(option): option for option in options}
    if text in by_text:
        return by_text[text]
    try:
        if any(isinstance(option, tuple) for option in by_text.values()):
            if text.startswith("["):
                return from_plain(json.loads(text, parse_float=lambda digits: Fraction(read_number(digits))))
            return tuple(tidy(rational(read_number(part))) for part in text.split(","))
        if any(isinstance(option, str) for option in by_text.values()):
            return from_plain(text)
        return tidy(rational(read_number(text)))
    except (QuizError, ValueError, RecursionError) as error:
        raise QuizError(f"--set {name}: {error}. It takes values such as {next(iter(by_text))}.") from None


def question_for(
    template: Template, number: int | None, settings: Iterable[str], solver: Solver, must_be_pinned: bool = False
) -> Question:
    vary = template.variants.vary
    fixed = {name: _typed_value(name, text, vary[name]) for name, text in _assignments(settings, vary).items()}
    free = [name for name, options in vary.items() if name not in fixed and len(options) > 1]
    if must_be_pinned and number is None and free:
        raise QuizError(
            f"The answer depends on {', '.join(free)}. Give the question's code, such as {template.id}@4821, "
            f"or its values, such as --set {free[0]}={written(vary[free[0]][0])}."
        )
    question = draw_numbered(template, Random().randrange(1000, 10_000) if number is None else number, solver, fixed)
    if outside := {name: value for name, value in fixed.items() if value not in vary[name]}:
        _refuse_unless_it_holds(question, outside, solver)
    return question


def _refuse_unless_it_holds(question: Question, outside: Mapping[str, Value], solver: Solver) -> None:
    """Nothing has proved the answer for these values, so its `check` is tried, if that is quick."""
    from quizapp.bank.verify.proofs import agree

    template, values = question.template, question.values
    vary = template.variants.vary
    splits_a_count = any(
        isinstance(value, Fraction) and all(isinstance(option, int) for option in vary[name])
        for name, value in outside.items()
    )
    for ask, drawn in zip(template.asks, question.asks, strict=True):
        if ask.check is None:
            continue
        try:
            results = solver.evaluate(template.code, values, [ask.solving(ask.check)], _QUICK_CHECK_SECONDS)
        except CodeError as error:
            if error.at_limit:
                return
            holds = not splits_a_count
        else:
            # A check may be only roughly right this far out, and roughly is enough to rule out a wrong answer.
            check = answer_from(template, ask, ask.check, results, values)
            holds = drawn.key.accepts(check) or agree(drawn.key.answer, check)
        if not holds:
            message = "the answer does not hold for these values, which are outside `vary`: its `check` fails on them"
            raise fault(template.path, ask.answer.line, message, outside)


def lab_values(inputs: Mapping[str, Input], settings: Iterable[str]) -> Mapping[str, Value]:
    values: dict[str, Value] = {name: field.default for name, field in inputs.items()}
    for name, text in _assignments(settings, inputs).items():
        try:
            values[name] = inputs[name].read(text)
        except QuizError as error:
            raise QuizError(f"--set {name}: {error}") from None
    return values
