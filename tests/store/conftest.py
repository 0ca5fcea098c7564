import pytest

from tests.learner_fixtures import bank, clock, command, launch, shared_solver, store  # noqa: F401


@pytest.fixture
def move_to(launch, tmp_path, monkeypatch):  # noqa: F811
    """Carry on with another machine's history."""

    def move(machine):
        launch.close()
        monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / machine))

    return move
