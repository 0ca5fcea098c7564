"""An ask that is answered with a formula, which is right if it equals the answer at every point."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Any, Self

from quizapp.core import numbers
from quizapp.core.answers.arithmetic import Calculator, Unreadable
from quizapp.core.answers.expression import parse
from quizapp.core.answers.key import Conditions, Grade, Key, Preview, Trap
from quizapp.core.answers.notation import NAMED
from quizapp.core.answers.number import as_number, refuse_impossible
from quizapp.core.answers.tokens import FORMULA_WORDS, FUNCTIONS, name_mark, normalise, refuse_unless_one_line, tokenise
from quizapp.core.answers.tree import GREEK, Node, applied, as_latex, as_text, evaluate
from quizapp.core.numbers import rational
from quizapp.core.values import Number, Value, Values, tidy

MOST_POINTS = 2000
_TOLERANCE = Fraction(1, 10**9)
_FLOAT_DUST = Fraction(1, 10**13)
_LONGEST_RUN = 40
_FLOAT_DIGITS = 13
_RUN = re.compile(r"[^\W\d_²³¹⁰-ⁿ¼-¾ˆ][^\W²³¹⁰-ⁿ¼-¾ˆ]*")
_CALLED = {"c": "comb", "p": "perm"}
_OPERATORS: dict[type[ast.AST], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_FUNCTIONS = {"comb": "C", "perm": "P", "log": "ln", "pow": "^", "Fraction": "/", "fabs": "abs"}
_FUNCTIONS |= {name: name for name in (*FUNCTIONS, "min", "max") if name != "ln"}
_PAIRED = ("C", "P", "^", "/", "min", "max")

Column = tuple[Number, ...]


@dataclass(frozen=True)
class FormulaKey(Key[Column]):
    """The answer is its value at each point, and `form` is the file's expression with this draw's numbers in it."""

    answer: Column = ()
    ranges: tuple[tuple[str, tuple[int | Fraction, ...]], ...] = ()
    form: Node | None = None

    precedence = 1
    remarks_tell = True
    typesets = True

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.ranges)

    @property
    def points(self) -> list[dict[str, Fraction]]:
        options = (map(Fraction, values) for _, values in self.ranges)
        return [dict(zip(self.names, point, strict=True)) for point in product(*options)]

    def accepts(self, value: Column) -> bool:
        return _first_difference(value, self.answer) is None

    def _grade(self, typed: str, conditions: Conditions) -> Grade:
        tree, calculator, points = read_formula(typed, self.names), Calculator(), self.points
        values = []
        for point in points:
            try:
                calculator.rounded = False
                values.append(evaluate(tree, calculator, point))
            except Unreadable as cause:
                raise Unreadable(f"at {_place(point)}, {cause}") from None
        at = _first_difference(values, self.answer)
        if at is None:
            return Grade("right", value=tuple(values))
        trap = next((trap for trap in self.traps if _first_difference(values, trap.answer) is None), None)
        yours, true = _apart(values[at], self.answer[at])
        return Grade("wrong", f"at {_place(points[at])} it gives {yours}, not {true}", trap, tuple(values))

    def _preview(self, typed: str, conditions: Conditions) -> Preview:
        tree = read_formula(typed, self.names)
        return Preview(True, as_text(tree), as_latex(tree))

    @property
    def expectation(self) -> str:
        return f"a formula in {_listed(self.names)}"

    def show(self, value: Column) -> str:
        if self.form and value == self.answer:
            return as_text(self.form)
        first = zip(value[:3], self.points, strict=False)
        return "; ".join(f"{numbers.short(number)} at {_place(point)}" for number, point in first)

    @property
    def latex(self) -> str:
        return as_latex(self.form) if self.form else ""

    def written(self, value: Column) -> str:
        return self.show(value)

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "formula": {name: list(map(str, values)) for name, values in self.ranges}}

    def expression(self, code: str) -> str:
        loops = " ".join(f"for {name} in [{', '.join(map(str, values))}]" for name, values in self.ranges)
        return f"[({code}\n) {loops}]"

    def describing(self, code: str) -> str | None:
        try:
            return _outline(ast.parse(f"({code}\n)", mode="eval").body, self.names)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None

    def value_of(self, result: Value) -> Column:
        assert isinstance(result, tuple)
        return tuple(map(as_number, result))

    def solved(self, answer: Column, traps: tuple[Trap, ...], labels: Mapping[str, str], description: Value) -> Self:
        for value in answer:
            refuse_impossible(value, self.unit)
        form = _from_outline(description) if description else None
        # A file may give its own meaning to a name such as `comb`, and a form that is not the answer must never show.
        return replace(self, answer=answer, traps=traps, form=form if form and self._fits(form, answer) else None)

    def _fits(self, form: Node, answer: Column) -> bool:
        points = self.points
        some = sorted({0, len(points) // 3, len(points) // 2, len(points) - 1})
        try:
            values = [evaluate(form, Calculator(), points[at]) for at in some]
        except Unreadable:
            return False
        return _first_difference(values, [answer[at] for at in some]) is None

    def beside(self, check: Column) -> Iterator[tuple[Values, Value, Value]]:
        return zip(self.points, self.answer, check, strict=True)

    def flaws(self) -> Iterator[tuple[str, bool]]:
        if self.form is None:
            yield (
                "this cannot be shown as a formula; write it out with arithmetic and functions that can be typed",
                True,
            )
        elif (result := self.grade(self.shown)).verdict != "right":
            yield f"the shown answer {self.shown} would not be graded right: {result.message}", False
        for name, values in self.ranges:
            if len(values) < 4:
                yield f"`formula.{name}` has so few values that a wrong formula could fit them; give four or more", True


def _first_difference(values: Sequence[Number], answer: Sequence[Number]) -> int | None:
    if len(values) != len(answer):
        return 0
    for at, (value, true) in enumerate(zip(values, answer, strict=True)):
        if value != true:
            # Where floats cancel to nothing, what is left is their rounding.
            dust = _FLOAT_DUST if isinstance(true, float) and 0 in (value, true) else 0
            if abs(Fraction(value) - Fraction(true)) > abs(Fraction(true)) * _TOLERANCE + dust:
                return at
    return None


def _place(point: Mapping[str, Fraction]) -> str:
    return ", ".join(f"{name} = {numbers.short(value)}" for name, value in point.items())


def _apart(yours: Number, true: Number) -> tuple[str, str]:
    """Two numbers, with digits enough to tell them apart."""
    forms = [(numbers.short(yours), numbers.short(true))]
    forms += [(numbers.decimal(yours, digits), numbers.decimal(true, digits)) for digits in (7, 11)]
    return next((pair for pair in forms if len({_as_shown(text) for text in pair}) > 1), forms[-1])


def _as_shown(text: str) -> Fraction:
    return Fraction(text.replace(",", "").replace("−", "-"))


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


# Reading what is typed


@lru_cache(maxsize=64)
def read_formula(typed: str, names: tuple[str, ...]) -> Node:
    refuse_unless_one_line(typed)
    label, equals, text = typed.rpartition("=")
    if equals and label.strip() and not NAMED.fullmatch(normalise(label)):
        raise Unreadable("type one formula, with no = in it")
    runs = _RUN.sub(lambda run: _marked(run, names), text.replace("$", ""))
    return parse(tokenise(normalise(runs), names=names))


def _marked(run: re.Match[str], names: tuple[str, ...]) -> str:
    """A run of letters and digits, such as 2np or nC2, with a mark for each name in it."""
    text, before, after = run[0], run.string[: run.start()], run.string[run.end() :]
    if re.fullmatch(r"[eE]\d*", text) and re.search(r"\d$", before) and "e" not in names:
        return text
    if text == "x" and "x" not in names and before.strip() and before.endswith(" ") and after.startswith(" "):
        return "*"
    spellings = {word: f" {word} " for word in FORMULA_WORDS} | {"π": " pi ", "c": " choose "}
    if re.match(r"\s*[(\[{]", after) or "_" in text:
        spellings |= {"h": " harmonic ", "h_": " harmonic "}
    exact = {}
    for at, name in enumerate(names):
        for spelling in (name, name.replace("_", ""), *_greek_twins(name)):
            exact[spelling] = spellings[spelling.lower()] = name_mark(at)
    if text[-1].lower() in _CALLED and _takes_two(after) and text.lower() not in FORMULA_WORDS:
        text = text[:-1] + _CALLED[text[-1].lower()]
    pieces = _pieces(text, exact, spellings) if len(text) <= _LONGEST_RUN else None
    if pieces is None or (pieces == [" choose "] and text.lower() == "c" and not before.strip()):
        raise Unreadable(f"{text[:20]} is not known here: use {_listed(names)}")
    return "".join(pieces)


def _greek_twins(name: str) -> list[str]:
    return [other for pair in GREEK.items() if name in pair for other in pair]


def _takes_two(after: str) -> bool:
    """Whether a bracket follows with a comma of its own, which makes P(n,k) a count and p(1-p) a product."""
    depth = 0
    for character in after.lstrip():
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 or (depth == 1 and character == ","):
            return depth == 1
    return False


def _pieces(text: str, exact: Mapping[str, str], spellings: Mapping[str, str]) -> list[str] | None:
    """The split into the fewest names, words and numbers."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(text) + 1):
        for start in [start for start in best if start < end]:
            part = text[start:end]
            piece = exact.get(part) or spellings.get(part.lower()) or (part if part.isdecimal() else None)
            if piece and (end not in best or len(best[start]) + 1 < len(best[end])):
                best[end] = [*best[start], piece]
    return best.get(len(text))


# Showing a file's answer


def _outline(node: ast.expr, names: tuple[str, ...]) -> str:
    """Python that gives the expression's shape as nested lists, with all that holds no name worked out."""
    if isinstance(node, ast.Name) and node.id in names:
        return f"['name', {node.id!r}]"
    if any(isinstance(inner, ast.Name) and inner.id in names for inner in ast.walk(node)):
        return _shape(node, names)
    try:
        shape = _shape(node, names)
    except ValueError:
        shape = "None"
    # An irrational part, such as sqrt(2), reads better as it was written.
    return f"(lambda it: isinstance(it, float) and {shape} or ['number', it])({ast.unparse(node)})"


def _shape(node: ast.expr, names: tuple[str, ...]) -> str:
    match node:
        case ast.Name("pi" | "e"):
            return f"[{node.id!r}]"
        case ast.BinOp(left, ast.FloorDiv(), right):
            return f"['floor', {_outline(ast.BinOp(left, ast.Div(), right), names)}]"
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            kind, parts = _OPERATORS[type(operator)], [left, right]
        case ast.UnaryOp(ast.USub(), inner):
            kind, parts = "negate", [inner]
        case ast.Call(ast.Name(name), parts, []) if len(parts) == 1 + (_FUNCTIONS.get(name) in _PAIRED):
            kind = _FUNCTIONS.get(name, "")
        case ast.IfExp(test, yes, no) if not any(getattr(inner, "id", "") in names for inner in ast.walk(test)):
            return f"({_outline(yes, names)} if ({ast.unparse(test)}) else {_outline(no, names)})"
        case _:
            kind = ""
    if not kind:
        raise ValueError("it cannot be typed")
    return f"[{kind!r}, {', '.join(_outline(part, names) for part in parts)}]"


def _from_outline(outline: Any) -> Node:
    kind, *rest = outline
    if kind == "name":
        return Node("name", text=rest[0])
    if kind == "number":
        return _numeral(as_number(+rest[0] if isinstance(rest[0], bool) else rest[0]))
    return _tidied(kind, *map(_from_outline, rest))


def _numeral(number: Number) -> Node:
    if number < 0:
        return applied("negate", _numeral(-number))
    if isinstance(number, Fraction) and (number.denominator <= 12 or numbers.exact_places(number, 4) is None):
        return applied("/", _numeral(number.numerator), _numeral(number.denominator))
    text = numbers.decimal(number, _FLOAT_DIGITS) if isinstance(number, float) else numbers.in_full(number)
    return Node("number", text=text.replace(",", ""), value=rational(number))


def _tidied(kind: str, *parts: Node) -> Node:
    """Without what a drawn 0, 1 or negative number leaves behind, such as 1*n or n + -2."""
    numerals = [part.text if part.kind == "number" else "" for part in parts]
    match kind, *numerals:
        case ("*" | "/" | "^", _, "1") | ("+" | "-", _, "0") | ("*", "0", _):
            return parts[0]
        case ("*", "1", _) | ("+", "0", _) | ("*", _, "0"):
            return parts[1]
        case ("^", _, "0"):
            return _numeral(1)
        case ("+" | "-", "", number) if number and parts[0].kind in "+-" and parts[0].parts[1].kind == "number":
            inner, first = parts[0].parts
            total = (first.value if parts[0].kind == "+" else -first.value) + parts[1].value * (
                1 if kind == "+" else -1
            )
            return _tidied("+", inner, _numeral(tidy(total)))
        case ("+" | "-", _, _) if parts[1].kind == "negate":
            return applied("-" if kind == "+" else "+", parts[0], *parts[1].parts)
        case ("*" | "/", _, _) if parts[0].kind == "negate":
            return applied("negate", _tidied(kind, *parts[0].parts, parts[1]))
        case ("*", "", number) if number and parts[0].kind == "name":
            return applied("*", parts[1], parts[0])
    return Node(kind, parts)
