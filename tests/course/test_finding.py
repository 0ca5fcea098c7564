"""Search and the sheet, on the real course."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.course.built_in import CATALOG


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("p-value", "is-the-coin-fair"),
        ("p values", "is-the-coin-fair"),
        ("montey hall", "monty-hall-many-doors"),
        ("the birthday paradox problem", "shared-birthday"),
        ("gamblers ruin", "ruin-fair-game"),
        ("martingle", "martingales"),
        ("Bayes's theorem", "bayes-rule"),
        ("put call parity", "put-call-parity"),
    ],
)
def test_the_best_match_comes_first(query, best):
    assert CATALOG.search.find(query)[0].id == best


def test_a_word_that_only_a_lesson_has_finds_its_chapter():
    elsewhere = " ".join(f"{each.title} {each.words}" for each in (*CATALOG.templates.values(), *CATALOG.labs.values()))
    chapter = CATALOG.chapters["rerolls"]
    word = next(word for word in chapter.lesson.words.split() if len(word) > 7 and word[:5] not in elsewhere.lower())
    assert chapter in CATALOG.search.find(word)


@given(st.text())
def test_anything_typed_finds_something_or_has_a_suggestion(query):
    assert CATALOG.search.find(query) or len(CATALOG.search.nearest(query)) == 3
