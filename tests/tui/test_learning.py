"""From a first lesson to Learned."""

from tests.tui.learner import CODE


async def pass_questions(learner, count):
    for _ in range(count):
        await learner.answer()
        await learner.sees("Right", "Enter Next")
        await learner.press("enter")


async def miss_and_retry(learner):
    await learner.answer(right=False)
    await learner.sees("Missed", "You: ", "Answer: ", "Try again")
    await learner.press("enter")
    await learner.sees("retry")


async def test_a_miss_and_a_restart_on_the_way_to_learned(launch):
    async with launch() as learner:
        await learner.sees("Read the lesson on Rerolls", "0/2 chapters · 0/1 Learned")
        await learner.press("enter")
        await learner.sees("What you will be able to do")
        await learner.press("enter")
        await learner.sees("Question 1 of 4")
        missed = learner.live.question
        await miss_and_retry(learner)
        retry = learner.live.question
        assert retry.template.id == missed.template.id and retry.values != missed.values
    async with launch(seed=2) as learner:
        await learner.sees("Resume the check in Rerolls", "0 of 1 first tries right")
        await learner.press("enter")
        await learner.sees("Question 1 of 4, retry ✗", retry.code)
        await pass_questions(learner, 4)
        await learner.sees("Rerolls is done", "3 of 4 first tries right", "Read the lesson on Redraw or switch")
        await learner.press("enter", "enter")
        await miss_and_retry(learner)
        await pass_questions(learner, 4)
        await learner.sees("★ Optimal stopping is Learned", "6 of 8 first tries right (75%)")
        await learner.press("escape")
        await learner.sees("2/2 chapters · 1/1 Learned", "Learned 6/8")


async def test_a_learner_below_three_quarters_does_not_get_learned(launch):
    async with launch() as learner:
        for misses in (1, 2):
            await learner.press("enter", "enter")
            for _ in range(misses):
                await miss_and_retry(learner)
                await pass_questions(learner, 1)
            await pass_questions(learner, 4 - misses)
        await learner.sees("Redraw or switch is done", "5 of 8 first tries right (62%)", "Retake the check")
        assert "is Learned" not in learner.screen
        await learner.press("escape")
        await learner.sees("2/2 chapters · 0/1 Learned")


async def test_a_hint_says_its_cost_first_and_then_costs_the_first_try(launch):
    async with launch() as learner:
        await learner.press("c", "ctrl+t")
        await learner.sees("A hint costs this first try")
        assert "Hint 1:" not in learner.screen
        await learner.press("ctrl+t")
        await learner.sees("Hint 1:")
        await learner.press("escape", "c")
        await learner.sees("Hint 1:")
        await learner.answer()
        await learner.sees("Question 1 of 4 ◒", "Right, with a hint", "Enter Next")


async def test_a_swap_is_offered_after_two_misses_and_the_miss_stands(launch):
    async with launch() as learner:
        await learner.press("c")
        await learner.give_up()
        await learner.press("s")
        await learner.sees("You gave up")
        assert "Swap it" not in learner.screen
        await learner.press("enter")
        await learner.give_up()
        await learner.sees("Swap it")
        before = learner.live.question.template.id
        await learner.press("s")
        await learner.sees("Question 1 of 4, retry ✗", "Enter Answer")
        assert CODE.search(learner.screen)[0].split("@")[0] != before


async def test_the_spoken_answer_is_hidden_until_asked_for_and_the_lab_opens_from_the_lesson(launch):
    async with launch(size=(140, 40)) as learner:
        await learner.press("enter")
        await learner.click("Say it in the interview")
        await learner.sees("Say your answer first")
        await learner.press("r")
        assert "Say your answer first" not in learner.screen
        await learner.press("left", "home")
        await learner.sees("Section 1 of")
        await learner.press("right")
        await learner.sees("Section 2 of")
        await learner.press("l")
        await learner.sees("Lab › What each reroll is worth")
