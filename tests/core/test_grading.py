import csv
import math
from fractions import Fraction as F
from pathlib import Path

import pytest

from quizapp.core.answers.choice import ChoiceKey
from quizapp.core.answers.key import Trap
from quizapp.core.answers.number import NumberKey

with Path(__file__).with_name("answers.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))
COMPUTED = {"2 ** -50": F(1, 2**50), "exp(-1)": math.exp(-1), "sqrt(2)": math.sqrt(2)}
BET = ChoiceKey("pass", choices=(("take", "Take the bet"), ("pass", "Walk away")), traps=(Trap("take", "It loses."),))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['answer']} {case['unit']} {case['typed']}")
def test_listed_case(case):
    exact = case["unit"] == "exact"
    key = NumberKey(COMPUTED.get(case["answer"]) or F(case["answer"]), "" if exact else case["unit"], exact)
    result = key.grade(case["typed"])
    assert result.verdict in case["verdict"].split()
    assert result.message or result.verdict != "unread"
    assert "close" in result.message or case["note"] != "close"


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        (NumberKey(F(1, 6), "%"), "17", "unread"),
        (NumberKey(F(1, 6), "%"), "0.17", "unread"),
        (NumberKey(F(1, 6), "probability"), "17%", "unread"),
        (NumberKey(F(127, 500), "probability"), "1/4", "wrong"),
        (NumberKey(104, exact=True), "100", "wrong"),
        (NumberKey(104), "100", "unread"),
        (NumberKey(F(14_000_000, 3), "$M"), "4,667", "unread"),
        (NumberKey(F(14, 3), "$"), "5,667", "wrong"),
        (NumberKey(F(1, 125), "probability"), "0.8%", "right"),
        (NumberKey(F(1, 4), "%"), "0.25%", "wrong"),
        (NumberKey(F(1, 400), "%"), "1 in 4", "wrong"),
        (NumberKey(1_200_000, "$M"), "1.2k", "wrong"),
        (NumberKey(2, exact=True), "sqrt(2)^2", "right"),
        (NumberKey(3.0000000000000004, exact=True), "3", "right"),
        (NumberKey(10**20, exact=True), "10^20+1", "wrong"),
        (NumberKey(0), "sqrt(2)^2-2", "right"),
    ],
)
def test_verdict(key, typed, verdict):
    assert key.grade(typed).verdict == verdict


def test_close_includes_five_percent_and_no_more():
    assert NumberKey(200).grade("210").message.startswith("close")
    assert not NumberKey(200).grade("210.01").message


@pytest.mark.parametrize("typed", ["50", "0.5", "50.4%"])
def test_a_trap_is_sprung_in_either_reading_and_keeps_its_message_back(typed):
    trap = Trap(F(1, 2), "The doors are not alike.")
    result = NumberKey(F(2, 3), "%", traps=(trap,)).grade(typed)
    assert (result.verdict, result.trap, result.message) == ("wrong", trap, "")
    assert F(1, 2) <= result.value < F(51, 100)


@pytest.mark.parametrize("typed", ["26", "0.26"])
def test_close_in_either_reading(typed):
    result = NumberKey(F(1, 4), "%").grade(typed)
    assert (result.verdict, result.message, result.value) == ("wrong", "close, but not within 1%", F(26, 100))


def test_the_nearest_trap_wins():
    traps = (Trap(100, "one short"), Trap(101, "one over"))
    assert NumberKey(50, traps=traps).grade("101").trap == traps[1]


@pytest.mark.parametrize("typed", ["2", "#2", "PASS", " walk  away. "])
def test_a_choice_by_number_key_or_text(typed):
    assert (BET.grade(typed).verdict, BET.grade(typed).value) == ("right", "pass")
    assert BET.preview(typed)[:2] == (True, "choice 2: Walk away")


@pytest.mark.parametrize("typed", ["", "0", "3", "walk", "1+1", pytest.param("2" * 10**6, id="paste")])
def test_anything_else_is_no_choice(typed):
    assert BET.grade(typed).verdict == "unread"


def test_a_wrong_choice_springs_its_trap():
    assert BET.grade("1").trap == BET.traps[0]


def test_text_beats_number_and_number_beats_key():
    key = ChoiceKey("1", choices=(("3", "2"), ("1", "5"), ("7", "9")))
    assert [key.grade(typed).value for typed in ("2", "#2", "1", "3", "7")] == ["3", "1", "3", "7", "7"]


def test_accepts():
    assert NumberKey(100).accepts(101) and not NumberKey(100).accepts(F(10101, 100))
    assert not NumberKey(100, exact=True).accepts(101)
    assert BET.accepts("pass") and not BET.accepts("take")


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
    assert NumberKey(1, unit).preview(typed)[:2] == expected


@pytest.mark.parametrize(
    ("key", "shown", "other"),
    [
        (NumberKey(F(17, 4), "$"), "$4.25", "17/4"),
        (NumberKey(1_200_000, "$M"), "$1.2M", ""),
        (NumberKey(F(1, 4), "%"), "25%", "1/4"),
        (NumberKey(F(5, 4), "x"), "1.25x", "5/4"),
        (NumberKey(F(1, 6), "probability"), "1/6", "0.1667"),
        (NumberKey(F(147, 10), "rolls"), "14.7 rolls", "147/10"),
        (NumberKey(1, "rolls"), "1 roll", ""),
        (NumberKey(1, "tosses"), "1 toss", ""),
        (NumberKey(1, "dollars per share"), "1 dollar per share", ""),
        (NumberKey(F(-1, 3), "$", exact=True), "-$1/3", "-$0.333"),
        (NumberKey(math.sqrt(2)), "1.414", ""),
        (BET, "Walk away", ""),
    ],
)
def test_shown_forms(key, shown, other):
    assert (key.shown, key.other_form) == (shown, other)


def test_expectation():
    assert NumberKey(1, "$").expectation == "in dollars"
    assert NumberKey(1, "rolls", exact=True).expectation == "in rolls · must be exact"
    assert BET.expectation == "a choice, 1 to 2"


@pytest.mark.parametrize("typed", ["5.65 points", "5.65 percentage points", "5.65pp", "565 basis points"])
def test_a_percentage_may_be_typed_in_points(typed):
    assert NumberKey(F("0.0565"), "%").grade(typed).verdict == "right"


@pytest.mark.parametrize(
    ("answer", "form"), [(F(122500, 9801), "122500/9801"), (F(3000000, 457), ""), (F(614125, 16777216), "")]
)
def test_only_a_short_fraction_is_shown_beside_a_decimal(answer, form):
    assert NumberKey(answer, "$").other_form == form
