"""History as CSV, one row for each event."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from quizapp.core.learning.events import Event
from quizapp.core.values import describe, values_from_key
from quizapp.store.exports import MOST_LINE_CHARACTERS
from quizapp.text.lines import inert

# These keep their places, for the sheets that refer to them. Every other field follows.
_LEADING = (
    *("at", "kind", "mode", "topic", "chapter", "template", "code", "values", "retry", "hints", "ask", "typed"),
    *("verdict", "trap", "seconds", "details", "check", "place", "question", "id"),
)
COLUMNS = (*_LEADING, *(name for name in Event._fields if name not in _LEADING))
_ALWAYS_MARKED = ("typed",)
_STAYS_TEXT = re.compile(r"[^\W\d_]|[0-9a-f]{32}$")


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, dict):
        return json.dumps(value)
    if not isinstance(value, str):
        return value
    text = inert(describe(values_from_key(value)) if column == "values" else value)
    # A spreadsheet would run =1+1 as a formula and turn 1/4 into a date. After an apostrophe, both stay text.
    marked = text and column != "at" and (column in _ALWAYS_MARKED or not _STAYS_TEXT.match(text))
    return f"'{text}" if marked else text


def write_csv(events: Iterable[Event], file: TextIO) -> None:
    # Excel needs the byte-order mark to read UTF-8.
    file.write("\ufeff")
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(column, getattr(event, column)) for column in COLUMNS] for event in events)


def ids_in(path: Path) -> Iterator[str]:
    """Raises ValueError if this is not a CSV export as quizapp wrote it, such as one with a column of the user's."""
    csv.field_size_limit(MOST_LINE_CHARACTERS)
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.reader(file)
            heading = tuple(next(rows, ()))
            if heading[: len(_LEADING)] != _LEADING or not set(heading) <= set(COLUMNS):
                raise ValueError("it has other columns")
            for row in filter(None, rows):
                yield dict(zip(heading, row, strict=True))["id"].removeprefix("'")
    except csv.Error as error:
        raise ValueError(error) from None
