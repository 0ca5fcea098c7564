"""A store that is damaged or too new is named and left alone, and never replaces a good copy."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from quizapp.core.learning.events import Event
from quizapp.core.learning.plan import Interview, Plan
from quizapp.store import schema
from quizapp.store.errors import Damaged, TooNew
from quizapp.study.coach import save_plan
from tests.learner import WRONG, take_check, write_chapter
from tests.store.stores import (
    PAGE,
    behind_triggers,
    contents,
    in_root_page,
    replacing,
    stored_events,
    with_bytes,
    with_sql,
)

# SQLite opens each of these, and its quick check finds nothing wrong.
QUIET_HARMS = {
    "a changed digit": replacing(b'"typed":"-777"', b'"typed":"-778"'),
    "a changed kind": replacing(b"learned", b"learneq"),
    "a changed plan": replacing(b'"minutes":30', b'"minutes":38'),
    "a changed column": behind_triggers("UPDATE log SET template = 'b-1' WHERE row = 2"),
    "a lost row": behind_triggers("DELETE FROM log WHERE row = 3"),
    "a lost last row": behind_triggers("DELETE FROM log WHERE row = 12"),
    "a row in place of another": behind_triggers(
        "UPDATE log SET (checksum, event) = (SELECT checksum, event FROM log WHERE row = 1) WHERE row = 2"
    ),
    "a changed index": in_root_page("log_deals", lambda page: page.replace(b"a-1", b"a-0")),
    "a changed definition": replacing(b"'$.typed'", b"'$.typeq'"),
    "changed totals": with_sql("UPDATE totals SET checksums = checksums + 1"),
}
HARMS = {
    "empty": with_bytes(lambda _: b""),
    "text": with_bytes(lambda _: b"Dear diary\n" * 500),
    "zeros": with_bytes(lambda old: bytes(len(old))),
    "a page short": with_bytes(lambda old: old[:-PAGE]),
    "a byte short": with_bytes(lambda old: old[:-1]),
    "a page wiped": with_bytes(lambda old: old[:PAGE] + bytes(PAGE) + old[2 * PAGE :]),
    "another program's": with_sql("PRAGMA application_id = 7"),
    "no table": with_sql("DROP TABLE log"),
    "no totals": with_sql("DELETE FROM totals"),
    "taken for format 1": with_sql("PRAGMA user_version = 1"),
    **QUIET_HARMS,
}
COMMANDS = ["learn a", "practice", "review", "mock", "sprint", "plan --date 3w", "plan --clear", "stats --json"]


@pytest.fixture(autouse=True)
def history(bank, launch):
    write_chapter(bank, "a")
    save_plan(launch(), Plan(30).with_interview(Interview(date(2027, 4, 1), "everything")))
    take_check(launch(), "a", misses=1)
    launch.close()


@pytest.mark.parametrize("harm", HARMS)
def test_every_command_names_it_and_changes_nothing(command, store, tmp_path, harm):
    export = tmp_path / "history.jsonl"
    command("export", export)
    HARMS[harm](store)
    before = contents(tmp_path)
    for arguments in [*map(str.split, COMMANDS), ["export", export], ["import", export]]:
        result = command(*arguments, typing=["1"])
        assert (result.code, result.out) == (1, "")
        assert f"{store} is damaged" in result.err
        assert contents(tmp_path) == before


@pytest.mark.parametrize("harm", HARMS)
def test_following_the_message_restores_the_history_and_keeps_the_damaged_file(command, store, harm):
    events, figures = stored_events(store.parent), command("stats", "--json").out
    HARMS[harm](store)
    damaged = store.read_bytes()
    restored = command(*re.search(r"Run `quizapp (.+?)`", command("stats").err)[1].split())
    assert (restored.code, restored.err) == (0, "")
    assert (stored_events(store.parent), command("stats", "--json")[1:]) == (events, (figures, ""))
    assert list(contents(store.with_name("damaged")).values()) == [damaged]


@pytest.mark.parametrize("harm", QUIET_HARMS)
@pytest.mark.parametrize("arguments", [["practice"], ["export", "export"], ["export", "--csv", "sheet"]], ids=" ".join)
def test_damage_that_leaves_the_size_and_times_alone_gets_into_no_copy(
    command, store, tmp_path, monkeypatch, harm, arguments
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("quizapp.cache.signature", lambda _: (1,))
    command("export", "export"), command("export", "--csv", "sheet")

    def copies():
        return contents(store.with_name("backups")), [(tmp_path / name).read_bytes() for name in ("export", "sheet")]

    before = copies()
    QUIET_HARMS[harm](store)
    assert f"{store} is damaged" in command(*arguments, typing=[WRONG]).err
    assert copies() == before
    assert f"{store} is damaged" in command("stats").err


def test_damage_under_an_open_window_gets_into_no_backup(launch, store):
    study = launch()
    save_plan(study, None)
    before = contents(store.with_name("backups"))
    QUIET_HARMS["a changed digit"](store)
    with pytest.raises(Damaged):
        study.history.close()
    assert contents(store.with_name("backups")) == before


def test_a_scribble_anywhere_is_refused_or_harmless_and_restoring_mends_it(command, store, tmp_path):
    whole, events, rng, refused = store.read_bytes(), stored_events(store.parent), Random(1), 0
    command("export", tmp_path / "sound")
    used = [at for at, byte in enumerate(whole) if byte]
    for number in range(60):
        at = rng.choice(used)
        scribbled = whole[:at] + bytes([rng.choice([0, 255, whole[at] ^ 1])]) + whole[at + 1 :]
        store.write_bytes(scribbled)
        result = command("export", tmp_path / str(number))
        assert store.read_bytes() == scribbled
        if result.code:
            refused += 1
            assert f"{store} is damaged" in result.err
            assert command("restore").code == 0
            assert stored_events(store.parent) == events
            shutil.rmtree(store.with_name("damaged"))
        else:
            assert (tmp_path / str(number)).read_bytes() == (tmp_path / "sound").read_bytes()
    assert refused > 30


def test_with_no_backup_the_message_does_not_promise_one(command, store):
    for backup in store.with_name("backups").iterdir():
        backup.unlink()
    HARMS["zeros"](store)
    assert "there is no backup" in command("stats").err


def test_a_newer_store_is_named_and_left_alone_even_by_restore(command, store, tmp_path):
    with_sql("PRAGMA user_version = 3")(store)
    before = contents(tmp_path)
    for arguments in [*map(str.split, COMMANDS), ["restore"]]:
        result = command(*arguments, typing=["1"])
        assert (result.code, f"{store} was written by a newer" in result.err) == (1, True)
    assert contents(tmp_path) == before


def test_a_store_that_a_newer_version_upgrades_is_no_longer_written_to(launch, store):
    study = launch()
    with_sql("PRAGMA user_version = 3")(store)
    with pytest.raises(TooNew):
        save_plan(study, None)


def test_a_field_from_a_newer_version_is_not_called_damage(command, store, monkeypatch):
    with monkeypatch.context() as patch, closing(sqlite3.connect(store)) as database, database:
        patch.setattr(schema, "encoded", lambda event: json.dumps({**schema.stated_fields(event), "colour": "red"}))
        schema.append(database, [Event("plan", "new", 2**60, "2027-03-01T18:00:00+01:00")])
    assert "was written by a newer" in command("stats").err


@pytest.mark.parametrize("statement", ["DELETE FROM log", "UPDATE log SET kind = 'hint'"])
def test_the_log_is_append_only(store, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        with_sql(statement)(store)


def test_commits_are_durable(launch):
    """3 is EXTRA. progress/README.md gives the reasons."""
    database = launch().history.log._db
    settings = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]
    assert settings == [3, 1]
