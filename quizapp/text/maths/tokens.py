"""A formula as a stream of tokens, read by pylatexenc."""

import re
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream, LatexWalkerParseError
from pylatexenc.macrospec import LatexContextDb

_NO_LIGATURES = LatexContextDb()
_NUMBER = re.compile(r"[0-9]+(?:(?:\{,\}|\\,)[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?|\.[0-9]+")
# A plain comma groups thousands only where every comma in its run could: {1,10,100} is three numbers.
_GROUPED = re.compile(r"(?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9]|,[0-9])(?:\.[0-9]+)?")
# Nobody writes a comment in a quiz's formula, but many write 5%.
_PERCENT = "\0"


class Token(NamedTuple):
    """`text` is one character, a command with its backslash, or `\\begin{name}` or `\\end{name}`."""

    text: str
    offset: int
    after_space: bool


class Tokens:
    def __init__(self, latex: str) -> None:
        self.latex = latex
        self._waiting = _read(latex)[::-1]

    def peek(self) -> Token:
        """The next token, whose text is empty at the end."""
        return self._waiting[-1] if self._waiting else Token("", len(self.latex), False)

    def take(self) -> Token:
        return self._waiting.pop() if self._waiting else self.peek()

    def accept(self, text: str) -> bool:
        return self.peek().text == text and bool(self.take().text)

    def match(self, pattern: re.Pattern[str]) -> str:
        """Take the tokens that the pattern covers from here, if it matches."""
        found = pattern.match(self.latex, self.peek().offset)
        while found and self._waiting and self.peek().offset < found.end():
            self.take()
        return found.group() if found else ""

    def number(self, grouped: bool = True) -> str:
        number = (self.match(_GROUPED) if grouped else "") or self.match(_NUMBER)
        return number.replace("{,}", ",").replace("\\,", " ")


def _read(latex: str) -> list[Token]:
    walker = LatexWalker(latex.replace("%", _PERCENT), latex_context=_NO_LIGATURES, tolerant_parsing=False)
    tokens: list[Token] = []
    position, spaced = 0, False
    while position < len(latex):
        try:
            found = walker.get_token(position)
        except LatexWalkerEndOfStream:
            break
        except (LatexWalkerParseError, IndexError):
            start = latex.index("\\", position)
            tokens.append(Token("\\", start, False))
            position = start + 1
            continue
        position = found.pos + found.len
        text = latex[found.pos : position]
        if found.tok == "macro":
            text = "\\" + found.arg.replace(_PERCENT, "%")
        elif found.tok.endswith("_environment"):
            text = f"\\{found.tok.partition('_')[0]}{{{found.arg}}}"
        elif text.isspace():
            spaced = True
            continue
        tokens.append(Token(text, found.pos, spaced or bool(found.pre_space)))
        spaced = bool(getattr(found, "post_space", ""))
    return tokens
