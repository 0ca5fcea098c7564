"""No set of values comes again until all have been seen."""

from itertools import pairwise

import pytest

from quizapp.study.practice import practice
from tests.learner import answer, check_of, take_check, write_chapter


def drawn(askings):
    return [live.question.values["n"] for live in askings]


@pytest.mark.parametrize("variants", [2, 3, 8])
def test_every_round_holds_every_variant_across_launches(bank, launch, variants):
    write_chapter(bank, "a", 1, variants=variants)
    seen = drawn(practice(launch(), "a").advance() for _ in range(3 * variants))
    for start in range(0, len(seen), variants):
        assert sorted(seen[start : start + variants]) == list(range(1, variants + 1))
    assert all(one != other for one, other in pairwise(seen))


def test_modes_share_what_has_been_seen(bank, launch):
    write_chapter(bank, "a", 1)
    seen = drawn(take_check(launch(), "a").asked)
    session = practice(launch(), "a")
    assert sorted(seen + drawn(session.advance() for _ in range(4))) == list(range(1, 9))


def test_two_windows_share_what_has_been_seen(bank, launch):
    write_chapter(bank, "a", 1, variants=2)
    one, two = practice(launch(), "a"), practice(launch(beside=True), "a")
    one.advance()
    assert drawn([two.advance()]) != drawn([one.advance()])


def test_a_template_with_one_variant_still_makes_a_check(bank, launch):
    write_chapter(bank, "a", 1, variants=1)
    assert drawn(take_check(launch(), "a").asked) == [1] * 4


def test_a_check_never_deals_what_the_lesson_taught_but_practice_does(bank, launch):
    write_chapter(bank, "a", 1, variants=4, settings="taught = [{ n = 1 }, { n = 2 }]")
    study = launch()
    session = check_of(study, "a")
    assert set(drawn(answer(session.advance(), right=False) for _ in range(10))) == {3, 4}
    session = practice(study, "a")
    assert set(drawn(session.advance() for _ in range(2))) == {1, 2}
