"""Reading LaTeX and its commands into a tree. Whatever is wrong is noted, and the rest is still read."""

import difflib
from functools import lru_cache
from typing import NamedTuple

from quizapp.text.marks import MARK, value_index
from quizapp.text.maths import symbols
from quizapp.text.maths.grammar import DEEPEST, Grammar, TooDeepError
from quizapp.text.maths.tokens import Token
from quizapp.text.maths.tree import (
    Accented,
    Binomial,
    Boxed,
    Fenced,
    Grid,
    Kind,
    Node,
    Quotient,
    Root,
    Row,
    Slot,
    Symbol,
)

LONGEST = 5000

_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac")
_BINOMIALS = ("binom", "dbinom", "tbinom")
_TEXTS = ("text", "textrm", "textbf", "textit", "texttt", "textsf", "mbox")
_FONTS = ("mathrm", "mathbf", "mathit", "mathsf", "mathtt", "mathcal", "mathscr", "boldsymbol", "bm", "mathbb")
_SIZES = {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
_IGNORED = {"!", "displaystyle", "textstyle", "limits", "nolimits", "nonumber", "notag", "hline", *_SIZES}
_STRUCTURES = (*_FRACTIONS, *_BINOMIALS, *_TEXTS, *_FONTS, *symbols.ACCENTS, "sqrt", "boxed", "operatorname", "left")
_ENVIRONMENTS = {
    **dict.fromkeys(("aligned", "align", "align*", "split", "gathered"), ("aligned", "", "")),
    **dict.fromkeys(("matrix", "array"), ("matrix", "", "")),
    "cases": ("cases", "{", ""),
    "pmatrix": ("matrix", "(", ")"),
    "bmatrix": ("matrix", "[", "]"),
    "vmatrix": ("matrix", "|", "|"),
}


class Formula(NamedTuple):
    row: Row
    problems: tuple[tuple[int, str], ...]
    """Each with its offset in the LaTeX."""


@lru_cache(maxsize=4096)
def parse(latex: str) -> Formula:
    if len(latex) > LONGEST:
        return _as_typed(latex, f"this formula is longer than {LONGEST} characters: split it")
    parser = _Parser(latex)
    try:
        return Formula(parser.whole(), tuple(parser.problems))
    except TooDeepError:
        return _as_typed(latex, f"this formula nests more than {DEEPEST} deep: split it")


def _as_typed(latex: str, problem: str) -> Formula:
    return Formula(tuple(_text_node(part) for part in MARK.split(" ".join(latex.split())) if part), ((0, problem),))


def _text_node(text: str) -> Node:
    index = value_index(text)
    return Symbol(text, Kind.TEXT) if index is None else Slot(index, in_text=True)


@lru_cache(maxsize=256)
def _suggestion(name: str) -> str:
    alike = [known for known in (*_STRUCTURES, *symbols.names()) if known[0].lower() == name[0].lower()]
    close = difflib.get_close_matches(name, alike, n=1, cutoff=0.75)
    return f"did you mean \\{close[0]}?" if close else "write it another way, or as \\text{...}"


class _Parser(Grammar):
    def command(self, token: Token) -> Row:
        name = token.text[1:]
        if name in _IGNORED:
            return ()
        if symbol := symbols.command(name):
            return (symbol,)
        with self.deeper():
            return self.structure(token, name)

    def structure(self, token: Token, name: str) -> Row:
        if name in _FRACTIONS:
            return (Quotient(self.argument(token), self.argument(token), name),)
        if name in _BINOMIALS:
            return (Binomial(self.argument(token), self.argument(token)),)
        if name in _TEXTS:
            return self.text(token)
        if name in _FONTS:
            return _in_font(self.argument(token), name)
        if name in symbols.ACCENTS:
            return (Accented(self.argument(token), symbols.ACCENTS[name]),)
        if name.startswith("begin{"):
            return self.environment(token, name[6:-1])
        match name:
            case "sqrt":
                degree = self.row("]") if self.tokens.accept("[") else ()
                self.tokens.accept("]")
                return (Root(self.argument(token), degree),)
            case "boxed":
                return (Boxed(self.argument(token)),)
            case "operatorname":
                kind = Kind.LARGE if self.tokens.accept("*") else Kind.FUNCTION
                row = self.text(token)
                return (Symbol(row[0].text, kind),) if len(row) == 1 and isinstance(row[0], Symbol) else row
            case "pmod":
                return (Symbol(" (mod ", Kind.TEXT), *self.argument(token), Symbol(")", Kind.CLOSE))
            case "not":
                return tuple(symbols.negated(n) if isinstance(n, Symbol) else n for n in self.argument(token))
            case "middle":
                return (Symbol(self.delimiter(token), Kind.RELATION),)
            case "left":
                left, body = self.delimiter(token), self.row()
                if self.tokens.peek().text == "\\right":
                    return (Fenced(body, left, self.delimiter(self.tokens.take())),)
                self.note(token, "\\left has no \\right: add one, or \\right. for no bracket")
                return (Fenced(body, left, ""),)
        return self.unknown(token)

    def unknown(self, token: Token) -> Row:
        name = token.text[1:]
        if name.isalpha():
            self.note(token, f"cannot draw {token.text}: {_suggestion(name)}")
        else:
            self.note(token, "a backslash starts no command here: remove it, or write \\backslash")
        return tuple(_text_node(part) for part in MARK.split(token.text) if part)

    def delimiter(self, owner: Token) -> str:
        row = self.argument(owner)
        if len(row) == 1 and isinstance(row[0], Symbol) and row[0].kind not in (Kind.LETTER, Kind.NUMBER):
            return {".": "", "<": "⟨", ">": "⟩"}.get(row[0].text, row[0].text)
        if row:
            self.note(owner, f"{owner.text} needs a bracket after it, such as ( or \\{{")
        return ""

    def environment(self, token: Token, name: str) -> Row:
        if name not in _ENVIRONMENTS:
            self.note(token, f"cannot draw {token.text}: use aligned, cases, pmatrix, bmatrix or array")
        if name == "array":
            self.argument(token)
        layout, left, right = _ENVIRONMENTS.get(name, _ENVIRONMENTS["aligned"])
        end = f"\\end{{{name}}}"
        grid = Grid(self.grid(end), layout)
        if not self.tokens.accept(end):
            self.note(token, f"{token.text} is not closed: add {end}")
        return (Fenced((grid,), left, right) if left else grid,)

    def text(self, owner: Token) -> Row:
        opening = self.tokens.peek()
        if not self.tokens.accept("{"):
            return self.argument(owner)
        nodes: list[Node] = []
        while True:
            token = self.tokens.peek()
            if token.after_space:
                _add_text(nodes, _text_node(" "))
            if token.text in ("", "}"):
                self.close_brace(opening)
                return tuple(nodes)
            for node in self.text_part(token):
                _add_text(nodes, node)

    def text_part(self, token: Token) -> Row:
        if token.text == "{":
            with self.deeper():
                return self.text(token)
        self.tokens.take()
        following = self.tokens.peek().text
        if token.text == "$" and (following.isalpha() or following.startswith("\\")):
            row = self.row("$")
            self.tokens.accept("$")
            return row
        if token.text.startswith("\\"):
            return tuple(_text_node(n.text) if isinstance(n, Symbol) else n for n in self.command(token))
        return (_text_node(token.text.replace("~", " ")),)


def _add_text(nodes: list[Node], node: Node) -> None:
    last = nodes[-1] if nodes else None
    if isinstance(last, Symbol) and isinstance(node, Symbol) and last.kind is node.kind is Kind.TEXT:
        nodes[-1] = Symbol(last.text + node.text, Kind.TEXT)
    else:
        nodes.append(node)


def _in_font(row: Row, font: str) -> Row:
    letters = [node.text for node in row if isinstance(node, Symbol) and node.text.isalnum()]
    if not row or len(letters) < len(row):
        return row
    word = "".join(letters)
    if font == "mathbb":
        return (Symbol(symbols.DOUBLE_STRUCK.get(word, word)),)
    return (Symbol(word, Kind.TEXT),) if len(row) > 1 and word.isalpha() else row
