"""Run the parts that are named, or else all of them."""

import compileall
import os
import platform
import sys
import tempfile
from functools import cache
from pathlib import Path

from benchmark import keys, large, starts, trading
from benchmark.report import Environment
from benchmark.terminal import ROOT
from quizapp import places
from quizapp.bank.catalog import Catalog


def _learner(folder: Path, name: str) -> Environment:
    """With a plan, so that the app opens on the home screen."""
    environment = {"QUIZAPP_PROGRESS": str(folder / name), "XDG_CACHE_HOME": str(folder / f"{name}-cache")}
    starts.time_command(["plan", "--date", "3 weeks"], environment)
    return environment


def _run(folder: Path, wanted: list[str]) -> None:
    @cache
    def big() -> tuple[Environment, Catalog]:
        large.write_bank(folder / "bank")
        everything = Catalog([places.built_in_bank(), folder / "bank"])
        large.write_history(folder / "big", everything)
        return {**_learner(folder, "big"), "QUIZAPP_BANK": str(folder / "bank")}, everything

    def with_notes() -> Environment:
        large.write_notes(folder / "vault")
        return {**_learner(folder, "notes"), "QUIZAPP_BANK": str(folder / "vault")}

    course = Catalog([places.built_in_bank()])
    parts = {
        "starts": lambda: starts.starts(_learner(folder, "usual"), big()[0], with_notes()),
        "keys": lambda: keys.questions(_learner(folder, "keys"), course),
        "labs": lambda: keys.labs(_learner(folder, "labs"), course),
        "trading": lambda: trading.trading(_learner(folder, "trading")),
        "memory": lambda: keys.memory(*big()),
        "check": lambda: starts.checking(folder),
    }
    if unknown := set(wanted) - parts.keys():
        sys.exit(f"There is no part called {', '.join(unknown)}. The parts are {', '.join(parts)}.")
    for name in wanted or parts:
        parts[name]()


def main() -> None:
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    # As an installation does, and as Textual already is, even where Python is told not to write bytecode.
    compileall.compile_dir(ROOT / "quizapp", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(XDG_CACHE_HOME=str(folder / "indexes"), XDG_DATA_HOME=str(folder / "data"), QUIZAPP_BANK="")
        _run(folder, sys.argv[1:])


if __name__ == "__main__":
    main()
