"""The current format: its tables, and how an event becomes a row.

An event is stored as JSON, so the tables know nothing of kinds and fields.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from quizapp.core.learning.events import Event
from quizapp.store.errors import WAIT_SECONDS, Damage
from quizapp.store.validation import Unsound, validate

FORMAT_VERSION = 2
APPLICATION_ID = 0x5155495A  # "QUIZ"
MOST_EVENT_CHARACTERS = 500_000
# Copied out of the JSON, for the indexes.
KEYS = ("id", "sequence", "kind", "template")
# For those who query the store themselves. The view is part of the format, so later fields stay in `event`.
_VIEWED = ("at", "mode", "topic", "chapter", "check", "place", "question", "code", "values", "ask", "typed", "verdict")
_READABLE = (
    *(f"json_extract(event, '$.{name}') AS [{name}]" for name in (*_VIEWED, "trap", "seconds", "details")),
    *(f"coalesce(json_extract(event, '$.{name}'), 0) AS {name}" for name in ("retry", "hints", "decides", "closes")),
)
TABLES = (
    "CREATE TABLE log (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, sequence INTEGER NOT NULL, "
    "kind TEXT NOT NULL, template TEXT, checksum TEXT NOT NULL, event TEXT NOT NULL)",
    "CREATE INDEX log_in_order ON log (sequence)",
    "CREATE INDEX log_deals ON log (template, sequence) WHERE kind = 'dealt'",
    *(
        f"CREATE TRIGGER never_{change} BEFORE {change} ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        for change in ("update", "delete")
    ),
    "CREATE TABLE totals (events INTEGER NOT NULL, checksums INTEGER NOT NULL)",
    "CREATE TABLE merged (path BLOB PRIMARY KEY, signature TEXT NOT NULL) WITHOUT ROWID",
    f"CREATE VIEW events AS SELECT row, {', '.join((*KEYS, *_READABLE))}, event FROM log",
)
# As bytes, so that damaged text fails its checksum and not its decoding.
SEALED = "CAST(checksum || event AS BLOB)"
_DEFAULTS: dict[str, Any] = {"kind": "", **Event._field_defaults}
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class Totals(NamedTuple):
    """How many events there are, and the sum of their checksums. Two logs with the same totals hold the same events."""

    events: int = 0
    checksums: int = 0


class UnknownField(Exception):
    """A sound event holds a field that this version has not heard of."""


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    try:
        # On macOS fsync stops at the drive's cache. FULL would not sync the journal's deletion, which is the commit.
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        db.close()
        raise
    return db


def create(db: sqlite3.Connection) -> None:
    for statement in TABLES:
        db.execute(statement)
    db.execute("INSERT INTO totals VALUES (0, 0)")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def version_of(db: sqlite3.Connection) -> int:
    [(version,)], [(application,)] = db.execute("PRAGMA user_version"), db.execute("PRAGMA application_id")
    if version < 1 or application != APPLICATION_ID:
        raise Damage("it is empty, or is not a quizapp store")
    return int(version)


def totals_of(db: sqlite3.Connection) -> Totals:
    match db.execute("SELECT events, checksums FROM totals").fetchall():
        case [(int(events), int(checksums))]:
            return Totals(events, checksums)
    raise Damage("its totals cannot be read")


def stated_fields(event: Event) -> dict[str, Any]:
    return {name: value for (name, default), value in zip(_DEFAULTS.items(), event, strict=True) if value != default}


def encoded(event: Event) -> str:
    """The only way into the log. Raises Unsound."""
    validate(event)
    try:
        text = _encode(stated_fields(event))
    except (TypeError, ValueError, RecursionError) as error:
        raise Unsound(f"it cannot be written as JSON: {error}") from None
    if len(text) > MOST_EVENT_CHARACTERS:
        raise Unsound(f"the event is longer than the limit of {MOST_EVENT_CHARACTERS:,} characters")
    return text


def append(db: sqlite3.Connection, events: Iterable[Event]) -> int:
    """Within a transaction, add the events that are not there yet, and count them."""
    added = checksums = 0
    try:
        for event in events:
            text = encoded(event)
            checksum = crc32(text.encode())
            row = (event.id, event.sequence, event.kind, event.template, f"{checksum:08x}", text)
            if db.execute("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING", row).rowcount:
                added, checksums = added + 1, checksums + checksum
    finally:
        # Even after an error, in case the caller goes on to commit what came before it.
        if added and db.in_transaction:
            db.execute("UPDATE totals SET events = events + ?, checksums = checksums + ?", (added, checksums))
    return added


def unsealed(rows: Sequence[bytes]) -> tuple[list[bytes], int]:
    """The JSON in rows selected as SEALED, and the sum of their checksums."""
    try:
        texts = [row[8:] for row in rows]
        checksums = list(map(crc32, texts))
        if b"%08x" * len(rows) % tuple(checksums) == b"".join([row[:8] for row in rows]) and all(texts):
            return texts, sum(checksums)
    except TypeError:
        pass
    raise Damage("an event does not match its checksum")


def decoded(texts: Sequence[bytes]) -> list[Event]:
    """Many at a time, which is about twice as quick as one by one."""
    try:
        return [Event._make((_DEFAULTS | fields).values()) for fields in json.loads(b"[%b]" % b",".join(texts))]
    except TypeError:
        raise UnknownField("an event has a field that this one does not know") from None
