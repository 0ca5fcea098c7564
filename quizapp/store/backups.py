"""Automatic copies of the store. One is removed only when a newer one holds every event in it."""

import contextlib
import os
import re
import sqlite3
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from quizapp.store.files import draft_in, publish
from quizapp.store.schema import Totals, totals_of

DAYS_KEPT = 5
_NAME = re.compile(r"progress-(\d{4}-\d\d-\d\d)-(\d+)(?:-([0-9a-f]{8}))?(-format-\d+)?\.sqlite3")


class Backup(NamedTuple):
    """One made by 0.1.0 has no `mark`. Those, and those made before a migration, are kept for good."""

    day: str
    events: int
    mark: str | None
    for_good: bool
    path: Path


def _mark(totals: Totals) -> str:
    return f"{totals.checksums % 2**32:08x}"


def _address(path: Path) -> str:
    """Opened by this, a backup is never written to, or made if it has gone."""
    return f"file:{quote(os.fsencode(path), safe='')}?immutable=1"


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(_address(path), uri=True)


class Backups:
    def __init__(self, store_folder: Path) -> None:
        self.folder = store_folder / "backups"

    def fullest_first(self) -> list[Backup]:
        names = ((_NAME.fullmatch(path.name), path) for path in self.folder.glob("progress-*.sqlite3"))
        found = [
            Backup(name[1], int(name[2]), name[3], bool(name[4] or not name[3]), path) for name, path in names if name
        ]
        return sorted(found, key=lambda backup: (backup.events, backup.day, backup.path), reverse=True)

    def hold(self, totals: Totals) -> bool:
        return not totals.events or any(
            (backup.events, backup.mark) == (totals.events, _mark(totals)) for backup in self.fullest_first()
        )

    def last_ids(self) -> Iterator[tuple[Backup, str]]:
        """The id of the event that each readable backup ends on."""
        for backup in self.fullest_first():
            ids = []
            with contextlib.suppress(sqlite3.Error), contextlib.closing(_read_only(backup.path)) as db:
                ids = db.execute("SELECT id FROM events ORDER BY row DESC LIMIT 1").fetchall()
            yield from ((backup, last) for (last,) in ids)

    def path_for(self, today: date, totals: Totals, ending: str = "") -> Path:
        return self.folder / f"progress-{today}-{totals.events}-{_mark(totals)}{ending}.sqlite3"

    @contextlib.contextmanager
    def draft_of(self, db: sqlite3.Connection) -> Iterator[Path]:
        self.folder.mkdir(exist_ok=True)
        with draft_in(self.folder) as draft:
            with contextlib.closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                db.backup(copy)
            yield draft

    def add(self, db: sqlite3.Connection, today: date) -> Path:
        """Within the transaction in which `db` was verified."""
        path = self.path_for(today, totals_of(db))
        with self.draft_of(db) as draft:
            publish(draft, path)
        return path

    def thin_out(self, newest: Path) -> None:
        """Keep the fullest copy of each of the last few days, and any with an event that the newest lacks."""
        ordinary = [backup for backup in self.fullest_first() if not backup.for_good]
        fullest_by_day = {backup.day: backup.path for backup in reversed(ordinary)}
        kept = {newest, *(fullest_by_day[day] for day in sorted(fullest_by_day)[-DAYS_KEPT:])}
        for backup in ordinary:
            # Another window may be thinning too, and a copy that cannot be read is not ours to judge.
            with contextlib.suppress(sqlite3.Error, OSError):
                if backup.path not in kept and _is_within(backup.path, newest):
                    backup.path.unlink()


def _is_within(older: Path, newer: Path) -> bool:
    with contextlib.closing(_read_only(newer)) as db:
        db.execute("ATTACH ? AS older", (_address(older),))
        return not db.execute("SELECT 1 FROM older.log WHERE id NOT IN (SELECT id FROM main.log) LIMIT 1").fetchall()
