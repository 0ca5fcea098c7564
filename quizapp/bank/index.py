"""Each file's entry, remembered between runs so that a start reads only the files that changed.

Only ids, titles and search words are kept. Every question is solved from its file as it is now.
"""

import os
import re
import time
from pathlib import Path
from typing import Any

from quizapp import cache, places
from quizapp.bank.files.document import read_text
from quizapp.bank.notes.outline import holds_a_note, is_note, note_entry
from quizapp.bank.problems import FileError, Problem
from quizapp.bank.words import vocabulary
from quizapp.core.course import Entry
from quizapp.text.lines import inert

LESSON, TOPIC, LAB_ENDING, MARKET_ENDING = "lesson.md", "topic.md", ".lab.md", ".market.md"
# A file saved twice within its file system's clock tick would look unchanged.
_SETTLED_NS = 2 * 10**9
_SALVAGED_CHARACTERS = 8000


def kind_of(name: str) -> str:
    name = name.lower()
    if name.endswith(MARKET_ENDING):
        return "market"
    return "lab" if name.endswith(LAB_ENDING) else name.removesuffix(".md") if name in (LESSON, TOPIC) else "template"


def kind_at(path: Path) -> str:
    """Only its text tells a note from a template."""
    kind = kind_of(path.name)
    return "note" if kind == "template" and holds_a_note(path) else kind


def read_entry(path: Path, root: Path | None = None) -> Entry:
    if kind_of(path.name) == "template" and is_note(text := read_text(path)):
        return note_entry(path, text, root)
    from quizapp.bank.lab import load_lab
    from quizapp.bank.lesson import load_lesson
    from quizapp.bank.loading import load_template

    kind = kind_of(path.name)
    if kind == "template":
        found = load_template(path)
        decides = found.asks[found.main].key.decides_checks
        checked = all(ask.check for ask in found.asks)
        words = vocabulary(*(text.text for text in found.posing_texts))
        return Entry(
            str(path), found.id, found.id_line, found.title, found.level, checked, words, decides, tuple(found.tags)
        )
    if kind == "lab":
        lab = load_lab(path)
        return Entry(str(path), lab.id, lab.id_line, lab.title, 0, False, vocabulary(lab.introduction.text))
    if kind == "market":
        from quizapp.bank.market import load_market

        market = load_market(path)
        words = vocabulary("make a market", market.pays, market.introduction.text)
        return Entry(str(path), market.id, market.id_line, market.title, market.level, True, words)
    lesson = load_lesson(path)
    texts = [part.source.text for part in lesson.parts]
    words = " ".join("".join(texts[:1]).split()) if kind == "topic" else vocabulary(*texts)
    sides = 2 * any(part.is_spoken for part in lesson.parts)
    headings = tuple(heading for text in texts for heading in re.findall(r"^#{3,} +(.+)", text, re.M))
    return Entry(str(path), lesson.id or "", lesson.id_line, lesson.title, 0, False, words, tags=headings, sides=sides)


def salvage(path: str) -> Entry:
    """The id and title of a broken file, as far as they can be made out, so that its folder keeps its name."""
    try:
        with Path(path).open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_SALVAGED_CHARACTERS)
    except OSError:
        text = ""
    name, title = re.search(r"^\s*id\s*=\W*([\w.-]+)", text, re.M), re.search(r"^# +(.+)", text, re.M)
    return Entry(path, name[1] if name else "", 1, inert(title[1]).strip() if title else "", 0, False, "")


class Index:
    def __init__(self, root: Path) -> None:
        self._root, self._is_built_in = root, root == places.built_in_bank().resolve()
        self._file = places.cache_file("bank", root)
        self._old: dict[str, Any] = cache.load(self._file) or {}
        self._new: dict[str, Any] = {}

    def entry(self, file: os.DirEntry[str]) -> Entry:
        try:
            stat = file.stat()
        except OSError as error:
            raise FileError(Problem(Path(file.path), 1, f"the file cannot be read: {error.strerror}")) from None
        signature = cache.signature(stat)
        row = self._old.get(file.path)
        if row is None or row[0] != signature:
            from quizapp.bank.shipped import shipped_entry

            path = Path(file.path)
            row = (signature, ((self._is_built_in and shipped_entry(path)) or read_entry(path, self._root))[1:])
            if time.time_ns() - max(stat.st_mtime_ns, stat.st_ctime_ns) < _SETTLED_NS:
                return Entry(file.path, *row[1])
        self._new[file.path] = row
        return Entry(file.path, *row[1])

    def save(self) -> None:
        if self._new != self._old:
            cache.save(self._file, self._new)
