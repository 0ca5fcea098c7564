"""One history for each user, wherever quizapp is started from, with what 0.1.0 left in a clone merged in."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from quizapp import places
from tests import child
from tests.store.stores import (
    contents,
    insert_as_0_1_0,
    many_events,
    replacing,
    stored_events,
    with_bytes,
    with_sql,
    write_format_1,
)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The user's own progress folder."""
    monkeypatch.delenv("QUIZAPP_PROGRESS")
    return tmp_path / "data" / "quizapp" / "progress"


@pytest.fixture
def left(home, tmp_path):
    """The progress folder of a clone. The real one is out of every test's reach."""
    assert places.checkout_progress().is_relative_to(tmp_path)
    return places.checkout_progress()


def test_history_outlives_the_clone_and_is_the_same_from_an_install(home, tmp_path):
    clone, installed = tmp_path / "clone", tmp_path / "installed"
    for folder, bank in ((clone, "question_bank"), (installed, "quizapp/question_bank")):
        shutil.copytree(child.ROOT / "quizapp", folder / "quizapp")
        (folder / bank).mkdir()
    (clone / "pyproject.toml").touch()
    write_format_1(clone / "progress")
    assert "Merged 29 events" in child.run("plan", "--clear", cwd=clone).stderr
    shutil.rmtree(clone)
    figures = json.loads(child.run("stats", "--json", cwd=installed).stdout)
    assert (figures["store"], figures["attempts"]) == (str(home / "progress.sqlite3"), 10)
    assert len(stored_events(home)) == 30


def test_it_is_merged_once_and_again_when_it_has_grown_and_is_never_touched(command, home, left):
    write_format_1(left)
    for added, more in ((29, ()), (3, many_events(3))):
        write_format_1(left, more)
        before = contents(left), left.stat().st_mtime_ns
        assert f"Merged {added} events from {left}" in command("stats").err
        assert command("stats").err == ""
        assert (contents(left), left.stat().st_mtime_ns) == before
    assert len(stored_events(home)) == 32


def test_a_store_that_was_merged_is_not_read_again_even_with_no_cache(command, home, left, monkeypatch):
    write_format_1(left)
    command("stats")
    (home / "summary.cache").unlink()
    monkeypatch.delattr("quizapp.store.salvage.salvaging")
    assert command("stats").code == 0


def test_a_write_that_was_cut_off_is_left_out_and_its_journal_is_left_alone(command, home, left, tmp_path):
    with closing(sqlite3.connect(write_format_1(tmp_path / "writing"))) as database:
        database.execute("PRAGMA cache_size = 1")  # So that the pages reach the file before the commit.
        insert_as_0_1_0(database, many_events(500))
        left.mkdir(parents=True)
        for name in ("progress.sqlite3", "progress.sqlite3-journal"):
            (left / name).write_bytes((tmp_path / "writing" / name).read_bytes())
    before = contents(left)
    assert b"q100" in before[left / "progress.sqlite3"]
    assert "Merged 29 events" in command("stats").err
    assert contents(left) == before


@pytest.mark.parametrize(
    ("harm", "events"), [(replacing(b"gave_up", b"gave_uq"), 32), (with_bytes(lambda old: bytes(len(old))), 29)]
)
def test_a_damaged_one_is_told_of_and_its_backups_are_tried(command, home, left, harm, events):
    store = write_format_1(left)
    (left / "backups").mkdir()
    shutil.copyfile(store, left / "backups" / "progress-2027-03-02-29.sqlite3")
    harm(write_format_1(left, many_events(3)))
    before = contents(left)
    result = command("stats")
    assert (result.code, f"{store} is damaged" in result.err) == (0, True)
    assert (len(stored_events(home)), contents(left)) == (events, before)


def test_backups_with_no_store_are_merged(command, home, left):
    write_format_1(left / "backups").rename(left / "backups" / "progress-2027-03-02-29.sqlite3")
    assert "Merged 29 events" in command("stats").err


@pytest.mark.parametrize("harm", [with_sql("PRAGMA user_version = 3"), lambda path: (path.unlink(), path.mkdir())])
def test_one_that_cannot_be_read_is_told_of_at_every_start(command, home, left, harm):
    harm(write_format_1(left))
    for _ in range(2):
        result = command("stats")
        assert (result.code, "has not been merged" in result.err) == (0, True)


def test_the_light_theme_comes_along_once(command, home, left):
    write_format_1(left).with_name("light-theme").touch()
    command("stats")
    (home / "light-theme").unlink()
    write_format_1(left, many_events(1))
    command("stats")
    assert not (home / "light-theme").exists()


def test_a_chosen_folder_is_a_history_of_its_own(command, left, tmp_path, monkeypatch):
    write_format_1(left)
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "chosen"))
    assert json.loads(command("stats", "--json").out)["attempts"] == 0


def test_a_clone_with_no_progress_leaves_nothing_behind(command, home, left):
    left.mkdir(parents=True)
    assert (command("stats").err, home.exists()) == ("", False)


LIBRARY = "home/Library/Application Support/quizapp"


@pytest.mark.parametrize(
    ("platform", "variables", "in_use", "expected"),
    [
        ("linux", {}, [], "home/.local/share/quizapp"),
        ("linux", {"XDG_DATA_HOME": "xdg"}, ["home/.local/share/quizapp"], "xdg/quizapp"),
        ("darwin", {}, [], LIBRARY),
        ("darwin", {"XDG_DATA_HOME": "xdg"}, [], "xdg/quizapp"),
        ("darwin", {"XDG_DATA_HOME": "xdg"}, [LIBRARY], LIBRARY),
        ("darwin", {"XDG_DATA_HOME": "xdg"}, [LIBRARY, "xdg/quizapp"], "xdg/quizapp"),
        ("win32", {"XDG_DATA_HOME": "xdg", "LOCALAPPDATA": "local"}, [], "local/quizapp"),
        ("win32", {}, [], "home/AppData/Local/quizapp"),
    ],
)
def test_the_data_folder_of_each_platform(tmp_path, monkeypatch, platform, variables, in_use, expected):
    for name in in_use:
        (tmp_path / name).mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", "relative, and so ignored"), patch.delenv("LOCALAPPDATA")
        for variable, name in {"HOME": "home", "USERPROFILE": "home", **variables}.items():
            patch.setenv(variable, str(tmp_path / name))
        patch.setattr(sys, "platform", platform)
        found = places.user_bank().parent
    assert found == tmp_path / expected


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_the_tests_keep_to_their_own_folders_on_each_platform(home, tmp_path, monkeypatch, platform):
    home.parent.mkdir(parents=True, exist_ok=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = places.user_bank(), places.progress_folder(), places.cache_file("bank", tmp_path).parents[1]
    assert list(map(str, found)) == [str(home.with_name("bank")), str(home), os.environ["XDG_CACHE_HOME"]]
