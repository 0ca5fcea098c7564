"""Read a file's toml block into a model, and trace each setting back to its line."""

import re
import tomllib
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from quizapp.bank.files.document import Document
from quizapp.bank.problems import FileError, Problem, fault, nearest
from quizapp.solver.wire import Source

Model = TypeVar("Model", bound=BaseModel)
Place = tuple[str | int, ...]

_EATEN_COMMAND = re.compile(r"[\b\f\r]|\t(?=imes|ext|o\b|heta|au|an|frac|ilde|op)|\n(?=eq?\b|u\b|abla)")
_SINGLE_QUOTES = (
    r"in double quotes TOML reads a backslash as an escape, so \frac and \times turn into control characters; "
    "use single quotes around LaTeX"
)
_OPENS_LONG_STRING = re.compile(r"""= *(["'])\1\1$""")
_MOST_NESTING = 12
_MOST_PROBLEMS = 30


class TomlBlock:
    def __init__(self, document: Document) -> None:
        self.path: Path = document.path
        self._block = document.settings or Source("", 1)
        self._lines = self._block.text.split("\n")

    def read(self, model: type[Model]) -> Model:
        data = self._parse()
        faults = list(islice(_mangled(data, ()), _MOST_PROBLEMS))
        if not faults:
            try:
                return model.model_validate(data)
            except ValidationError as invalid:
                faults = [(_place_of(error), _explain(model, error)) for error in invalid.errors()[:_MOST_PROBLEMS]]
        raise FileError(*(Problem(self.path, self.line(*place), message) for place, message in faults))

    def source(self, text: str, *place: str | int) -> Source:
        line = self.line(*place)
        # TOML drops a line break straight after three opening quotes.
        return Source(text, line + bool(_OPENS_LONG_STRING.search(self._lines[line - self._block.line])))

    def optional(self, text: str | None, *place: str | int) -> Source | None:
        return None if text is None else self.source(text, *place)

    def line(self, *place: str | int) -> int:
        """The line of a setting such as ("ask", 1, "answer"), or of the nearest thing around it."""
        text, at, skip, in_table = self._block.text, 0, 0, True
        for part, following in zip(place, (*place[1:], None), strict=False):
            if isinstance(part, int):
                continue
            index = following if isinstance(following, int) else 0
            header, key = _patterns(part, in_table)
            headers = list(islice(header.finditer(text, at), index + 1))
            keys = list(islice(key.finditer(text, at), skip + 1))
            if index < len(headers) and not (keys and keys[0].start() < headers[0].start()):
                at, skip, in_table = headers[index].start(), 0, True
            elif keys:
                at, skip, in_table = keys[-1].start(1), index, False
        return self._block.line + text.count("\n", 0, at)

    def _parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._block.text, parse_float=_exact_decimal)
        except tomllib.TOMLDecodeError as error:
            reason, _, where = str(error).partition(" (at ")
            number = int(found[1]) if (found := re.search(r"line (\d+)", where)) else len(self._lines)
            message = _toml_advice(self._lines[:number][-1]) or f"this is not valid TOML: {reason}"
            raise fault(self.path, self._block.line + number - 1, message) from None
        except ValueError as error:
            raise fault(self.path, self._block.line, f"a number in the toml block cannot be used: {error}") from None
        except RecursionError:
            raise fault(self.path, self._block.line, "the toml block is nested too deeply") from None


@lru_cache(maxsize=256)
def _patterns(name: str, in_table: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a name as a table's header, and as a key. A table's own keys start their lines, unlike an inline table's."""
    key, before = re.escape(name), "^" if in_table else "(?:^|[{,.])"
    return (
        re.compile(rf"^[ \t]*\[\[? *(?:[\w-]+\.)*{key} *\]", re.M),
        re.compile(rf"""{before}[ \t]*["']?({key})["']? *[=.]""", re.M),
    )


def _exact_decimal(text: str) -> Fraction:
    if re.search(r"inf|nan|[eE][-+]?[\d_]{4}", text):
        raise ValueError(f"{text} is not a finite number of ordinary size")
    return Fraction(text)


def _toml_advice(line: str) -> str | None:
    if re.search("[“”‘’„]", line):
        return "TOML cannot read curly quotes; retype them as straight quotes"
    if "\xa0" in line:
        return "TOML cannot read a non-breaking space; retype the spaces on this line"
    if re.search(r'"[^"]*\\[a-zA-Z$%,{(]', line):
        return _SINGLE_QUOTES
    if re.search(r"[=\[,]\s*-?\d+\s*/\s*\d+", line):
        return 'this is not valid TOML: a fraction needs quotes, as in "1/3"'
    if re.match(r"""\s*(answer|check|simulate|require|prompt|unit|id)\s*=\s*[^\s"']""", line):
        return 'this is not valid TOML: text and expressions need quotes, as in answer = "n + 1"'
    return None


def _mangled(data: object, place: Place) -> Iterator[tuple[Place, str]]:
    if len(place) > _MOST_NESTING:
        yield place, "the toml block is nested too deeply"
    elif isinstance(data, str) and _EATEN_COMMAND.search(data):
        yield place, _SINGLE_QUOTES
    elif isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _mangled(part, (*place, key))


def _place_of(error: Any) -> Place:
    return tuple(error["loc"][:-1] if error["type"] == "missing" else error["loc"])


def _explain(model: type[BaseModel], error: Any) -> str:
    words = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    name = ".".join(words)
    if error["type"] == "extra_forbidden":
        if len(words) > 1 and words[-1] in _keys(model):
            return f"`{words[-1]}` is inside [[{words[0]}]] here; move it above the first [[{words[0]}]]"
        for word in words[:-1]:
            if word in model.model_fields:
                model = _model_within(model.model_fields[word].annotation) or model
        return f"unknown key `{words[-1]}`; {nearest(words[-1], _keys(model))}"
    if error["type"] == "missing":
        return f"`{name}` is missing" + (": add an [[ask]] with a prompt and an answer" if name == "ask" else "")
    if error["type"] == "list_type" and len(words) == 1 and isinstance(error["input"], dict):
        return f"`{name}` must be a list; write its heading as [[{name}]]"
    message = error["msg"].removeprefix("Value error, ").replace("Input should be", "it should be")
    return f"`{name}`: {message}" if name else str(message)


def _keys(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_within, get_args(annotation))), None)
