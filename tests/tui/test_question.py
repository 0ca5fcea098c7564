"""The question screen."""

import pytest

from quizapp.study.practice import practice
from quizapp.tui import destinations as to
from tests.tui.files import write_template
from tests.tui.learner import at_question, launched


async def test_typing_shows_its_reading_and_unread_input_costs_no_try(launch):
    async with launch(at_question("reroll-once")) as learner:
        await learner.type("4 1/4")
        await learner.sees("Read as", "4.25", "in dollars")
        await learner.type("+\n")
        await learner.sees("That costs no try", "Part 1 of")
        await learner.press("ctrl+u")
        await learner.paste("1" * 2**20)
        await learner.sees("holds 2,000 characters")
        assert learner.study.progress.attempts == 0


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_a_trap_and_the_working_wait_for_the_last_part(launch, size):
    async with launch(at_question("reroll-once"), size) as learner:
        await learner.type(f"{(learner.live.question.values['faces'] + 1) / 2}\n")
        await learner.sees("Wrong", "Part 2 of")
        assert "Trap" not in learner.screen and "Answer:" not in learner.screen
        await learner.answer()
        await learner.sees("Missed", "Trap:", "The working")


async def test_practice_keeps_a_score_and_the_working_is_a_key_away(launch):
    async with launch() as learner:
        await learner.press("p", "down", "right", "down", "1")
        warm_ups = [entry for entry in learner.study.chapter("rerolls").templates if entry.level == 1]
        await learner.sees("Level 1, warm-up", f"{len(warm_ups)} questions", warm_ups[0].title)
        await learner.press("enter")
        await learner.answer()
        await learner.sees("Practice · 1 of 1 right", "w Working")
        assert "The working" not in learner.screen
        await learner.press("w")
        await learner.sees("The working")
        await learner.press("enter")
        await learner.give_up()
        await learner.sees("1 of 2 right")


async def test_a_choice_is_made_with_the_arrows(launch):
    async with launch(at_question("redraw-or-switch")) as learner:
        await learner.press("down", "down")
        await learner.sees("Read as choice 2")
        await learner.press("enter")
        await learner.sees("Part 2 of")


async def test_a_simulation_runs_to_its_end_with_the_learners_answer_marked(launch):
    async with launch(at_question("reroll-once")) as learner:
        await learner.type("2\n")
        await learner.give_up()
        await learner.press("b")
        await learner.sees("Done", "20,000 trials", "yours $2", "answer", "share of trials")
        await learner.press("escape")
        await learner.sees("Missed")


async def test_escape_stops_a_simulation_that_would_never_end(tmp_path, clock):
    path = write_template(tmp_path / "bank" / "slow.md", simulate="sum(1 for _ in range(10 ** 12))")
    async with launched(path.parent, clock, lambda study: to.Questions(practice(study, str(path)))) as learner:
        await learner.press("ctrl+g", "ctrl+g", "b")
        await learner.sees("Running…", "Esc Stop")
        await learner.press("escape")
        await learner.sees("Stopped", "Esc Back")
        await learner.press("escape", "enter")
        await learner.sees("What is twice")
