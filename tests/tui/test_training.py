"""Review, the plan and the progress view."""

from tests.tui.learner import CODE


async def test_review_hides_what_a_question_is_until_it_is_answered(launch, clock):
    async with launch() as learner:
        for keys in (("p", "enter"), ("s",)):
            await learner.press(*keys)
            await learner.give_up()
    clock.advance(days=2)
    async with launch() as learner:
        await learner.sees("Review 2 questions due today")
        await learner.press("t")
        for number in (1, 2):
            await learner.sees(f"Review {number} of 2")
            question = learner.live.question
            names = (question.template.title, learner.study.catalog.chapter_of[question.template.id].title)
            await learner.press("ctrl+o")
            assert not CODE.search(learner.screen) and not any(name in learner.screen for name in names)
            await learner.answer()
            await learner.sees(question.code, *names)
            await learner.press("enter")
        await learner.sees("2 of 2 first tries right", "Nothing more is due today")


async def test_a_plan_is_saved_counts_down_and_can_be_dropped(launch_course, clock):
    async with launch_course() as learner:
        await learner.press("n")
        await learner.type("yesterday\n")
        await learner.sees("✗", "Interview: write the date")
        await learner.press("right")
        await learner.type("2 weeks")
        await learner.sees("14 days until 2027-03-15", "will fit", "What fits")
        await learner.press("enter")
        await learner.sees("14 days to the interview")
        clock.advance(days=1)
        await learner.press("n")
        await learner.sees("13 days until 2027-03-15")
        await learner.press("ctrl+x")
        await learner.sees("n Plan g Progress")
        assert "to the interview" not in learner.screen


async def test_progress_reopens_a_miss_with_its_numbers_and_drills_the_chapter_under_the_cursor(launch):
    async with launch() as learner:
        await learner.press("g")
        await learner.sees("Nothing here yet", "Start here: Read the lesson on Rerolls")
        await learner.press("enter", "enter")
        question = learner.live.question
        await learner.answer(right=False)
        await learner.press("escape")
        await learner.sees("Readiness", "Rerolls: 0 of 1 first try right", "Reviews coming due")
        assert "weakest chapter" not in learner.screen
        await learner.press("m")
        await learner.sees("2027-03-01", question.template.title)
        await learner.press("enter")
        await learner.sees("Asked on 2027-03-01", "You: 0.000123")
        assert learner.live.question.values == question.values
        await learner.press("enter", "escape", "enter")
        await learner.sees("Rerolls Practice", "Enter Answer")
