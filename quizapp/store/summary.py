"""A cache of the progress derived from the log, so that a start need not replay years of events."""

import contextlib
import io
import pickle
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from quizapp import places
from quizapp.core.progress import Progress

_CLASSES = {
    ("datetime", "date"),
    (__name__, "Summary"),
    ("quizapp.core.events", "Event"),
    *(("quizapp.core.attempt", name) for name in ("Answer", "Attempt")),
    *(("quizapp.core.check", name) for name in ("ChapterRecord", "Check", "Place")),
    *(("quizapp.core.progress", name) for name in ("Progress", "Score")),
}


@dataclass
class Summary:
    """`last_row` is how far the log has been read, and `newest` the (sequence, id) of the last event applied."""

    progress: Progress = field(default_factory=Progress)
    last_row: tuple[int, str] = (0, "")
    newest: tuple[int, str] = (0, "")
    verified_file: tuple[int, ...] = ()


class _OwnClassesOnly(pickle.Unpickler):
    """A progress folder may come from elsewhere, and an ordinary pickle can run code."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _CLASSES:
            raise pickle.UnpicklingError(name)
        return super().find_class(module, name)


def _heading(body: bytes) -> bytes:
    return f"{places.code_stamp('core')} {places.code_stamp('store')} {zlib.crc32(body)}".encode()


def load_summary(path: Path) -> Summary:
    with contextlib.suppress(OSError, pickle.UnpicklingError):
        heading, _, body = path.read_bytes().partition(b"\n")
        if heading == _heading(body) and isinstance(summary := _OwnClassesOnly(io.BytesIO(body)).load(), Summary):
            return summary
    return Summary()


def save_summary(path: Path, summary: Summary) -> None:
    body = pickle.dumps(summary, protocol=5)
    with contextlib.suppress(OSError):
        places.replace_file(path, _heading(body) + b"\n" + body)
