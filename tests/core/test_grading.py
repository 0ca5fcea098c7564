import csv
import math
from fractions import Fraction as F
from pathlib import Path

import pytest

from quizapp.core.answers.grading import Key, Trap, accepts, exact_form, expectation, grade, preview, shown_answer

with Path(__file__).with_name("answers.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))
COMPUTED = {"2 ** -50": F(1, 2**50), "exp(-1)": math.exp(-1), "sqrt(2)": math.sqrt(2)}
BET = Key("pass", choices=(("take", "Take the bet"), ("pass", "Walk away")), traps=(Trap("take", "It loses."),))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['answer']} {case['unit']} {case['typed']}")
def test_listed_case(case):
    exact = case["unit"] == "exact"
    key = Key(COMPUTED.get(case["answer"]) or F(case["answer"]), "" if exact else case["unit"], exact)
    result = grade(key, case["typed"])
    assert result.verdict == case["verdict"]
    assert result.message or result.verdict != "unread"
    assert result.close or case["note"] != "close"


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        (Key(F(1, 6), "%"), "17", "unread"),
        (Key(F(1, 6), "%"), "0.17", "unread"),
        (Key(F(1, 6), "probability"), "17%", "unread"),
        (Key(F(127, 500), "probability"), "1/4", "wrong"),
        (Key(104, exact=True), "100", "wrong"),
        (Key(104), "100", "unread"),
        (Key(F(14_000_000, 3), "$M"), "4,667", "unread"),
        (Key(F(14, 3), "$"), "5,667", "wrong"),
        (Key(F(1, 125), "probability"), "0.8%", "right"),
        (Key(F(1, 4), "%"), "0.25%", "wrong"),
        (Key(F(1, 400), "%"), "1 in 4", "wrong"),
        (Key(1_200_000, "$M"), "1.2k", "wrong"),
        (Key(2, exact=True), "sqrt(2)^2", "right"),
        (Key(3.0000000000000004, exact=True), "3", "right"),
        (Key(10**20, exact=True), "10^20+1", "wrong"),
        (Key(0), "sqrt(2)^2-2", "right"),
    ],
)
def test_verdict(key, typed, verdict):
    assert grade(key, typed).verdict == verdict


def test_close_includes_five_percent_and_no_more():
    assert grade(Key(200), "210").close
    assert not grade(Key(200), "210.01").close


@pytest.mark.parametrize("typed", ["50", "0.5", "50.4%"])
def test_a_trap_is_sprung_in_either_reading_and_keeps_its_message_back(typed):
    trap = Trap(F(1, 2), "The doors are not alike.")
    result = grade(Key(F(2, 3), "%", traps=(trap,)), typed)
    assert (result.verdict, result.trap, result.message) == ("wrong", trap, "")
    assert F(1, 2) <= result.value < F(51, 100)


@pytest.mark.parametrize("typed", ["26", "0.26"])
def test_close_in_either_reading(typed):
    result = grade(Key(F(1, 4), "%"), typed)
    assert (result.verdict, result.close, result.value) == ("wrong", True, F(26, 100))


def test_the_nearest_trap_wins():
    traps = (Trap(100, "one short"), Trap(101, "one over"))
    assert grade(Key(50, traps=traps), "101").trap == traps[1]


@pytest.mark.parametrize("typed", ["2", "#2", "PASS", " walk  away. "])
def test_a_choice_by_number_key_or_text(typed):
    assert (grade(BET, typed).verdict, grade(BET, typed).value) == ("right", "pass")
    assert preview(BET, typed) == (True, "choice 2: Walk away")


@pytest.mark.parametrize("typed", ["", "0", "3", "walk", "1+1", pytest.param("2" * 10**6, id="paste")])
def test_anything_else_is_no_choice(typed):
    assert grade(BET, typed).verdict == "unread"


def test_a_wrong_choice_springs_its_trap():
    assert grade(BET, "1").trap == BET.traps[0]


def test_text_beats_number_and_number_beats_key():
    key = Key("1", choices=(("3", "2"), ("1", "5"), ("7", "9")))
    assert [grade(key, typed).value for typed in ("2", "#2", "1", "3", "7")] == ["3", "1", "3", "7", "7"]


def test_accepts():
    assert accepts(Key(100), 101) and not accepts(Key(100), F(10101, 100))
    assert not accepts(Key(100, exact=True), 101) and not accepts(Key(100), "100")
    assert accepts(BET, "pass") and not accepts(BET, "take")


@pytest.mark.parametrize(
    ("unit", "typed", "expected"),
    [
        ("$", "4 1/4", (True, "4 + 1/4 = $4.25")),
        ("", "1,250", (True, "1250")),
        ("", " ", (True, "")),
        ("", "(1", (False, "a bracket is not closed")),
        ("", "log(2)", (True, "ln(2) = 0.6931")),
        ("", "2x-3", (True, "2 × -3 = -6")),
        ("%", "0.25", (True, "0.25% or 25%")),
        ("%", "1/2%", (True, "(1/2)% = 0.5%")),
        ("probability", "25", (False, "a probability cannot be above 1: add % if you mean a percentage")),
    ],
)
def test_preview(unit, typed, expected):
    assert preview(Key(1, unit), typed) == expected


@pytest.mark.parametrize(
    ("key", "shown", "other"),
    [
        (Key(F(17, 4), "$"), "$4.25", "17/4"),
        (Key(1_200_000, "$M"), "$1.2M", ""),
        (Key(F(1, 4), "%"), "25%", "1/4"),
        (Key(F(5, 4), "x"), "1.25x", "5/4"),
        (Key(F(1, 6), "probability"), "1/6", "0.1667"),
        (Key(F(147, 10), "rolls"), "14.7 rolls", "147/10"),
        (Key(1, "rolls"), "1 roll", ""),
        (Key(1, "tosses"), "1 toss", ""),
        (Key(1, "dollars per share"), "1 dollar per share", ""),
        (Key(F(-1, 3), "$", exact=True), "-$1/3", "-$0.333"),
        (Key(math.sqrt(2)), "1.414", ""),
        (BET, "Walk away", ""),
    ],
)
def test_shown_forms(key, shown, other):
    assert (shown_answer(key), exact_form(key)) == (shown, other)


def test_expectation():
    assert expectation(Key(1, "$")) == "in dollars"
    assert expectation(Key(1, "rolls", exact=True)) == "in rolls · must be exact"
    assert expectation(BET) == "a choice, 1 to 2"


@pytest.mark.parametrize("typed", ["5.65 points", "5.65 percentage points", "5.65pp", "565 basis points"])
def test_a_percentage_may_be_typed_in_points(typed):
    assert grade(Key(F("0.0565"), "%"), typed).verdict == "right"


@pytest.mark.parametrize(
    ("answer", "form"), [(F(122500, 9801), "122500/9801"), (F(3000000, 457), ""), (F(614125, 16777216), "")]
)
def test_only_a_short_fraction_is_shown_beside_a_decimal(answer, form):
    assert exact_form(Key(answer, "$")) == form
