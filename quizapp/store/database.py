"""The store's file: making it, opening it, upgrading it, verifying it and backing it up."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from quizapp import cache
from quizapp.store import schema
from quizapp.store.backups import Backups
from quizapp.store.errors import Damage, Damaged, StoreError, TooNew, explained
from quizapp.store.files import publish, sync_folder
from quizapp.store.integrity import verify_events, verify_pages
from quizapp.store.migrations import migrate

FILE_NAME = "progress.sqlite3"
_DAMAGED = "damaged"


class BackupFailed(StoreError):
    """The store is sound, but could not be copied."""


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def signature_with_journal(path: Path) -> str:
    return str([cache.signature(each.stat()) for each in (path, journal_of(path)) if each.exists()])


def check_version(db: sqlite3.Connection, path: Path) -> int:
    version = schema.version_of(db)
    if version > schema.FORMAT_VERSION:
        raise TooNew(path, f"format {version}; this one reads {schema.FORMAT_VERSION}")
    return version


class Database:
    """The file is made by the first write, so looking at an empty history leaves nothing behind."""

    def __init__(self, folder: Path, today: Callable[[], date] = date.today) -> None:
        self.path, self.backups, self._today = folder / FILE_NAME, Backups(folder), today
        # While this exists the store is being made, so an empty one is not a damaged one.
        self._unfinished = folder / ".creating"
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        self.damage_found = False

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def signature(self) -> tuple[int, ...]:
        return cache.signature(self.path.stat()) if self.path.exists() else ()

    def set_aside(self) -> Path:
        """Move the store out of the way, under a name that nothing else has."""
        self.close()
        folder = self.path.with_name(_DAMAGED)
        names = (folder / f"progress-{self._today()}-{number}.sqlite3" for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            folder.mkdir(exist_ok=True)
            self.path.rename(aside)
            with suppress(FileNotFoundError):
                journal_of(self.path).rename(journal_of(aside))
        except OSError as error:
            raise StoreError(
                f"{self.path} could not be set aside: {error.strerror}. Close every quizapp window, and try again."
            ) from None
        sync_folder(folder)
        return aside

    def set_aside_stores(self) -> list[Path]:
        return sorted(self.path.with_name(_DAMAGED).glob("*.sqlite3"))

    @contextmanager
    def transaction(self, writing: bool) -> Iterator[None]:
        """All or nothing, with an unchanging view. Other windows wait to write until it ends."""
        failure = "Nothing was saved to" if writing else "Cannot read"
        with self._explained(failure):
            db = self._connect(create=writing)
        if db is None or db.in_transaction:
            yield
            return
        try:
            with self._explained(failure):
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                # A newer quizapp may have upgraded it since it was opened.
                check_version(db, self.path)
            yield  # An error of the caller's own is not blamed on the store.
            with self._explained(failure):
                db.execute("COMMIT")
        finally:
            with self._explained(failure):
                db.rollback()

    def verify(self, back_up: bool = False) -> None:
        """Read the whole file, and copy it only if it is sound. Once the store is open, any thread may call this."""
        with self._explained("Cannot read"), self._afresh() as db:
            if db is None:
                return
            db.execute("BEGIN")
            with db:
                check_version(db, self.path)
                verify_pages(db, self.path.stat().st_size if self.path.exists() else None)
                verify_events(db)
                newest = self._copy(db) if back_up else None
        if newest:
            self.backups.thin_out(newest)

    def _copy(self, db: sqlite3.Connection) -> Path:
        try:
            with explained(f"No backup was made in {self.backups.folder}"):
                return self.backups.add(db, self._today())
        except StoreError as error:
            raise BackupFailed(str(error)) from None

    @contextmanager
    def _afresh(self) -> Iterator[sqlite3.Connection | None]:
        """A new connection has no pages in memory to hide damage. A deleted file is left only in the old one."""
        if self.path.exists():
            with closing(schema.connect(self.path)) as db:
                yield db
        else:
            yield self._db

    @contextmanager
    def _explained(self, failure: str) -> Iterator[None]:
        try:
            with explained(f"{failure} {self.path}"):
                yield
        except schema.UnknownField as unknown:
            raise TooNew(self.path, str(unknown)) from None
        except Damage as damage:
            self.damage_found = True
            backups = self.backups.fullest_first()
            also = (
                f"and in the backups, of which the fullest is {backups[0].path}"
                if backups
                else "(there is no backup; import an export afterwards if you have one)"
            )
            raise Damaged(
                f"The progress store {self.path} is damaged ({damage}). It has been left untouched. "
                f"Run `quizapp restore` to set it aside and recover every sound event in it {also}."
            ) from None

    def _connect(self, create: bool) -> sqlite3.Connection | None:
        if self._db and not self._db.in_transaction and self.path.exists() and self.path.stat().st_ino != self._inode:
            # Replaced, as by a restore. The old connection would take the new store's journal for its own.
            self.close()
        if self._db is None and (create or self.path.exists()):
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._unfinished.touch()
                for folder in self.path.parents[:3]:
                    sync_folder(folder)
            db = schema.connect(self.path)
            try:
                self._inode = self.path.stat().st_ino
                self._prepare(db)
            except BaseException:
                db.close()
                raise
            self._db = db
        return self._db

    def _prepare(self, db: sqlite3.Connection) -> None:
        if self._unfinished.exists():
            db.execute("BEGIN IMMEDIATE")
            with db:
                if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
                    schema.create(db)
            self._unfinished.unlink(missing_ok=True)
        if check_version(db, self.path) < schema.FORMAT_VERSION:
            with self._explained("Nothing was changed, but it was not possible to upgrade"):
                self._upgrade(db)

    def _upgrade(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            version = check_version(db, self.path)
            if version == schema.FORMAT_VERSION:
                return  # Another window got there first.
            verify_pages(db, self.path.stat().st_size)
            # SQLite copies only from a connection that is not writing.
            with closing(schema.connect(self.path)) as reader, self.backups.draft_of(reader) as draft:
                migrate(db)
                # The copy is known to be sound only now, and is in place before anything is committed.
                publish(draft, self.backups.path_for(self._today(), schema.totals_of(db), f"-format-{version}"))
        # This only gives back the old table's space.
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
