"""History as JSON Lines, to move between machines. Both ways go a line at a time, so memory stays flat."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.values import from_plain, values_key
from quizapp.store.schema import FORMAT_VERSION, encoded, stated_fields

MOST_LINE_CHARACTERS = 2**20
_FORMAT = "quizapp-history"
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_FIELDS = frozenset(Event._fields)
_sorted_json = json.JSONEncoder(sort_keys=True).encode


class FaultyExport(QuizError):
    pass


def _checksum(fields: dict[str, Any]) -> str:
    """Of the content, so that a tool may respace a line or reorder its keys."""
    return f"{crc32(_sorted_json(fields).encode()):08x}"


def _sealed(fields: dict[str, Any]) -> str:
    return json.dumps(fields | {"checksum": _checksum(fields)}) + "\n"


def json_lines(events: Iterable[Event], count: int) -> Iterator[str]:
    yield _sealed({"format": _FORMAT, "version": FORMAT_VERSION, "events": count})
    for event in events:
        yield _sealed(stated_fields(event) | ({"values": json.loads(event.values)} if event.values else {}))


class _Count:
    """Holds each heading to the events that follow it, since exports may be joined end to end."""

    def __init__(self) -> None:
        self.promised = self.seen = 0
        self.merged = False

    def heading(self, promised: int) -> None:
        # A version-control merge leaves both headings together, above more events than either names.
        if self.promised and not self.seen:
            self.promised, self.merged = max(self.promised, promised), True
        else:
            self.finish("the export above this line")
            self.promised, self.seen, self.merged = promised, 0, False

    def finish(self, what: str) -> None:
        if self.seen < self.promised:
            raise ValueError(f"{what} ends after {self.seen:,} of its {self.promised:,} events; copy it again")
        if self.merged and self.seen == self.promised:
            raise ValueError("a heading has no events of its own; copy that export again, or delete its heading")


def read_export(path: Path) -> Iterator[Event]:
    """Raises FaultyExport on reaching a fault, which may be at the very end: read it within a transaction."""
    count, number = None, 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(partial(file.readline, MOST_LINE_CHARACTERS), ""), 1):  # noqa: B007
                if not line.strip():
                    continue
                fields = _fields(line, is_first=count is None)
                count = count or _Count()
                if fields.get("format") == _FORMAT:
                    count.heading(_promised_events(fields))
                else:
                    count.seen += 1
                    yield _event(fields)
        if count is None:
            raise FaultyExport(f"{path} is empty.")
        count.finish("the file")
    except UnicodeDecodeError:
        raise FaultyExport(f"{path} is not UTF-8 text, so it is not an export as quizapp wrote it.") from None
    except (ValueError, RecursionError) as error:
        raise FaultyExport(f"{path}:{number}: {error}.") from None
    except OSError as error:
        raise FaultyExport(f"{path}: {error.strerror}.") from None


def is_export(path: Path) -> bool:
    """Told apart from a store even when either has lost its beginning: a store is full of zero bytes."""
    with path.open("rb") as file:
        return b"\0" not in file.read(2**16)


def sound_lines(path: Path) -> Iterator[Event]:
    """The events of an export that has faults."""
    with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        for line in iter(partial(file.readline, MOST_LINE_CHARACTERS), ""):
            try:
                yield _event(_fields(line, is_first=False))
            except (ValueError, RecursionError):
                continue


def _fields(line: str, is_first: bool) -> dict[str, Any]:
    if line.startswith(_CONFLICT_MARKS):
        raise ValueError("this is a merge-conflict marker; delete the marker lines and keep both sides")
    if len(line) >= MOST_LINE_CHARACTERS:
        raise ValueError(f"the line is longer than the limit of {MOST_LINE_CHARACTERS:,} characters")
    try:
        # Each of two joined exports may begin with a byte-order mark.
        fields = json.loads(line.removeprefix("\ufeff"))
    except ValueError:
        fields = None
    if is_first and not (isinstance(fields, dict) and fields.get("format") == _FORMAT):
        raise ValueError("this is not the first line of a quizapp export (a --csv export cannot be imported)")
    if not isinstance(fields, dict):
        raise ValueError("this line is not a whole JSON object; the file may have been cut short")
    return fields


def _unseal(fields: dict[str, Any]) -> None:
    """Format 1 has no checksums, and a script need not write them."""
    if "checksum" in fields and fields.pop("checksum") != _checksum(fields):
        raise ValueError("this line does not match its checksum, so it has been changed; copy the export again")


def _promised_events(heading: dict[str, Any]) -> int:
    version, count = heading.get("version"), heading.get("events")
    if not (isinstance(version, int) and isinstance(count, int)):
        raise ValueError("the heading needs a `version` and a count of `events`")
    if version > FORMAT_VERSION:
        raise ValueError(f"this export was written by a newer quizapp (format {version}); upgrade to import it")
    _unseal(heading)
    return count


def _event(fields: dict[str, Any]) -> Event:
    _unseal(fields)
    if unknown := fields.keys() - _FIELDS:
        raise ValueError(f"`{min(unknown)}`: there is no such field")
    if (values := fields.get("values")) is not None:
        if not isinstance(values, dict):
            raise ValueError("`values`: it should be an object")
        fields["values"] = values_key({name: from_plain(value) for name, value in values.items()})
    if fields.get("details") == {}:
        del fields["details"]
    event = Event(fields.pop("kind", ""), **fields)
    encoded(event)  # Here, so that the fault is named with its line.
    return event
