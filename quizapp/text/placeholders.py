"""Finding `[[expression:format]]` in a question's text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.numbers import FORMATS
from quizapp.core.values import Value

# The last two brackets of a run open it, so that `E[[[n]]]` and `[[[low]], [[high]]]` read as they are meant.
_OPENING = re.compile(r"\[\[(?!\[)")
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


@dataclass(frozen=True)
class Prose:
    """Text, with one value for each placeholder that `find` sees in it."""

    source: str
    values: tuple[Value, ...] = ()
    unrounded: bool = False


class Located(NamedTuple):
    placeholder: Placeholder
    start: int
    end: int


@lru_cache(maxsize=4096)
def find(source: str) -> tuple[Placeholder, ...]:
    return tuple(found.placeholder for found in locate(source))


def locate(source: str) -> list[Located]:
    found: list[Located] = []
    position = line = counted = 0
    while opening := _OPENING.search(source, position):
        start = opening.start()
        line += source.count("\n", counted, start)
        counted = start
        colon, position = _closing(source, start, line)
        found.append(Located(_read(source, start, colon, position, line), start, position))
    return found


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
    raise TextError(f"the placeholder at {excerpt} is not closed: balance its brackets and quotes, then add ]]", line)


def _read(source: str, start: int, colon: int | None, end: int, line: int) -> Placeholder:
    expression = source[start + 2 : end - 2 if colon is None else colon].replace("\n", " ").strip()
    spec = "" if colon is None else source[colon + 1 : end - 2].strip()
    if not expression:
        raise TextError("a placeholder is empty: put an expression between [[ and ]]", line)
    if colon is not None and not FORMATS.fullmatch(spec):
        raise TextError(
            f"unknown format :{spec[:20]} in [[{expression[:40]}]]: use :frac, :$, :% or decimal places such as :.2",
            line,
        )
    return Placeholder(expression, spec, line)
