"""An expression once it has been parsed: its value, and how it is written as text and as LaTeX."""

import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from quizapp.core.answers.arithmetic import CIRCULAR, Calculator

_METHODS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "^": "power", "C": "choose", "P": "arrange"}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "negate": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER, "factorial": _POWER}
_LATEX = {
    "pi": r"\pi ",
    "e": "e",
    "sqrt": r"\sqrt{{{}}}",
    "exp": r"\exp({})",
    "ln": r"\ln({})",
    "log2": r"\log_2({})",
    "log10": r"\log_{{10}}({})",
    "floor": r"\lfloor {} \rfloor ",
    "ceil": r"\lceil {} \rceil ",
    "abs": r"\left|{}\right|",
    "harmonic": "H({})",
    "C": "C({})",
    "P": "P({})",
}
GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter for letter in "αβγδεθκλμνρστφω"
}


class Node(NamedTuple):
    """`kind` is "number", "name", an operator, or the name of a function or constant."""

    kind: str
    parts: tuple["Node", ...] = ()
    text: str = ""
    value: Fraction = Fraction(0)


def applied(kind: str, *parts: Node) -> Node:
    return Node(kind, parts)


def evaluate(node: Node, calculator: Calculator, names: Mapping[str, Fraction]) -> Fraction:
    if node.kind in ("number", "name"):
        return node.value if node.kind == "number" else names[node.text]
    numbers = [evaluate(part, calculator, names) for part in node.parts]
    if node.kind in CIRCULAR:
        return calculator.spend(calculator.circular(node.kind, *numbers))
    return calculator.spend(getattr(calculator, _METHODS.get(node.kind, node.kind))(*numbers))


def _binding(node: Node) -> int:
    return _SUM if node.kind == "number" and "/" in node.text else _BINDING.get(node.kind, _ATOM)


def as_text(node: Node) -> str:
    """With the brackets and signs that it takes to be read back as the same thing."""

    def part(at: int, least: int) -> str:
        inner = node.parts[at]
        return f"({as_text(inner)})" if _binding(inner) < least else as_text(inner)

    match node.kind:
        case "number" | "name":
            return node.text
        case "+" | "-":
            return f"{part(0, _SUM)} {node.kind} {part(1, _PRODUCT)}"
        case "negate":
            return f"-{part(0, _PRODUCT)}"
        case "*":
            left, right = part(0, _POWER if node.parts[0].kind == "/" else _PRODUCT), part(1, _POWER)
            plain = node.parts[0].kind in ("number", "name") or left.endswith(")")
            bare = right.startswith("(") and any(map(str.isalpha, right))
            beside = plain and (bare or (node.parts[0].kind == "number" and node.parts[1].kind == "name"))
            return left + ("" if beside and not right.startswith("e") else "*") + right
        case "/":
            return f"{part(0, _PRODUCT)}/{part(1, _POWER)}"
        case "^":
            return f"{part(0, _ATOM)}^{part(1, _ATOM)}"
        case "factorial":
            return f"{part(0, _ATOM)}!"
    return node.kind.replace("harmonic", "H") + (f"({', '.join(map(as_text, node.parts))})" if node.parts else "")


def as_latex(node: Node) -> str:
    def part(at: int, least: int) -> str:
        inner = node.parts[at]
        # A stacked fraction holds itself together, except under a power.
        loose = _binding(inner) < least and (inner.kind != "/" or least == _ATOM)
        return rf"\left({as_latex(inner)}\right)" if loose else as_latex(inner)

    match node.kind:
        case "number":
            return node.text.replace("%", r"\%") if "e" not in node.text else rf"\text{{{node.text}}}"
        case "name":
            stem, _, index = node.text.partition("_")
            stem = GREEK.get(stem, stem)
            letters = stem if len(stem) == 1 else rf"\operatorname{{{stem}}}"
            return letters + (rf"_{{{index.replace('_', ' ')}}}" if index else "")
        case "+" | "-":
            return f"{part(0, _SUM)} {node.kind} {part(1, _PRODUCT)}"
        case "negate":
            return f"-{part(0, _PRODUCT)}"
        case "*":
            left, right = part(0, _PRODUCT), part(1, _PRODUCT)
            needs_sign = right[0].isdigit() or right.startswith((r"\frac", r"\text")) or node.parts[0].kind == "/"
            return left + (r" \cdot " if needs_sign else " ") + right
        case "/":
            return rf"\frac{{{as_latex(node.parts[0])}}}{{{as_latex(node.parts[1])}}}"
        case "^":
            return f"{part(0, _ATOM)}^{{{as_latex(node.parts[1])}}}"
        case "factorial":
            return f"{part(0, _ATOM)}!"
    form = _LATEX.get(node.kind, rf"\operatorname{{{{{node.kind}}}}}({{}})")
    return form.format(", ".join(map(as_latex, node.parts)))
