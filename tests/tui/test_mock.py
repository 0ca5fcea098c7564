"""Mock interviews."""

from tests.tui.learner import CODE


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
        await learner.sees("4 of 5 right", "5 answered in 2:30 of 20:00", "✗ wrong 0:30", "Weakest chapters")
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
