"""Backups are made, and kept until a newer one holds all that they do."""

import json
import shutil

import pytest

from tests import child
from tests.learner import WRONG, events_of, take_check, write_chapter
from tests.store.stores import FORMAT_1, many_events, stored_events, with_bytes, write_store


@pytest.fixture(autouse=True)
def chapter(bank):
    write_chapter(bank, "a")


def backups_of(store):
    """Each one's day and count of events."""
    return sorted("-".join(path.stem.split("-")[2:5]) for path in store.with_name("backups").iterdir())


def test_the_fullest_of_each_of_five_days_is_kept(command, store, clock):
    for _ in range(7):
        command("plan", "--clear"), command("plan", "--clear")
        clock.advance(days=1)
    assert backups_of(store) == [f"03-0{day}-{2 * day}" for day in range(3, 8)]


def test_a_run_that_was_killed_is_backed_up_at_the_next_start(launch, store, command):
    study = take_check(launch(), "a").study
    study.history.log.close()
    launch.studies.clear()
    assert not store.with_name("backups").exists()
    launch()
    assert backups_of(store) == ["03-01-9"]


def test_looking_makes_no_second_backup(command, store, clock):
    command("plan", "--clear")
    clock.advance(days=1)
    command("stats")
    assert backups_of(store) == ["03-01-1"]


def test_after_a_lost_store_new_work_is_backed_up_too_and_one_command_brings_back_both(command, store):
    write_store(store.parent, many_events(61))
    command("stats")
    [fullest] = store.with_name("backups").iterdir()
    store.unlink()
    assert "is gone" in command("stats").err
    for _ in range(3):
        assert str(fullest) in command("plan", "--clear").err
    assert backups_of(store) == ["03-01-3", "03-01-61"]
    with_bytes(lambda old: bytes(len(old)))(store)
    assert f"the fullest is {fullest}" in command("stats").err
    assert "Restored 64 events" in command("restore").out
    assert (len(stored_events(store.parent)), command("stats").err) == (64, "")


def test_a_backup_outlives_its_five_days_and_fuller_ones_until_it_is_restored(command, store, clock):
    command("plan", "--clear")
    store.unlink()
    for _ in range(7):
        clock.advance(days=1)
        command("plan", "--clear")
    assert backups_of(store) == ["03-01-1", *(f"03-0{day}-{day - 1}" for day in range(4, 9))]
    command("restore")
    assert backups_of(store) == [*(f"03-0{day}-{day - 1}" for day in range(4, 8)), "03-08-8"]


def test_two_histories_of_one_size_on_one_day_keep_a_backup_each(command, store):
    command("plan", "--clear")
    store.unlink()
    command("plan", "--clear")
    assert backups_of(store) == ["03-01-1"] * 2


def test_a_clock_that_ran_ahead_cannot_push_out_the_newest_backup(command, store, clock):
    for _ in range(6):
        clock.advance(days=100)
        command("plan", "--clear")
    clock.advance(days=-600)
    command("plan", "--clear")
    assert "03-01-7" in backups_of(store)


def test_the_backups_of_0_1_0_and_the_users_own_files_are_never_removed(command, store, clock):
    store.with_name("backups").mkdir(parents=True)
    kept = [store.with_name("backups") / name for name in ("progress-2027-02-01-29.sqlite3", "mine.sqlite3")]
    for path in (store, *kept):
        shutil.copyfile(FORMAT_1 / "progress.sqlite3", path)
    for _ in range(7):
        clock.advance(days=1)
        command("plan", "--clear")
    assert all(path.exists() for path in kept)


def test_an_older_copy_put_in_its_place_is_noticed_and_not_masked_by_the_cache(command, store):
    command("practice", typing=[WRONG])
    older = store.read_bytes()
    command("practice", typing=[WRONG])
    store.write_bytes(older)
    result = command("stats", "--json")
    assert (json.loads(result.out)["attempts"], "lacks events" in result.err) == (1, True)


@child.posix_only
def test_a_store_deleted_under_an_open_window_is_backed_up_as_it_closes(launch, command, store):
    events = events_of(take_check(launch(), "a").study)
    store.unlink()
    launch.close()
    command("restore")
    assert stored_events(store.parent) == events


def test_a_folder_with_an_odd_name_is_no_trouble(command, move_to, tmp_path):
    move_to("a b#%41é&=")
    command("plan", "--clear"), command("plan", "--clear")
    store = tmp_path / "a b#%41é&=" / "progress.sqlite3"
    assert backups_of(store) == ["03-01-2"]
    store.unlink()
    assert "is gone" in command("stats").err
