"""Export a history to a file, and import one."""

import shutil
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.store.exports import FaultyExport, json_lines, read_export
from quizapp.store.files import draft_in, publish
from quizapp.store.history import History
from quizapp.store.log import Log
from quizapp.store.spreadsheet import ids_in, write_csv


def export(history: History, path: Path, as_csv: bool) -> int:
    """An existing file is replaced only if it is an earlier export that holds nothing which this one lacks."""
    path, log = path.resolve(), history.log
    if not path.parent.is_dir():
        raise QuizError(f"There is no folder {path.parent} to export into.")
    history.verify()
    if path.exists() and not (path.is_file() and _is_superseded(path, log, as_csv)):
        raise QuizError(
            f"{path} already exists, and is not an earlier export of this history, so it was left as it is. "
            "Choose another name, or import it first if it is another machine's export."
        )
    with log.transaction(writing=False):
        count = log.totals().events
        try:
            with draft_in(path.parent) as draft:
                with draft.open("w", encoding="utf-8", newline="") as file:
                    if path.exists():
                        shutil.copymode(path, draft)
                    if as_csv:
                        write_csv(log.in_order(), file)
                    else:
                        file.writelines(json_lines(log.in_order(), count))
                publish(draft, path)
        except OSError as error:
            raise QuizError(f"Nothing was exported to {path}: {error.strerror}.") from None
    return count


def _is_superseded(path: Path, log: Log, as_csv: bool) -> bool:
    if not path.stat().st_size:
        return True
    try:
        with log.transaction(writing=False):
            if as_csv:
                return all(map(log.holds, ids_in(path)))
            return all(log.find(event.id) == event for event in read_export(path))
    except (FaultyExport, ValueError):
        return False


class Import:
    """The events of an export, counted as they are read. A file that is no export is refused before any are."""

    def __init__(self, path: Path) -> None:
        events = read_export(path)
        self._events = chain(list(islice(events, 1)), events)
        self.count = 0

    def __iter__(self) -> Iterator[Event]:
        for event in self._events:
            self.count += 1
            yield event
