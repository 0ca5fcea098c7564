"""Write the index that comes with the course again: `python -m tests.course.renew_index`."""

from pathlib import Path

from quizapp.bank.index import kind_at, read_entry
from quizapp.bank.shipped import write_shipped
from tests.course.built_in import CATALOG

if __name__ == "__main__":
    write_shipped(read_entry(Path(path)) for path in CATALOG.files if kind_at(Path(path)) != "note")
