import sys
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def keep_within(folder, patch):
    """No test reads or writes the real user's progress or bank, on any platform."""
    patch.setenv("QUIZAPP_PROGRESS", str(folder / "progress"))
    for variable in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        patch.setenv(variable, str(folder / "data"))
    if sys.platform == "darwin":
        # A Mac keeps to a folder that is already in use.
        (folder / "data" / "quizapp").mkdir(parents=True)
    patch.delenv("QUIZAPP_BANK", raising=False)


def pytest_configure(config):
    """For what runs outside a test, as a module is collected. One cache serves all, so the bank is indexed once."""
    scratch, patch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True), pytest.MonkeyPatch()
    config.add_cleanup(scratch.cleanup)
    config.add_cleanup(patch.undo)
    keep_within(Path(scratch.name), patch)
    patch.setenv("XDG_CACHE_HOME", str(Path(scratch.name) / "cache"))


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    keep_within(tmp_path, monkeypatch)
    # For a test that unsets QUIZAPP_PROGRESS. One that does so for a child process must run a copy of the checkout.
    monkeypatch.setattr("quizapp.places.CHECKOUT_PROGRESS", str(tmp_path / "checkout" / "progress"))
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True)
def seeded_checks(request, monkeypatch):
    """A check's id picks its templates, so within a test the ids come from a seed too."""
    rng = Random(request.node.nodeid)
    monkeypatch.setattr("quizapp.study.check.new_id", lambda: f"{rng.getrandbits(128):032x}")
