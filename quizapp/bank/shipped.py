"""The index that comes with the course, which spares a first start from parsing every file.

A row is found by a digest of its file's text, so a file that is new or has been edited is simply parsed.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from quizapp.bank.files.document import read_text
from quizapp.core.course import Entry

FILE = Path(__file__).with_name("shipped.jsonl")


def _digest(path: Path) -> str:
    """The name is part of it, since it says what kind of file this is."""
    return hashlib.blake2b(f"{path.name}\n{read_text(path)}".encode(), digest_size=12).hexdigest()


@cache
def _rows() -> dict[str, list[Any]]:
    return {digest: fields for digest, *fields in map(json.loads, FILE.read_bytes().splitlines())}


def shipped_entry(path: Path) -> Entry | None:
    row = _rows().get(_digest(path))
    return Entry._make([str(path), *(tuple(each) if isinstance(each, list) else each for each in row)]) if row else None


def write_shipped(entries: Iterable[Entry]) -> None:
    rows = (json.dumps([_digest(Path(entry.path)), *entry[1:]]) + "\n" for entry in sorted(entries))
    FILE.write_bytes("".join(rows).encode())
