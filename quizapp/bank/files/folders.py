"""Find the Markdown files in a bank's folders, leaving out what editors and systems drop beside them."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.problems import Problem

MOST_DEPTH = 8
_NUMBER = re.compile(r"(\d+)[-_. ]+(?=.)")


class Folder(NamedTuple):
    path: str
    files: list[os.DirEntry[str]]
    folders: list["Folder"]
    # What it holds that could not be looked at.
    unread: list[str]

    @property
    def holds_unread(self) -> bool:
        return bool(self.unread) or any(folder.holds_unread for folder in self.folders)

    def all_files(self) -> Iterator[os.DirEntry[str]]:
        yield from self.files
        for folder in self.folders:
            yield from folder.all_files()

    def id_and_title(self) -> tuple[str, str]:
        # macOS can store an accent apart from its letter, and an id must be the same everywhere.
        name = unicodedata.normalize("NFC", self.path.rpartition(os.sep)[2])
        name = name[number.end() :] if (number := _NUMBER.match(name)) else name
        words = re.findall(r"[^\W_]+", name) or ["untitled"]
        title = " ".join(words)
        return "-".join(words).lower(), title[0].upper() + title[1:]


def _order(entry: os.DirEntry[str]) -> tuple[float, str]:
    number = _NUMBER.match(entry.name)
    # Without its ending, "dice.md" sorts before "dice copy.md", so the copy is the one that is skipped.
    return int(number[1]) if number else float("inf"), entry.name.lower().removesuffix(".md")


def read_folder(path: str, problems: list[Problem], above: tuple[str, ...] = (), real: str = "") -> Folder:
    """`real` and `above` are this folder and its parents with links resolved, so that a loop of links ends."""
    folder = Folder(path, [], [], [])
    real = real or os.path.realpath(path)
    if real in above:
        return folder
    if len(above) > MOST_DEPTH:
        problems.append(Problem(Path(path), 1, f"folders are nested past the limit of {MOST_DEPTH}"))
        folder.unread.append(path)
        return folder
    try:
        with os.scandir(path) as listing:
            entries = sorted(listing, key=_order)
    except OSError as error:
        problems.append(Problem(Path(path), 1, f"the folder cannot be read: {error.strerror}"))
        folder.unread.append(path)
        return folder
    for entry in entries:
        name = entry.name.lower()
        if name.startswith((".", "~", "#")) or name == "readme.md":
            continue
        if entry.is_dir():
            inner = "" if entry.is_symlink() else real + os.sep + entry.name
            folder.folders.append(read_folder(entry.path, problems, (*above, real), inner))
        elif name.endswith(".md"):
            folder.files.append(entry)
        elif name.endswith(".md.txt"):
            problems.append(Problem(Path(entry.path), 1, "skipped: take .txt off the end of its name", warning=True))
            folder.unread.append(entry.path)
    return folder
