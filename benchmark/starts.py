"""Starting the app, and commands that run to their end."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmark.report import APP, BARE, HOME_DRAWN, Environment, report
from benchmark.terminal import ROOT, Terminal
from quizapp import places

_ROUNDS, _FIRST_ROUNDS = 15, 3
_COMMANDS = {
    "grade": ["grade", "reroll-once@4821", "--", "4.25"],
    "show": ["show", "reroll-once@4821"],
    "stats": ["stats"],
}


def _time_start(arguments: list[str], drawn: str, environment: Environment) -> float:
    with Terminal(arguments, environment) as terminal:
        return terminal.wait_for(drawn)


def time_command(arguments: list[str], environment: Environment) -> float:
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, *APP, *arguments], env={**os.environ, **environment}, cwd=ROOT, check=True, capture_output=True
    )
    return time.perf_counter() - started


def _time_first_start(environment: Environment) -> float:
    shutil.rmtree(environment["XDG_CACHE_HOME"], ignore_errors=True)
    Path(environment["QUIZAPP_PROGRESS"], "summary.cache").unlink(missing_ok=True)
    return _time_start(APP, HOME_DRAWN, environment)


def starts(usual: Environment, big: Environment, with_notes: Environment) -> None:
    sizes = {"full bank": usual, "large": big}
    first = {size: median(_time_first_start(each) for _ in range(_FIRST_ROUNDS)) for size, each in sizes.items()}
    notes_first = _time_first_start(with_notes)
    times: dict[str, list[float]] = {}
    # Interleaved, so that a change in the machine's load falls on all of them.
    for _ in range(_ROUNDS):
        times.setdefault("bare", []).append(_time_start(BARE, "ready", usual))
        times.setdefault("notes", []).append(_time_start(APP, HOME_DRAWN, with_notes))
        for size, environment in sizes.items():
            times.setdefault(size, []).append(_time_start(APP, HOME_DRAWN, environment))
            for name, arguments in _COMMANDS.items():
                times.setdefault(f"`{name}`, {size}", []).append(time_command(arguments, environment))
    middle = {name: median(runs) for name, runs in times.items()}
    bare, full = middle.pop("bare"), middle.pop("full bank")
    report("Start, full bank / bare start", full, bare, 1.5)
    report("Start, large / start, full bank", middle.pop("large"), full, 1.25)
    report("Start, 5,000 notes / start, full bank", middle.pop("notes"), full, 1.25)
    report("First start, 5,000 notes / bare start", notes_first, bare, 12)
    report("First start, full bank / bare start", first["full bank"], bare, 3)
    report("First start, large / bare start", first["large"], bare, 12)
    for name, seconds in middle.items():
        report(f"{name} / bare start", seconds, bare, 1)


def checking(folder: Path) -> None:
    """On a copy of the course, in which one file after another is changed."""
    copy = shutil.copytree(places.built_in_bank(), folder / "copy")
    arguments, environment = ["check", str(copy)], {"XDG_CACHE_HOME": str(folder / "check-cache")}
    whole, again = time_command(arguments, environment), []
    for path in sorted(copy.glob("*/1-*/*.md"))[::40]:
        path.write_bytes(path.read_bytes() + b"\n")
        again.append(time_command(arguments, environment))
    report(f"`check` after one change, slowest of {len(again)} / the whole bank", max(again), whole, 0.1, "s")
