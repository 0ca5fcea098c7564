"""A learner's history: the log, with the progress derived from it kept up to date."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path

from quizapp import cache
from quizapp.core.learning.events import Event
from quizapp.core.learning.progress import Progress
from quizapp.store.backups import back_up
from quizapp.store.log import Log, StoreError
from quizapp.store.summary import Summary, load_summary


def new_id() -> str:
    return os.urandom(16).hex()


class History:
    def __init__(self, folder: Path, now: Callable[[], datetime]) -> None:
        self.log = Log(folder)
        self._now = now
        self._cache = folder / "summary.cache"
        self._summary = load_summary(self._cache)
        self._wrote = False
        self._cached = (self._summary.last_row, self._summary.verified_file)
        try:
            with self.log.transaction(writing=False):
                # Checking every page is slow, so it waits until something else has touched the file.
                if self._summary.verified_file != self._file_signature():
                    self.log.verify()
                    self._summary.verified_file = self._file_signature()
                self._catch_up()
        except BaseException:
            self.log.close()
            raise
        self._save_summary()

    @property
    def progress(self) -> Progress:
        return self._summary.progress

    def refresh(self) -> Progress:
        """Take in what other windows have written."""
        with self.log.transaction(writing=False):
            self._catch_up()
        return self.progress

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """Decide and record in here: `progress` is current, and no other window can write until the end."""
        before = None
        try:
            with self.log.transaction(writing=True):
                self._catch_up()
                before = self._summary.last_row
                untouched = self._summary.verified_file == self._file_signature() or not before[0]
                yield
        except BaseException:
            if before not in (None, self._summary.last_row):
                # What was applied has been rolled back.
                self._summary = load_summary(self._cache)
                with contextlib.suppress(StoreError):
                    self.refresh()
            raise
        self._wrote |= before != self._summary.last_row
        if untouched:
            self._summary.verified_file = self._file_signature()

    def record(self, event: Event) -> Event:
        """Within `writing`, stamp an event and add it."""
        now = self._now()
        # Never behind the last event, so that the order survives a clock being set back.
        sequence = max(round(now.timestamp() * 10**6), self._summary.newest[0] + 1)
        event = event._replace(id=new_id(), sequence=sequence, at=now.isoformat(timespec="milliseconds"))
        self.merge([event])
        return event

    def merge(self, events: Iterable[Event]) -> int:
        """Within `writing`, add the events that are new, and count them."""
        added = self.log.append(events)
        self._catch_up()
        return added

    def close(self) -> None:
        """Raises StoreError or OSError if the backup cannot be made; the log itself is already safe."""
        wrote, self._wrote = self._wrote, False
        try:
            self._save_summary()
            if wrote:
                back_up(self.log, self._now().date())
        finally:
            self.log.close()

    def _catch_up(self) -> None:
        summary, last_row = self._summary, self.log.last_row()
        if last_row == summary.last_row:
            return
        try:
            added = self.log.added_after(summary.last_row[0]) if self.log.holds(*summary.last_row) else []
            events: Iterable[Event] = added
            if not added or (added[0].sequence, added[0].id) < summary.newest:
                # A restored backup or an import: replay from the start, so that every machine reaches the same result.
                summary, events = Summary(verified_file=summary.verified_file), self.log.in_order()
            self._summary = Summary()  # Stays if this is interrupted, so that half an update is never cached.
            for event in events:
                summary.progress.apply(event)
                summary.newest = (event.sequence, event.id)
        except (ValueError, TypeError, IndexError, AttributeError) as error:
            raise self.log.damaged(f"an event cannot be read: {error}") from None
        summary.last_row = last_row
        self._summary = summary

    def _file_signature(self) -> tuple[int, ...]:
        return cache.signature(self.log.path.stat()) if self.log.path.exists() else ()

    def _save_summary(self) -> None:
        state = (self._summary.last_row, self._summary.verified_file)
        if state != self._cached and self._summary.last_row[0]:
            cache.save(self._cache, self._summary)
            self._cached = state
