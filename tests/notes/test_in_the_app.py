"""Notes, cards and flags at the keyboard."""

from functools import partial

import pytest

from quizapp import places
from quizapp.core.learning.mock import PRESETS
from quizapp.study.onsite import mock_session
from quizapp.tui import destinations as to
from tests.learner import write_chapter
from tests.tui.learner import at_question, launched


@pytest.fixture
def app(bank, clock):
    write_chapter(bank, "adding")
    return partial(launched, bank, clock)


def saved():
    return [path.read_text(encoding="utf-8") for path in sorted(places.user_bank().glob("notes/*.md"))]


async def test_one_key_takes_a_question_into_tomorrows_review(app, clock):
    async with app(at_question("adding-1")) as user:
        await user.type("12")
        await user.burst(["ctrl+y", *"Is a/b [big]?!", "enter", *"3.5", "enter", *"Optiver, dice", "enter"])
        assert saved() == ["---\ntags: [optiver, dice]\n---\n\nIs a/b [big]?!\n\n## Answer\n\n3.5\n"]
        assert user.app.screen.box.typing.value == "12"
    clock.advance(days=1)
    async with app() as user:
        await user.sees("Review 1 card due today")
        await user.press("enter")
        await user.sees("Is a/b [big]?!", "Card 1 of 1")
        assert "3.5" not in user.screen
        await user.type("3\n")
        await user.sees("Missed.", "Answer: 3.5")
        await user.press("enter")
        await user.sees("The next review is tomorrow")


async def test_a_draft_outlives_escape_and_quitting(app):
    async with app() as user:
        await user.press("ctrl+y")
        await user.paste("First line\r\n\r\nSecond \x1b[31mline")
        await user.press("escape", "ctrl+y", "ctrl+n")
        await user.type("more.")
        await user.press("backspace")
    async with app() as user:
        await user.press("ctrl+y")
        await user.sees("Your draft")
        await user.press("ctrl+y", "ctrl+y")
        [text] = saved()
        assert text.startswith("First line\n\nSecond ")
        assert text.endswith("line\nmore\n")
        assert "\x1b" not in text
        assert "First line" not in user.screen


async def test_a_note_that_cannot_be_saved_stays_on_screen(app, write):
    write("notes", "a file where the folder should be")
    async with app() as user:
        await user.burst(["ctrl+y", *"Keep me", "ctrl+y"])
        await user.sees("Keep me")
        assert "Nothingcouldbesaved" in user.notices


async def test_there_are_no_notes_or_flags_against_the_clock(app):
    async with app(lambda study: to.Questions(mock_session(study, PRESETS["phone"]))) as user:
        screen = user.app.screen
        await user.press("ctrl+y", "f4", "exclamation_mark")
        assert user.app.screen is screen


async def test_cards_and_then_questions_make_one_review(app, write, clock):
    async with app(at_question("adding-1")) as user:
        await user.answer(right=False)
    write("why.md", "Why so?\n\n## Answer\n\nBy symmetry.")
    clock.advance(days=1)
    async with app(size=(130, 40)) as user:
        await user.sees("Review 1 question and 1 card due today")
        await user.press("t", "3")
        assert "symmetry" not in user.screen
        await user.press("enter", "enter")
        await user.sees("By symmetry.", "Did you know it?")
        await user.press("3")
        await user.sees("The number is")
        await user.answer()
        await user.press("enter")
        await user.sees("Nothing more is due today")


async def test_flag_star_and_undo(app):
    async with app(at_question("adding-1")) as user:
        await user.answer(right=False)
        await user.burst(["exclamation_mark", *"Why? Odd", "enter", "asterisk"])
        await user.sees("You flagged the key as wrong: Why? Odd", "Starred")
        await user.burst(["exclamation_mark", "down", "down", "down", *"Slow down", "enter"])
        await user.sees("Your remark: Slow down")
        await user.press("escape", "o", "ctrl+l", "down", "down")
        await user.sees("Typed: 0.000123")
        await user.press("u")
        assert [flag.mark for flag in user.study.progress.flags.standing] == ["star", "remark"]
        await user.press("p")
        await user.sees("Title of adding-1", "Practice 1 of 1")
        assert "Slow down" not in user.screen


async def test_a_vault_adds_no_row_to_home_and_is_searched_by_tag(app, write):
    for number in range(150):
        write(f"vault/folder {number}/note.md", f"# Note {number}\n\nText" + " #citadel" * (number == 77))
    async with app() as user:
        assert (len(user.app.screen.topics.rows), len(user.app.screen.chapters.rows)) == (1, 1)
        await user.press("o")
        await user.sees("the first 100 of 150 notes")
        await user.type("citadel\n")
        await user.sees("Note 77", "no answer to hide")
        await user.press("3", "escape")
        await user.find("citadel", "Your note #citadel")
        await user.press("t", "t")
        assert "Text #citadel" in (places.user_bank() / "note-77.md").read_text()
