import shutil
from functools import partial

import pytest

from quizapp import places
from tests.support import FakeClock
from tests.tui.learner import launched


@pytest.fixture(scope="session")
def stopping_bank(tmp_path_factory):
    """One topic, of the chapters `rerolls` and `redraw-or-switch`."""
    bank = tmp_path_factory.mktemp("bank")
    [source] = places.built_in_bank().glob("*-optimal-stopping")
    for chapter in (*source.glob("*-rerolls"), *source.glob("*-redraw-or-switch")):
        shutil.copytree(chapter, bank / source.name / chapter.name)
    shutil.copy(source / "topic.md", bank / source.name)
    return bank


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def launch(stopping_bank, clock):
    return partial(launched, stopping_bank, clock)


@pytest.fixture
def launch_course(clock):
    return partial(launched, places.built_in_bank(), clock)
