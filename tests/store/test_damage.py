"""A store that is damaged or too new is named and left alone, and a backup brings the history back."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from quizapp.core.learning.plan import Plan
from tests.learner import WRONG, take_check, write_chapter


def with_sql(*statements):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            for statement in statements:
                database.execute(statement)

    return change


def with_bytes(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


HARMS = {
    "empty": with_bytes(lambda _: b""),
    "text": with_bytes(lambda _: b"Dear diary\n" * 500),
    "zeros": with_bytes(lambda old: bytes(len(old))),
    "a page short": with_bytes(lambda old: old[:-4096]),
    "a byte short": with_bytes(lambda old: old[:-1]),
    "a page wiped": with_bytes(lambda old: old[:4096] + bytes(4096) + old[8192:]),
    "another program's": with_sql("PRAGMA application_id = 7"),
    "a changed digit": with_bytes(lambda old: old.replace(b'"sequence":1', b'"sequence":2', 1)),
    "garbled plan": with_bytes(lambda old: old.replace(b'"minutes"', b'"minuxes"')),
    "no table": with_sql("DROP TABLE log"),
    "newer": with_sql("PRAGMA user_version = 3"),
}
COMMANDS = ["learn a", "practice", "review", "mock", "sprint", "plan --date 3w", "plan --clear", "stats --json"]


@pytest.fixture(autouse=True)
def history(bank, launch):
    write_chapter(bank, "a")
    launch().set_plan(Plan(date(2027, 4, 1), 30, "everything"))
    take_check(launch(), "a", misses=1)
    launch.close()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("harm", HARMS)
def test_every_command_names_it_and_changes_nothing(command, store, tmp_path, harm):
    export = tmp_path / "history.jsonl"
    command("export", export)
    HARMS[harm](store)
    before = contents(tmp_path)
    for arguments in [*map(str.split, COMMANDS), ["export", export], ["import", export]]:
        result = command(*arguments, typing=["1"])
        assert (result.code, result.out) == (1, "")
        assert f"{store} {'was written by a newer' if harm == 'newer' else 'is damaged'}" in result.err
        assert contents(tmp_path) == before


def test_scribbles_anywhere_never_end_in_a_traceback_or_change_the_file(command, store, tmp_path):
    whole, rng, refused = store.read_bytes(), Random(1), 0
    used = [at for at, byte in enumerate(whole[:-8]) if byte]
    for number in range(30):
        at = rng.choice(used)
        scribbled = whole[:at] + bytes(rng.choices(b"x7\x00\xff", k=1)) * 2 + whole[at + 2 :]
        store.write_bytes(scribbled)
        for arguments in (["stats"], ["export", tmp_path / f"{number}"], ["export", "--csv", tmp_path / f"{number}c"]):
            result = command(*arguments)
            assert result.code == 0 or str(store) in result.err
            refused += result.code
        assert store.read_bytes() == scribbled
    assert refused


def test_following_the_message_restores_the_history(command, store):
    figures = command("stats", "--json").out
    HARMS["zeros"](store)
    backup = re.search(r"the fullest is (.+)\.$", command("stats").err)[1]
    store.rename(store.with_name("damaged"))
    shutil.copy(backup, store)
    assert command("stats", "--json").out == figures
    command("practice", typing=[WRONG])
    assert json.loads(command("stats", "--json").out)["attempts"] == 6


def test_with_no_backup_the_message_does_not_promise_one(command, store):
    shutil.rmtree(store.with_name("backups"))
    HARMS["zeros"](store)
    assert "there is no backup" in command("stats").err


def test_a_store_that_has_gone_is_not_taken_for_a_new_learner(command, store):
    [backup] = store.with_name("backups").iterdir()
    store.unlink()
    assert str(backup) in command("stats").err


def test_an_older_backup_is_not_masked_by_the_cache(command, store, clock):
    [backup] = store.with_name("backups").iterdir()
    clock.advance(days=1)
    command("practice", typing=[WRONG])
    shutil.copy(backup, store)
    assert json.loads(command("stats", "--json").out)["attempts"] == 5


def test_backups_keep_five_days_and_a_fresh_start_cannot_push_out_the_fullest(command, store, clock):
    [fullest] = store.with_name("backups").iterdir()
    store.unlink()
    for _ in range(7):
        clock.advance(days=1)
        command("plan", "--clear")
    names = sorted(path.name.rpartition("-")[0] for path in fullest.parent.iterdir())
    assert names == ["progress-2027-03-01-12", *(f"progress-2027-03-0{day}-{day - 1}" for day in range(4, 9))]


@pytest.mark.parametrize("statement", ["DELETE FROM log", "UPDATE log SET kind = 'hint'"])
def test_the_log_is_append_only(store, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        with_sql(statement)(store)
