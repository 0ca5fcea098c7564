"""Bring events back from backups, damaged stores and other copies. It only ever adds."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.numbers import plural
from quizapp.store.database import Database
from quizapp.store.errors import Damaged, StoreError
from quizapp.store.exports import FaultyExport, is_export, read_export, sound_lines
from quizapp.store.log import Log
from quizapp.store.salvage import salvaging

if TYPE_CHECKING:
    from quizapp.store.history import History


class Merged(NamedTuple):
    sound: int
    added: int
    damage: str | None
    claimed: int = 0


def set_aside_if_damaged(folder: Path) -> Path | None:
    with closing(Log(folder)) as log:
        with suppress(Damaged):
            log.totals()
            log.verify()
        return log.set_aside() if log.damage_found else None


def copies_in(folder: Path) -> list[Path]:
    """Backups come first: format 1 cannot show a changed digit, and an event's first copy is the one kept."""
    store = Database(folder)
    backups = [backup.path for backup in store.backups.fullest_first()]
    return [*backups, *store.set_aside_stores(), *([store.path] if store.path.exists() else [])]


def restore(history: "History", file: Path | None, aside: Path | None) -> Iterator[str]:
    """Says what each source gave, as it goes. A store that was just set `aside` is rebuilt even if `file` is given."""
    log, added, claimed = history.log, 0, 0
    own = [path for path in copies_in(log.path.parent) if path != log.path] if aside or not file else []
    given = [] if not file else copies_in(file) if file.is_dir() else [file] if file.exists() else []
    if file and file.is_dir() and not given:
        raise QuizError(f"There is no progress store or backup in {file}.")
    if not own and not given:
        raise QuizError(f"There is no backup in {log.backups.folder}. Name a FILE to restore from, if you have one.")
    failures = []
    for path in dict.fromkeys((*own, *given)):
        if log.path.exists() and path.exists() and path.samefile(log.path):
            continue
        try:
            merged = merge_file(history, path)
        except Damaged:
            raise
        except (QuizError, OSError) as error:
            failures.append(str(error))
            continue
        if path == file and merged.damage and not merged.sound:
            raise QuizError(f"No sound event was found in {path}: {merged.damage}.")
        added, claimed = added + merged.added, merged.claimed if path == aside else claimed
        if merged.damage:
            yield f"{path}: {plural(merged.added, 'new event')}. It is damaged ({merged.damage})."
        elif merged.added:
            yield f"{path}: {plural(merged.added, 'new event')}."
    total = log.totals().events
    yield f"Restored {plural(added, 'event')}. Your history has {total:,}."
    if claimed > total:
        yield f"At least {plural(claimed - total, 'event')} could not be recovered. Import an export if you have one."
    if failures:
        raise StoreError(" ".join(failures))


def merge_file(history: "History", path: Path) -> Merged:
    """Every sound event of a store or an export, in one transaction."""
    if is_export(path):
        return Merged(*merge_new(history, sound_lines(path)), _fault_in_export(path))
    with salvaging(path) as salvage:
        return Merged(*merge_new(history, salvage.events()), salvage.damage, salvage.claimed)


def _fault_in_export(path: Path) -> str | None:
    try:
        for _ in read_export(path):
            pass
    except FaultyExport as fault:
        return str(fault).removesuffix(".")
    return None


def merge_new(history: "History", events: Iterable[Event]) -> tuple[int, int]:
    """How many events there were, and how many of them were new."""
    log, seen = history.log, 0

    def is_new(event: Event) -> bool:
        nonlocal seen
        seen += 1
        # In format 1, a changed digit in an id would make one answer into two.
        return not log.holds(event.id) and all(
            twin._replace(id=event.id) != event for twin in log.made_at(event.sequence)
        )

    with history.writing():
        added = history.merge(filter(is_new, events))
    return seen, added
