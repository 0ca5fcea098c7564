"""Files that only save time. Any of them can be deleted, and a stale or damaged one is ignored."""

import contextlib
import io
import os
import pickle
import zlib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from quizapp import __version__

_RULES = tuple(Path(__file__).with_name(package) for package in ("core", "text", "solver", "bank", "store"))


def code_stamp(packages: Iterable[Path]) -> str:
    """Changes whenever the code does, so that no cache outlives the rules that made it."""
    marks = []
    for package in packages:
        for folder, inner, names in os.walk(package):
            inner[:] = (name for name in inner if name != "__pycache__")
            stats = ((name, os.stat(f"{folder}/{name}")) for name in names)  # noqa: PTH116
            marks += [f"{name} {stat.st_mtime_ns} {stat.st_size}" for name, stat in stats]
    return f"{__version__} {zlib.crc32(os.fsencode(' '.join(sorted(marks))))}"


@cache
def _own_stamp() -> str:
    return code_stamp(_RULES)


def _heading(body: bytes) -> bytes:
    return f"{_own_stamp()} {zlib.crc32(body)}".encode()


def signature(stat: os.stat_result) -> tuple[int, ...]:
    """Changes when a file does, even if its modification time is then set back."""
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size


def load(path: Path, classes: Collection[type] = ()) -> Any:
    """What was saved, or None. A pickle can run code, so this holds only plain data, `classes` and their kin."""
    allowed = {(each.__module__, each.__name__): each for each in classes}

    class Restricted(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> type:
            if (module, name) not in allowed and module.startswith("quizapp.core."):
                found = super().find_class(module, name)
                if isinstance(found, type) and issubclass(found, tuple(classes)):
                    return found
            return allowed[module, name]

    with contextlib.suppress(OSError, KeyError, ImportError, AttributeError, pickle.UnpicklingError):
        heading, _, body = path.read_bytes().partition(b"\n")
        if heading == _heading(body):
            return Restricted(io.BytesIO(body)).load()
    return None


def save(path: Path, data: object) -> None:
    # The checksum catches a torn write, so there is no need to wait for the disk.
    body = pickle.dumps(data, protocol=5)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_heading(body) + b"\n" + body)
