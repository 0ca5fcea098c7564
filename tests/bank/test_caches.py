"""Caches save time and nothing else."""

import os
import pickle
import shutil
from pathlib import Path

import pytest

from quizapp import cache
from quizapp.bank import index
from quizapp.bank.catalog import Catalog
from quizapp.bank.drawing import draw_numbered
from quizapp.bank.loading import _parsed, load_template
from quizapp.bank.verify import runner
from tests.bank.files import LAB, lesson, run, template, write


@pytest.fixture(autouse=True)
def caches(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def path(tmp_path):
    return write(tmp_path / "bank/a.md", template("my-a", ask="answer = 1"))


@pytest.fixture
def settled(monkeypatch):
    monkeypatch.setattr(index, "_SETTLED_NS", -(10**10))


def at_next_start(path, solver):
    _parsed.cache_clear()
    [entry] = Catalog([path.parent]).templates.values()
    return entry.id, draw_numbered(load_template(path), 1, solver).asks[0].key.answer


def test_an_edit_with_the_same_size_and_time_is_seen(path, solver):
    assert at_next_start(path, solver) == ("my-a", 1)
    before = path.stat()
    write(path, template("my-b", ask="answer = 2"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert at_next_start(path, solver) == ("my-b", 2)


def test_an_edit_is_seen_without_a_restart(path):
    assert load_template(path).asks[0].answer.text == "1"
    assert load_template(write(path, template(ask="answer = 2"))).asks[0].answer.text == "2"


def test_only_a_changed_file_is_read_again(path, solver, settled, monkeypatch):
    at_next_start(path, solver)
    with monkeypatch.context() as patch:
        patch.setattr(index, "read_entry", None)
        patch.setattr("quizapp.bank.files.template_file.parse_template", None)
        assert at_next_start(path, solver) == ("my-a", 1)
    write(path, template("my-b", ask="answer = 22"))
    assert at_next_start(path, solver) == ("my-b", 22)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"my-a", b"my-z"), lambda data: data[::-1]],
    ids=["emptied", "cut short", "altered", "scrambled"],
)
def test_a_damaged_cache_is_ignored(path, solver, caches, settled, damage):
    at_next_start(path, solver)
    files = list(caches.glob("*/*"))
    assert len(files) == 2
    for file in files:
        file.write_bytes(damage(file.read_bytes()))
    assert at_next_start(path, solver) == ("my-a", 1)


def test_the_cache_can_be_deleted_or_be_impossible_to_write(path, solver, caches, settled):
    at_next_start(path, solver)
    shutil.rmtree(caches)
    caches.write_text("a file where the folder should be")
    assert at_next_start(path, solver) == ("my-a", 1)


def test_a_cache_holds_only_the_classes_asked_for(caches):
    cache.save(caches / "a", pickle.PickleError("not plain data"))
    assert cache.load(caches / "a") is None


def test_a_cache_from_other_code_is_ignored(caches, monkeypatch):
    cache.save(caches / "a", 1)
    assert cache.load(caches / "a") == 1
    monkeypatch.setattr(cache, "_own_stamp", lambda: "another version")
    assert cache.load(caches / "a") is None


def test_the_stamp_follows_every_file_of_the_rules_however_deep(tmp_path):
    rule = tmp_path / "core" / "learning" / "rule.py"
    rule.parent.mkdir(parents=True)
    stamps = [cache.code_stamp([tmp_path])]
    for text in ("needed = 3", "needed = 0.75"):
        rule.write_text(text)
        stamps.append(cache.code_stamp([tmp_path]))
    (rule.parent / "__pycache__").mkdir()
    (rule.parent / "__pycache__" / "rule.pyc").write_text("compiled")
    assert len(set(stamps)) == 3
    assert cache.code_stamp([tmp_path]) == stamps[-1]


def test_the_stamp_is_of_the_packages_that_hold_rules():
    package = Path(cache.__file__).parent
    names = ("core", "text", "solver", "bank", "store")
    assert cache._own_stamp() == cache.code_stamp(package / name for name in names)


def test_check_proves_again_only_what_has_changed_and_never_passes_a_stale_file(built_in, tmp_path, monkeypatch):
    paths = [write(tmp_path / "bank" / f"{name}.md", template(f"my-{name}")) for name in "ab"]
    write(tmp_path / "bank" / "lesson.md", lesson(body="[It](x.lab.md)"))
    lab = write(tmp_path / "bank" / "x.lab.md", LAB)
    first = run("check", tmp_path / "bank")
    proved, verify = [], runner.verify_file
    monkeypatch.setattr(runner, "verify_file", lambda path, solver: proved.append(path) or verify(path, solver))
    assert (run("check", tmp_path / "bank"), first[0], proved) == (first, 0, [])
    before = paths[1].stat()
    paths[1].write_text(paths[1].read_text().replace("2 * n", "3 * n"))
    os.utime(paths[1], ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [run("check", tmp_path / "bank")[0] for _ in range(2)] == [1, 1]
    assert proved == [paths[1]] * 2
    lab.unlink()
    assert "there is no lab" in run("check", tmp_path / "bank" / "lesson.md")[1]
