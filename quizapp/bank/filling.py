"""Join a file's text to the values of its placeholders."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from quizapp.bank.problems import FileError, Problem, blaming
from quizapp.core.values import Figure, Value, Values
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import LONGEST, Prose, TextError, find

# However little it holds, a figure takes several lines to draw.
_LEAST_FIGURE = 500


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
    """Call it within `blaming`, which names the file of a text that its values make too long."""
    expressions = expressions_in(text)
    length = len(text.text)
    for expression in expressions:
        length += _length(results[expression]) - len(expression.text)
        if length > LONGEST and len(text.text) <= LONGEST:
            message = f"with its values put in, this text passes the limit of {LONGEST:,} characters; insert less"
            raise CodeError(message, expression.line, at_limit=True)
    return Prose(text.text, tuple(results[expression] for expression in expressions), unrounded)


def _length(value: Value) -> int:
    """About how many characters a value takes, found without writing it out."""
    if isinstance(value, str):
        return len(value)
    if isinstance(value, tuple):
        return _LEAST_FIGURE * isinstance(value, Figure) + sum(_length(part) + 1 for part in value)
    # A fraction with long terms is shown as a short decimal, but a whole number may be shown in full.
    return value.bit_length() * 3 // 10 + 1 if isinstance(value, int) else 4


def solve_texts(path: Path, code: Source, values: Values, texts: Iterable[Source], solver: Solver) -> list[Prose]:
    wanted = list(texts)
    with blaming(path, values):
        expressions = expressions_in(*wanted)
        results = solver.evaluate(code, values, expressions) if expressions or code.text else {}
        return [fill(text, results) for text in wanted]
