"""Turning a paragraph's tokens into styled spans, with its values and formulas put back."""

import re
from collections import Counter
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
from quizapp.text.maths.tree import Row
from quizapp.text.placeholders import Prose
from quizapp.text.source import Masked, Maths

_ROLES = {"strong": "bold", "em": "italic", "link": "accent"}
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

    def maths(self, mark: str) -> Maths | None:
        index = formula_index(mark)
        return None if index is None else self.masked.formulas[index]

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
        """Code: values are put in, and anything taken for maths is put back as typed."""
        return MARK.sub(lambda found: self._literal(found.group()), text)

    def _literal(self, mark: str) -> str:
        if maths := self.maths(mark):
            dollars = "$$" if maths.display else "$"
            return dollars + self.literal(maths.latex) + dollars
        return self.inserted(value_index(mark) or 0)[0]

    def spans(self, tokens: Sequence[Token], style: str = "", whole: int = 0, in_table: bool = False) -> Line:
        """Formulas up to `whole` cells wide are kept on one line."""
        return [self.span(text, roles, whole, in_table) for text, roles in runs(tokens, style)]

    def span(self, text: str, style: str, whole: int = 0, in_table: bool = False) -> Span:
        if "code" in style:
            return Span(self.literal(text), style)
        if (index := value_index(text)) is not None:
            return Span(true_minus(self.inserted(index)[0]), style)
        if maths := self.maths(text):
            text = one_line(self.formula(maths, in_table)).strip()
            text = text.replace(" ", GLUE) if cells(text) <= whole else _BEFORE_OPERATOR.sub(GLUE, text)
            return Span(text, f"{style} maths".strip())
        return Span(text, style)


def runs(tokens: Sequence[Token], style: str = "") -> Iterator[tuple[str, str]]:
    """Each stretch of text, and each mark on its own, with its roles."""
    active = Counter(style.split())
    for token in tokens:
        name = token.type.rpartition("_")[0]
        if name in _ROLES:
            active[_ROLES[name]] += token.nesting
            style = " ".join(role for role, count in active.items() if count)
        elif token.type == "code_inline":
            yield token.content, f"{style} code".strip()
        elif token.type in ("softbreak", "hardbreak"):
            yield " " if token.type == "softbreak" else "\n", style
        else:
            yield from ((part, style) for part in MARK.split(token.content) if part)
