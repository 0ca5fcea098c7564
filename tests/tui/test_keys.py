"""Keys act in the order typed, and the widgets do what they do in any Textual app."""

import asyncio

import pytest
from textual import events

from quizapp.core.learning.mock import MockSettings
from quizapp.core.sprint.settings import PRESETS
from quizapp.study.mock import MockSession
from quizapp.tui import destinations as to
from tests.learner import events_of, write_chapter, write_template
from tests.tui.learner import at_question, launched

CHOICE = 'choices = { a = "Apples", b = "Pears", c = "Plums" }\nmain ='


@pytest.fixture
def bank(tmp_path):
    return tmp_path / "bank"


def edited(path, **edits):
    for old, new in edits.values():
        path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def at_choice(bank, clock):
    path = write_template(bank, "fruit", answer="'b'")
    edited(path, kind=("main =", CHOICE), trap=('"-555"', "\"'a'\""))
    return launched(bank, clock, at_question("fruit"))


def typed_in(study):
    return [(event.place, event.typed) for event in events_of(study) if event.kind == "answer"]


async def test_down_and_enter_in_one_write_grade_the_choice_moved_to(at_choice):
    async with at_choice as learner:
        await learner.burst(["down", "down", "enter"])
        await learner.sees("Right", "You: Pears")


async def test_a_choice_can_be_clicked(at_choice):
    async with at_choice as learner:
        await learner.click("Plums")
        await learner.sees("Missed", "You: Plums")


async def test_tab_an_answer_and_enter_in_one_write_are_filed_under_the_next_question(bank, clock):
    write_chapter(bank, "a")
    async with launched(
        bank, clock, lambda study: to.Questions(MockSession(study, MockSettings("Mock", 3, 9)))
    ) as learner:
        await learner.burst(["9", "tab", "4", "1", "enter", "4", "2", "enter", "9", "enter"])
        assert typed_in(learner.study) == [(2, "41"), (3, "42"), (1, "99")]


async def test_keys_typed_ahead_of_a_screen_reach_it(bank, clock):
    write_chapter(bank, "a")
    async with launched(bank, clock) as learner:
        await learner.burst(["c", *"-12", "enter", "enter", *"-34", "enter"])
        assert typed_in(learner.study) == [(1, "-12"), (1, "-34")]


async def test_backspace_and_the_arrows_edit_the_answer(bank, clock):
    write_template(bank, "one")
    async with launched(bank, clock, at_question("one")) as learner:
        await learner.burst([*"1239", "backspace", "left", "left", *"0", "right", "delete", "home", "-", "end", "5"])
        await learner.sees("Read as -1025")
        assert learner.app.cursor_position == learner.app.focused.cursor_screen_offset
        await learner.press("enter")
        assert typed_in(learner.study) == [(None, "-1025")]


@pytest.mark.parametrize("gap", ["\n", "\r\n", "\t"])
async def test_a_paste_of_two_lines_is_unread(bank, clock, gap):
    write_template(bank, "one")
    async with launched(bank, clock, at_question("one")) as learner:
        await learner.paste(f"3{gap}500")
        await learner.press("enter")
        await learner.sees("3↵500", "Not read: it has more than one line")
        assert typed_in(learner.study) == []


async def test_text_can_be_dragged_over_and_copied_without_quitting(bank, clock):
    write_template(bank, "one")
    async with launched(bank, clock, at_question("one")) as learner:
        await learner.give_up()
        y, line = next((y, line) for y, line in enumerate(learner.lines) if "all along" in line)
        await learner.pilot.mouse_down(offset=(line.index("all"), y))
        await learner.pilot.hover(offset=(line.index("along") + 5, y))
        await learner.pilot.mouse_up(offset=(line.index("along") + 5, y))
        await learner.press("ctrl+c")
        await asyncio.sleep(0.7)
        assert learner.app.clipboard.startswith("all along") and learner.app.is_running


async def test_a_scroll_bar_can_be_dragged(launch):
    async with launch() as learner:
        await learner.press("l")
        bar = learner.app.screen.body.vertical_scrollbar
        await learner.pilot.mouse_down(bar, offset=(0, 0))
        await learner.pilot.hover(bar, offset=(0, 12))
        await learner.until(lambda: "Section 1 of" not in learner.screen)


async def test_a_sprint_takes_a_paste_and_ctrl_u(launch):
    async with launch(to.Sprint(PRESETS["classic"])) as learner:
        await learner.press("enter")
        await learner.press("enter")
        sprint = learner.app.screen.sprint
        await learner.burst([*"x99", "ctrl+u"])
        await learner.paste(str(sprint.sum.answer))
        assert (sprint.right, sprint.wrong) == (1, 0)


async def test_plain_modes_words_can_be_typed(bank, clock):
    write_chapter(bank, "a", asks=2, main=2)
    async with launched(bank, clock) as learner:
        await learner.type("cskip\nhint\nhint\n")
        await learner.sees("Part 2 of 2", "Hint 1:")
        await learner.type("give up\n")
        await learner.sees("Type give up again")
        await learner.type("give up\n")
        await learner.sees("You gave up")


async def test_the_key_for_giving_up_only_skips_a_part_that_does_not_count(bank, clock):
    write_chapter(bank, "a", asks=2, main=2)
    async with launched(bank, clock) as learner:
        await learner.press("c", "ctrl+g", "ctrl+g")
        await learner.sees("Part 2 of 2", "Giving up costs this first try")
        await learner.answer()
        await learner.sees("Question 1 of 4 ✓")


async def test_a_formula_is_typeset_as_it_is_typed_and_a_miss_says_where_it_fails(bank, clock):
    edited(write_template(bank, "one", answer="k * (k - 1) / 2"), kind=("main =", "formula.k = [2, 3, 4, 5]\nmain ="))
    async with launched(bank, clock, at_question("one")) as learner:
        await learner.type("k^2/2")
        await learner.sees("a formula in k")
        assert [line.strip(" │") for line in learner.lines[-5:-2]] == ["k²", "────", "2"]
        await learner.press("enter")
        await learner.sees("at k = 2 it gives 2, not 1", "Answer: k(k − 1)/2")


async def test_a_template_with_nothing_to_vary_promises_no_new_numbers(bank, clock):
    write_template(bank, "one", variants=1)
    async with launched(bank, clock, at_question("one")) as learner:
        await learner.give_up()
        await learner.sees("next, the same question again")


async def test_a_slow_draw_does_not_stop_the_screen(bank, clock):
    write_template(bank, "slow", answer="n + 0 * sum(range(3 * 10 ** 7))")
    async with launched(bank, clock) as learner:
        learner.app.post_message(events.Key("c", "c"))
        await learner.until(lambda: not learner.app.turns.idle)
        ticked = asyncio.Event()
        learner.app.screen.set_timer(0.01, ticked.set)
        await ticked.wait()
        assert not events_of(learner.study)
        await learner.sees("The number is")


async def test_at_80_by_24_a_miss_opens_on_its_working(launch):
    async with launch(at_question("redraw-or-switch")) as learner:
        await learner.answer(right=False)
        assert "Missed" in learner.lines[2]
        assert next(y for y, line in enumerate(learner.lines) if "The working" in line) <= 12
        await learner.press("home")
        await learner.sees("You and an opponent", "Part 1:")


async def test_the_mock_form_asks_from_the_topic_chosen(bank, clock):
    for topic in ("first", "second", "third"):
        write_chapter(bank, f"in-{topic}", topic=topic)
    async with launched(bank, clock) as learner:
        await learner.burst(["m", "up", "2", "enter", *["tab"] * 4])
        assert {event.topic for event in events_of(learner.study)} == {"second"}
