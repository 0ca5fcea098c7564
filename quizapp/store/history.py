"""A learner's history: the log, with the progress derived from it kept up to date."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path

from quizapp import cache
from quizapp.core.learning.events import Event
from quizapp.core.learning.progress import Progress
from quizapp.core.numbers import plural
from quizapp.store.database import BackupFailed
from quizapp.store.errors import StoreError
from quizapp.store.log import Log
from quizapp.store.summary import Summary, load_summary


def new_id() -> str:
    return os.urandom(16).hex()


class History:
    def __init__(self, folder: Path, now: Callable[[], datetime]) -> None:
        self.log = Log(folder, lambda: now().date())
        self._now = now
        self._cache = folder / "summary.cache"
        self._summary = load_summary(self._cache)
        self._cached = (self._summary.totals, self._summary.verified_file)
        self._wrote = False
        self.news: list[str] = []
        try:
            self._open()
        except BaseException:
            self.log.close()
            raise
        self._save_summary()

    @property
    def progress(self) -> Progress:
        return self._summary.progress

    @property
    def applied(self) -> int:
        """How many events `progress` has taken in."""
        return self._summary.totals.events

    @property
    def notices(self) -> list[str]:
        """What the learner should be told about their history."""
        lacking = next((backup for backup, last in self.log.backups.last_ids() if not self.log.holds(last)), None)
        if lacking:
            state = "lacks events that were backed up" if self.log.path.exists() else "is gone"
            return [
                *self.news,
                f"The progress store {state}. Run `quizapp restore` to merge in the backups, such as {lacking.path} "
                f"({plural(lacking.events, 'event')}). If you meant to start afresh, move them elsewhere.",
            ]
        if not self.log.totals().events and self.log.set_aside_stores():
            return [*self.news, "A damaged store was set aside. Run `quizapp restore` to recover its sound events."]
        return list(self.news)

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
                before = self._summary.totals
                untouched = self._summary.verified_file == self.log.signature() or not before.events
                yield
        except BaseException:
            if before not in (None, self._summary.totals):
                # What was applied has been rolled back.
                self._summary = load_summary(self._cache)
                with contextlib.suppress(StoreError):
                    self.refresh()
            raise
        self._wrote |= before != self._summary.totals
        if untouched:
            self._summary.verified_file = self.log.signature()

    def record(self, event: Event) -> Event:
        """Within `writing`, stamp an event and add it. Raises StoreError if it does not fit its kind."""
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

    def verify(self, back_up: bool = False) -> None:
        """Look for damage everywhere, even where the file's size and times show no change."""
        signature = self.log.signature()
        self.log.verify(back_up)
        self._summary.verified_file = signature

    def close(self) -> None:
        """Raises StoreError if the backup cannot be made."""
        wrote, self._wrote = self._wrote, False
        try:
            if wrote:
                self.verify(back_up=True)
        finally:
            self._save_summary()
            self.log.close()

    def _open(self) -> None:
        # A run that was killed made no backup.
        back_up, signature = not self.log.backups.hold(self.log.totals()), self.log.signature()
        # Reading the whole file is slow, so it waits until something else has touched it.
        if not back_up and signature in ((), self._summary.verified_file):
            self.refresh()
            return
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as beside:
            verified = beside.submit(self.log.verify, back_up)
            try:
                self.refresh()
            finally:
                try:
                    verified.result()
                except BackupFailed as failure:
                    self.news.append(str(failure))
        self._summary.verified_file = signature

    def _catch_up(self) -> None:
        summary, totals = self._summary, self.log.totals()
        if totals == summary.totals:
            return
        if summary.totals.events and self.log.grew_from(summary.totals, summary.newest):
            events = self.log.added_since(summary.totals)
        else:
            # After a restore or an import, replay from the start, so that every machine reaches the same result.
            summary, events = Summary(verified_file=summary.verified_file), self.log.in_order()
        self._summary = Summary()  # Stays if this is interrupted, so that half an update is never cached.
        apply, event = summary.progress.apply, None
        for event in events:
            apply(event)
        summary.totals, summary.newest = totals, (event.sequence, event.id) if event else summary.newest
        self._summary = summary

    def _save_summary(self) -> None:
        if self.log.damage_found:
            # The next start looks at everything, even if the file seems not to have changed.
            with contextlib.suppress(OSError):
                self._cache.unlink()
            return
        state = (self._summary.totals, self._summary.verified_file)
        if state != self._cached and self._summary.totals.events:
            cache.save(self._cache, self._summary)
            self._cached = state
