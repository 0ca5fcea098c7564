"""The attempt log: one SQLite table that is only ever added to."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event

FILE_NAME = "progress.sqlite3"
FORMAT_VERSION = 1
_APPLICATION_ID = 0x5155495A  # "QUIZ"
_WAIT_SECONDS = 30
_SCHEMA = (
    """CREATE TABLE events (
        row INTEGER PRIMARY KEY, kind TEXT NOT NULL, id TEXT NOT NULL UNIQUE, sequence INTEGER NOT NULL,
        at TEXT NOT NULL, mode TEXT, topic TEXT, chapter TEXT, "check" TEXT, place INTEGER, question TEXT,
        template TEXT, code TEXT, "values" TEXT, retry INTEGER NOT NULL, hints INTEGER NOT NULL, ask INTEGER,
        typed TEXT, verdict TEXT, trap TEXT, seconds REAL, decides INTEGER NOT NULL, closes INTEGER NOT NULL,
        details TEXT)""",
    "CREATE INDEX in_order ON events (sequence)",
    "CREATE INDEX deals ON events (template, sequence) WHERE kind = 'dealt'",
    *(
        f"CREATE TRIGGER no_{change} BEFORE {change} ON events BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        for change in ("update", "delete")
    ),
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_COLUMNS = ", ".join(f'"{name}"' for name in Event._fields)
_CAUSES = {
    "FULL": "the disk is full",
    "READONLY": "it is read-only, or was moved while the app was open",
    "CANTOPEN": "it cannot be opened, or its folder is read-only",
    "IOERR": "the disk reported an error, and may be full",
    "BUSY": f"another window has been holding it for {_WAIT_SECONDS} seconds",
}


class StoreError(QuizError):
    pass


class Log:
    """The file is made by the first write, so looking at an empty history leaves nothing behind."""

    def __init__(self, folder: Path) -> None:
        self.path, self.backups = folder / FILE_NAME, folder / "backups"
        # While this exists the store is being made, so an empty one is not a damaged one.
        self._unfinished = folder / ".creating"
        self._db: sqlite3.Connection | None = None

    def newest_backup(self) -> Path | None:
        return max(self.backups.glob("progress-*.sqlite3"), key=lambda path: path.stat().st_mtime_ns, default=None)

    def damaged(self, how: object) -> StoreError:
        newest = self.newest_backup()
        advice = (
            f"To restore it, move it elsewhere and copy the newest backup, {newest}, to its name."
            if newest
            else "There is no backup. Move it elsewhere to start afresh, and import an export if you have one."
        )
        return StoreError(f"The progress store {self.path} is damaged ({how}). It has been left untouched. {advice}")

    @contextmanager
    def _explained(self, failure: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorname", "_").split("_")[1]
            if code not in _CAUSES:
                raise self.damaged(error) from None
            raise StoreError(f"{failure} {self.path}: {_CAUSES[code]}.") from None
        except OSError as error:
            cause = "a file is in the way of its folder" if isinstance(error, FileExistsError) else error.strerror
            raise StoreError(f"{failure} {self.path}: {cause}.") from None

    def _connect(self, create: bool) -> sqlite3.Connection | None:
        if self._db is None and (create or self.path.exists()):
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._unfinished.touch()
            db = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
            try:
                db.execute("PRAGMA synchronous = FULL")
                self._prepare(db)
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _prepare(self, db: sqlite3.Connection) -> None:
        if self._unfinished.exists():
            db.execute("BEGIN IMMEDIATE")
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA:
                    db.execute(statement)
            db.execute("COMMIT")
            self._unfinished.unlink(missing_ok=True)
        [version] = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(
                f"The progress store {self.path} was written by a newer quizapp (format {version}; this one reads "
                f"{FORMAT_VERSION}). It has been left untouched. Upgrade quizapp to open it."
            )
        if version < 1 or db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise self.damaged("it is empty, or is not a quizapp store")

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    @contextmanager
    def transaction(self, writing: bool) -> Iterator[None]:
        """All or nothing, with an unchanging view. Other windows wait to write until it ends."""
        with self._explained("Nothing was saved to" if writing else "Cannot read"):
            db = self._connect(create=writing)
            if db is None or db.in_transaction:
                yield
                return
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            with db:
                yield

    def append(self, events: Iterable[Event]) -> int:
        """Within a transaction, add the events that are not there yet, and count them."""
        assert self._db
        rows = ((*event[:-1], json.dumps(event.details) if event.details else None) for event in events)
        marks = ", ".join("?" * len(Event._fields))
        insert = f"INSERT INTO events ({_COLUMNS}) VALUES ({marks}) ON CONFLICT (id) DO NOTHING"
        return self._db.executemany(insert, rows).rowcount

    def _rows(self, query: str, *arguments: object) -> Iterator[Any]:
        with self._explained("Cannot read"):
            if db := self._connect(create=False):
                # Not the cursor itself: if it is left half read, closing it after its database would raise.
                yield from iter(db.execute(query, arguments).fetchone, None)

    def _events(self, condition: str, *arguments: object) -> Iterator[Event]:
        for row in self._rows(f"SELECT {_COLUMNS} FROM events {condition}", *arguments):
            yield Event._make(row if row[-1] is None else (*row[:-1], json.loads(row[-1])))

    def in_order(self) -> Iterator[Event]:
        return self._events("ORDER BY sequence, id")

    def added_after(self, row: int) -> list[Event]:
        return sorted(self._events("WHERE row > ?", row), key=lambda event: (event.sequence, event.id))

    def last_row(self) -> tuple[int, str]:
        return next(iter(list(self._rows("SELECT row, id FROM events ORDER BY row DESC LIMIT 1"))), (0, ""))

    def holds(self, row: int, event_id: str) -> bool:
        return bool(list(self._rows("SELECT 1 FROM events WHERE row = ? AND id = ?", row, event_id)))

    def values_dealt(self, template: str) -> list[str]:
        query = """SELECT "values" FROM events WHERE kind = 'dealt' AND template = ? ORDER BY sequence"""
        return [values for [values] in self._rows(query, template)]

    def misses(self, most: int) -> list[Event]:
        """The latest miss of each recently missed question, newest first."""
        condition = "WHERE verdict = 'wrong' OR kind = 'gave_up' ORDER BY sequence DESC LIMIT ?"
        return list({event.question: event for event in self._events(condition, most)}.values())

    def story_of(self, event: Event) -> list[Event]:
        """Every event of one question, from its deal."""
        deal = "SELECT sequence FROM events WHERE kind = 'dealt' AND template = ? AND question = ?"
        condition = f"WHERE sequence >= ({deal}) AND question = ? ORDER BY sequence, id"
        return list(self._events(condition, event.template, event.question, event.question))

    def verify(self) -> None:
        # SQLite would read the missing end of a page as zeros, and find nothing wrong.
        for [page_size] in list(self._rows("PRAGMA page_size")):
            if self.path.stat().st_size % page_size:
                raise self.damaged("it has been cut short")
        for [finding] in list(self._rows("PRAGMA quick_check(1)")):
            if finding != "ok":
                raise self.damaged(finding.splitlines()[-1])
        # SQLite vouches for its pages, and not for the JSON in them.
        suspects = """SELECT row, kind, details FROM events
            WHERE details IS NOT NULL OR NOT json_valid(coalesce("values", '{}'))"""
        for row, kind, details in list(self._rows(suspects)):
            from quizapp.store.event_schema import are_sound

            if not are_sound(kind, details):
                raise self.damaged(f"the event in row {row} cannot be read")

    def copy_to(self, path: Path) -> None:
        with self._explained("No backup was made of"):
            db = self._connect(create=False)
            assert db
            # VACUUM reads every row, so a damaged store fails here and never becomes a backup.
            db.execute("VACUUM INTO ?", (str(path),))
