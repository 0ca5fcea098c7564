"""Where the banks, the progress and the caches live. The working directory never matters."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from quizapp import __version__

_PACKAGE = Path(__file__).resolve().parent


def _checkout() -> Path | None:
    root = _PACKAGE.parent
    return root if (root / "pyproject.toml").is_file() and (root / "question_bank").is_dir() else None


def built_in_bank() -> Path:
    return (_checkout() or _PACKAGE) / "question_bank"


def user_bank() -> Path:
    return user_data_path("quizapp", appauthor=False) / "bank"


def extra_banks() -> list[Path]:
    return [Path(name).expanduser() for name in os.environ.get("QUIZAPP_BANK", "").split(os.pathsep) if name]


def progress_folder() -> Path:
    if chosen := os.environ.get("QUIZAPP_PROGRESS"):
        return Path(chosen).expanduser().absolute()
    return (_checkout() or user_data_path("quizapp", appauthor=False)) / "progress"


def cache_folder() -> Path:
    return user_cache_path("quizapp", appauthor=False)


def code_stamp(package: str) -> str:
    """Changes whenever a package's code does, so that no cache outlives the rules that made it."""
    with os.scandir(_PACKAGE / package) as entries:
        return f"{__version__} {max(entry.stat().st_mtime_ns for entry in entries if entry.is_file())}"


def replace_file(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a crash, finds the old content or the new and never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
