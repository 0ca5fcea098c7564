"""Join a file's text to the values of its placeholders."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from quizapp.bank.problems import FileError, Problem, blaming
from quizapp.core.values import Value, Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose, TextError, find


def expressions_in(*texts: Source) -> list[Source]:
    return [Source(found.expression, text.line + found.line) for text in texts for found in find(text.text)]


def refuse_bad_placeholders(path: Path, texts: Iterable[Source]) -> None:
    problems = []
    for text in texts:
        try:
            find(text.text)
        except TextError as error:
            problems.append(Problem(path, text.line + error.line, str(error)))
    if problems:
        raise FileError(*problems)


def fill(text: Source, results: Mapping[Source, Value], unrounded: bool = False) -> Prose:
    return Prose(text.text, tuple(results[expression] for expression in expressions_in(text)), unrounded)


def solve_texts(path: Path, code: Source, values: Values, texts: Iterable[Source], solver: Solver) -> list[Prose]:
    wanted = list(texts)
    with blaming(path, values):
        expressions = expressions_in(*wanted)
        results = solver.evaluate(code, values, expressions) if expressions or code.text else {}
    return [fill(text, results) for text in wanted]
