import pytest

from quizapp.solver.client import Solver
from quizapp.solver.wire import Source


@pytest.fixture(scope="package")
def solver():
    with Solver() as shared:
        yield shared


@pytest.fixture
def value(solver):
    """An expression on line 1, after a block of code that starts on line 10."""

    def evaluate(expression, code="", seconds=None, **values):
        source = Source(expression, 1)
        return solver.evaluate(Source(code, 10), values, [source], seconds)[source]

    return evaluate
