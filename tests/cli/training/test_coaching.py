"""`today`, `place`, `know` and `sheet`, line by line."""

import json

import pytest

from tests.bank.files import lesson
from tests.learner import number_asked, write_chapter


@pytest.fixture(autouse=True)
def chapters(bank):
    for name in "ab":
        text = f"## The intuition\n\nChatter.\n\n## The formulas\n\nIt is [[6 * 7]].\n\n## Recap\n\n- Recall {name}."
        (write_chapter(bank, name) / "lesson.md").write_text(lesson(name, text))


def items(command):
    return [(item["kind"], item["id"]) for item in json.loads(command("today", "--json").out)["items"]]


def test_today_lists_its_items_and_a_known_chapter_leaves_them(command):
    assert items(command)[0] == ("chapter", "a") and ("sprint", "classic") in items(command)
    command("know", "a")
    assert items(command)[0] == ("chapter", "b")
    command("know", "a", "--undo")
    assert "1. Read the lesson on" in command("today").out and items(command)[0] == ("chapter", "a")


def test_today_can_be_walked_through(command):
    out = command("today", "--start", typing=[*[number_asked] * 4, "", "quit"]).out
    assert "Recall a." in out and "4 of 4 first tries right" in out and "Press Enter to go on" in out


def test_placement_takes_give_up_and_moves_readiness(command):
    def readiness():
        [topic] = json.loads(command("stats", "--json").out)["readiness"]
        assert topic["topic"] == "sums" and topic["low"] < topic["chance"] < topic["high"]
        return topic["chance"]

    before = readiness()
    assert "will resume" in command("place", typing=["give up"] * 3).out
    assert "Placement is done" in command("place", typing=["give up"] * 5).out
    assert readiness() < before - 0.2


def test_the_sheet_has_formulas_and_recaps_and_nothing_else(command):
    out = command("sheet", "sums").out
    assert out.count("It is 42.") == 2 and "Recall b." in out and "Chatter" not in out
    assert "Recall a." not in command("sheet", "b").out
    assert "Did you mean: sums" in command("sheet", "summs").err
