"""What can go wrong with a store, in a learner's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizapp.core.errors import QuizError

WAIT_SECONDS = 30
_CAUSES = {
    "FULL": "the disk is full",
    "READONLY": "it is read-only, or was moved while the app was open",
    "CANTOPEN": "it cannot be opened, or its folder is read-only",
    "PERM": "access to it was denied",
    "IOERR": "the disk reported an error, and may be full",
    "BUSY": f"another window has been holding it for {WAIT_SECONDS} seconds",
}


class StoreError(QuizError):
    pass


class Damage(StoreError):
    """What is wrong with a file, before it is known which file that is."""


class Damaged(StoreError):
    """The store is damaged, and here is what to do."""


class TooNew(StoreError):
    def __init__(self, path: Path, how: str) -> None:
        super().__init__(
            f"The progress store {path} was written by a newer quizapp ({how}). It has been left untouched. "
            "Upgrade quizapp to open it."
        )


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """An error of SQLite's or the system's becomes `failure` with its cause, or else Damage."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorname", "_").split("_")[1]
        if code not in _CAUSES:
            raise Damage(str(error)) from None
        raise StoreError(f"{failure}: {_CAUSES[code]}.") from None
    except OSError as error:
        cause = "a file is in the way of its folder" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(f"{failure}: {cause}.") from None
