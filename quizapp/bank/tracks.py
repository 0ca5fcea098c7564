"""Tracks: plain files that list chapters in order of priority, in a bank's `tracks` folder."""

from pathlib import Path

from quizapp.bank.catalog import Catalog, bank_roots
from quizapp.bank.files.document import read_text
from quizapp.bank.problems import fault, nearest
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.plan import DEFAULT_TRACK


def track_files() -> dict[str, Path]:
    """A later bank's track replaces an earlier one of the same name."""
    return {path.stem: path for root in bank_roots() for path in sorted(root.glob("tracks/[!.]*.txt"))}


def load_track(name: str, catalog: Catalog) -> list[Chapter]:
    """Each line is a chapter, a whole topic, or * for all the rest. A # starts a comment."""
    files = track_files()
    if name == DEFAULT_TRACK and name not in files:
        return catalog.course_order()
    if name not in files:
        raise QuizError(f"There is no track `{name}`; {nearest(name, files)}")
    chapters: list[Chapter] = []
    for number, line in enumerate(read_text(files[name]).split("\n"), 1):
        word = line.partition("#")[0].strip()
        if word in catalog.chapters:
            chapters.append(catalog.chapters[word])
        elif word in catalog.topics or word == "*":
            chapters += catalog.course_order() if word == "*" else catalog.topics[word].chapters
        elif word:
            raise fault(files[name], number, f"there is no chapter `{word}`; {nearest(word, catalog.chapters)}")
    return list(dict.fromkeys(chapters))
