"""Stores to start from, and ways to harm them."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from quizapp.core.learning.events import Event
from quizapp.store.log import Log

FIXTURES = Path(__file__).with_name("fixtures")
FORMAT_1 = FIXTURES / "format-1"
KILLS = int(os.environ.get("QUIZAPP_KILLS", "4"))
PAGE = 4096
_FORMAT_1_FIELDS = Event._fields[: Event._fields.index("details") + 1]


def many_events(count, first=0):
    """Later than any event of the fixtures."""
    answer = Event("answer", mode="practice", template="a-1", code="a-1@1", values='{"n": 1}', ask=1, verdict="wrong")
    for number in range(first, first + count):
        stamp = {"id": f"e{number:031}", "sequence": 1_810_000_000_000_000 + number, "at": "2027-03-01T18:00:00+01:00"}
        yield answer._replace(question=f"q{number}", typed=str(number), **stamp)


def write_store(folder, events):
    with closing(Log(folder)) as log, log.transaction(writing=True):
        log.append(events)
    return log.path


def stored_events(folder):
    with closing(Log(folder)) as log:
        log.totals()
        log.verify()
        return list(log.in_order())


def insert_as_0_1_0(database, events):
    names, marks = ", ".join(f'"{name}"' for name in _FORMAT_1_FIELDS), ", ".join("?" * len(_FORMAT_1_FIELDS))
    rows = ((*event[: len(_FORMAT_1_FIELDS) - 1], event.details and json.dumps(event.details)) for event in events)
    database.executemany(f"INSERT INTO events ({names}) VALUES ({marks}) ON CONFLICT (id) DO NOTHING", rows)


def write_format_1(folder, more=()):
    """The fixture's 29 events and `more`, or only `more` if the store is there already."""
    path = folder / "progress.sqlite3"
    folder.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        shutil.copyfile(FORMAT_1 / "progress.sqlite3", path)
    with closing(sqlite3.connect(path)) as database, database:
        insert_as_0_1_0(database, more)
    return path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def with_sql(*statements):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            for statement in statements:
                database.execute(statement)

    return change


def behind_triggers(*statements):
    """As damage would: the triggers that guard the log are as they were afterwards."""

    def change(path):
        with closing(sqlite3.connect(path)) as database:
            triggers = dict(database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"))
        with_sql(*(f"DROP TRIGGER {name}" for name in triggers), *statements, *triggers.values())(path)

    return change


def with_bytes(change):
    def harm(path):
        before = path.read_bytes()
        assert change(before) != before
        path.write_bytes(change(before))

    return harm


def replacing(old, new, count=-1):
    return with_bytes(lambda content: content.replace(old, new, count))


def in_root_page(name, change):
    """Harm the first page of a table or an index."""

    def harm(path):
        with closing(sqlite3.connect(path)) as database:
            [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
        start, end = (page - 1) * PAGE, page * PAGE
        with_bytes(lambda old: old[:start] + change(old[start:end]) + old[end:])(path)

    return harm
