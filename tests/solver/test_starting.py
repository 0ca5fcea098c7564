"""The worker on a Python that needs its surroundings, and on one that cannot start."""

import os
import shlex
import sys

import psutil
import pytest
from click.testing import CliRunner

from quizapp.cli.commands import quizapp
from quizapp.core.errors import QuizError
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stands a shell script in for Python")
SUM, PYTHON = Source("1 + 1", 1), sys.executable


def work(solver):
    return solver.evaluate(Source("", 1), {}, [SUM])[SUM]


@pytest.fixture
def python_that_first(tmp_path, monkeypatch):
    def install(commands):
        script = tmp_path / "python"
        script.write_text(f'#!/bin/sh\n{commands}\nexec {shlex.quote(PYTHON)} "$@"\n')
        script.chmod(0o755)
        monkeypatch.setattr(sys, "executable", str(script))
        return script

    return install


@pytest.mark.parametrize("name", ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "NIX_LD"])
def test_it_gets_what_its_python_needs_and_nothing_else(name, monkeypatch, tmp_path):
    monkeypatch.setenv(name, sys.base_prefix if name == "PYTHONHOME" else os.environ.get(name, str(tmp_path)))
    private = {"API_TOKEN", "LD_SDK_KEY", "PYTHONPATH", "HOME"}
    for each in private:
        monkeypatch.setenv(each, str(tmp_path))
    with Solver() as solver:
        assert work(solver) == 2
        given = psutil.Process(solver.start().pid).environ()
    assert given[name] == os.environ[name]
    assert not private & given.keys()


def test_a_wrapper_that_prints_a_banner(python_that_first):
    python_that_first("echo Loading modules; printf done")
    with Solver() as solver:
        assert work(solver) == 2


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ("echo 'libpython3.so: cannot open shared object file' >&2; exit 127", "libpython3.so: cannot open"),
        ("export PYTHONHOME=/nowhere", "Fatal Python error"),
        ("exit 3", "status 3"),
        (None, "No such file"),
    ],
)
def test_one_that_cannot_start_says_why_and_blames_no_file(python_that_first, commands, cause):
    script = python_that_first(commands)
    if commands is None:
        script.unlink()
    with Solver() as solver:
        solver.start()
        with pytest.raises(QuizError, match=cause) as caught:
            work(solver)
        assert not isinstance(caught.value, CodeError)
        assert str(script) in str(caught.value)

        shown = CliRunner().invoke(quizapp, ["show", "reroll-once@1"])
        assert str(shown.exception) == str(caught.value)

        python_that_first("")
        assert work(solver) == 2
