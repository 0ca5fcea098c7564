from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.answers.typed_number import read_number
from quizapp.core.numbers import needs_rounding, plural, show
from quizapp.core.values import values_from_key, values_key

rationals = st.fractions(min_value=-(10**9), max_value=10**9, max_denominator=10**12)


@pytest.mark.parametrize(
    ("value", "spec", "shown"),
    [
        (Fraction(17, 4), "", "4.25"),
        (Fraction(14, 3), "", "14/3"),
        (Fraction(122500, 9801), "", "12.50"),
        (Fraction(1, 292201338), "", "3.422e-9"),
        (2598960, "", "2,598,960"),
        (2**0.5, "", "1.414"),
        (Fraction(17, 4), "frac", "17/4"),
        (Fraction(17, 4), ".3", "4.250"),
        (Fraction("2.675"), "$", "$2.68"),
        (Fraction("-2.675"), "$", "-$2.68"),
        (Fraction(5, 27), "$", "$0.185"),
        (1200, "$", "$1,200"),
        (Fraction(1, 4), "%", "25%"),
        (Fraction(1, 6), "%", "16.7%"),
        (Fraction(5, 2), ".0", "3"),
        ((1, Fraction(1, 2), "x"), "", "1, 0.5, x"),
    ],
)
def test_shown(value, spec, shown):
    assert show(value, spec) == shown


@given(rationals, st.sampled_from(["", "$", "%", "frac"]))
def test_what_is_shown_reads_back_within_half_a_percent(value, spec):
    assert abs(read_number(show(value, spec), "$" if spec == "$" else "") - value) <= abs(value) / 200


@given(rationals, st.sampled_from(["", "$", "frac", ".2"]))
def test_a_number_in_a_question_reads_back_exactly(value, spec):
    assert read_number(show(value, spec, unrounded=True), "$" if spec == "$" else "") == value


@pytest.mark.parametrize(
    ("value", "spec", "rounds"),
    [(Fraction(1, 3), ".2", True), (Fraction(1, 3), "$", True), (2**0.5, "", True), (Fraction(37, 8), "$", False)],
)
def test_rounding_in_a_question_is_noticed(value, spec, rounds):
    assert needs_rounding(value, spec) is rounds


def test_plural():
    assert [plural(1, "roll"), plural(2, "die", "dice"), plural(0, "roll")] == ["1 roll", "2 dice", "0 rolls"]


@given(st.dictionaries(st.text("abc", min_size=1), rationals | st.sampled_from(["red", "5"]) | st.tuples(rationals)))
def test_values_survive_the_log(values):
    assert values_from_key(values_key(values)) == values
