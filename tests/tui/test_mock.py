"""Mock interviews."""

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.study.study import Study
from tests.learner import WRONG, write_chapter
from tests.tui.learner import CODE, launched


async def test_a_phone_screen_gives_nothing_away_until_the_end(launch, clock):
    async with launch() as learner:
        await learner.press("m", "enter")
        await learner.sees("Question 1 of 5", "20:00")
        await learner.press("tab")
        for number in (2, 3, 4, 5, 1):
            await learner.sees(f"Question {number} of 5")
            hidden = (learner.live.question.template.title, "Hint", "Right", "Wrong", "Answer:", "Rerolls")
            assert not CODE.search(learner.screen) and not any(text in learner.screen for text in hidden)
            clock.advance(seconds=30)
            await learner.answer(right=number != 3)
        await learner.sees("Explain your answer aloud", "1:00")
        assert "The working" not in learner.screen
        clock.advance(seconds=60)
        await learner.sees("Compare:")
        await learner.press("enter")
        await learner.sees("4 of 5 right", "5 answered in 2:30 of 20:00", "✗ wrong 0:30", "Chapters missed")
        await learner.press("down", "down", "enter")
        await learner.sees("Question 3 of 5", "Missed", "Answer:")


async def test_time_running_out_keeps_what_was_answered(launch, clock):
    async with launch() as learner:
        await learner.press("m", "right", "enter")
        await learner.answer()
        clock.advance(minutes=36)
        await learner.sees("Online test: 1 of 12 right", "unanswered")
        await learner.press("escape", "escape", "g", "end")
        await learner.sees("Latest mock scores: 1/12")


async def test_a_mock_takes_no_sums_has_no_search_and_asks_before_it_ends(launch):
    async with launch() as learner:
        await learner.press("m", "right", "enter")
        while learner.live.ask.key.options:
            await learner.press("tab")
        await learner.type("2*3\n")
        await learner.sees("Not read")
        await learner.press("f1", "ctrl+p")
        assert "Find a chapter" not in learner.screen
        await learner.press("escape", "escape")
        await learner.sees("Press Esc again")
        await learner.press("escape")
        await learner.sees("0 of 12 right")


async def test_the_interviewers_no_is_gone_once_the_next_question_is_answered(tmp_path, clock):
    write_chapter(tmp_path / "bank", "a", asks=2)
    async with launched(tmp_path / "bank", clock) as learner:
        await learner.press("m", "right", "right", "enter")
        await learner.type(f"{WRONG}\n50\n{WRONG}\n")
        await learner.sees("Question 2 of 4", "No. Let's move on.")
        await learner.type(f"{learner.live.ask.key.model_answer}\n")
        await learner.sees("How sure are you?", "Don't say")
        await learner.press("ctrl+r")
        await learner.sees("Part 2 of 2", "Right")
        assert "move on" not in learner.screen


@pytest.mark.parametrize("key", ["ctrl+p", "ctrl+y"])
async def test_a_key_that_the_clock_holds_back_says_so(launch, key):
    async with launch() as learner:
        await learner.press("m", "enter", key)
        assert "untiltheclockhasstopped" in learner.notices


async def test_ctrl_c_in_a_mock_keeps_its_score(launch, stopping_bank, clock):
    async with launch() as learner:
        await learner.press("m", "right", "enter")
        await learner.answer()
        await learner.sees("Question 2 of 12")
        await learner.pilot.press("ctrl+c")
        assert learner.pilot.app.return_code == 0
    with Study(Catalog([stopping_bank]), clock) as study:
        assert [(each["right"], each["questions"]) for each in study.progress.mocks] == [(1, 12)]
