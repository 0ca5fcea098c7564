"""Move history between machines as JSON Lines, or out to a spreadsheet."""

import contextlib
import csv
import io
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.values import describe, values_from_key
from quizapp.store.event_schema import EventLine
from quizapp.store.log import FORMAT_VERSION

MOST_LINE_CHARACTERS = 2**20
_FORMAT = "quizapp-history"
_CSV_COLUMNS = (
    *("at", "kind", "mode", "topic", "chapter", "template", "code", "values", "retry", "hints", "ask", "typed"),
    *("verdict", "trap", "seconds", "details", "check", "place", "question", "id"),
)
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_FLAGS = ("retry", "decides", "closes")


def _json_lines(events: list[Event]) -> Iterator[bytes]:
    yield json.dumps({"format": _FORMAT, "version": FORMAT_VERSION, "events": len(events)}).encode() + b"\n"
    for event in events:
        fields = {name: value for name, value in event._asdict().items() if value != Event._field_defaults.get(name)}
        fields |= {name: True for name in _FLAGS if name in fields}
        fields |= {"values": json.loads(event.values)} if event.values else {}
        yield json.dumps(fields).encode() + b"\n"


def _cell(event: Event, column: str) -> object:
    value = getattr(event, column)
    if value is not None and column in ("values", "details"):
        value = describe(values_from_key(value)) if column == "values" else json.dumps(value)
    # A spreadsheet would run =1+1 as a formula and turn 1/4 into a date. After an apostrophe, both stay text.
    if isinstance(value, str) and value and (column == "typed" or not value[0].isalnum()) and column != "details":
        return f"'{value}"
    return value


def _csv_lines(events: list[Event]) -> Iterator[bytes]:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_CSV_COLUMNS)
    writer.writerows([_cell(event, column) for column in _CSV_COLUMNS] for event in events)
    # Excel needs the byte-order mark to read UTF-8.
    yield text.getvalue().encode("utf-8-sig", "replace")


def export(events: list[Event], path: Path, as_csv: bool) -> None:
    """An existing file is replaced only if it is an earlier export that holds nothing which this one lacks."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise QuizError(f"There is no folder {path.parent} to export into.")
    if path.exists() and not (path.is_file() and _is_superseded(path, events, as_csv)):
        raise QuizError(
            f"{path} already exists, and is not an earlier export of this history, so it was left as it is. "
            "Choose another name, or import it first if it is another machine's export."
        )
    _replace_file(path, b"".join((_csv_lines if as_csv else _json_lines)(events)))


def _replace_file(path: Path, content: bytes) -> None:
    """A crash or a full disk leaves the old export or the new one, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise QuizError(f"Nothing was exported to {path}: {error.strerror}.") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _is_superseded(path: Path, events: list[Event], as_csv: bool) -> bool:
    if not path.stat().st_size:
        return True
    ids = {event.id for event in events}
    try:
        if not as_csv:
            return all(event.id in ids for event in read_export(path))
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.reader(file)
            return tuple(next(rows, ())) == _CSV_COLUMNS and all(row[-1] in ids for row in rows if row)
    except (QuizError, UnicodeDecodeError, csv.Error):
        return False


def read_export(path: Path) -> list[Event]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return _parse(path, iter(partial(file.readline, MOST_LINE_CHARACTERS), ""))
    except UnicodeDecodeError:
        raise QuizError(f"{path} is not UTF-8 text, so it is not an export as quizapp wrote it.") from None


def _parse(path: Path, lines: Iterable[str]) -> list[Event]:
    events: list[Event] = []
    promised: int | None = None
    number = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = _fields(line, is_first=promised is None)
            # Exports joined end to end have a heading each.
            if fields.get("format") == _FORMAT:
                promised = max(promised or 0, _promised_events(fields))
            else:
                events.append(EventLine.model_validate(fields).to_event())
        except ValidationError as invalid:
            first = invalid.errors()[0]
            field = "".join(f"`{part}`: " for part in first["loc"])
            raise QuizError(f"{path}:{number}: {field}{first['msg'].removeprefix('Value error, ')}.") from None
        except (ValueError, RecursionError) as error:
            raise QuizError(f"{path}:{number}: {error}.") from None
    if promised is None:
        raise QuizError(f"{path} is empty.")
    if len(events) < promised:
        raise QuizError(f"{path}:{number}: the file ends after {len(events)} of its {promised} events; copy it again.")
    return events


def _fields(line: str, is_first: bool) -> dict[str, Any]:
    if line.startswith(_CONFLICT_MARKS):
        raise ValueError("this is a merge-conflict marker; delete the marker lines and keep both sides")
    if len(line) >= MOST_LINE_CHARACTERS:
        raise ValueError(f"the line is longer than the limit of {MOST_LINE_CHARACTERS:,} characters")
    try:
        fields = json.loads(line)
    except ValueError:
        fields = None
    if is_first and not (isinstance(fields, dict) and fields.get("format") == _FORMAT):
        raise ValueError("this is not the first line of a quizapp export (a --csv export cannot be imported)")
    if not isinstance(fields, dict):
        raise ValueError("this line is not a whole JSON object; the file may have been cut short")
    return fields


def _promised_events(heading: dict[str, Any]) -> int:
    version, count = heading.get("version"), heading.get("events")
    if not (isinstance(version, int) and isinstance(count, int)):
        raise ValueError("the heading needs a `version` and a count of `events`")
    if version > FORMAT_VERSION:
        raise ValueError(f"this export was written by a newer quizapp (format {version}); upgrade to import it")
    return count
