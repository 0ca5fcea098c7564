"""Set up .venv and run one task in it, on any system: python make.py TASK [ARGUMENT]...

A Mac comes with Python 3.9, so this file must run on that, with the standard library alone.
"""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OLDEST, FETCHED = (3, 11), "3.13"
PYTHON_NAMES = ("python3", "python3.14", "python3.13", "python3.12", "python3.11", "python", "py")
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
# Each is a list of Python command lines. The user's arguments go to the last.
TASKS = {
    "run": ["-P -m quizapp"],
    "test": ["-m pytest -q -n auto -m 'not slow'"],
    "test-slow": ["-m pytest -q -n auto -m slow"],
    "lint": ["-m ruff check .", "-m ruff format --check .", "-m mypy"],
    "benchmark": ["-m benchmark"],
    "screenshots": ["docs/take_screenshots.py"],
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def answer_of(*command: str | Path) -> str:
    """What a command prints, or nothing if it fails."""
    try:
        return os.fsdecode(subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
    except (OSError, subprocess.CalledProcessError):
        return ""


def printing_path(expression: str) -> str:
    """Code that writes a path as bytes, since a pipe's own encoding may not hold every letter of it."""
    return f"import os, sys; sys.stdout.buffer.write(os.fsencode({expression}))"


def step(*command: str | Path) -> None:
    # Standard output is kept for the task, whose JSON may be piped.
    subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def installed_python() -> str | None:
    asking = printing_path(f"sys._base_executable if sys.version_info >= {OLDEST} else ''")
    return next(filter(None, (answer_of(name, "-c", asking) for name in (sys.executable, *PYTHON_NAMES))), None)


def fetched_python() -> str:
    say(f"quizapp needs Python {OLDEST[0]}.{OLDEST[1]} or later. Getting {FETCHED} with uv, into uv's own folder...")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            if not (uv := shutil.which("uv")):
                python = python_in(Path(scratch, "uv"))
                step(sys.executable, "-m", "venv", python.parents[1])
                step(python, *PIP_INSTALL, "--only-binary", ":all:", "uv")
                uv = str(python.with_name("uv"))
            asking = ["python", "-c", printing_path("sys._base_executable")]
            command = [uv, "run", "--no-project", "--python", FETCHED, *asking]
            return os.fsdecode(subprocess.check_output(command, cwd=scratch, stdin=subprocess.DEVNULL))
        except subprocess.CalledProcessError:
            sys.exit("That failed. Install Python from https://www.python.org/downloads/ and run this again.")


def venv_runs_this_clone() -> bool:
    """Not so if the clone was moved or copied, its Python was removed or upgraded, or the set-up was cut short."""
    asking = f"import pip, quizapp; {printing_path('quizapp.__file__')}"
    found = answer_of(python_in(VENV), "-P", "-c", asking)
    return bool(found) and Path(found).resolve().parents[1] == ROOT


def is_older(stamp: Path, *sources: Path) -> bool:
    return not stamp.exists() or any(source.stat().st_mtime > stamp.stat().st_mtime for source in sources)


def set_up(with_tools: bool) -> None:
    if not venv_runs_this_clone():
        base = installed_python() or fetched_python()
        say("Setting up .venv, which is needed only once...")
        if VENV.is_symlink():
            # Clearing it would empty the folder that it points to.
            VENV.unlink()
        step(base, "-m", "venv", "--clear", VENV)
    python, installed, tools = python_in(VENV), VENV / "installed", VENV / "installed-dev"
    if is_older(installed, ROOT / "pyproject.toml", ROOT / "requirements.txt"):
        step(python, *PIP_INSTALL, "-r", "requirements.txt", "-e", ".")
        step(python, "-m", "compileall", "-q", "quizapp")
        installed.touch()
    if with_tools and is_older(tools, installed, ROOT / "requirements-dev.txt"):
        step(python, *PIP_INSTALL, "-r", "requirements-dev.txt")
        tools.touch()


def become(command: list[str]) -> None:
    if sys.platform == "win32":
        # There exec would hand the console back to the shell at once. Ctrl+C is the task's to handle.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(task: str = "", *arguments: str) -> None:
    if task not in TASKS:
        sys.exit(f"Give one of these tasks, as in `make.py run stats`: {', '.join(TASKS)}.")
    try:
        set_up(with_tools=task != "run")
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error if isinstance(error, OSError) else "see the message above"
        sys.exit(f".venv could not be set up: {cause}. Once that is put right, run this again.")
    if task != "run":
        os.chdir(ROOT)
    *first, last = ([str(python_in(VENV)), *shlex.split(line)] for line in TASKS[task])
    for command in first:
        if status := subprocess.call(command):
            sys.exit(status)
    become([*last, *arguments])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
