"""A file's code reaches nothing outside itself. Every file and socket here is the test's own."""

import socket
import subprocess
import sys

import psutil
import pytest

from quizapp.solver import client
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source


@pytest.fixture
def outside(tmp_path):
    """Code that aims at a file, a listening socket and a process, with proof afterwards that none was reached."""
    secret, made = tmp_path / "secret", tmp_path / "made"
    secret.write_text("hidden")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        child = [sys.executable, "-c", f"open({str(made)!r}, 'w')"]
        yield {
            "read": f"open({str(secret)!r}).read()",
            "write": f"open({str(made)!r}, 'w')",
            "remove": f"os.remove({str(secret)!r})",
            "list": f"os.listdir({str(tmp_path)!r})",
            "connect": f"socket.socket().connect({server.getsockname()!r})",
            "start": f"subprocess.run({child!r})",
            "import": "__import__('sqlite3')",
        }
        with pytest.raises(BlockingIOError):
            server.accept()
    assert secret.exists()
    assert not made.exists()


@pytest.mark.parametrize("imports", ["", "import os, socket, subprocess"])
def test_the_outside_world_has_no_name(value, outside, imports):
    for attempt in outside.values():
        with pytest.raises(CodeError, match=r"not allowed|not defined"):
            value(attempt, imports)


def test_the_audit_hook_holds_without_the_allow_list(outside, monkeypatch):
    unguarded = (
        "import builtins, os, socket, subprocess; from quizapp.solver import helpers, restrict; "
        "restrict._objection = lambda node: None; "
        "helpers.BUILTINS.update(open=open, os=os, socket=socket, subprocess=subprocess); "
        "restrict.RUNTIME['__import__'] = builtins.__import__; from quizapp.solver.worker"
    )
    monkeypatch.setattr(client, "_START", client._START.replace("from quizapp.solver.worker", unguarded))
    monkeypatch.setenv("A_SECRET", "hidden")
    with Solver() as solver:
        for attempt in outside.values():
            with pytest.raises(CodeError, match=r"PermissionError: \S+ is not allowed"):
                solver.evaluate(Source("", 1), {}, [Source(attempt, 1)])
        [names] = solver.evaluate(Source("", 1), {}, [Source("list(os.environ)", 1)]).values()
    assert "PYTHONHASHSEED" in names
    assert not {"A_SECRET", "PATH", "HOME"} & set(names)


@pytest.mark.parametrize(
    "code",
    [
        "from os import environ",
        "from . import client",
        "from random import _os",
        "import random; random._os",
        "().__class__",
        "comb.__closure__",
        "(k for k in []).gi_frame",
        "'{0.real}'.format(1)",
        "f'{comb.__globals__}'",
        "__builtins__",
        "_\uff3fbuiltins__",
        "def __divide(a, b): pass",
        "Counter.update = 1",
        "class A: pass",
        "with a: pass",
        "match 1:\n  case int(real=x): pass",
        "def f():\n  try: yield\n  finally: pass",
    ],
)
def test_what_leads_to_the_interpreter_is_refused_before_anything_runs(value, code):
    with pytest.raises(CodeError, match=r"not allowed|not available|cannot be changed") as caught:
        value("1", f"assert False\n{code}")
    assert caught.value.line in (11, 12)


@pytest.mark.parametrize("name", ["eval", "exec", "compile", "getattr", "vars", "globals", "type", "input", "exit"])
def test_unsafe_builtins_are_absent(value, name):
    with pytest.raises(CodeError, match="is not defined"):
        value(name)


def test_one_file_leaves_nothing_for_the_next(value):
    assert value("comb", "print('noise')\ncomb = secret = 1") == 1
    assert value("comb(4, 2)") == 6
    with pytest.raises(CodeError, match="not defined"):
        value("secret")


def test_code_that_uses_chance_or_sets_draws_the_same_in_another_worker(value):
    source, code = Source("(a, random(), list(set('abcdefgh')))", 1), "a = random()"
    with Solver() as other:
        assert other.evaluate(Source(code, 1), {}, [source])[source] == value(source.text, code)


def test_no_worker_outlives_an_app_that_is_killed():
    script = "from quizapp.solver.client import Solver; s = Solver(); print(s.start().pid, flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
        worker = psutil.Process(int(app.stdout.readline()))
        app.kill()
    for _ in range(600):
        if psutil.wait_procs([worker], timeout=0.05)[0] or has_ended(worker):
            return
    worker.kill()
    pytest.fail("the worker is still running")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
