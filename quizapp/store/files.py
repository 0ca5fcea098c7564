"""Put a file in place so that a kill, a full disk or a power cut leaves the old one or the new, never a part."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

_ABANDONED_SECONDS = 3600


@contextlib.contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name to write under, gone at the end unless it was published. Drafts that a kill left behind are swept up."""
    for left in folder.glob(".quizapp-draft-*"):
        with contextlib.suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                left.unlink()
    draft = folder / f".quizapp-draft-{os.urandom(8).hex()}"
    try:
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def publish(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        _sync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Windows and some network disks cannot do this, and have no other way."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Not every file system can do better.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
