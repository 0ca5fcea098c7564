"""Look for damage in every page, index and event of a store."""

import sqlite3

from quizapp.store.errors import Damage
from quizapp.store.schema import KEYS, SEALED, TABLES, Totals, totals_of, unsealed

_ROWS_AT_ONCE = 1000
_CACHE_KIB = 16_000


def verify_pages(db: sqlite3.Connection, file_size: int | None) -> None:
    """All that SQLite itself can vouch for, in any format."""
    [(page_size,)] = db.execute("PRAGMA page_size")
    # SQLite would read the missing end of a page as zeros, and find nothing wrong.
    if file_size and file_size % page_size:
        raise Damage("it has been cut short")
    db.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    # quick_check would not compare the indexes with the table.
    [(finding,)] = db.execute("PRAGMA integrity_check(1)")
    if finding != "ok":
        raise Damage(finding.splitlines()[-1])


def verify_events(db: sqlite3.Connection) -> None:
    """Within a transaction. Each query does much at once, so that this hardly holds up another thread."""
    if not {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master").fetchall()}.issuperset(TABLES):
        raise Damage("its tables have been changed")
    stated, events, checksums = totals_of(db), 0, 0
    batch = f"SELECT CAST(group_concat({SEALED}, char(10)) AS BLOB) FROM log WHERE row BETWEEN ? AND ?"
    while rows := db.execute(batch, (events + 1, events + _ROWS_AT_ONCE)).fetchone()[0]:
        texts, total = unsealed(rows.split(b"\n"))
        events, checksums = events + len(texts), checksums + total
    [(count,)] = db.execute("SELECT count(*) FROM log")
    compare(stated, Totals(events, checksums))
    compare(stated, Totals(count, checksums))
    differs = " OR ".join(f"{key} IS NOT json_extract(event, '$.{key}')" for key in KEYS)
    for (row,) in db.execute(f"SELECT row FROM log WHERE {differs} LIMIT 1").fetchall():
        raise Damage(f"row {row} does not match its event")


def compare(stated: Totals, found: Totals) -> None:
    if stated.events != found.events:
        raise Damage(f"it should hold {stated.events:,} events, and {found.events:,} were found")
    if stated != found:
        raise Damage("its events do not match their total checksum")
