"""Turning a paragraph's tokens into styled spans, with its values and formulas put back."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from markdown_it.token import Token

from quizapp.core.numbers import show, true_minus
from quizapp.core.values import Figure, Value
from quizapp.text.lines import GLUE, Line, Span, cells, inert
from quizapp.text.marks import MARK, formula_index, value_index
from quizapp.text.maths.layout import one_line
from quizapp.text.maths.meaning import filled
from quizapp.text.maths.parser import parse
from quizapp.text.maths.symbols import scripted
from quizapp.text.maths.tree import Row
from quizapp.text.placeholders import Prose
from quizapp.text.runs import END, SCRIPTS, Run, runs
from quizapp.text.source import Masked, Maths, Words

_POWER = re.compile(r" ?(?:\^|\*\*)|[⁰¹²³⁴-⁹ⁿ]")
_OPERATOR_BEFORE = re.compile(r"(?:[-+−×*·/÷^√±] ?|\d)$")
_TIGHT_BEFORE = re.compile(r"(?:[/÷^√] ?|\*\* ?|\d)$")
_TIGHT_AFTER = re.compile(r" ?/|[A-Za-zα-ω](?![a-z])")
_BEFORE_OPERATOR = re.compile(r" (?=[-+−×·=≈≤≥<>|] )")


def latex_of(maths: Maths, in_table: bool) -> str:
    """In a table, Markdown has people write a plain bar as \\|."""
    return maths.latex.replace("\\|", "|") if in_table else maths.latex


class Filling:
    """A parsed text and one set of values for it."""

    def __init__(self, masked: Masked, prose: Prose) -> None:
        self.masked, self.prose = masked, prose

    def value(self, index: int) -> Value:
        return self.prose.values[index] if index < len(self.prose.values) else "?"

    def figure(self, mark: str) -> Figure | None:
        index = value_index(mark)
        value = None if index is None else self.value(index)
        return value if isinstance(value, Figure) else None

    def inset(self, mark: str) -> Maths | Words | None:
        index = formula_index(mark)
        return None if index is None else self.masked.insets[index]

    def maths(self, mark: str) -> Maths | None:
        inset = self.inset(mark)
        return inset if isinstance(inset, Maths) else None

    def inserted(self, index: int) -> tuple[str, bool]:
        value = self.value(index)
        if isinstance(value, Figure):
            return "(figure)", False
        try:
            text = show(value, self.masked.specs[index], self.prose.unrounded)
        except (ValueError, OverflowError):
            return str(value) if isinstance(value, float) else "(too large to show)", False
        return inert(text), isinstance(value, int | float | Fraction) and not isinstance(value, bool)

    def formula(self, maths: Maths, in_table: bool = False) -> Row:
        return filled(parse(latex_of(maths, in_table)).row, self.inserted)

    def literal(self, text: str) -> str:
        """Code: values are put in, and anything taken for maths or a picture is put back as typed."""
        return MARK.sub(lambda found: self._literal(found.group()), text)

    def _literal(self, mark: str) -> str:
        inset = self.inset(mark)
        return self.literal(inset.typed) if inset else self.inserted(value_index(mark) or 0)[0]

    def runs(self, tokens: Sequence[Token], style: str = "") -> Iterator[Run]:
        """With scripts drawn, and the brackets that keep the meaning of a sum typed in prose."""
        found = list(runs(tokens, style))
        scripts: list[tuple[str, list[str]]] = []
        for at, (text, roles) in enumerate([*found, *[("", END)] * sum(roles in SCRIPTS for _, roles in found)]):
            if roles in SCRIPTS:
                scripts.append((roles, []))
                continue
            if roles == END:
                kind, parts = scripts.pop() if scripts else ("", [])
                text, roles = scripted("".join(parts), kind == "sup"), style
            for part in self._bracketed(text, found[max(0, at - 1) : at], found[at + 1 : at + 2], roles):
                if scripts:
                    scripts[-1][1].append(self.span(part, roles).text)
                elif part:
                    yield part, roles

    def _bracketed(self, text: str, earlier: list[Run], later: list[Run], roles: str) -> tuple[str, ...]:
        before, after = ("".join("^" if role == "sup" else words for words, role in side) for side in (earlier, later))
        if text.endswith("-") and self._number(after) and (before + text)[-2:-1] in ("", " ", "("):
            return (text[:-1] + "−",)
        number = "" if "code" in roles else self._number(text)
        before = "" if earlier and earlier[0][1] == "sup" else before
        return ("(", text, ")") if number and _needs_brackets(number, before[-8:], after) else (text,)

    def _number(self, mark: str) -> str:
        index = value_index(mark)
        text, numeric = ("", False) if index is None else self.inserted(index)
        return text if numeric else ""

    def spans(self, tokens: Sequence[Token], style: str = "", whole: int = 0, in_table: bool = False) -> Line:
        """Formulas up to `whole` cells wide are kept on one line."""
        return [self.span(text, roles, whole, in_table) for text, roles in self.runs(tokens, style)]

    def span(self, text: str, style: str, whole: int = 0, in_table: bool = False) -> Span:
        if "code" in style:
            return Span(self.literal(text), style)
        if (index := value_index(text)) is not None:
            return Span(true_minus(self.inserted(index)[0]), style)
        inset = self.inset(text)
        if isinstance(inset, Words):
            return Span(self.literal(inset.text), f"{style} {inset.style}".strip())
        if inset:
            text = one_line(self.formula(inset, in_table)).strip()
            text = text.replace(" ", GLUE) if cells(text) <= whole else _BEFORE_OPERATOR.sub(GLUE, text)
            return Span(text, f"{style} maths".strip())
        return Span(text, style)


def _needs_brackets(number: str, before: str, after: str) -> bool:
    """Whether the signs typed beside an inserted number would take only a part of it."""
    negative, fraction = number.startswith("-"), "/" in number
    if _POWER.match(after):
        return negative or fraction or "e" in number
    if negative and _OPERATOR_BEFORE.search(before):
        return True
    return fraction and bool(_TIGHT_BEFORE.search(before) or _TIGHT_AFTER.match(after))
