"""Where the banks, the progress and the caches live. The working directory never matters."""

import os
import zlib
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_PACKAGE = Path(__file__).resolve().parent


def as_path(name: str) -> Path:
    # Path.expanduser raises on a name such as ~notes.md.
    return Path(os.path.expanduser(name))  # noqa: PTH111


def _checkout() -> Path | None:
    root = _PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and (root / "question_bank").is_dir() else None


def built_in_bank() -> Path:
    return (_checkout() or _PACKAGE) / "question_bank"


def user_bank() -> Path:
    return user_data_path("quizapp", appauthor=False) / "bank"


def extra_banks() -> list[Path]:
    return [as_path(name) for name in os.environ.get("QUIZAPP_BANK", "").split(os.pathsep) if name]


def progress_folder() -> Path:
    if chosen := os.environ.get("QUIZAPP_PROGRESS"):
        return as_path(chosen).absolute()
    return (_checkout() or user_data_path("quizapp", appauthor=False)) / "progress"


def cache_file(kind: str, source: Path) -> Path:
    return user_cache_path("quizapp", appauthor=False) / f"{kind}-{zlib.crc32(os.fsencode(source.absolute())):08x}"
