"""Automatic copies of the store."""

import os
import re
import time
from datetime import date
from pathlib import Path

from quizapp.store.log import Log

DAYS_KEPT = 5
_NAME = re.compile(r"progress-(\d{4}-\d\d-\d\d)-(\d+)\.sqlite3")
_ABANDONED_SECONDS = 3600


def back_up(log: Log, today: date) -> None:
    folder = log.backups
    folder.mkdir(exist_ok=True)
    draft = folder / f".draft-{os.getpid()}"
    try:
        draft.unlink(missing_ok=True)
        events, _ = log.last_row()
        log.copy_to(draft)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(folder / f"progress-{today}-{events}.sqlite3")
    finally:
        draft.unlink(missing_ok=True)
    _thin_out(folder)


def _thin_out(folder: Path) -> None:
    """Keep each of the last few days' fullest copy, and the fullest of all, which a fresh start must not push out."""
    copies = sorted(
        (found[1], int(found[2]), path) for path in folder.iterdir() if (found := _NAME.fullmatch(path.name))
    )
    fullest_by_day = {day: path for day, _, path in copies}
    kept = {*list(fullest_by_day.values())[-DAYS_KEPT:], max(copies, key=lambda copy: copy[1])[2]}
    abandoned = [path for path in folder.glob(".draft-*") if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS]
    for path in (*(path for *_, path in copies if path not in kept), *abandoned):
        path.unlink(missing_ok=True)
