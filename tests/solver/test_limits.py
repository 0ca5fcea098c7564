"""Code that oversteps is stopped, and the solver carries on."""

import psutil
import pytest

from quizapp.core.errors import QuizError
from quizapp.solver import limits
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source


@pytest.mark.parametrize(
    "code",
    ["while True: pass", "sum(count())", "9 ** 9 ** 9", "while True:\n  try: sum(count())\n  except: pass"],
)
def test_endless_work_is_stopped_on_its_line(solver, value, code):
    worker = solver.start()
    with pytest.raises(CodeError, match=r"time limit of 0\.2 seconds") as caught:
        value("1", f"a = 1\n{code}", seconds=0.2)
    assert caught.value.at_limit
    assert caught.value.line in (11, 12)
    assert worker.poll() is not None
    assert value("1 + 1") == 2


def test_one_vast_allocation_is_refused(value):
    with pytest.raises(CodeError, match="limit of 512 MB") as caught:
        value("len([0] * 10**13)")
    assert caught.value.at_limit
    assert value("1 + 1") == 2


def test_memory_that_is_held_past_the_limit_ends_the_worker(value, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_BYTES", 60 * 2**20)
    with pytest.raises(CodeError, match="limit of 60 MB"):
        value("1", "held = [0] * 10**7\nwhile True: pass", seconds=30)
    assert value("1 + 1") == 2


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("(lambda f: f(f))(lambda f: f(f))", "more than 2500 calls"),
        ("'x' * 3_000_000", "limit of 2 MB"),
        ("reduce(lambda inner, _: [inner], range(700), 0)", "nested past the limit of 20"),
        ("-" * 100_000 + "1", "nested too deeply"),
    ],
    ids=["recursion", "size", "lists", "syntax"],
)
def test_depth_and_size(value, expression, words):
    with pytest.raises(CodeError, match=words):
        value(expression)


def test_ordinary_recursion_fits(value):
    assert value("f(800)", "@cache\ndef f(n):\n    return n and n + f(n - 1)") == 320_400


def test_closing_leaves_no_worker():
    with Solver() as solver:
        pid = solver.start().pid
    assert not psutil.pid_exists(pid)
    assert solver.start() is None
    with pytest.raises(QuizError, match="closed"):
        solver.evaluate(Source("", 1), {}, [Source("1", 1)])
