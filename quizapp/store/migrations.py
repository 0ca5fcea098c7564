"""Bring a store of an earlier format up to date.

To add a format: raise FORMAT_VERSION, add its step to MIGRATIONS, and add a folder of fixtures under tests/store.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from quizapp.core.learning.events import Event
from quizapp.store import schema
from quizapp.store.errors import Damage
from quizapp.store.validation import Unsound

_FORMAT_1_FIELDS = (
    *("kind", "id", "sequence", "at", "mode", "topic", "chapter", "check", "place", "question", "template", "code"),
    *("values", "retry", "hints", "ask", "typed", "verdict", "trap", "seconds", "decides", "closes", "details"),
)
FORMAT_1_COLUMNS = ", ".join(f"[{name}]" for name in _FORMAT_1_FIELDS)


def format_1_event(row: Sequence[Any]) -> Event:
    """Raises Unsound if the row cannot be read. The event has yet to be validated."""
    fields = dict(zip(_FORMAT_1_FIELDS, row, strict=True))
    for flag in ("retry", "decides", "closes"):
        fields[flag] = {0: False, 1: True}.get(fields[flag])
    try:
        fields["details"] = None if fields["details"] is None else json.loads(fields["details"])
    except (TypeError, ValueError, RecursionError):
        raise Unsound("`details`: it is not JSON") from None
    return Event(**fields)


def format_1_events(db: sqlite3.Connection, table: str = "events") -> Iterator[Event]:
    """No cursor is left half read, since that would keep the file open, and Windows could not then move it."""
    query, last = f"SELECT row, {FORMAT_1_COLUMNS} FROM {table} WHERE row > ? ORDER BY row LIMIT 500", 0
    while rows := db.execute(query, (last,)).fetchall():
        for row, *fields in rows:
            if row != last + 1:
                raise Damage(f"row {last + 1} is missing")
            last = row
            yield format_1_event(fields)


def _from_format_1(db: sqlite3.Connection) -> None:
    """`events` becomes a view, so a 0.1.0 window that is still open can read it, and is refused when it writes."""
    db.execute("ALTER TABLE events RENAME TO format_1")
    schema.create(db)
    try:
        schema.append(db, format_1_events(db, "format_1"))
    except Unsound as error:
        raise Damage(f"an event cannot be read: {error}") from None
    db.execute("DROP TABLE format_1")


MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _from_format_1}


def migrate(db: sqlite3.Connection) -> None:
    """Within one transaction, so that a kill leaves the old format or the new. Each step sets `user_version`."""
    while (version := schema.version_of(db)) < schema.FORMAT_VERSION:
        MIGRATIONS[version](db)
