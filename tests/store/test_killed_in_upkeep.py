"""The real process is killed during a migration, a backup and a restore. QUIZAPP_KILLS sets how often, for each."""

import shutil
import time
from random import Random

import pytest

from quizapp.store.salvage import salvaging
from tests import child
from tests.store.stores import KILLS, many_events, replacing, stored_events, write_format_1, write_store

pytestmark = pytest.mark.slow
EVENTS = list(many_events(6000))


def before_a_migration(folder):
    write_format_1(folder, EVENTS)
    return "stats", "backups"


def before_a_backup(folder):
    """An earlier backup is there to be replaced."""
    write_store(folder, EVENTS[:3000])
    assert child.run("stats").returncode == 0
    write_store(folder, EVENTS[3000:])
    return "stats", "backups/.*"


def before_a_restore(folder):
    """Neither the backup nor the store holds everything."""
    before_a_backup(folder)
    replacing(b'"typed":"77"', b'"typed":"78"')(folder / "progress.sqlite3")
    return "restore", "damaged"


def kill_after(seconds, command, folder, sign):
    """Counted from the first sign of the work. Returns whether it was still running, and when that sign came."""
    with child.start(command) as process:
        while process.poll() is None and not any(folder.glob(sign)):
            time.sleep(0.0002)
        started = time.time()
        if seconds is None:
            process.communicate(timeout=child.PATIENCE)
        else:
            time.sleep(seconds)
        running = process.poll() is None
        process.kill()
    return running, started


@pytest.mark.parametrize("prepare", [before_a_migration, before_a_backup, before_a_restore])
def test_nothing_is_lost_and_every_backup_is_sound(store, tmp_path, prepare):
    folder = store.parent
    command, sign = prepare(folder)
    shutil.copytree(folder, tmp_path / "before")
    _, started = kill_after(None, command, folder, sign)
    took = max(0, max(path.stat().st_mtime for path in (folder, *folder.rglob("*"))) - started)
    expected, rng, kills = stored_events(folder), Random(0), 0
    assert expected[-len(EVENTS) :] == EVENTS
    for _ in range(3 * KILLS):
        shutil.rmtree(folder)
        shutil.copytree(tmp_path / "before", folder)
        kills += kill_after(rng.random() * took, command, folder, sign)[0]
        assert any(folder.glob("backups/*.sqlite3")) or prepare is before_a_migration
        assert child.run(command).returncode == 0
        assert stored_events(folder) == expected
        counts = []
        for backup in folder.glob("backups/*.sqlite3"):
            with salvaging(backup) as copy:
                assert copy.damage is None
                counts.append(copy.claimed)
        assert max(counts) == len(expected)
        if kills == KILLS:
            break
    assert kills == KILLS
