"""Two real processes on one store."""

from collections import Counter

import pytest

from tests import child
from tests.learner import WRONG, events_of, number_asked, standing, write_chapter


@pytest.mark.slow
def test_two_windows_in_one_check_lose_nothing_and_count_no_first_try_twice(bank, launch):
    write_chapter(bank, "shared", variants=50)
    sent = 0
    with child.start("learn", "shared", "--plain") as one, child.start("learn", "shared", "--plain") as two:
        screens = {window: child.until_prompt(window) for window in (one, two)}
        assert len(set(map(number_asked, screens.values()))) == 1
        while screens:
            for window, screen in screens.items():
                child.send(window, WRONG if sent < 20 else number_asked(screen))
            sent += len(screens)
            screens = {window: text for window in screens if (text := child.until_prompt(window)).endswith("> ")}
        assert [(window.wait(), window.stderr.read()) for window in (one, two)] == [(0, b"")] * 2
    study = launch()
    events = events_of(study)
    assert study.progress.attempts == sent
    assert len({event.check for event in events if event.check}) == 1
    assert set(Counter(event.question for event in events if event.decides).values()) == {1}
    assert (standing(study).first_tries, standing(study).first_tries_right) == (4, 3)
    assert study.progress.modes["check"][:2] == (4, 3)
    assert sum(event.kind == "learned" for event in events) == 1


@pytest.mark.slow
def test_windows_that_make_the_store_at_once_and_race_through_practice_lose_nothing(bank, launch):
    write_chapter(bank, "shared")
    windows = [child.start("practice", "shared", "--plain") for _ in range(3)]
    for window in windows:
        child.send(window, "\n".join([WRONG] * 40))
    assert [window.communicate(timeout=child.PATIENCE)[1] for window in windows] == [b""] * 3
    assert launch().progress.attempts == 120
