import pytest

from quizapp import places
from quizapp.solver.client import Solver
from tests.bank.files import lesson, template, write


@pytest.fixture(scope="package")
def solver():
    with Solver() as shared:
        yield shared


@pytest.fixture
def path(tmp_path):
    return tmp_path / "question.md"


@pytest.fixture
def built_in(tmp_path, monkeypatch):
    """A built-in bank of one topic, one chapter and one template."""
    root = tmp_path / "built-in"
    write(root / "01-dice/topic.md", lesson("dice", "About dice."))
    write(root / "01-dice/1-rolls/lesson.md", lesson("rolls"))
    write(root / "01-dice/1-rolls/double.md", template("double"))
    monkeypatch.setattr(places, "built_in_bank", lambda: root)
    return root
