"""Notation is read rightly or not at all, and a slip of notation is never a way to a second try."""

from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.answers.key import Conditions, Trap
from quizapp.core.answers.number import NumberKey
from quizapp.core.answers.typed_number import Unreadable, read_number

BLIND = Conditions(numbers_only=True, blind=True)


@pytest.mark.parametrize(
    "typed",
    [
        *("35 e-1", "35 E -1", "35e - 1", "3.5 e 2", "3.5e(2)", "3.4x10-9", "0x10"),
        *("0.(3)", "0.1(6)", "0,(3)", ".[3]", "1.234(5)", "0.3..."),
        *("3·5", "3⋅5", "4(1/4)", "4 (1/4)", "4.25 (17/4)", "25% (1/4)", "0.167 (1/6)", "($5)", "log3(9)"),
        *("3\n500", "3\t500", "3↵500", "1/3 = 0.5", "C(5,2) = 12", "x + 1 = 3", "7/2 ="),
    ],
)
def test_what_could_be_one_number_is_never_taken_as_a_product(typed):
    with pytest.raises(Unreadable):
        read_number(typed)


@pytest.mark.parametrize(
    ("typed", "unit", "value"),
    [
        ("0.333...", "", F(1, 3)),
        ("0.1666…", "", F(1, 6)),
        ("3.14159...", "", F("3.14159")),
        ("3 · 5", "", 15),
        ("2·10^3", "", 2000),
        ("3(1/2) + 4(1/2)", "", F(7, 2)),
        ("0.5(1+3)", "", 2),
        ("E[X] = 3.5", "", F(7, 2)),
        ("P(A|B) = 1/3", "probability", F(1, 3)),
        ("e = 3.5", "", F(7, 2)),
        ("p = 1/6 ≈ 0.17", "probability", F(1, 6)),
        ("0.167 = 1/6", "", F(1, 6)),
        ("C(5,2) = 10", "", 10),
        ("1/4 = 25%", "probability", F(1, 4)),
        ("answer: 3", "", 3),
        ("long 5 lots", "lots", 5),
        ("5 short", "contracts", -5),
        ("flat", "lots", 0),
        ("  3\n", "", 3),
    ],
)
def test_what_has_one_meaning_is_read(typed, unit, value):
    assert read_number(typed, unit) == value


def test_an_equation_is_no_way_round_the_ban_on_calculators():
    assert NumberKey(12).grade("3*4 = 12", BLIND).verdict == "unread"


@pytest.mark.parametrize(
    ("answer", "unit", "trap", "typed"),
    [(1236, "$", 1200, "1200"), (F(1, 125), "probability", F(4, 5), "0.8"), (F(2, 3), "probability", F(7, 6), "7/6")],
)
def test_a_trap_that_looks_like_a_slip_is_still_a_miss(answer, unit, trap, typed):
    assert NumberKey(answer, unit).grade(typed).verdict == "unread"
    result = NumberKey(answer, unit, traps=(Trap(trap, "Named."),)).grade(typed)
    assert (result.verdict, result.trap.message) == ("wrong", "Named.")


@pytest.mark.parametrize(
    ("answer", "unit", "typed", "verdict"),
    [
        (F(1, 6), "probability", "0.17", "wrong"),
        (F(14, 3), "$", "4,667", "right"),
        (F(1, 125), "probability", "0.8", "right"),
        (F(1, 4), "probability", "25", "right"),
        (F(1, 4), "probability", "26", "wrong"),
    ],
)
def test_blind_verdicts(answer, unit, typed, verdict):
    assert NumberKey(answer, unit).grade(typed, BLIND).verdict == verdict


def test_a_short_decimal_gets_a_caution_only_where_it_cannot_be_retyped():
    key = NumberKey(F(1, 6), "probability")
    assert "may miss 1%" in key.preview("0.17", BLIND).caution
    assert [key.preview("0.17").caution, key.preview("0.170", BLIND).caution, key.preview("1/6", BLIND).caution] == [
        ""
    ] * 3


@given(
    st.fractions(0, 1, max_denominator=200),
    st.sampled_from(["", "$", "%", "probability"]),
    st.sampled_from(["{:.2g}", "{:.3f}", "{:.0%}", "{:.2g}e2", "{:.4g}e3"]),
    st.booleans(),
)
def test_blind_whether_text_is_read_never_depends_on_the_answer(answer, unit, form, comma):
    typed = form.format(float(answer)).replace(".", "," if comma else ".")
    key, other = NumberKey(answer, unit), NumberKey(F(1, 777), unit, traps=(Trap(1000 * answer, "Named."),))
    assert key.preview(typed, BLIND) == other.preview(typed, BLIND)
    for each in (key, other):
        assert (each.grade(typed, BLIND).verdict == "unread") == (not key.preview(typed, BLIND).readable)
