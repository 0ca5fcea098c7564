"""Measure each figure, and print it beside its baseline and its target."""

import compileall
import os
import platform
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmark import large
from benchmark.terminal import ROOT, Terminal
from quizapp import places
from quizapp.bank.catalog import Catalog
from quizapp.bank.lab import load_lab
from quizapp.bank.loading import load_template
from quizapp.store.log import FILE_NAME

Environment = Mapping[str, str]
APP, BARE = ["-m", "quizapp"], ["-m", "benchmark.bare"]
HOME_DRAWN = "Browse"
ROUNDS, PRESSES = 15, 10
COMMANDS = {
    "grade": ["grade", "reroll-once@4821", "--", "4.25"],
    "show": ["show", "reroll-once@4821"],
    "stats": ["stats"],
}


def report(name: str, figure: float, baseline: float, target: float | None, unit: str = "ms") -> None:
    scale = 1000 if unit == "ms" else 2**-20
    ratio = figure / baseline
    verdict = "" if target is None else f"{'meets' if ratio <= target else 'MISSES'} {target:g}×"
    print(f"{name:<52}{figure * scale:8.1f} /{baseline * scale:7.1f} {unit} {ratio:6.2f}×  {verdict}", flush=True)


def time_start(arguments: list[str], drawn: str, environment: Environment) -> float:
    with Terminal(arguments, environment) as terminal:
        return terminal.wait_for(drawn)


def time_command(arguments: list[str], environment: Environment) -> float:
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, *APP, *arguments], env={**os.environ, **environment}, cwd=ROOT, check=True, capture_output=True
    )
    return time.perf_counter() - started


def starts(usual: Environment, big: Environment) -> None:
    first = {"full bank": time_start(APP, HOME_DRAWN, usual), "large": time_start(APP, HOME_DRAWN, big)}
    times: dict[str, list[float]] = {}
    # Interleaved, so that a change in the machine's load falls on all of them.
    for _ in range(ROUNDS):
        times.setdefault("bare", []).append(time_start(BARE, "ready", usual))
        for size, environment in (("full bank", usual), ("large", big)):
            times.setdefault(size, []).append(time_start(APP, HOME_DRAWN, environment))
            for name, arguments in COMMANDS.items():
                times.setdefault(f"`{name}`, {size}", []).append(time_command(arguments, environment))
    middle = {name: median(runs) for name, runs in times.items()}
    bare, full = middle.pop("bare"), middle.pop("full bank")
    report("Start, full bank / bare start", full, bare, 2)
    report("Start, large / start, full bank", middle.pop("large"), full, 1.25)
    for name, seconds in middle.items():
        report(f"{name} / bare start", seconds, bare, 1)
    for size, seconds in first.items():
        report(f"First start with no caches, {size} / bare start", seconds, bare, None)


def dealt_last(environment: Environment) -> str:
    with closing(sqlite3.connect(Path(environment["QUIZAPP_PROGRESS"]) / FILE_NAME)) as db:
        return str(db.execute("SELECT template FROM events ORDER BY row DESC LIMIT 1").fetchone()[0])


def answer_many(
    app: Terminal, bare: Terminal, catalog: Catalog, environment: Environment, questions: int
) -> dict[str, list[float]]:
    """Miss each question, so that its whole working is drawn, and then move on to another template."""
    times: dict[str, list[float]] = {"bare": [], "verdict": [], "next": []}
    app.wait_for("Give up")
    app.settle(1)
    for _ in range(questions):
        for ask in load_template(Path(catalog.templates[dealt_last(environment)].path)).asks:
            app.press("#1" if ask.labels else "-987.654")
            seconds = app.press("\r")
        app.wait_for("Scroll")
        times["verdict"].append(seconds)
        times["next"].append(app.press("s", until="Give up"))
        times["bare"].append(bare.press("x"))
    return times


def keys(usual: Environment, catalog: Catalog) -> None:
    with Terminal(BARE) as bare, Terminal([*APP, "practice"], usual) as app:
        bare.wait_for("ready")
        times = answer_many(app, bare, catalog, usual, len(catalog.templates))
        update = median(times["bare"])
        for name, key in (("Enter to verdict and working", "verdict"), ("On to the next question", "next")):
            report(f"{name}, p95 / bare update", quantiles(times[key], n=20)[-1], update, 3)
            report(f"{name}, median / bare update", median(times[key]), update, None)
        labs, updates = {}, []
        for entry in catalog.labs.values():
            with Terminal(APP, usual) as terminal:
                labs[entry.id] = _time_lab(terminal, entry.id, is_game=bool(load_lab(Path(entry.path)).game))
            updates.append(bare.press("x"))
        slowest = max(labs, key=labs.__getitem__)
        report(f"Key to redrawn lab, median of {len(labs)} / bare update", median(labs.values()), median(updates), 3)
        report(f"Slowest lab, {slowest}", labs[slowest], median(updates), 3)


def _time_lab(terminal: Terminal, lab: str, is_game: bool) -> float:
    terminal.wait_for(HOME_DRAWN)
    terminal.press("/", until="Everything is already saved")
    terminal.press(lab, until="Lab in")
    terminal.settle(0.4)
    terminal.press("\r", until="Run thousands" if is_game else "Step")
    terminal.settle(0.3)
    return median(terminal.press("\r" if is_game else ("\x1b[D", "\x1b[C")[press % 2]) for press in range(PRESSES))


def memory(big: Environment, catalog: Catalog) -> None:
    with Terminal(BARE) as bare, Terminal([*APP, "practice"], big) as app:
        bare.wait_for("ready")
        answer_many(app, bare, catalog, big, 30)
        report("Memory, app and worker, large / bare", app.resident_bytes(), bare.resident_bytes(), 3, "MB")


def main() -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    # As an installation does, and as Textual already is, even where Python is told not to write bytecode.
    compileall.compile_dir(ROOT / "quizapp", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(XDG_CACHE_HOME=str(folder / "indexes"), XDG_DATA_HOME=str(folder / "data"), QUIZAPP_BANK="")
        usual = {"QUIZAPP_PROGRESS": str(folder / "usual"), "XDG_CACHE_HOME": str(folder / "usual-cache")}
        big = {
            "QUIZAPP_PROGRESS": str(folder / "big"),
            "XDG_CACHE_HOME": str(folder / "big-cache"),
            "QUIZAPP_BANK": str(folder / "bank"),
        }
        parts = sys.argv[1:] or ["starts", "keys", "memory"]
        if "keys" in parts:
            keys(
                {**usual, "QUIZAPP_PROGRESS": str(folder / "keys"), "XDG_CACHE_HOME": str(folder / "indexes")},
                Catalog([places.built_in_bank()]),
            )
        if {"starts", "memory"} & set(parts):
            large.write_bank(folder / "bank")
            everything = Catalog([places.built_in_bank(), folder / "bank"])
            large.write_history(folder / "big", everything)
            if "starts" in parts:
                starts(usual, big)
            if "memory" in parts:
                memory(big, everything)


if __name__ == "__main__":
    main()
