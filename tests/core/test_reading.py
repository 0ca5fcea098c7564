import math
import re
from fractions import Fraction as F

import pytest

from quizapp.core.answers.typed_number import Unreadable, read_number

EXACT = {
    "3(4)": 12,
    "2 x 3": 6,
    "6 ÷ 4": F(3, 2),
    "0.1+0.2": F(3, 10),
    "2^3^2": 512,
    "8/4/2": 1,
    "2⁻³": F(1, 8),
    "½²": F(1, 4),
    "-4 1/4": F(-17, 4),
    "4 and 125/1000": F(33, 8),
    "3.4×10^-9": F(34, 10**10),
    "3×10^-2%": F(3, 10_000),
    "1/2*10^3": 500,
    "C(52,5)": 2_598_960,
    "52C5": 2_598_960,
    "52 choose 5": 2_598_960,
    "4C2/52C2": F(1, 221),
    "2C(5, 2)": 20,
    "C(200,100)": math.comb(200, 100),
    "C(100,200)": 0,
    "C(4,2)*1,000": 6000,
    "5P2": 20,
    "10!/(5!5!)": 252,
    "(1/2)^3(1/2)^2": F(1, 32),
    "[1+2]*3": 9,
    "sqrt(9/4)": F(3, 2),
    "8^(2/3)": 4,
    "1 out of 2.5M": F(1, 2_500_000),
    "50 cents": F(1, 2),
    "25 basis points": F(1, 400),
    "about 4.25": F(17, 4),
    "=17/4": F(17, 4),
    "1 250,5": F(2501, 2),
    "1234,567": F(1_234_567, 1000),
    "1,250.5": F(2501, 2),
}
ROUNDED = {
    "2pi": math.tau,
    "1/(2π)": 1 / math.tau,
    "ln 2": math.log(2),
    "log(10)": math.log(10),
    "log2(8)": 3,
    "log10(1,000)": 3,
    "exp(-0.5)": math.exp(-0.5),
    "100e^5%": 100 * math.exp(0.05),
    "√2/2": math.sqrt(0.5),
    "2√3": math.sqrt(12),
    "(1-1/10^9)^(10^9)": math.exp(-1),
}
REFUSED = {
    "3:1": "odds",
    "3 to 1": "odds",
    "1/2pi": "under the /",
    "10!/5!5!": "under the /",
    "e^2pi": "inside the power",
    "√2pi": "inside sqrt",
    "ln 2^2": "inside ln",
    "4 1/4^2": "mixed number",
    "1 100/101": "could be",
    "100/5%": "add brackets",
    "log(8,2)": "two numbers",
    "C(1,000,3)": "one comma",
    "1,20,000": "commas",
    "1,250,5": "commas",
    "1.250,5": "commas",
    "5!!": "out of place",
    "5%%": "out of place",
    "4 25": "no sign",
    "4+": "missing",
    "(4]": "closing bracket",
    "0^-1": "zero",
    "ln(0)": "above 0",
    "2.5!": "whole numbers",
    "5 apples": "'apples'",
    "exp(exp(99))": "too large",
    "0.5^(10^20)": "too small",
    "C(10^9,10^8)": "too large",
    "9" * 10**6: "longer than",
    "(" * 21 + "1" + ")" * 21: "nested",
    "√" * 200 + "2": "nested",
    "1^" * 100 + "1": "nested",
    "1+" * 200 + "1": "more than 300",
}


@pytest.mark.parametrize("typed", EXACT)
def test_rational_input_is_exact(typed):
    value = read_number(typed)
    assert value == EXACT[typed] and type(value) is type(EXACT[typed])


@pytest.mark.parametrize("typed", ROUNDED)
def test_other_input_is_a_float(typed):
    value = read_number(typed)
    assert isinstance(value, float) and value == pytest.approx(ROUNDED[typed], rel=1e-9)


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:20])
def test_a_refusal_names_its_cause(typed):
    with pytest.raises(Unreadable, match=re.escape(REFUSED[typed])):
        read_number(typed)


@pytest.mark.parametrize(
    ("unit", "typed", "value"),
    [
        ("rolls", "1 roll", 1),
        ("roll", "6 Rolls", 6),
        ("coin tosses", "1 toss", 1),
        ("people", "1 person", 1),
        ("minutes", "5min", 5),
        ("dollars per share", "1 dollar per share", 1),
        ("dollars per share", "$4/share", 4),
        ("dollars per share", "4 dollars", 4),
        ("basis points", "25bp", 25),
        ("basis points", "0.25%", 25),
        ("cents", "$0.50", 50),
        ("cents", "50c", 50),
        ("$", "50c", F(1, 2)),
        ("$", "100/5%", 2000),
        ("$", "1/2 million", 500_000),
        ("$M", "1.2 million dollars", 1_200_000),
        ("probability", "1/2M", F(1, 2_000_000)),
        ("probability", "25% chance", F(1, 4)),
        ("%", "33 1/3%", F(1, 3)),
        ("%", "25", 25),
        ("x", "2 times", 2),
    ],
)
def test_units_need_no_calculator(unit, typed, value):
    assert read_number(typed, unit) == read_number(typed, unit, numbers_only=True) == value


@pytest.mark.parametrize(
    ("unit", "typed"), [("rolls", "$5"), ("rolls", "5 flips"), ("minutes", "5m"), ("basis points", "1% - 25")]
)
def test_a_doubtful_unit_is_refused(unit, typed):
    with pytest.raises(Unreadable):
        read_number(typed, unit)


@pytest.mark.parametrize("typed", ["-17/4", "4 1/4", "4¼", "-$1.2M", "1 in 4", "3e-9", "3.4×10⁻⁹"])
def test_numbers_only_takes_a_number(typed):
    assert read_number(typed, numbers_only=True) == read_number(typed)


@pytest.mark.parametrize("typed", ["1+1", "2x3", "3(4)", "2^3", "5!", "1/2/3", "√4", "pi", "5C2", "5*10"])
def test_numbers_only_refuses_arithmetic(typed):
    with pytest.raises(Unreadable, match="no calculator"):
        read_number(typed, numbers_only=True)


@pytest.mark.parametrize("typed", ["8,057,236,243 ÷ 148.94 million", "9000/3k"])
def test_a_scale_after_a_quotient_of_large_numbers_is_not_guessed_at(typed):
    with pytest.raises(Unreadable, match="unclear"):
        read_number(typed)
