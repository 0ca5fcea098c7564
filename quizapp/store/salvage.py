"""Read the sound events out of a store of any format, however damaged, without changing a byte of it."""

import json
import mmap
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from quizapp.core.learning.events import Event
from quizapp.store import schema
from quizapp.store.database import check_version, journal_of, signature_with_journal
from quizapp.store.errors import Damage, StoreError, TooNew, explained
from quizapp.store.integrity import verify_events, verify_pages
from quizapp.store.migrations import FORMAT_1_COLUMNS, format_1_event, format_1_events
from quizapp.store.validation import Unsound, validate

_COPY_TRIES = 5
_SMALLEST_ROW_BYTES = 50
# SQLite writes a row's values end to end, so a checksum and its event can be found with no table to lead to them.
_SEALED_EVENT = re.compile(rb'([0-9a-f]{8})(?=(\{"kind":"[ -~]*))')
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, Damage, Unsound, MemoryError)


class Salvage:
    """`damage` says what is wrong with the file, if anything is. `claimed` is how many events it says it has."""

    def __init__(self, original: Path, copy: Path, db: sqlite3.Connection) -> None:
        self._original, self._copy, self._db = original, copy, db
        self.damage: str | None = None
        # Without this, SQLite reads nothing of a file that has been cut short.
        self._rows("PRAGMA writable_schema = ON")
        # Format 2 shows its events through a view of that name, which would go round the checksums.
        self._is_format_1 = bool(self._rows("SELECT 1 FROM sqlite_master WHERE name = 'events' AND type = 'table'"))
        stated = self._rows("SELECT count(*) FROM events" if self._is_format_1 else "SELECT events FROM totals")
        self.claimed: int = stated[0][0] if stated and isinstance(stated[0][0], int) else 0
        try:
            self._verify()
        except (Damage, Unsound) as error:
            self.damage = str(error)

    def events(self) -> Iterator[Event]:
        """One may come more than once."""
        if self._is_format_1:
            for row in self._each_row(FORMAT_1_COLUMNS, "events"):
                with suppress(Unsound):
                    validate(event := format_1_event(row))
                    yield event
            return
        rows = (row for (row,) in self._each_row(schema.SEALED, "log"))
        for row in chain(rows, self._scanned() if self.damage else ()):
            try:
                yield from schema.decoded(schema.unsealed([row])[0])
            except Damage:
                continue
            except schema.UnknownField as unknown:
                raise TooNew(self._original, str(unknown)) from None

    def _verify(self) -> None:
        with explained(f"Cannot read {self._original}"):
            check_version(self._db, self._original)
            verify_pages(self._db, self._copy.stat().st_size)
            if self._is_format_1:
                for event in format_1_events(self._db):
                    validate(event)
            else:
                verify_events(self._db)

    def _rows(self, query: str, *arguments: object) -> list[Any]:
        with suppress(*_UNREADABLE):
            return self._db.execute(query, arguments).fetchall()
        return []

    def _each_row(self, columns: str, table: str) -> Iterable[Any]:
        query = f"SELECT {columns} FROM {table}"
        if not self.damage:
            return self._db.execute(f"{query} ORDER BY row")
        if not self._rows("SELECT 1 FROM sqlite_master WHERE name = ?", table):
            return ()
        # One at a time, so that a bad page costs only its own rows.
        numbers = range(1, self._copy.stat().st_size // _SMALLEST_ROW_BYTES)
        return (row for number in numbers for row in self._rows(f"{query} WHERE row = ?", number))

    def _scanned(self) -> Iterator[bytes]:
        if not self._copy.stat().st_size:
            return
        decoder = json.JSONDecoder()
        with self._copy.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            at = 0
            while found := _SEALED_EVENT.search(content, at):
                checksum, text, at = found[1], found[2], found.end()
                with suppress(ValueError, RecursionError):
                    yield checksum + text[: decoder.raw_decode(text.decode())[1]]


@contextmanager
def salvaging(path: Path) -> Iterator[Salvage]:
    """SQLite would roll an interrupted write back into the file that it opens, so it is given a copy."""
    with ExitStack() as stack:
        copy = (
            Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="quizapp-", ignore_cleanup_errors=True)))
            / "copy"
        )
        with explained(f"Cannot read {path}"):
            _copy_with_journal(path, copy)
        db = stack.enter_context(closing(sqlite3.connect(copy, isolation_level=None)))
        yield Salvage(path, copy, db)


def _copy_with_journal(path: Path, copy: Path) -> None:
    for _ in range(_COPY_TRIES):
        before = signature_with_journal(path)
        shutil.copyfile(path, copy)
        journal_of(copy).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copyfile(journal_of(path), journal_of(copy))
        if signature_with_journal(path) == before:
            return
    raise StoreError(f"Cannot read {path}: another window keeps writing to it.")
