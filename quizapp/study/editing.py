"""Opening a file in the user's editor."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from quizapp.core.errors import QuizError

_USUAL_EDITORS = ("sensible-editor", "nano", "vi", "notepad")


def editor_command(path: Path) -> list[str]:
    """No shell is involved, so any file's name is safe."""
    chosen = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    chosen = chosen or next(filter(shutil.which, _USUAL_EDITORS), "")
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
    except ValueError:
        words = []
    if not (program := words and shutil.which(words[0].strip('"'))):
        cause = f"The editor `{chosen}` was not found" if chosen else "No editor was found"
        raise QuizError(f"{cause}. Set EDITOR, or open the file yourself: {path}")
    return [program, *words[1:], str(path.absolute())]


def run_editor(command: list[str]) -> str:
    """Waits until it closes, and gives what went wrong, if anything."""
    try:
        status = subprocess.run(command, check=False).returncode
    except OSError as error:
        return f"{command[0]} could not be started: {error.strerror}."
    return f"{command[0]} ended with status {status}." * bool(status)
