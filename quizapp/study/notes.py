"""Jotting a note down, and keeping its draft until it is saved."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from quizapp import places
from quizapp.bank.notes.outline import slug_of
from quizapp.bank.notes.writing import Draft, save_note
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.store.files import draft_in
from quizapp.study.study import Study

ALL_NOTES = ("my-notes", "Your notes")


def jot(study: Study, draft: Draft) -> Path:
    path = save_note(draft)
    schedule(study, path)
    return path


def schedule(study: Study, path: Path) -> None:
    """Put a new note in tomorrow's review, ahead of any folder that is joining a few a day."""
    try:
        study.trace(study.catalog.read_note(path.resolve()), jotted=True)
    except QuizError as error:
        study.notice(f"The note is saved, but will wait its turn to join your reviews. {error}")


def find_note(study: Study, name: str) -> Entry | None:
    """By its id, or by its file if that is in a bank."""
    notes = study.catalog.notes
    if name in notes or not name.lower().endswith(".md"):
        return notes.get(name)
    path = places.as_path(name)
    paths = {str(path.absolute()), str(path.resolve())}
    alike = (note for note in notes.values() if note.path.endswith(path.name))
    return next((note for note in alike if note.path in paths or str(Path(note.path).resolve()) in paths), None)


def notes_named(study: Study, name: str) -> list[str]:
    """The ids of one note, or for `my-notes` of all that are shown."""
    if name == ALL_NOTES[0]:
        return to_ask(study, study.catalog.notes.values())
    return [note.id] if (note := find_note(study, name)) else []


def to_ask(study: Study, notes: Iterable[Entry]) -> list[str]:
    retired = study.progress.flags.retired
    return [note.id for note in notes if note.sides and note.id not in retired]


def notes_about(study: Study, words: str) -> list[Entry]:
    """Those with that very tag if there are any, and otherwise whatever a search finds."""
    notes, wanted = study.catalog.notes.values(), slug_of(words)
    if not words.strip():
        return list(notes)
    tags = {tag for tag in {tag for note in notes for tag in note.tags} if slug_of(tag) == wanted}
    tagged = [note for note in notes if tags.intersection(note.tags)]
    return tagged or [each for each in study.catalog.search.find(words) if isinstance(each, Entry) and each.is_note]


def _draft_file() -> Path:
    return places.data_folder() / "note-draft.json"


def kept_draft() -> Draft:
    with suppress(OSError, ValueError, TypeError):
        question, answer, tags = json.loads(_draft_file().read_text(encoding="utf-8"))
        return Draft(str(question), str(answer), tuple(map(str, tags)))
    return Draft()


def keep_draft(draft: Draft) -> bool:
    """Whether it could be kept. It is called for every key, so it does not wait for the disk."""
    path = _draft_file()
    try:
        if not (draft.question or draft.answer or any(draft.tags)):
            path.unlink(missing_ok=True)
            return True
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft_in(path.parent) as written:
            written.write_text(json.dumps(draft), encoding="utf-8")
            written.replace(path)
    except OSError:
        return False
    return True
