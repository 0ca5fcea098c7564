import sys
from random import Random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One for the whole run, so that the built-in bank is indexed once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test reads or writes the real user's progress or bank, on any platform."""
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "progress"))
    for variable in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    if sys.platform == "darwin":
        # A Mac keeps to a folder that is already in use.
        (tmp_path / "data" / "quizapp").mkdir(parents=True)
    # For a test that unsets QUIZAPP_PROGRESS. One that does so for a child process must run a copy of the checkout.
    monkeypatch.setattr("quizapp.places.CHECKOUT_PROGRESS", str(tmp_path / "checkout" / "progress"))
    monkeypatch.delenv("QUIZAPP_BANK", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True)
def seeded_checks(request, monkeypatch):
    """A check's id picks its templates, so within a test the ids come from a seed too."""
    rng = Random(request.node.nodeid)
    monkeypatch.setattr("quizapp.study.check.new_id", lambda: f"{rng.getrandbits(128):032x}")
