"""Exports, and the files that they may and may not replace."""

import csv

import pytest

from quizapp.study.practice import practice
from tests.learner import WRONG, write_chapter

FORMATS = pytest.mark.parametrize("options", [(), ("--csv",)])


@pytest.fixture(autouse=True)
def history(bank, command):
    write_chapter(bank, "a")
    command("practice", typing=[WRONG])


@FORMATS
@pytest.mark.parametrize("content", [b"my thesis\n", b'{"a": 1}\n', b"at,kind\n1,2\n", b"\xff\xfe\x00binary"])
def test_an_unrelated_file_is_left_alone(command, tmp_path, options, content):
    (tmp_path / "mine").write_bytes(content)
    (tmp_path / "link").symlink_to(tmp_path / "mine")
    for name in ("mine", "link"):
        result = command("export", tmp_path / name, *options)
        assert (result.code, "left as it is" in result.err) == (1, True)
    assert (tmp_path / "mine").read_bytes() == content


def test_the_store_a_folder_and_a_missing_folder_are_refused(command, store):
    before = store.read_bytes()
    assert [command("export", path).code for path in (store, store.parent, store.parent / "no" / "file")] == [1] * 3
    assert store.read_bytes() == before


@FORMATS
def test_an_earlier_export_is_brought_up_to_date_and_stays_private(command, tmp_path, options):
    path = tmp_path / "export"
    command("export", path, *options)
    path.chmod(0o600)
    command("practice", typing=[WRONG])
    assert command("export", path, *options).code == 0
    assert (path.read_text().count(WRONG), path.stat().st_mode & 0o777) == (2, 0o600)


@FORMATS
def test_an_export_of_other_history_is_left_alone(command, tmp_path, store, options):
    path = tmp_path / "export"
    command("export", path, *options)
    before = path.read_bytes()
    store.unlink()
    assert command("export", path, *options).code == 1
    assert path.read_bytes() == before


def test_typed_text_stays_text_in_a_spreadsheet(command, launch, tmp_path):
    session, typed = practice(launch(), "a"), ["=1+1", "+3", "-4", "1/4", "1,250", "½"]
    for text in typed:
        assert session.advance().submit(text).verdict != "unread"
    command("export", tmp_path / "out.csv", "--csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [row["typed"] for row in csv.DictReader(file) if row["kind"] == "answer"]
    assert cells == [f"'{text}" for text in (WRONG, *typed)]
    assert "cannot be imported" in command("import", tmp_path / "out.csv").err
