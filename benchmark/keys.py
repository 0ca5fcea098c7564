"""From a key to the last byte that it redraws, and the memory that a sitting takes."""

import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmark.report import APP, BARE, HOME_DRAWN, Environment, p95, report
from benchmark.terminal import Terminal
from quizapp.bank.catalog import Catalog
from quizapp.bank.lab import load_lab
from quizapp.bank.loading import load_template
from quizapp.store.log import FILE_NAME

_QUESTIONS, _LAB_STEPS = 300, 6
_WRONG = "0.000123"


def _dealt_last(environment: Environment) -> str:
    with closing(sqlite3.connect(Path(environment["QUIZAPP_PROGRESS"]) / FILE_NAME)) as db:
        return str(db.execute("SELECT template FROM events ORDER BY row DESC LIMIT 1").fetchone()[0])


def _answer_many(
    app: Terminal, bare: Terminal, catalog: Catalog, environment: Environment, questions: int
) -> dict[str, list[float]]:
    """Miss each question, so that its whole working is drawn, and then move on to another template."""
    times: dict[str, list[float]] = {"bare": [], "typed": [], "verdict": [], "next": []}
    app.wait_for("Answer")
    app.settle(1)
    for _ in range(questions):
        for ask in load_template(Path(catalog.templates[_dealt_last(environment)].path)).asks:
            typed = "#1" if ask.labels else _WRONG
            app.press(typed[:-1])
            times["typed"].append(app.press(typed[-1]))
            seconds = app.press("\r")
        times["verdict"].append(seconds)
        times["next"].append(app.press("s", until="Answer"))
        times["bare"].append(bare.press("x"))
    return times


def questions(usual: Environment, catalog: Catalog) -> None:
    with Terminal(BARE) as bare, Terminal([*APP, "practice"], usual) as app:
        bare.wait_for("ready")
        times = _answer_many(app, bare, catalog, usual, _QUESTIONS)
    update = median(times["bare"])
    for name, key, target in (
        ("A typed character", "typed", 4),
        ("Enter to verdict and working", "verdict", 10),
        ("On to the next question", "next", 10),
    ):
        report(f"{name}, p95 / bare update", p95(times[key]), update, target)
        report(f"{name}, median / bare update", median(times[key]), update, None)


def labs(usual: Environment, catalog: Catalog) -> None:
    times, updates = {}, []
    with Terminal(BARE) as bare, Terminal(APP, usual) as app:
        bare.wait_for("ready")
        app.wait_for(HOME_DRAWN)
        for entry in catalog.labs.values():
            times[entry.id] = _time_lab(app, entry.id, is_game=bool(load_lab(Path(entry.path)).game))
            updates.append(bare.press("x"))
    slowest, every = max(times, key=lambda lab: median(times[lab])), [step for lab in times.values() for step in lab]
    report(f"A step in any of {len(times)} labs, p95 / bare update", p95(every), median(updates), 10)
    report("The same, median", median(every), median(updates), None)
    report(f"The slowest lab, {slowest}, median", median(times[slowest]), median(updates), None)


def _time_lab(terminal: Terminal, lab: str, is_game: bool) -> list[float]:
    terminal.press("/", until="Everything is already saved")
    terminal.press(f"{lab} lab", until="Lab in")
    terminal.settle(0.3)
    terminal.press("\r", until="Run thousands" if is_game else "Step")
    terminal.settle(0.3)
    times = [terminal.press("\r" if is_game else ("\x1b[D", "\x1b[C")[step % 2]) for step in range(_LAB_STEPS)]
    terminal.press("\x1b", until=HOME_DRAWN)
    return times


def memory(big: Environment, catalog: Catalog) -> None:
    with Terminal(BARE) as bare, Terminal([*APP, "practice"], big) as app:
        bare.wait_for("ready")
        _answer_many(app, bare, catalog, big, 30)
        report("Memory, app and worker, large / bare", app.resident_bytes(), bare.resident_bytes(), 3, "MB")
