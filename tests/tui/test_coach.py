"""The first launch, placement and the agenda, at the keyboard."""

from tests.tui.learner import typed_for


async def test_one_key_at_the_first_launch_opens_the_first_lesson(launch):
    async with launch("welcome") as learner:
        await learner.press("enter")
        await learner.sees("Rerolls", "Section 1 of")


async def test_setting_up_leads_to_placement_which_resumes_and_changes_the_agenda(launch_course):
    async with launch_course("welcome") as learner:
        await learner.press("down", "left", "down")
        await learner.type("2 weeks")
        await learner.press("down", "ctrl+u")
        await learner.type("90\n\n")
        await learner.sees("Question 1 of 15")
        await learner.press("ctrl+r")
        await learner.sees("Question 2 of 15")
    async with launch_course() as learner:
        await learner.sees("Today: 90 minutes", "Finish the placement test", "14 days")
        await learner.press("enter")
        for number in range(2, 16):
            await learner.sees(f"Question {number} of 15")
            await learner.answer()
        await learner.sees("Placement is done", "14 of 15", "hardly tell")
        await learner.press("escape")
        await learner.sees("unseen questions in")
        assert "Read the lesson" not in learner.screen


async def test_i_know_this_takes_a_chapter_off_the_agenda_and_can_be_undone(launch):
    async with launch() as learner:
        await learner.press("k")
        await learner.sees("Read the lesson on Redraw or switch", "known")
        await learner.press("right", "up", "k")
        await learner.sees("Read the lesson on Rerolls")


async def test_an_onsite_is_played_to_its_debrief(launch):
    async with launch() as learner:
        await learner.press("m", "right", "right", "enter")
        while hasattr(learner.app.screen, "live"):
            live = learner.live
            await learner.type("80\n" if live.held else f"{typed_for(live.ask.key)}\n")
        await learner.sees("4 of 4 right", "you were 80% sure on average, and right on 100% of 4")


async def test_the_sheet_gathers_a_topics_formulas_and_recaps(launch):
    async with launch() as learner:
        await learner.press("left", "f")
        await learner.sees("Formulas and recaps", "Rerolls", "Section 1 of 2")
