import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test reads or writes the real user's progress, bank or cache."""
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "progress"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("QUIZAPP_BANK", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
