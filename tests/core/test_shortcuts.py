"""What a sprint teaches is true, and its choices give nothing away."""

import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from quizapp.bank.guides import guide
from quizapp.core.sprint.debrief import Turn, debrief
from quizapp.core.sprint.options import options_for
from quizapp.core.sprint.settings import KINDS, PRESETS, parse_ranges
from quizapp.core.sprint.shortcuts import for_decimals
from quizapp.core.sprint.sums import Sum, classic_sum, mixed_sum

EIGHTY = PRESETS["eighty"]


def value_of(step):
    """By Python's own arithmetic. A fraction written with no spaces is one number."""
    exact = re.sub(r"\d+/\d+|[\d.]+", lambda number: f"Fraction('{number[0]}')", step)
    return eval(exact.translate(str.maketrans("×÷−", "*/-")), {"Fraction": Fraction})


def many(count=4000, add=EIGHTY.add, multiply=EIGHTY.multiply, make=mixed_sum):
    rng = Random(1)
    return [make(rng, add, multiply) for _ in range(count)]


@pytest.mark.parametrize("make", [classic_sum, mixed_sum])
@pytest.mark.parametrize("ranges", ["2-12,2-100", "11-99", "1-3", "90-9999"])
def test_every_step_of_a_quick_way_equals_the_answer(make, ranges):
    for asked in many(2000, parse_ranges(ranges), parse_ranges(ranges), make):
        assert asked.way.idea and all(value_of(step) == asked.answer for step in asked.way.steps), asked


@pytest.mark.parametrize(
    ("numbers", "first_step"),
    [
        ((64, "+", 39), "64 + 40 − 1"),
        ((102, "−", 87), "3 + 12"),
        ((43, "×", 37), "40 × 40 − 3 × 3"),
        ((25, "×", 36), "3600 ÷ 4"),
    ],
)
def test_the_way_suits_the_numbers(numbers, first_step):
    assert for_decimals(*numbers).steps[0] == first_step


def test_every_sum_in_the_lesson_is_true():
    text = re.sub(r"\$.*?\$", "", Path(guide("mental-arithmetic").lesson.path).read_text(encoding="utf-8"))
    term = r"\(?\d(?:[\d./]*\d)?\)?"
    chains = re.findall(rf"{term}(?: [-+−×÷=] {term})+", text)
    equalities = [chain.split(" = ") for chain in chains if "=" in chain]
    assert len(equalities) > 25
    assert [each for each in equalities if len(set(map(value_of, each))) != 1] == []


def test_every_kind_is_dealt_and_none_is_trivial():
    dealt = many()
    assert {asked.kind for asked in dealt} == set(KINDS["eighty"])
    products = [asked.solved for asked in dealt if re.search("[×÷]", asked.text) and not asked.takes_fraction]
    assert [text for text in products if {"1", "10", "0.1"} & set(text.split())] == []
    assert all("." in asked.text for asked in dealt if asked.kind.startswith("decimal"))


def test_no_place_and_no_rank_among_the_choices_is_a_good_guess():
    rng, places, ranks = Random(2), Counter(), Counter()
    for asked in many():
        options = options_for(asked, rng)
        assert len(set(map(asked.written, options))) == 4 and min(options) > 0
        places[options.index(asked.answer)] += 1
        ranks[sorted(options).index(asked.answer)] += 1
    assert max(*places.values(), *ranks.values()) < 0.3 * 4000


def test_the_kind_to_drill_is_the_most_missed_and_then_the_slowest():
    def turn(kind, seconds, slip=None):
        return Turn(Sum("?", 1, kind), seconds, slip)

    clean = [turn("quick", 1), turn("slow", 9), turn("quick", 2), turn("quick", 3)]
    assert debrief(clean) == ([], [clean[1], clean[3], clean[2]], "slow")
    assert debrief([*clean, turn("quick", 1, "7")]).kind_to_drill == "quick"
    assert debrief([]).kind_to_drill is None
