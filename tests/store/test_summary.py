"""The cached summary only saves time."""

import pytest

from quizapp.core.learning.events import Event
from tests.learner import TRAP, answer, check_of, events_of, take_check, write_chapter

HARMS = {
    "deleted": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "torn": lambda path: path.write_bytes(path.read_bytes()[:-40]),
    "altered": lambda path: path.write_bytes(path.read_bytes().replace(b"a-1", b"a-9")),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.fixture
def study(bank, launch):
    write_chapter(bank, "a")
    study = take_check(launch(), "a", misses=1).study
    check_of(study, "a").advance().submit(TRAP)
    check_of(study, "a").advance().take_hint()
    return study


@pytest.mark.parametrize("harm", HARMS)
def test_the_same_progress_comes_back_without_it(study, launch, store, harm):
    launch.close()
    HARMS[harm](store.with_name("summary.cache"))
    assert launch().progress == study.progress


def test_a_start_reads_only_what_the_cache_lacks(study, launch, store, monkeypatch):
    cache = store.with_name("summary.cache")
    later = launch()
    stale = cache.read_bytes()
    answer(check_of(later, "a").advance())
    launch.close()
    cache.write_bytes(stale)
    monkeypatch.delattr("quizapp.store.log.Log.in_order")
    assert launch().progress == later.progress != study.progress


def test_a_cache_without_its_store_shows_nothing(study, launch, store):
    launch.close()
    store.unlink()
    assert launch().progress.attempts == 0


def test_the_order_of_events_survives_a_clock_set_back(study, clock):
    clock.advance(days=-400)
    answer(check_of(study, "a").advance())
    assert events_of(study)[-1].at.startswith("2026")


def test_looking_at_no_history_leaves_nothing_behind(command, store):
    assert command("stats").code == 0
    assert not store.parent.exists()


def test_a_write_that_is_rolled_back_leaves_no_trace_in_the_progress(study, launch):
    study = launch()
    with pytest.raises(KeyboardInterrupt), study.history.writing():
        study.history.record(Event("learned", topic="rolled-back"))
        assert "rolled-back" in study.progress.learned
        raise KeyboardInterrupt
    assert "rolled-back" not in study.progress.learned
    assert study.progress == launch().progress
