"""Habits that make a template say one thing and grade another, though it runs without error."""

import ast
import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from quizapp.bank.filling import expressions_in
from quizapp.bank.problems import Problem
from quizapp.bank.question import Question
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.answers.typed_number import Unreadable, read_number
from quizapp.core.values import Value
from quizapp.solver.client import CodeError
from quizapp.solver.helpers import MODULES
from quizapp.solver.wire import Source

_RANDOM = {*MODULES["random"], "chance", "shuffled"}
_OWN_SCOPE = (ast.FunctionDef, ast.Lambda)


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes outside any function, less the names that comprehensions keep to themselves."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, _OWN_SCOPE) or (isinstance(node, ast.comprehension) and child is node.target)):
            yield child
            yield from _run_at_once(child)


def in_code(template: Template) -> Iterator[Problem]:
    """The code is known to compile."""
    tree = ast.parse(template.code.text)
    own = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in _run_at_once(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in template.variants.vary:
            message = f"this overwrites `{node.id}` from `vary`, so the text will not show the value drawn; rename it"
        elif isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("random.") in _RANDOM - own:
            message = "a random number here is the same on every try; draw it with `vary`, or move it into a function"
        else:
            continue
        yield Problem(template.path, template.code.line + node.lineno - 1, message, warning=True)
    for ask in template.asks:
        if ask.check is None and "^" in ask.answer.text:
            message = "in Python `^` is exclusive or, not a power; write `**`, or add a `check` if you mean it"
            yield Problem(template.path, ask.answer.line, message, warning=True)


def in_answers(template: Template, questions: Sequence[Question]) -> Iterator[Problem]:
    if len(questions) > 1 and len({question.main_key.answer for question in questions}) == 1:
        message = "the main answer never changes across variants, so it can be remembered; make it move with `vary`"
        yield Problem(template.path, template.asks[template.main].answer.line, message, warning=True)
    for number, ask in enumerate(template.asks):
        keys = [question.asks[number].key for question in questions]
        sizes = [abs(Fraction(key.mean)) for key in keys if key.mean]
        if ask.key.unit == "$M" and sizes and max(sizes) < 1000:
            yield Problem(template.path, ask.answer.line, "under `$M` give the plain value: 1200000, not 1.2", True)
        if ask.key.unit == "%" and sizes and min(sizes) > 1:
            yield Problem(template.path, ask.answer.line, "under `%` give the plain value: 0.25, not 25", True)


def word_as_answer(ask: AskTemplate, error: CodeError) -> str | None:
    """Better advice than the nearest helper's name, where an undefined name looks like an answer in words."""
    undefined = re.match(r"`(\w+)` is not defined", str(error))
    if undefined and undefined[1] in ask.labels:
        return f"""{undefined[0]}; a choice's key needs quotes of its own, as in "'{undefined[1]}'\""""
    if undefined and undefined[1] == ask.answer.text.strip():
        return f"{undefined[0]}; set it in the python block or, for an answer in words, give `choices`"
    if error.line == ask.answer.line and re.fullmatch(r"[A-Za-z]+( [A-Za-z]+)+\.?", ask.answer.text.strip()):
        return "`answer` is a Python expression; for an answer in words, give `choices`"
    return None


def rounding_placeholders(template: Template) -> dict[Source, Source]:
    """A question's placeholders that round for show, with round, fmt or an f-string, and what each one rounds."""
    solving = "".join((template.code.text + "".join(ask.answer.text for ask in template.asks)).split())
    wording = "".join(text.text for text in template.posing_texts)
    found = {}
    for source in expressions_in(*template.posing_texts):
        match ast.parse(f"({source.text}\n)", mode="eval").body:
            case ast.Call(ast.Name("round" | "fmt"), [inner, *_]) | ast.JoinedStr([ast.FormattedValue(inner)]):
                if isinstance(inner, ast.Call) and ast.unparse(inner.func) == "float" and inner.args:
                    inner = inner.args[0]
                is_table_value = re.search(rf"(≈|\\approx)[\s$]*\[\[\s*{re.escape(source.text)}", wording)
                if "".join(source.text.split()) not in solving and not is_table_value:
                    found[source] = Source(ast.unparse(inner), source.line)
    return found


def rounded_for_show(rounding: Mapping[Source, Source], results: Mapping[Source, Value]) -> Iterator[tuple[int, str]]:
    """A float is let through, since a table value has to be rounded."""
    for source, inner in rounding.items():
        shown, exact = results[source], results[inner]
        with contextlib.suppress(Unreadable):
            shown = read_number(shown, "$") if isinstance(shown, str) else shown
            if isinstance(exact, int | Fraction) and exact != shown:
                fix = "show it in full, solve with the rounded value, or put ≈ before a table value"
                yield source.line, f"[[{source.text}]] shows {exact} rounded in the question; {fix}"
