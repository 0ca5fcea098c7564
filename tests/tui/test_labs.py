"""Labs and games, with figures that were confirmed by enumeration."""

import re

import pytest

from quizapp.tui import destinations as to
from tests.tui.learner import at_lab


async def test_reroll_lab(launch):
    async with launch(at_lab("reroll-lab")) as learner:
        await learner.sees("7/2", "17/4 4", "14/3 5", "89/18")
        await learner.type("20")
        await learner.sees("21/2", "$13 13 11", "72/5", "a tie at 13", "1533/100")
        await learner.press("down", "left")
        await learner.sees("With 2 rerolls the game is worth $14.40")


async def test_redraw_lab(launch):
    async with launch(at_lab("redraw-lab")) as learner:
        await learner.sees("$13.25", "$6.50", "$6.63", "your card", "45 50")
        await learner.press("pagedown")
        await learner.sees("16900/2601", "338/51", "676/51")
        await learner.type("10")
        await learner.sees("100/81", "25/18", "25/9")
        await learner.type("0")
        await learner.sees("$12.50 122500/9801", "$12.63 1250/99", "$25.25 2500/99", "90 100")


async def test_a_chart_fits_with_its_axis_and_grows_with_the_window(launch):
    def plotted_rows():
        return sum(bool(re.search("[⠁-⣿]", line)) for line in learner.lines)

    async with launch(at_lab("redraw-lab")) as learner:
        await learner.press("right")
        await learner.sees("└", "Redraw, card returned")
        small = plotted_rows()
        await learner.resize(140, 40)
        await learner.sees("└", "Try")
        assert plotted_rows() > 2 * small


async def test_bad_input_is_named_beside_the_field_and_keeps_the_last_good_result(launch):
    async with launch(at_lab("redraw-lab")) as learner:
        for text in ("1000", "abc", "10.5", "1/0", "10" + "0" * 900, "10." + "0" * 60 + "1"):
            await learner.press("right", "left")
            await learner.paste(text)
            assert any("Cards" in line and "✗" in line for line in learner.lines)
            assert "676/51" in learner.screen
        await learner.press("right", "left")
        await learner.type("1000")
        await learner.sees("✗ use a number from 4 to 200", "676/51")


async def test_envelope_calculator(launch_course):
    async with launch_course(at_lab("envelope-calculator")) as learner:
        await learner.sees("averages $125", "0.75X = $75 loses $50", "1.5X = $150", "1.25X = $125")
        for amount, verdict in (("75", "holds $150"), ("1200", "holds $600"), ("1201", "cannot")):
            await learner.type(f"{amount}\n")
            await learner.sees(verdict)


async def test_envelope_game(launch_course):
    async with launch_course(at_lab("envelope-game")) as learner:
        await learner.sees("$938.38", "$750.75")
        await learner.press("a")
        await learner.sees("If it is the larger", "If it is the smaller", "Keep or switch?")
        mine = int(re.search(r"A holds \$([\d,]*\d)", learner.screen)[1].replace(",", ""))
        await learner.press("s")
        other = int(re.search(r"other envelope held \$([\d,]*\d)", learner.screen)[1].replace(",", ""))
        assert other in (2 * mine, mine / 2)
        await learner.sees(f"${other:,} in 1 round")
        await learner.press("enter")
        await learner.sees("Round 2")
        await learner.press("r")
        await learner.sees("Done", "Always keep 20,000", "$938.375")
        assert learner.screen.count("$750.75") == 2


async def test_three_doors_game(launch_course):
    async with launch_course(at_lab("three-doors-game")) as learner:
        await learner.sees("Host's chance of the higher door, given a choice", "switching wins 2/3")
        await learner.press("1")
        opened = int(re.search(r"host opens door (\d)", learner.screen)[1])
        await learner.press("right", "enter")
        await learner.sees(f"You switch and open door {5 - opened}", "in 1 round")
        await learner.press("r")
        await learner.sees("Done", "33.33%", "66.67%")


@pytest.mark.slow
async def test_every_built_in_lab_and_lesson_opens_at_80_by_24(launch_course):
    async with launch_course() as learner:
        catalog, go = learner.study.catalog, learner.app.go
        assert catalog.labs and not catalog.problems
        for lab in catalog.labs.values():
            go(to.Lab(lab))
            await learner.sees("Lab ›", lab.title, "Esc Back")
            await learner.press("right", "pagedown", "escape")
            assert not learner.app._notifications, lab.id
        for chapter in catalog.course_order():
            go(to.Lesson(chapter))
            await learner.sees(chapter.title, "Section 1 of")
            await learner.press("r", "end")
            await learner.sees("takes the check")
            await learner.press("escape")
