"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.values import Values, describe
from quizapp.solver.client import CodeError
from quizapp.text.lines import inert


class Problem(NamedTuple):
    path: Path
    line: int
    message: str
    warning: bool = False
    values: str = ""

    def __str__(self) -> str:
        kind = "warning: " if self.warning else ""
        values = f" (with {self.values})" if self.values else ""
        return inert(f"{self.path}:{self.line}: {kind}{self.message}{values}").replace("\n", " ")


class FileError(QuizError):
    def __init__(self, *problems: Problem, at_limit: bool = False) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
        self.at_limit = at_limit


def fault(path: Path, line: int, message: str, values: Values | None = None) -> FileError:
    return FileError(Problem(path, line, message, values=describe(values or {})))


def blame(path: Path, error: CodeError, values: Values) -> FileError:
    return FileError(Problem(path, error.line, str(error), values=describe(values)), at_limit=error.at_limit)


@contextmanager
def blaming(path: Path, values: Values) -> Iterator[None]:
    try:
        yield
    except CodeError as error:
        raise blame(path, error, values) from None


def nearest(word: str, words: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    known = list(words)
    close = get_close_matches(word.lower(), known, n=1)
    if close:
        return f"did you mean `{close[0]}`?"
    return f"use one of {', '.join(known[:12])}{', …' * (len(known) > 12)}" if known else "there are none"
