"""No screen gives away a question that is still open."""

from itertools import product

import pytest

from tests.bank.files import LAB, lesson
from tests.learner import TRAP, write_chapter
from tests.tui.learner import launched

SECRET = "987000 + 111 * 1000 * n"
KEYS = [*"abcdglmnprstw1", "enter", "slash", "tab", "f1", *(f"ctrl+{letter}" for letter in "lnop")]


@pytest.fixture
def bank(tmp_path):
    folder = write_chapter(tmp_path / "bank", "a", 1, variants=3, asks=2, main=2, answer=SECRET)
    (folder / "lesson.md").write_text(lesson("a", "## See it move\n\n[It](a.lab.md)"))
    (folder / "a.lab.md").write_text(LAB.replace("The area is", f"[[listed([{SECRET} for n in (1, 2, 3)])]]"))
    return tmp_path / "bank"


async def explore(learner, secrets, depth, visited):
    """Every key on every screen that can be reached, giving up on any other question so that its answers show."""
    here = learner.app.screen
    for key in KEYS:
        await learner.press(key)
        screen = learner.app.screen
        if screen is not here:
            if hasattr(screen, "session") and hasattr(screen, "live") and screen.live.policy.mode == "practice":
                await learner.give_up()
            panes = ["".join(span.text for line in pane.lines for span in line) for pane in screen.query("Pane")]
            assert not [secret for secret, text in product(secrets, [learner.screen, *panes]) if secret in text], key
            is_new = type(screen).__name__ not in visited
            visited.add(type(screen).__name__)
            if depth and is_new and not hasattr(screen, "session"):
                await explore(learner, secrets, depth - 1, visited)
            while learner.app.screen is not here and here in learner.app.screen_stack:
                await learner.press("escape")
        if here not in learner.app.screen_stack:
            return


async def test_no_screen_gives_away_the_question_that_is_open_in_a_check(bank, clock):
    async with launched(bank, clock) as learner:
        # Old misses of every draw, so that one of them is the open question's twin.
        await learner.press("p", "enter")
        for _ in range(3):
            await learner.give_up()
            await learner.press("enter")
        await learner.press("escape", "escape", "c")
        await learner.type(f"{TRAP}\n")
        secrets, visited = [learner.live.question.main_key.shown, "is the usual slip"], set()
        await learner.press("escape")
        await explore(learner, secrets, 3, visited)
        await learner.press("g", "m")
        for _ in range(3):
            await learner.press("enter")
            assert secrets[0] not in learner.screen
            await learner.press(
                *["escape"] * ("Past miss " in learner.lines[0] and "Asked" in learner.lines[0]), "down"
            )
        assert visited >= {"ProgressScreen", "MissesScreen", "LessonScreen", "PracticeScreen", "SearchScreen"}
        assert "LabScreen" not in visited
        await learner.press("escape", "escape", "c")
        await learner.sees("Part 2 of 2")
        await learner.answer()
        await learner.press("l", "l")
        await learner.sees("Lab ›", secrets[0])


@pytest.mark.parametrize("mode", ["mock", "review"])
async def test_only_the_help_opens_over_a_question_whose_name_is_hidden(bank, clock, mode):
    async with launched(bank, clock) as learner:
        await learner.press("p", "enter")
        await learner.give_up()
        await learner.press("escape", "escape")
        clock.advance(days=2)
        await learner.press(*(("m", "enter") if mode == "mock" else ("t",)))
        # A review starts at the main ask, which a mock reaches by answering the first.
        await learner.type(f"{TRAP}\n" * (mode == "mock"))
        assert learner.live.at_main
        secrets, here = (
            [learner.live.question.main_key.shown, "is the usual slip", "Title of", "a-1@"],
            learner.app.screen,
        )
        for attempt in (
            ["ctrl+p"],
            ["ctrl+l"],
            ["ctrl+o"],
            *([*word, "enter"] for word in ("search", "lesson", "working")),
        ):
            await learner.burst(attempt)
            assert learner.app.screen is here and not any(secret in learner.screen for secret in secrets)
        assert "Wrong" not in learner.screen
        await learner.press("f1")
        await learner.sees("Anywhere")
