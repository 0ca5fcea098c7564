"""Reading LaTeX and its commands into a tree. Whatever is wrong is noted, and the rest is still read."""

import difflib
import re
from dataclasses import replace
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
    Labelled,
    Node,
    Quotient,
    Root,
    Row,
    Scripted,
    Slot,
    Symbol,
    kind_of,
)

LONGEST = 5000

_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac")
_BINOMIALS = ("binom", "dbinom", "tbinom")
_TEXTS = ("text", "textrm", "textbf", "textit", "texttt", "textsf", "textnormal", "textup", "emph", "mbox", "hbox")
_SWITCHES = {"rm": "mathrm", "it": "mathit", "sf": "mathsf", "tt": "mathtt", "bf": "mathbf", "cal": "mathcal"}
# Everyone reads these as the plain letter, which every terminal font has.
_CUSTOMARY = {"DOUBLE-STRUCK": "EPV", "BOLD": "EP", "SCRIPT": "NOU"}
_TWINS = {"epsilon": "ϵ", "phi": "ϕ"}
_CLASSES = {"mathop": Kind.LARGE, "mathrel": Kind.RELATION, "mathbin": Kind.BINARY, "mathord": Kind.LETTER}
_ARROWS = {"xrightarrow": "→", "xleftarrow": "←", "xRightarrow": "⇒", "xleftrightarrow": "↔", "xlongequal": "="}
_SIZES = {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
_IGNORED = {
    *("!", "displaystyle", "textstyle", "scriptstyle", "limits", "nolimits", "nonumber", "notag", "hline", "strut"),
    *("tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge", *_SIZES),
}
# These take an argument that only affects the look.
_STYLING = ("color", "textcolor", "colorbox", "label", "phantom", "vphantom", "hphantom", "vspace", "cline", "require")
_WRAPPERS = ("smash", "mathclap", "mathllap", "mathrlap", "ensuremath")
_STRUCTURES = (
    *(*_FRACTIONS, *_BINOMIALS, *_TEXTS, *symbols.FONTS, *symbols.ACCENTS, *_ARROWS),
    *(
        "sqrt",
        "boxed",
        "operatorname",
        "left",
        "underbrace",
        "overbrace",
        "overset",
        "underset",
        "stackrel",
        "substack",
    ),
)
_ALIGNED = "aligned align alignat alignedat flalign split gathered gather equation multline eqnarray displaymath"
_ENVIRONMENTS = {
    **dict.fromkeys(_ALIGNED.split(), ("aligned", "", "")),
    **dict.fromkeys(("matrix", "smallmatrix", "array"), ("matrix", "", "")),
    **dict.fromkeys(("cases", "dcases"), ("cases", "{", "")),
    "pmatrix": ("matrix", "(", ")"),
    "bmatrix": ("matrix", "[", "]"),
    "Bmatrix": ("matrix", "{", "}"),
    "vmatrix": ("matrix", "|", "|"),
    "Vmatrix": ("matrix", "‖", "‖"),
}
_PLACEMENT = re.compile(r"\[[tcb]\]")
_FONT_OR_COMMAND = re.compile(
    r"\\(?:text|operatorname)[a-z]*\{[^{}]*\}|\\([A-Za-z]+)(?: *\{? *([A-Za-z])\b)?|([A-Za-z])"
)
_QUAD = Symbol("   ", Kind.QUAD)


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
        if name in _TWINS and f"\\var{name}" in self.tokens.latex:
            return (Symbol(_TWINS[name]),)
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
        if name in symbols.FONTS:
            return self.in_font(self.argument(token), symbols.FONTS[name])
        if name in _SWITCHES:
            return self.in_font(self.row(), symbols.FONTS[_SWITCHES[name]])
        if name in symbols.ACCENTS:
            return (Accented(self.argument(token), symbols.ACCENTS[name]),)
        if name.startswith("begin{"):
            return self.environment(token, name[6:-1])
        match name:
            case "sqrt":
                degree = self.optional()
                return (Root(self.argument(token), degree),)
            case "boxed" | "fbox":
                return (Boxed(self.argument(token) if name == "boxed" else self.text(token)),)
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
        return self.annotation(token, name)

    def annotation(self, token: Token, name: str) -> Row:
        """Commands that label a part of a formula, or only change its look."""
        if name in _STYLING or name == "hspace":
            self.argument(token)
            return (Symbol(" ", Kind.SPACE),) if name == "hspace" else ()
        if name in _WRAPPERS:
            return self.argument(token)
        if name in _CLASSES:
            row = self.argument(token)
            parts = [node.text for node in row if isinstance(node, Symbol)]
            return (Symbol("".join(parts), _CLASSES[name]),) if parts and len(parts) == len(row) else row
        if name in _ARROWS:
            below = self.optional()
            return (Labelled((Symbol(_ARROWS[name], Kind.RELATION),), self.argument(token), below),)
        match name:
            case "underbrace" | "overbrace":
                return (Labelled(self.argument(token), braced=True),)
            case "overset" | "stackrel" | "underset":
                label, body = self.argument(token), self.argument(token)
                return (_with_label(body, label, below=name == "underset"),)
            case "cancelto":
                label = self.argument(token)
                return (Labelled(self.argument(token), (Symbol("→", Kind.RELATION), *label)),)
            case "substack" | "displaylines":
                rows = self.grid("}") if self.tokens.accept("{") else ((self.argument(token),),)
                self.close_brace(token)
                return (Grid(rows, "aligned"),)
            case "tag":
                bare = self.tokens.accept("*")
                return _QUAD, *(self.text(token) if bare else (Fenced(self.text(token)),)), _QUAD
            case "newline":
                return (_QUAD,)
        return self.unknown(token)

    def optional(self) -> Row:
        row = self.row("]") if self.tokens.accept("[") else None
        if row is not None:
            self.tokens.accept("]")
        return row or ()

    def in_font(self, row: Row, font: str) -> Row:
        """A word or a number is the same in any font, but a letter in another font is another name."""
        letters = [node.text for node in row if isinstance(node, Symbol) and node.text.isalpha()]
        if len(letters) == len(row) > 1 and font in ("", "BOLD"):
            return (Symbol("".join(letters), Kind.TEXT),)
        return tuple(self.letter(node, font) for node in row) if font else row

    def letter(self, node: Node, font: str) -> Node:
        if isinstance(node, Scripted):
            return replace(node, base=self.letter(node.base, font))
        if isinstance(node, Accented):
            return replace(node, body=self.in_font(node.body, font))
        if not isinstance(node, Symbol) or len(node.text) != 1:
            return node
        if node.kind is not Kind.LETTER and (node.text, font) != ("1", "DOUBLE-STRUCK"):
            return node
        if node.text in _CUSTOMARY.get(font, "") and len(_fonts_used(self.tokens.latex).get(node.text, ())) < 2:
            return node
        return Symbol(symbols.in_font(node.text, font))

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
        kind = name.removesuffix("*")
        if kind not in _ENVIRONMENTS:
            self.note(token, f"cannot draw {token.text}: use aligned, cases, pmatrix, bmatrix or array")
        if kind in ("array", "aligned", "alignat", "alignedat"):
            self.tokens.match(_PLACEMENT)
        if kind in ("array", "alignat", "alignedat"):
            self.argument(token)
        layout, left, right = _ENVIRONMENTS.get(kind, _ENVIRONMENTS["aligned"])
        end = f"\\end{{{name}}}"
        rows = self.grid(end)
        if kind == "eqnarray":
            rows = tuple((row[0], tuple(node for cell in row[1:] for node in cell)) for row in rows)
        if not self.tokens.accept(end):
            self.note(token, f"{token.text} is not closed: add {end}")
        if layout == "aligned" and len(rows) == len(rows[0]) == 1:
            return rows[0][0]
        return (Fenced((Grid(rows, layout),), left, right) if left else Grid(rows, layout),)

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
        if token.text == "\\(" or (token.text == "$" and (following.isalpha() or following.startswith("\\"))):
            closing = token.text.replace("(", ")")
            with self.deeper():
                row = self.row(closing)
            self.tokens.accept(closing)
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


def _with_label(body: Row, label: Row, below: bool) -> Node:
    if len(body) == 1 and kind_of(body[0]) in (Kind.LARGE, Kind.FUNCTION):
        # Over and under a sum or a max, these are its limits.
        base = body[0] if isinstance(body[0], Scripted) else Scripted(body[0])
        return replace(base, lower=label) if below else replace(base, upper=label)
    return Labelled(body, below=label) if below else Labelled(body, above=label)


@lru_cache(maxsize=8)
def _fonts_used(latex: str) -> dict[str, set[str]]:
    """The fonts in which each letter is written."""
    used: dict[str, set[str]] = {}
    for command, argument, bare in _FONT_OR_COMMAND.findall(latex):
        used.setdefault(argument or bare, set()).add(symbols.FONTS.get(_SWITCHES.get(command, command), ""))
    return used
