"""Fixtures for studying a bank of the test's own, through the API or through the command."""

import io
import sys
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from quizapp import places
from quizapp.cli.main import main
from quizapp.solver.client import Solver
from tests.learner import Launcher
from tests.support import FakeClock


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


class Typist(io.TextIOBase):
    """Standard input. A line is text, or a function of all that has been printed, or an exception to raise."""

    def __init__(self, lines, printed):
        self._lines, self._printed = iter(lines), printed

    def readline(self, _size=-1):
        line = next(self._lines, None)
        if isinstance(line, BaseException):
            raise line
        return "" if line is None else f"{line(self._printed()) if callable(line) else line}\n"


@pytest.fixture(scope="session")
def shared_solver():
    solver = Solver()
    yield solver
    solver.close()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def bank(tmp_path, monkeypatch):
    """Takes the place of the built-in bank, and for a child process loads beside it."""
    folder = tmp_path / "bank"
    (folder / "tracks").mkdir(parents=True)
    (folder / "tracks" / "everything.txt").write_text("*\n")
    monkeypatch.setattr(places, "built_in_bank", lambda: folder)
    monkeypatch.setenv("QUIZAPP_BANK", str(folder))
    return folder


@pytest.fixture
def store():
    return places.progress_folder() / "progress.sqlite3"


@pytest.fixture
def launch(bank, clock, shared_solver):
    launcher = Launcher(bank, clock, shared_solver)
    yield launcher
    launcher.close()


@pytest.fixture
def command(bank, clock, shared_solver, monkeypatch):
    """Runs `quizapp` in this process, on the test's bank and clock, and with seeded draws."""
    seeds = count()

    class Borrowed:
        def __getattr__(self, name):
            return (lambda: None) if name == "close" else getattr(shared_solver, name)

    def run(*arguments, typing=()):
        out, err = io.StringIO(), io.StringIO()
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr("quizapp.study.study.Clock", lambda: clock)
            patch.setattr("quizapp.study.study.Random", lambda: Random(next(seeds)))
            patch.setattr("quizapp.study.study.Solver", Borrowed)
            # After an error the command points descriptor 1 at nothing, and here that one is pytest's.
            patch.setattr("os.dup2", lambda *_: None)
            patch.setenv("COLUMNS", "100")
            patch.setattr(sys, "argv", ["quizapp", *map(str, arguments)])
            patch.setattr(sys, "stdin", typing if isinstance(typing, io.IOBase) else Typist(typing, out.getvalue))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            main()
        return Outcome(ending.value.code, out.getvalue(), err.getvalue())

    return run
