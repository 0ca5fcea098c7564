"""Exports, and the files that they may and may not replace."""

import csv
import json

import pytest

from quizapp.study.practice import practice
from tests import child
from tests.learner import WRONG, write_chapter
from tests.store.stores import FORMAT_1

FORMATS = pytest.mark.parametrize("options", [(), ("--csv",)])


@pytest.fixture(autouse=True)
def history(bank, command):
    write_chapter(bank, "a")
    command("practice", typing=[WRONG])


@FORMATS
@pytest.mark.parametrize("content", [b"my thesis\n", b'{"a": 1}\n', b"at,kind\n1,2\n", b"\xff\xfe\x00binary"])
def test_an_unrelated_file_is_left_alone(command, tmp_path, options, content):
    (tmp_path / "mine").write_bytes(content)
    result = command("export", tmp_path / "mine", *options)
    assert (result.code, "left as it is" in result.err) == (1, True)
    assert (tmp_path / "mine").read_bytes() == content


@child.needs_links
def test_a_link_is_followed_and_not_replaced(command, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "mine")
    (tmp_path / "mine").write_text("my thesis")
    assert command("export", tmp_path / "link").code == 1
    (tmp_path / "mine").write_text("")
    assert command("export", tmp_path / "link").code == 0
    assert WRONG in (tmp_path / "mine").read_text()


def test_the_store_a_folder_and_a_missing_folder_are_refused(command, store):
    before = store.read_bytes()
    assert [command("export", path).code for path in (store, store.parent, store.parent / "no" / "file")] == [1] * 3
    assert store.read_bytes() == before


@FORMATS
def test_an_earlier_export_is_brought_up_to_date_and_stays_private(command, tmp_path, options):
    path = tmp_path / "export"
    command("export", path, *options)
    path.chmod(0o600)
    mode = path.stat().st_mode
    command("practice", typing=[WRONG])
    assert command("export", path, *options).code == 0
    assert (path.read_text().count(WRONG), path.stat().st_mode) == (2, mode)


@FORMATS
def test_an_export_of_other_history_is_left_alone(command, tmp_path, store, options):
    path = tmp_path / "export"
    command("export", path, *options)
    before = path.read_bytes()
    store.unlink()
    assert command("export", path, *options).code == 1
    assert path.read_bytes() == before


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_typed_text_stays_text_in_a_spreadsheet(command, launch, tmp_path):
    session, typed = practice(launch(), "a"), ["=1+1", "+3", "-4", "1/4", "1,250", "½"]
    for text in typed:
        assert session.advance().submit(text).verdict != "unread"
    command("export", tmp_path / "out.csv", "--csv")
    cells = [row["typed"] for row in rows_of(tmp_path / "out.csv") if row["kind"] == "answer"]
    assert cells == [f"'{text}" for text in (WRONG, *typed)]
    assert "cannot be imported" in command("import", tmp_path / "out.csv").err


def test_main_asks_can_be_told_apart_in_a_spreadsheet(bank, command, tmp_path):
    write_chapter(bank, "parts", asks=3, main=2)
    command("practice", "parts", typing=[WRONG] * 3)
    command("export", tmp_path / "out.csv", "--csv")
    rows = [row for row in rows_of(tmp_path / "out.csv") if (row["kind"], row["chapter"]) == ("answer", "parts")]
    assert [(row["ask"], row["decides"]) for row in rows] == [("1", "0"), ("2", "1"), ("3", "0")]


def test_imported_text_is_inert_in_a_spreadsheet(command, tmp_path):
    hostile = "\x1b[2J\u202e\x9b=1+1"
    texts = dict.fromkeys(("id", "topic", "question", "template", "code", "typed", "trap"), hostile)
    event = {"kind": "answer", "sequence": 1, "at": "2027-03-01\x1b18:00+01:00", "mode": "practice", "ask": 1}
    event |= {"verdict": "wrong", "values": {hostile: hostile}, **texts, "chapter": "\x1b=1+1", "topic": "1/4"}
    lines = [{"format": "quizapp-history", "version": 1, "events": 1}, event]
    (tmp_path / "in").write_text("\n".join(map(json.dumps, lines)))
    assert command("import", tmp_path / "in").code == 0
    command("export", tmp_path / "out.csv", "--csv")
    row = rows_of(tmp_path / "out.csv")[0]
    assert all(cell.isprintable() for cell in row.values())
    assert (row["chapter"], row["topic"], row["trap"]) == ("'=1+1", "'1/4", "'[2J=1+1")


def test_a_spreadsheet_that_the_user_has_added_to_is_left_alone(command, tmp_path):
    path = tmp_path / "out.csv"
    command("export", path, "--csv")
    path.write_bytes(path.read_bytes().replace(b"\r\n", b",mine\r\n"))
    assert "left as it is" in command("export", path, "--csv").err


def test_an_export_of_format_1_is_replaced_only_by_the_same_events(command, tmp_path):
    path, original = tmp_path / "export", (FORMAT_1 / "history.jsonl").read_text()
    path.write_text(original.replace('"typed": "6"', '"typed": "8"'))
    command("import", path)
    path.write_text(original)
    assert (command("export", path).code, path.read_text()) == (1, original)
    path.write_text(original.replace('"typed": "6"', '"typed": "8"'))
    assert command("export", path).code == 0
