"""A full disk and a read-only folder."""

import shutil

import pytest

from quizapp.store.log import StoreError
from tests import child
from tests.learner import WRONG, answer, check_of, events_of, take_check, write_chapter
from tests.store.stores import FORMAT_1


@pytest.fixture(autouse=True)
def chapter(bank, monkeypatch):
    write_chapter(bank, "a")
    # A child that may write only short files would leave half-written bytecode behind.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@child.posix_only
@pytest.mark.parametrize("room", [0, 50_000])
def test_a_full_disk_is_named_and_no_unsaved_answer_is_shown(launch, store, room):
    result = child.run("learn", "a", "--plain", typing=f"{WRONG}\n" * 200, preexec_fn=child.files_limited_to(room))
    assert result.returncode == 1
    assert f"Nothing was saved to {store}" in result.stderr
    assert "full" in result.stderr
    assert "Traceback" not in result.stderr
    study = launch()
    assert study.progress.attempts == result.stdout.count("Read as")
    assert bool(study.progress.attempts) == bool(room)
    assert len(take_check(study, "a").first_tries) == 4


@child.posix_only
def test_a_read_only_folder_can_be_looked_at_but_not_answered_in(launch, store):
    check_of(launch(), "a").advance()
    launch.close()
    before = store.read_bytes()
    store.parent.chmod(0o555)
    try:
        answering = child.run("learn", "a", "--plain", typing="1\n", preexec_fn=child.bound_by_permissions)
        looking = child.run("stats", preexec_fn=child.bound_by_permissions)
    finally:
        store.parent.chmod(0o755)
    assert (answering.returncode, looking.returncode) == (1, 0)
    assert answering.stderr.startswith(f"Nothing was saved to {store}: it is read-only")
    assert "Read as" not in answering.stdout
    assert store.read_bytes() == before


@child.posix_only
def test_an_export_that_does_not_fit_leaves_the_earlier_one(launch, command, tmp_path):
    export = tmp_path / "out" / "history.jsonl"
    export.parent.mkdir()
    take_check(launch(), "a")
    command("export", export)
    before = export.read_bytes()
    take_check(launch(), "a")
    launch.close()
    result = child.run("export", export, preexec_fn=child.files_limited_to(len(before)))
    assert (result.returncode, result.stderr.startswith("Nothing was exported")) == (1, True)
    assert [path.read_bytes() for path in export.parent.iterdir()] == [before]


def test_an_answer_that_could_not_be_saved_can_be_given_again(launch):
    study = launch()
    session = check_of(study, "a")
    live = session.advance()
    database = study.history.log._db
    database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        for _ in range(100):
            answer(live, right=False)
            live = session.advance()
    database.execute("PRAGMA max_page_count = 1000")
    answer(session.advance() if live.attempt.closed else live)
    assert study.progress.attempts == sum(event.kind == "answer" for event in events_of(study))
    assert (session.first_tries, session.check.next_place) == (["missed"], 1)


def test_a_file_in_place_of_the_folder_is_named(command, store):
    store.parent.write_text("mine")
    result = command("learn", "a", "--plain")
    assert (result.code, "a file is in the way" in result.err) == (1, True)
    assert store.parent.read_text() == "mine"


def test_a_failed_backup_is_told_and_loses_nothing(command, launch, store):
    store.parent.mkdir()
    store.with_name("backups").touch()
    result = command("learn", "a", "--plain", typing=[WRONG])
    assert (result.code, "Your answers are saved, but the backup failed" in result.err) == (0, True)
    assert launch().progress.attempts == 1


@child.posix_only
def test_a_migration_that_does_not_fit_changes_nothing(launch, store):
    store.parent.mkdir()
    shutil.copyfile(FORMAT_1 / "progress.sqlite3", store)
    before = store.read_bytes()
    result = child.run("stats", preexec_fn=child.files_limited_to(len(before) + 4096))
    assert (result.returncode, "full" in result.stderr, "damaged" in result.stderr) == (1, True, False)
    assert store.read_bytes() == before
    assert len(events_of(launch())) == 29


def test_an_error_that_is_not_the_stores_is_not_blamed_on_it(launch):
    with pytest.raises(UnicodeDecodeError), launch().history.writing():
        b"\xff".decode()
