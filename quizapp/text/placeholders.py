"""Finding `[[expression:format]]` in a question's text."""

import ast
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.numbers import FORMATS
from quizapp.core.values import Value
from quizapp.text import verbatim
from quizapp.text.verbatim import Holds

LONGEST = 150_000
ESCAPE = "to show two square brackets, write \\[["

# The last two brackets of a run open it, so that `E[[[n]]]` and `[[[low]], [[high]]]` read as they are meant.
_NEXT = re.compile(
    rf"(?=^|[\\`<%\[])(?:(?P<escape>\\\[\[(?!\[))|\\[\\`<%]|(?P<opening>\[\[(?!\[))|{verbatim.OPENING}"
    r"|(?P<indented>(?:\A|(?<=\n\n))(?=    |\t)))",
    re.MULTILINE,
)
_INDENTED_CODE = re.compile(r"(?:(?:    |\t).*\n*)+")
_LIKE_A_LINK = re.compile(r"[^][(){}\"]*\w['#]? ?[ '#]\w[^][(){}\"]*")
_TOKEN = re.compile(r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\n[ \t]*\n|[][(){}:'"]""")


class Placeholder(NamedTuple):
    expression: str
    spec: str
    line: int
    """Counted from 0 within the source."""


class TextError(QuizError):
    """A placeholder that cannot be read. `line` counts from 0 within the source."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Caution(str):
    """The message of a problem that loses nothing: the reader is shown what is there, though it is not drawn."""


@dataclass(frozen=True)
class Prose:
    """Text, with one value for each placeholder that `find` sees in it. What its author folded away is hidden."""

    source: str
    values: tuple[Value, ...] = ()
    unrounded: bool = False
    is_note: bool = False
    opened: bool = False

    @classmethod
    def note(cls, source: str) -> "Prose":
        """Text that has no placeholders, in which [[...]] is a link to another note."""
        return cls(source, is_note=True)

    def unfolded(self) -> "Prose":
        return replace(self, opened=True)


class Located(NamedTuple):
    placeholder: Placeholder
    start: int
    end: int


@lru_cache(maxsize=4096)
def find(source: str) -> tuple[Placeholder, ...]:
    return tuple(found.placeholder for found in locate(source))


def locate(source: str) -> list[Located]:
    return scan(source)[0]


def scan(source: str) -> tuple[list[Located], list[int]]:
    """The placeholders outside code and comments, and the place of each backslash that escapes two brackets."""
    if "[[" not in source:
        return [], []
    found: list[Located] = []
    escapes: list[int] = []
    position = line = counted = filled_until = 0
    while token := _NEXT.search(source, position):
        start, position = token.start(), max(token.end(), token.start() + 1)
        if token["escape"]:
            escapes.append(start)
        elif token["opening"]:
            line += source.count("\n", counted, start)
            counted = start
            colon, position = _closing(source, start, line)
            found.append(Located(_read(source, start, colon, position, line), start, position))
        elif start < filled_until:
            continue
        elif token["indented"] is not None:
            position = max(position, _after_indented_code(source, start))
        elif token["verbatim"] and (stretch := verbatim.stretch_at(source, token)):
            if stretch.holds in (Holds.CODE, Holds.COMMENT):
                position = stretch.end
            else:
                filled_until = stretch.end
    return found, escapes


def _after_indented_code(source: str, start: int) -> int:
    """Indented lines are code unless they carry on a list, an HTML element or a callout, or hold maths."""
    code = _INDENTED_CODE.match(source, start)
    assert code
    above = source[max(0, start - 2000) : start].rstrip().rpartition("\n\n")[2]
    carries_on = re.search(r"^(?:\s|[-*+] |\d+[.)] |<|\?\?\?|!!!|\$\$|\\\[)", above, re.MULTILINE)
    return start if carries_on or "$" in code[0] else code.end()


def _closing(source: str, start: int, line: int) -> tuple[int | None, int]:
    """Where the last colon outside brackets is, and where the placeholder ends."""
    depth, colon = 0, None
    for token in _TOKEN.finditer(source, start + 2):
        mark = token.group()
        if mark in ("(", "[", "{"):
            depth += 1
        elif mark in (")", "]", "}") and depth:
            depth -= 1
        elif mark == "]" and source.startswith("]]", token.start()):
            return colon, token.end() + 1
        elif mark == ":":
            colon = colon if depth else token.start()
        elif len(mark) == 1 or mark[0] == "\n":
            break
    excerpt = source[start : start + 40].partition("\n")[0]
    fix = f"balance its brackets and quotes, then add ]]; {ESCAPE}"
    raise TextError(f"the placeholder at {excerpt} is not closed: {fix}", line)


def _read(source: str, start: int, colon: int | None, end: int, line: int) -> Placeholder:
    expression = source[start + 2 : end - 2 if colon is None else colon].replace("\n", " ").strip()
    spec = "" if colon is None else source[colon + 1 : end - 2].strip()
    if not expression:
        raise TextError(f"a placeholder is empty: put an expression between [[ and ]]; {ESCAPE}", line)
    if colon is not None and not FORMATS.fullmatch(spec):
        fix = f"use :frac, :$, :% or decimal places such as :.2; {ESCAPE}"
        raise TextError(f"unknown format :{spec[:20]} in [[{expression[:40]}]]: {fix}", line)
    if len(expression) < 200 and _LIKE_A_LINK.fullmatch(expression):
        try:
            ast.parse(f"({expression})", mode="eval")
        except (SyntaxError, ValueError):
            problem = f"[[{expression[:40]}]] is read as a placeholder, and is not valid Python; {ESCAPE}"
            raise TextError(problem, line) from None
    return Placeholder(expression, spec, line)
