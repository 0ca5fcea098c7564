"""From format 1 to format 2, in place. test_formats.py shows that nothing changes on the way."""

import sqlite3
from contextlib import closing

import pytest

from quizapp.store.migrations import FORMAT_1_COLUMNS
from tests import child
from tests.store.stores import (
    behind_triggers,
    contents,
    in_root_page,
    insert_as_0_1_0,
    many_events,
    replacing,
    stored_events,
    write_format_1,
)

HARMS = {
    "a changed kind": replacing(b"gave_up", b"gave_uq"),
    "a changed verdict": replacing(b"wrong", b"wronf", 1),
    "a changed date": replacing(b"2027-03-02", b"2027-13-02", 1),
    "changed details": replacing(b'"minutes"', b'"minuxes"'),
    "a changed flag": behind_triggers("UPDATE events SET decides = 3 WHERE row = 3"),
    "a lost row": behind_triggers("DELETE FROM events WHERE row = 3"),
    "a changed index": in_root_page("deals", lambda page: page.replace(b"a-1", b"a-0")),
}


def rows_of(path):
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute(f"SELECT row, {FORMAT_1_COLUMNS} FROM events ORDER BY row").fetchall()
        [(version,)] = database.execute("PRAGMA user_version")
    return version, [(*row[:-1], row[-1] and row[-1].replace(" ", "")) for row in rows]


def test_it_is_backed_up_first_and_that_copy_is_kept_for_good(command, store, clock):
    _, rows = rows_of(write_format_1(store.parent))
    assert command("stats").err == ""
    [backup] = store.with_name("backups").iterdir()
    assert (rows_of(backup), rows_of(store)) == ((1, rows), (2, rows))
    for _ in range(7):
        clock.advance(days=1)
        command("plan", "--clear")
    assert backup.exists()


def test_with_no_room_for_the_backup_nothing_is_changed(command, store):
    before = write_format_1(store.parent).read_bytes()
    store.with_name("backups").touch()
    result = command("stats")
    assert (result.code, "a file is in the way" in result.err, store.read_bytes()) == (1, True, before)


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_store_is_neither_migrated_nor_backed_up_but_can_be_restored(command, store, harm):
    HARMS[harm](write_format_1(store.parent))
    before = contents(store.parent)
    assert f"{store} is damaged" in command("stats").err
    assert contents(store.parent) == before
    assert command("restore").code == 0
    assert len(stored_events(store.parent)) == (29 if harm == "a changed index" else 28)


def test_a_window_of_0_1_0_keeps_what_it_wrote_before_and_is_refused_after(command, store):
    before, after = many_events(2)
    with closing(sqlite3.connect(write_format_1(store.parent))) as window:
        insert_as_0_1_0(window, [before])
        with child.start("stats") as upgrading:
            window.commit()
            assert upgrading.communicate(timeout=child.PATIENCE)[1] == b""
        assert window.execute("SELECT row, id FROM events ORDER BY row DESC LIMIT 1").fetchall() == [(30, before.id)]
        with pytest.raises(sqlite3.OperationalError):
            insert_as_0_1_0(window, [after])
    assert stored_events(store.parent)[29:] == [before]


@pytest.mark.slow
def test_windows_that_start_at_once_migrate_it_once(store):
    write_format_1(store.parent, many_events(5000))
    windows = [child.start("stats") for _ in range(3)]
    assert [window.communicate(timeout=child.PATIENCE)[1] for window in windows] == [b""] * 3
    assert (len(stored_events(store.parent)), len(contents(store.with_name("backups")))) == (5029, 1)
