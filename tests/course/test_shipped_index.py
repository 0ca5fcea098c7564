"""The index that comes with the course says just what its files say."""

from pathlib import Path

from quizapp.bank.index import read_entry
from quizapp.bank.shipped import shipped_entry
from tests.course.built_in import CATALOG

RENEW = "run `python -m tests.course.renew_index`"


def test_every_row_is_what_parsing_gives_and_few_files_have_none():
    rows = {path: row for path in map(Path, CATALOG.files) if (row := shipped_entry(path))}
    assert [path.name for path, row in rows.items() if row != read_entry(path)] == [], RENEW
    assert len(rows) >= 0.95 * len(CATALOG.files), RENEW


def test_an_edited_file_has_no_row_and_other_line_endings_change_nothing(tmp_path):
    original = next(Path(path) for path in CATALOG.files if shipped_entry(Path(path)))
    text, copy = original.read_text(encoding="utf-8"), tmp_path / original.name
    copy.write_text(text, encoding="utf-8", newline="\r\n")
    assert shipped_entry(copy)[1:] == shipped_entry(original)[1:]
    copy.write_text(text + "More.", encoding="utf-8")
    assert shipped_entry(copy) is None
