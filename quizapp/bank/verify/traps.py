"""No draw may pass the mistake that it tests."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from quizapp.bank.problems import FileError, blaming
from quizapp.bank.question import Results, answer_from, sits_out
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.answers.key import AnyKey
from quizapp.core.values import Values
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source

_FIX = "rule these values out with `avoid`"


def unguarded(trap: Source) -> Source | None:
    """The `x` of `x if condition else None`, either way round."""
    node = ast.parse(f"({trap.text}\n)", mode="eval").body
    if isinstance(node, ast.IfExp):
        for kept, other in ((node.body, node.orelse), (node.orelse, node.body)):
            if isinstance(other, ast.Constant) and other.value is None:
                return trap._replace(text=ast.unparse(kept))
    return None


def that_pass(
    template: Template, ask: AskTemplate, key: AnyKey, values: Values, results: Results, solver: Solver
) -> Iterator[tuple[int, str, bool]]:
    """Each finding's line, its message, and whether it is only a warning."""
    for trap, _ in ask.traps:
        if not sits_out(ask, trap, results):
            value = answer_from(template, ask, trap, results, values)
            if key.accepts(value):
                gives = f"the trap `{trap.text}` gives {key.show(value)}"
                yield trap.line, f"{gives}, which would be graded right for {key.shown}; {_FIX}", False
        # Every choice has to be the right one on some draw.
        elif not key.options and (hidden := unguarded(trap)):
            with suppress(FileError), blaming(template.path, values):
                found = solver.evaluate(template.code, values, [ask.solving(hidden)])
                if key.accepts(answer_from(template, ask, hidden, found, values)):
                    yield trap.line, f"the trap gives None, but the mistake `{hidden.text}` would pass; {_FIX}", True
