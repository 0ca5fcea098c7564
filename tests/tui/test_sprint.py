"""Arithmetic sprints."""

from quizapp.core.numbers import in_full


def right_answer(learner):
    asked = learner.app.screen.sprint.sum
    assert asked.text in learner.screen
    return str(asked.answer) if asked.takes_fraction else in_full(asked.answer)


async def test_the_classic_sprint_moves_on_at_the_right_number_and_keeps_a_best(launch, clock):
    async with launch() as learner:
        await learner.press("s", "enter", "enter")
        for score in (2, 3):
            await learner.sees("2:00")
            for _ in range(score):
                clock.advance(seconds=2)
                await learner.type(right_answer(learner))
            clock.advance(minutes=2)
            await learner.sees("Go again", f"Score {score}", f"Best {score}", "Slowest")
            assert ("a new best" in learner.screen) == (score == 3)
            await learner.press("r", "enter")
        await learner.press("escape")
        await learner.sees("Stopped early", "Best 3")
        await learner.press("escape", "escape", "g", "end")
        await learner.sees("Classic sprint", "Best 3", "2 played, with 5 sums right")


async def test_eighty_in_eight_charges_for_a_miss_and_ends_at_the_last_question(launch):
    async with launch() as learner:
        await learner.press("s", "right", "enter", "enter")
        await learner.type(right_answer(learner) + "\n")
        await learner.sees("2 of 80 · Score 1")
        await learner.type("-1\n" * 79)
        await learner.sees("Score -78", "1 right and 79 wrong", "Go again")


async def test_sequences_name_the_rule_after_a_miss_and_take_no_sums(launch, clock):
    async with launch() as learner:
        await learner.press("s", "left", "enter", "enter")
        rule = learner.app.screen.sprint.sum.rule
        await learner.type("0.5\n")
        await learner.sees("✗", rule)
        await learner.type("37*12\n")
        await learner.sees("work it out", "Question 2")
        clock.advance(minutes=4)
        await learner.sees("0 right and 1 wrong")


async def test_ranges_can_be_changed_and_a_bad_one_starts_nothing(launch):
    async with launch() as learner:
        await learner.press("s", "down", "down", "down")
        await learner.type("9-2\n")
        await learner.sees("runs backwards", "Settings")
        await learner.paste("7-7")
        await learner.press("down")
        await learner.type("7-7\n\n")
        await learner.sees("7 = ?")
        assert right_answer(learner) in ("7", "14", "49")


async def test_a_countdown_takes_none_of_the_time_and_none_of_the_keys(launch, clock):
    async with launch() as learner:
        await learner.press("s", "enter", "tab", "7", "r", "d")
        await learner.sees("Get ready", " 3 ")
        clock.advance(seconds=2)
        await learner.sees(" 1 ")
        clock.advance(seconds=1)
        await learner.sees("Question 1", "2:00")
        assert not learner.app.screen.typing.value
        await learner.press("escape", "r", "escape")
        await learner.sees("Settings")


async def test_four_choices_then_the_quick_way_for_a_miss_and_a_drill_of_its_kind(launch, clock):
    async with launch() as learner:
        await learner.press("s", "right", "right", "enter", "enter")
        sprint = learner.app.screen.sprint
        await learner.sees(f"[4] {sprint.sum.written(sprint.options[3])}")
        await learner.press("7", str(sprint.options.index(sprint.sum.answer) + 1))
        missed = sprint.sum
        await learner.press("abcd"[sprint.options.index(missed.answer) - 1], "escape")
        await learner.sees("1 right and 1 wrong", f"{missed.solved} you gave", missed.advice, f"Drill {missed.kind}")
        await learner.press("l")
        await learner.sees("Mental arithmetic", "Section 1 of")
        await learner.press("enter", "d", "enter", *["tab"] * 6)
        await learner.sees(f"Drill: {missed.kind}", "1:00")
        assert [turn.sum.kind for turn in learner.app.screen.sprint.turns] == [missed.kind] * 6
