"""Take in the progress that 0.1.0 kept inside a clone. That folder is only ever read."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path

from quizapp import places
from quizapp.core.numbers import plural
from quizapp.store.backups import Backups
from quizapp.store.database import FILE_NAME, signature_with_journal
from quizapp.store.errors import Damaged, StoreError
from quizapp.store.history import History

_THEME_MARKER = "light-theme"


def own_history(now: Callable[[], datetime]) -> History:
    """The user's one history, with whatever was left in this clone."""
    history = History(places.progress_folder(), now)
    try:
        if left := places.checkout_progress():
            history.news += _merge(history, left)
    except BaseException:
        history.log.close()
        raise
    return history


def _merge(history: History, left: Path) -> list[str]:
    """What to tell the learner. The work is done once, and again whenever the store there has changed."""
    folder = history.log.path.parent
    try:
        if left.resolve() == folder.resolve():
            return []
        _bring_theme(history, left / _THEME_MARKER)
        return _bring_events(history, left / FILE_NAME)
    except Damaged:
        raise
    except (StoreError, OSError) as error:
        return [f"The progress in {left} has not been merged into your history yet. {error}"]


def _bring_theme(history: History, marker: Path) -> None:
    """Once only, or going back to the dark theme would never last."""
    if marker.exists() and history.log.merged_as(marker) is None:
        with history.writing():
            history.log.path.with_name(_THEME_MARKER).touch()
            history.log.note_merged(marker, "")


def _bring_events(history: History, store: Path) -> list[str]:
    signature = signature_with_journal(store)
    if history.log.merged_as(store) == signature:
        return []
    backups = [backup.path for backup in Backups(store.parent).fullest_first()]
    if not (store.exists() or backups):
        return []
    from quizapp.store.restore import merge_file, merge_new
    from quizapp.store.salvage import salvaging

    added, damage = 0, None
    with salvaging(store) if store.exists() else nullcontext() as salvage:
        if salvage is None or (damage := salvage.damage):
            added += sum(merge_file(history, backup).added for backup in backups)
        if salvage:
            added += merge_new(history, salvage.events())[1]
    with history.writing():
        history.log.note_merged(store, signature)
    merged = f"{plural(added, 'event')} from {store.parent}"
    if damage:
        return [
            f"The store that quizapp 0.1.0 left at {store} is damaged ({damage}), and has been left untouched. "
            f"Its sound events and its backups were merged into your history: {plural(added, 'new event')}."
        ]
    return [f"Merged {merged} into your history, which now lives in {history.log.path.parent}"] if added else []
