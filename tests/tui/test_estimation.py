"""Estimation, by keyboard."""

from quizapp.store.errors import StoreError
from quizapp.tui import destinations as to


def around(learner, low, high):
    quantity = learner.app.screen.session.waiting
    assert quantity.ask[:30] in learner.screen
    return f"{quantity.show(quantity.value * low, 9)} to {quantity.show(quantity.value * high, 9)}"


async def test_a_whole_sitting_from_search_to_progress(launch):
    async with launch() as learner:
        await learner.find("estim", "Estimation")
        await learner.sees("80% likely", "Nothing yet")
        await learner.press("enter")
        await learner.type(around(learner, 0.5, 5) + "\n")
        await learner.sees("A hit", "Loss 1.00", "truth", "▼", "One way to get there")
        for _ in range(9):
            await learner.press("enter")
            await learner.type(around(learner, 0.05, 0.5) + "\n")
        await learner.sees("10 of 10", "Too low by a factor of 2", "Loss 4.01: 1.00 for the width and 3.01")
        await learner.press("enter")
        await learner.sees("1 of 10 hit", "Loss 37.09 in all", "Overconfident", "Ten more")
        await learner.press("right")
        await learner.sees("A hit")
        await learner.press("enter", "r")
        await learner.sees("Give an 80% range")
        await learner.press("escape", "escape", "g", "end")
        await learner.sees("Estimation", "1 of your last 10", "You run low")


async def test_an_unread_range_costs_nothing_and_the_lesson_keeps_what_was_typed(launch):
    async with launch(to.Estimation()) as learner:
        await learner.type("\n\n9 to 3\n")
        await learner.sees("give the low end first")
        assert not learner.study.progress.estimates.last_seen
        await learner.press("ctrl+l")
        await learner.sees("The idea")
        await learner.press("escape", "0")
        await learner.sees("9 to 30", "Read as")


async def test_a_sitting_that_was_left_is_taken_up_again(launch):
    async with launch(to.Estimation(seed=5)) as learner:
        await learner.sees("seed 5")
        await learner.type("\n1 to 2\n\n1 to 2\n\n")
        waiting = learner.app.screen.session.waiting
    async with launch(to.Estimation()) as learner:
        await learner.sees("at number 3")
        await learner.press("enter")
        await learner.sees("3 of 10", waiting.ask[:30])


async def test_the_ratio_test_is_chosen_on_the_form(launch):
    async with launch(to.Estimation()) as learner:
        await learner.press("right")
        await learner.sees("one firm's test")
        await learner.press("enter")
        await learner.type(around(learner, 0.5, 2) + "\n")
        await learner.sees("Score 0.25")


async def test_no_result_is_shown_until_the_answer_is_saved(launch, monkeypatch):
    def refuse(_):
        raise StoreError("The disk is full.")

    async with launch(to.Estimation()) as learner:
        await learner.press("enter")
        with monkeypatch.context() as patch:
            patch.setattr(learner.study.history.log, "append", refuse)
            await learner.type("1 to 2\n")
        assert "diskisfull" in learner.notices and "truth" not in learner.screen
        await learner.press("enter")
        await learner.sees("You said")


async def test_the_trading_floor_lists_it_with_how_it_stands(launch):
    async with launch("floor") as learner:
        await learner.click("Estimation")
        await learner.type("\n1e-9 to 1e90\n")
        await learner.press("escape", "escape")
        await learner.sees("unknown quantities unfinished")
        await learner.type("\n" + "\n1e-9 to 1e90\n" * 9)
        await learner.press("escape", "escape")
        await learner.sees("unknown quantities hits 100%")
