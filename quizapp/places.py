"""Where the banks, the progress and the caches live. The working directory never matters."""

import os
import sys
import zlib
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parent
CHECKOUT_PROGRESS = "progress"


def as_path(name: str) -> Path:
    # Path.expanduser raises on a name such as ~notes.md.
    return Path(os.path.expanduser(name))  # noqa: PTH111


def _checkout() -> Path | None:
    root = _PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and (root / "question_bank").is_dir() else None


def built_in_bank() -> Path:
    return (_checkout() or _PACKAGE) / "question_bank"


def _named_by(variable: str) -> Path | None:
    """The XDG specification says to ignore a relative path."""
    path = Path(os.environ.get(variable, "").strip())
    return path / "quizapp" if path.is_absolute() else None


def data_folder() -> Path:
    """Spelt out here because platformdirs has changed its answer between versions, and history must stay put."""
    if sys.platform == "win32":
        return _named_by("LOCALAPPDATA") or as_path("~/AppData/Local/quizapp")
    chosen = _named_by("XDG_DATA_HOME")
    if sys.platform != "darwin":
        return chosen or as_path("~/.local/share/quizapp")
    # On a Mac, 0.1.0 used either one, depending on the platformdirs beside it.
    usual = as_path("~/Library/Application Support/quizapp")
    return chosen if chosen and (chosen.exists() or not usual.exists()) else usual


def user_bank() -> Path:
    return data_folder() / "bank"


def extra_banks() -> list[Path]:
    return [as_path(name) for name in os.environ.get("QUIZAPP_BANK", "").split(os.pathsep) if name]


def progress_folder() -> Path:
    if chosen := os.environ.get("QUIZAPP_PROGRESS"):
        return as_path(chosen).absolute()
    return data_folder() / "progress"


def checkout_progress() -> Path | None:
    """Where 0.1.0 kept progress when run from a clone. A folder that the user chose is a history of its own."""
    root = _checkout()
    return root / CHECKOUT_PROGRESS if root and not os.environ.get("QUIZAPP_PROGRESS") else None


def cache_file(kind: str, source: Path) -> Path:
    folder = _named_by("XDG_CACHE_HOME") or user_cache_path("quizapp", appauthor=False)
    return folder / f"{kind}-{zlib.crc32(os.fsencode(source.absolute())):08x}"
