"""The attempt log: events that are only ever added to, and the questions that are asked of them."""

import os
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from quizapp.core.learning.events import Event
from quizapp.store import schema
from quizapp.store.database import FILE_NAME, Database
from quizapp.store.errors import Damage, StoreError
from quizapp.store.integrity import compare
from quizapp.store.schema import SEALED, Totals
from quizapp.store.validation import Unsound

__all__ = ["FILE_NAME", "Log", "StoreError"]
_ROWS_AT_ONCE = 200


class Log(Database):
    """Every event that is read is held to its checksum."""

    def append(self, events: Iterable[Event]) -> int:
        """Within a transaction, add the events that are not there yet, and count them."""
        assert self._db and self._db.in_transaction
        try:
            with self._explained("Nothing was saved to"):
                return schema.append(self._db, events)
        except Unsound as error:
            raise StoreError(f"Nothing was saved, because the event is not sound: {error}.") from None

    def totals(self) -> Totals:
        with self._explained("Cannot read"):
            db = self._connect(create=False)
            return schema.totals_of(db) if db else Totals()

    def in_order(self) -> Iterator[Event]:
        """Every event, a few at a time. A lost one is noticed at the end."""
        return self._the_rest(Totals(), "ORDER BY sequence, id")

    def added_since(self, known: Totals) -> Iterator[Event]:
        """In order. Only for totals that the log `grew_from`."""
        return self._the_rest(known, "NOT INDEXED WHERE row > ? ORDER BY sequence, id", known.events)

    def grew_from(self, known: Totals, newest: tuple[int, str]) -> bool:
        """Whether the log is the one with those totals, plus events that all come after `newest`."""
        events, checksums = known
        batches = self._batches(f"SELECT sequence, id, {SEALED} FROM log WHERE row > ?", known.events)
        with self._explained("Cannot read"), closing(batches):
            for rows in batches:
                events, checksums = events + len(rows), checksums + schema.unsealed([row[2] for row in rows])[1]
                if not all(type(row[0]) is int and (row[0], str(row[1])) > newest for row in rows):
                    return False
        return self.totals() == (events, checksums)

    def find(self, event_id: str) -> Event | None:
        return next(iter(self._events("WHERE id = ?", event_id)), None)

    def holds(self, event_id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM log WHERE id = ?", event_id))

    def made_at(self, sequence: int) -> list[Event]:
        return self._events("WHERE sequence = ?", sequence)

    def deals_of(self, template: str) -> list[Event]:
        """Oldest first."""
        return self._events("WHERE kind = 'dealt' AND template = ? ORDER BY sequence", template)

    def values_dealt(self, template: str) -> list[str]:
        return [dealt.values or "" for dealt in self.deals_of(template)]

    def misses(self, most: int) -> list[Event]:
        """The latest miss of each recently missed question, newest first."""
        condition = (
            "WHERE kind = 'gave_up' OR (kind != 'card' AND json_extract(event, '$.verdict') = 'wrong') "
            "ORDER BY sequence DESC LIMIT ?"
        )
        return list({event.question: event for event in self._events(condition, most)}.values())

    def story_of(self, event: Event) -> list[Event]:
        """Every event of one question, from its deal."""
        same = "template = ?1 AND json_extract(event, '$.question') = ?2"
        deal = f"SELECT sequence FROM log WHERE kind = 'dealt' AND {same}"
        return self._events(
            f"WHERE sequence >= ({deal}) AND {same} ORDER BY sequence, id", event.template, event.question
        )

    def merged_as(self, path: Path) -> str | None:
        """The signature that a file had when it was last merged in."""
        rows = self._rows("SELECT signature FROM merged WHERE path = ?", os.fsencode(path))
        return rows[0][0] if rows else None

    def note_merged(self, path: Path, signature: str) -> None:
        """Within the transaction that merged it."""
        assert self._db
        with self._explained("Nothing was saved to"):
            self._db.execute("INSERT OR REPLACE INTO merged VALUES (?, ?)", (os.fsencode(path), signature))

    def _batches(self, query: str, *arguments: object) -> Generator[list[Any], None, None]:
        with self._explained("Cannot read"):
            if db := self._connect(create=False):
                cursor = db.execute(query, arguments)
                try:
                    while rows := cursor.fetchmany(_ROWS_AT_ONCE):
                        yield rows
                finally:
                    # Half read, it would go on holding the file. This raises if its database has been closed.
                    with suppress(sqlite3.ProgrammingError):
                        cursor.close()

    def _rows(self, query: str, *arguments: object) -> list[Any]:
        return [row for rows in self._batches(query, *arguments) for row in rows]

    def _events(self, condition: str, *arguments: object) -> list[Event]:
        rows = self._rows(f"SELECT CAST(id AS BLOB), {SEALED} FROM log {condition}", *arguments)
        with self._explained("Cannot read"):
            events = schema.decoded(schema.unsealed([sealed for _, sealed in rows])[0])
            # A checksum still holds for a whole event in the wrong row.
            if [event.id.encode() for event in events] != [name for name, _ in rows]:
                raise Damage("an event is in another's place")
        return events

    def _the_rest(self, known: Totals, condition: str, *arguments: object) -> Iterator[Event]:
        batches = self._batches(f"SELECT {SEALED} FROM log {condition}", *arguments)
        with self._explained("Cannot read"), closing(batches):
            stated, (events, checksums) = self.totals(), known
            for rows in batches:
                texts, total = schema.unsealed([row for (row,) in rows])
                events, checksums = events + len(texts), checksums + total
                yield from schema.decoded(texts)
            # Outside a transaction, another window may have added to the log before the reading began.
            if events <= stated.events or events > self.totals().events:
                compare(stated, Totals(events, checksums))
