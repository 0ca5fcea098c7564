import pytest

from quizapp import places
from quizapp.bank.catalog import load_catalog
from tests.bank import files
from tests.learner_fixtures import bank, clock, command, launch, shared_solver, store  # noqa: F401


@pytest.fixture(autouse=True)
def with_the_users_bank(bank, monkeypatch):  # noqa: F811
    """A launch reads the bank that notes are saved in, as well as the test's."""
    monkeypatch.setattr("tests.learner.Catalog", lambda _: load_catalog())
    monkeypatch.setattr("tests.tui.learner.Catalog", lambda _: load_catalog())


@pytest.fixture
def write():
    return lambda name, text: files.write(places.user_bank() / name, text)
