"""`quizapp restore` takes every sound event that it can find, and deletes nothing."""

import pytest

from quizapp.core.learning.events import Event
from tests import child
from tests.learner import events_of
from tests.store.stores import (
    PAGE,
    contents,
    in_root_page,
    many_events,
    replacing,
    stored_events,
    with_bytes,
    with_sql,
    write_format_1,
    write_store,
)

EVENTS = list(many_events(200))


@pytest.mark.parametrize(
    "harm",
    [with_bytes(lambda old: bytes(PAGE) + old[PAGE:]), in_root_page("log", lambda _: bytes(PAGE))],
    ids=["first page", "root of the table"],
)
def test_every_event_is_found_with_no_backup_and_no_way_in(command, store, harm):
    harm(write_store(store.parent, EVENTS))
    assert command("restore").code == 0
    assert stored_events(store.parent) == EVENTS


def test_only_the_changed_event_is_lost_and_the_loss_is_told(command, store):
    long = EVENTS[0]._replace(id="long", sequence=1, note="It runs over several pages. " * 900)
    replacing(b'"typed":"77"', b'"typed":"78"')(write_store(store.parent, [long, *EVENTS]))
    assert "At least 1 event could not be recovered" in command("restore").out
    assert stored_events(store.parent) == [long, *EVENTS[:77], *EVENTS[78:]]


@pytest.mark.parametrize("write", [write_store, write_format_1])
def test_a_store_that_was_cut_short_gives_what_is_left(command, store, write):
    with_bytes(lambda old: old[: -2 * PAGE])(write(store.parent, EVENTS))
    command("restore")
    found = [event for event in stored_events(store.parent) if event in EVENTS]
    assert found == EVENTS[: len(found)]
    assert 130 < len(found) < 200


def test_work_since_the_last_backup_is_merged_with_it(command, store):
    write_store(store.parent, EVENTS[:100])
    command("stats")
    replacing(b'"typed":"77"', b'"typed":"78"')(write_store(store.parent, EVENTS[100:]))
    assert "could not be recovered" not in command("restore").out
    assert stored_events(store.parent) == EVENTS
    assert "Restored 0 events" in command("restore").out


def test_a_damaged_backup_gives_its_sound_events_and_is_named(command, store):
    write_store(store.parent, EVENTS)
    command("stats")
    [backup] = store.with_name("backups").iterdir()
    replacing(b'"typed":"77"', b'"typed":"78"')(backup)
    replacing(b'"typed":"55"', b'"typed":"56"')(store)
    assert f"{backup}: 199 new events. It is damaged" in command("restore").out
    assert stored_events(store.parent) == EVENTS


def test_in_format_1_a_backup_outranks_the_damaged_store_and_a_changed_id_is_no_second_answer(command, store):
    write_format_1(store.parent, EVENTS[:100])
    store.with_name("backups").mkdir()
    (store.with_name("backups") / "progress-2027-03-01-129.sqlite3").write_bytes(store.read_bytes())
    write_format_1(store.parent, EVENTS[100:])
    replacing(EVENTS[5].id.encode(), b"f" + EVENTS[5].id[1:].encode())(store)
    replacing(b"gave_up", b"gave_uq")(store), replacing(b"q77a-1", b"q79a-1")(store)
    command("restore")
    events = stored_events(store.parent)
    assert (len(events), events[29:]) == (229, EVENTS)


@pytest.mark.parametrize("write", [write_store, write_format_1])
@pytest.mark.parametrize("name", ["old", "old/progress.sqlite3"])
def test_another_store_or_its_folder_is_merged_and_left_untouched(command, store, tmp_path, write, name):
    write_store(store.parent, EVENTS[:120])
    write(tmp_path / "old", EVENTS[80:])
    before = contents(tmp_path / "old")
    assert command("restore", tmp_path / name).code == 0
    assert (stored_events(store.parent)[-200:], contents(tmp_path / "old")) == (EVENTS, before)


def test_an_export_that_import_refuses_gives_its_sound_lines(command, store, tmp_path, move_to):
    write_store(store.parent, EVENTS)
    command("export", tmp_path / "export")
    replacing(b'"typed": "77"', b'"typed": "78"')(tmp_path / "export")
    with_bytes(lambda old: b"\xff" + old[:-30])(tmp_path / "export")
    move_to("other")
    assert "198 new events. It is damaged" in command("restore", tmp_path / "export").out
    assert stored_events(tmp_path / "other") == [*EVENTS[:77], *EVENTS[78:-1]]


@pytest.mark.parametrize("damaged", [False, True])
def test_naming_the_store_itself_is_harmless(command, store, damaged):
    write_store(store.parent, EVENTS)
    if damaged:
        with_sql("UPDATE totals SET events = 7")(store)
    assert command("restore", store).code == 0
    assert stored_events(store.parent) == EVENTS


def test_what_cannot_be_restored_from_is_named(command, store, tmp_path):
    assert "There is no backup" in command("restore").err
    (tmp_path / "empty").mkdir(), (tmp_path / "diary").write_text("Dear diary"), (tmp_path / "zeros").write_text("\0")
    with_sql("PRAGMA user_version = 3")(write_store(tmp_path / "newer", EVENTS))
    said = {"empty": "no progress store", "diary": "No sound event", "zeros": "No sound event", "newer": "a newer"}
    for name, words in {**said, "missing": "does not exist"}.items():
        result = command("restore", tmp_path / name)
        assert (bool(result.code), words in result.err) == (True, True)
    assert stored_events(store.parent) == []


def test_a_restore_that_was_cut_off_after_setting_the_store_aside_is_noticed(command, store):
    write_store(store.with_name("damaged"), EVENTS)
    assert "Run `quizapp restore`" in command("stats").err
    command("restore")
    assert (stored_events(store.parent), command("stats").err) == (EVENTS, "")


@child.posix_only
def test_a_window_that_is_open_through_a_restore_carries_on_in_the_new_store(launch, command, store):
    write_store(store.parent, EVENTS)
    study = launch()
    replacing(b'"typed":"77"', b'"typed":"78"')(store)
    command("restore")
    recorded = study.record(Event("plan"))
    assert events_of(launch()) == [*EVENTS, recorded]
