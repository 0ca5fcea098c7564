"""All the banks as one course, and finding things in it."""

import os
import zlib
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from quizapp import places
from quizapp.bank.files.folders import Folder, read_folder
from quizapp.bank.index import Index, kind_at, kind_of, read_entry, salvage
from quizapp.bank.problems import FileError, Problem
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError

if TYPE_CHECKING:
    from quizapp.bank.search import Search

OWN_TOPIC = ("my-bank", "Your own")
OWN_CHAPTER = ("my-questions", "Your questions")


def duplicate(entry: Entry, first: Entry) -> Problem:
    message = f"skipped: duplicate id `{entry.id}`, already used by {first.path}; give this file its own"
    return Problem(Path(entry.path), entry.id_line, message)


class Catalog:
    def __init__(self, roots: Iterable[Path]) -> None:
        self.topics: dict[str, Topic] = {}
        self.chapters: dict[str, Chapter] = {}
        self.templates: dict[str, Entry] = {}
        self.labs: dict[str, Entry] = {}
        # Markets belong to no topic, wherever their files are, and their ids are their own.
        self.markets: dict[str, Entry] = {}
        # Nor do notes, so that a folder of them is never a chapter.
        self.notes: dict[str, Entry] = {}
        self.chapter_of: dict[str, Chapter] = {}
        self.chapter_of_lab: dict[str, Chapter] = {}
        self.problems: list[Problem] = []
        self.files: list[str] = []
        self._entries: dict[str, Entry] = {}
        self._roots = list(dict.fromkeys(root.resolve() for root in roots))
        for root in self._roots:
            self._add_bank(root)
        for promoted in self.notes.keys() & self.templates.keys():
            del self.notes[promoted]
        for chapter in self.chapters.values():
            chapter.templates.sort(key=lambda template: template.level)
        self.markets = dict(sorted(self.markets.items(), key=lambda pair: pair[1].level))
        ordered = sorted(self.topics.values(), key=lambda topic: topic.id == OWN_TOPIC[0])
        self.topics = {topic.id: topic for topic in ordered if topic.chapters}

    def _add_bank(self, root: Path) -> None:
        index = Index(root)
        bank = read_folder(str(root), self.problems)
        self._read_files(bank, index)
        index.save()
        self._add_folder(bank, is_root=True)

    def _read_files(self, folder: Folder, index: Index) -> bool:
        """Takes the notes out of the folder and those within it, and says whether there were any."""
        count = len(folder.files)
        folder.files[:] = [file for file in folder.files if not self._read_file(file, index)]
        had_notes = sum(self._read_files(inner, index) for inner in folder.folders) or count > len(folder.files)
        if had_notes and not any(folder.all_files()):
            # What could not be read in a folder of notes is no broken template.
            folder.folders.clear()
            folder.unread.clear()
        return bool(had_notes)

    def _read_file(self, file: os.DirEntry[str], index: Index) -> bool:
        """Whether it is a note."""
        if known := self._entries.get(file.path):
            return known.is_note
        self.files.append(file.path)
        try:
            entry = self._entries[file.path] = index.entry(file)
        except FileError as error:
            self.problems += error.problems
            return kind_at(Path(file.path)) == "note"
        if entry.is_note:
            self._add_note(entry)
            return True
        self._add_if_market(file.name, entry)
        return False

    def _add_note(self, note: Entry) -> Entry:
        first = self.notes.get(note.id)
        if first and first.path != note.path:
            # Two banks have a note in the same place.
            note = note._replace(id=f"{note.id}-{zlib.crc32(os.fsencode(note.path)):08x}")
        self.notes[note.id] = note
        return note

    def read_note(self, path: Path, known_as: str = "") -> Entry:
        """One that has just been edited, or saved in the user's bank."""
        roots = (root for root in self._roots if path.is_relative_to(root))
        note = read_entry(path, next(roots, places.user_bank().resolve()))
        vars(self).pop("search", None)
        return self._add_note(note._replace(id=known_as or note.id))

    def _add_if_market(self, name: str, entry: Entry) -> None:
        if kind_of(name) == "market" and (first := self.markets.setdefault(entry.id, entry)) is not entry:
            self.problems.append(duplicate(entry, first))

    def is_market(self, thing: Chapter | Entry) -> bool:
        return self.markets.get(thing.id) is thing

    def _add_folder(self, folder: Folder, is_root: bool = False) -> None:
        """A bank's root or a folder just inside it, either of which may be a topic or a lone chapter."""
        about, lesson = self._special(folder, "topic"), self._special(folder, "lesson")
        name, title = folder.id_and_title()
        is_topic = about or (not is_root and (name in self.topics or any(f.files or f.unread for f in folder.folders)))
        if lesson or not (is_topic or is_root):
            self._add_chapter(folder, None)
            return
        self._add_files(folder.files, OWN_CHAPTER, None)
        if not is_topic:
            for inner in folder.folders:
                self._add_folder(inner)
            return
        name, title = (about.id or name, about.title or title) if about else (name, title)
        topic = self.topics.setdefault(name, Topic(name, title))
        topic.has_broken |= bool(folder.unread) or bool(about and about.path not in self._entries)
        if about and topic.about and about.path != topic.about.path:
            self.problems.append(duplicate(about._replace(id=name), topic.about))
        topic.about = topic.about or about
        for inner in folder.folders:
            self._add_chapter(inner, topic)

    def _special(self, folder: Folder, kind: str) -> Entry | None:
        paths = (file.path for file in folder.files if kind_of(file.name) == kind)
        return next((self._entries.get(path) or salvage(path) for path in paths), None)

    def _add_chapter(self, folder: Folder, topic: Topic | None) -> None:
        name, title = folder.id_and_title()
        lesson = self._special(folder, "lesson")
        names = {name, lesson.id if lesson else ""} - {""}
        if lesson:
            taken = self.chapters.get(lesson.id)
            if taken and taken.lesson and taken.lesson.path != lesson.path:
                self.problems.append(duplicate(lesson, taken.lesson))
                lesson = None
            else:
                name, title = lesson.id or name, lesson.title or title
        topic_id = topic.id if topic else OWN_TOPIC[0]
        if name in self.chapters and self.chapters[name].topic != topic_id:
            name = f"{topic_id}-{name}"
        if lesson and lesson.path in self._entries:
            chapter = self._chapter((name, title), topic)
            if chapter.lesson and chapter.lesson.path != lesson.path:
                self.problems.append(duplicate(lesson._replace(id=name), chapter.lesson))
            chapter.lesson = chapter.lesson or lesson
        self._add_files(folder.all_files(), (name, title), topic)
        if folder.holds_unread:
            self._chapter((name, title), topic).has_broken = True
        if name in self.chapters:
            self.chapters[name].aliases |= {*names, *(f"{topic_id}-{each}" for each in names)}

    def _chapter(self, naming: tuple[str, str], topic: Topic | None) -> Chapter:
        if naming[0] not in self.chapters:
            topic = topic or self.topics.setdefault(OWN_TOPIC[0], Topic(*OWN_TOPIC))
            self.chapters[naming[0]] = Chapter(*naming, topic.id)
            topic.chapters.append(self.chapters[naming[0]])
        return self.chapters[naming[0]]

    def _add_files(self, files: Iterable[os.DirEntry[str]], naming: tuple[str, str], topic: Topic | None) -> None:
        for file in files:
            entry, kind = self._entries.get(file.path), kind_of(file.name)
            if kind in ("lesson", "topic", "market"):
                continue
            first = entry and (self.templates.get(entry.id) or self.labs.get(entry.id))
            if entry and first and first.path == entry.path:
                continue
            if entry is None or first:
                self.problems += [duplicate(entry, first)] if entry and first else []
                if kind == "template":
                    self._chapter(naming, topic).has_broken = True
                continue
            chapter = self._chapter(naming, topic)
            (self.chapter_of_lab if kind == "lab" else self.chapter_of)[entry.id] = chapter
            (chapter.labs if kind == "lab" else chapter.templates).append(entry)
            (self.labs if kind == "lab" else self.templates)[entry.id] = entry

    def course_order(self) -> list[Chapter]:
        return [chapter for topic in self.topics.values() for chapter in topic.chapters]

    @cached_property
    def search(self) -> "Search":
        from quizapp.bank.search import Search

        things = (thing for each in self.course_order() for thing in each.things)
        return Search([*things, *self.markets.values(), *self.notes.values()])

    def unknown(self, kind: str, name: str, among: Iterable[str]) -> QuizError:
        ids = list(dict.fromkeys(among))
        found = (thing.id for thing in self.search.find(name[:100]) if thing.id in ids)
        close = list(dict.fromkeys((*get_close_matches(name[:100].lower(), ids, n=3, cutoff=0.55), *found)))[:5]
        advice = f"Did you mean: {', '.join(close)}?" if close else "`quizapp list` shows them all."
        faulty = f"\nSome files could not be read, the first being {self.problems[0]}" if self.problems else ""
        return QuizError(f"There is no {kind} `{name[:100]}`. {advice}{faulty}")


def bank_roots() -> list[Path]:
    own = [places.user_bank()] if places.user_bank().exists() else []
    return [places.built_in_bank(), *own, *places.extra_banks()]


def load_catalog() -> Catalog:
    return Catalog(bank_roots())
