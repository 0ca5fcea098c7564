"""Exact numbers, and the helpers of our own."""

import math
from fractions import Fraction as F

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from quizapp.core.values import Bars, Plot, Table
from quizapp.solver.client import CodeError
from quizapp.solver.exact import power
from quizapp.solver.linear import solve

RUIN = "lambda s: [(1/2, s - 1), (1/2, s + 1)] if 0 < s < 10 else []"

EXACT = {
    "1 / 6": F(1, 6),
    "0.1 + 0.2": F(3, 10),
    "0.12345678901234567890123": F(12345678901234567890123, 10**23),
    "1_000.5e-1": F(2001, 20),
    "len('é') + 0.1": F(11, 10),
    "2 ** -5": F(1, 32),
    "pow(2, -1)": F(1, 2),
    "6 / 3": 2,
    "floor(log(1000, 10))": 3,
    "log(1 / 8, 2)": -3,
    "f'{0.025 * 100}% {1 / 3} {1 / 3:.2f} {0.5 * 4:d}'": "2.5% 1/3 0.33 2",
    "[5, 6, 7][4 / 2]": 7,
    "(8 / 27) ** (2 / 3)": F(4, 9),
    "sqrt(0.25)": F(1, 2),
    "comb(0.5 * 8, 2)": 6,
    "range(0.5 * 4)": (0, 1),
    "(round(2.5), round(-2.5), round(2.675, 2), round(1250, -2))": (3, -3, F(268, 100), 1300),
    "round(sqrt(2), 2)": F(141, 100),
    "(Fraction(0.1), Fraction('1/3'), Fraction(1, 3))": (F(1, 10), F(1, 3), F(1, 3)),
    "mean(k > 1 for k in range(3))": F(1, 3),
    "median([1, 2, 5, 9])": F(7, 2),
    "(pvariance(range(1, 7)), variance(range(1, 7)))": (F(35, 12), F(7, 2)),
    "(pstdev([1, 2]), stdev([1, 3, 5]))": (F(1, 2), 2),
    "pcovariance([1, 2, 3], [1, 3, 2])": F(1, 3),
    "correlation([1, 2, 3], [1, 3, 2])": F(1, 2),
    "(harmonic(0), harmonic(4))": (0, F(25, 12)),
    "solve([[0, 2], [3, 1]], [1, 1])": (F(1, 6), F(1, 2)),
    f"chain_value(3, {RUIN}, final=lambda s: s == 10)": F(3, 10),
    f"chain_value(3, {RUIN}, each=1)": 21,
    f"chain_value(3, {RUIN}, each=lambda s: s == 3)": F(21, 5),
    "stationary(0, lambda s: [(1/3, 1), (2/3, 0)] if s == 0 else [(1, 0)])[1]": F(1, 4),
    "(chance(0), chance(1), sorted(shuffled(range(3))))": (False, True, (0, 1, 2)),
    "(fmt(5 / 27, '$'), fmt(17 / 4, 'frac'), fmt(1 / 8, '.2'))": ("$0.185", "17/4", "0.13"),
    "(plural(1, 'roll'), plural(2, 'die', 'dice'))": ("1 roll", "2 dice"),
    "[ordinal(k) for k in (1, 2, 3, 11, 22, 113)]": ("1st", "2nd", "3rd", "11th", "22nd", "113th"),
    "(listed([1]), listed([1, 0.5, 'x'], 'or'))": ("1", "1, 0.5 or x"),
    "table(['a', 'b'], [(1, 0.5)], ['', '%'])": Table(("a", "b"), (("1", "50%"),)),
    "bars({'a': 0.5}, 'T', '%')": Bars("T", (("a", 0.5, "50%"),)),
    "plot({'a': [(1, 0.5)]}, 'x', 'y')": Plot("x", "y", (("a", ((1.0, 0.5),)),)),
}

FLOATS = {
    "sqrt(2)": math.sqrt(2),
    "(1 - 1 / 10**6) ** 1000": math.exp(1000 * math.log1p(-1e-6)),
    "integrate(lambda x: x * x, 3, 0)": -9,
    "integrate(lambda x: x < 0.3, 0, 1)": 0.3,
    "integrate(lambda x: 1 / sqrt(x), 0, 1)": 2,
    "integrate(lambda x: exp(x) * normal_pdf(x), -inf, inf)": math.exp(0.5),
    "integrate(lambda x: normal_pdf(x, 500, 2), 0, inf, [490, 510])": 1,
    "integrate(lambda x: integrate(lambda y: abs(x - y), 0, 1, [x]), 0, 1)": 1 / 3,
    "find_root(lambda x: 2 - x * x, 0, 2)": math.sqrt(2),
    "argmax(lambda f: 0.6 * log(1 + f) + 0.4 * log(1 - f), 0, 0.99)": 0.2,
    "normal_cdf(-10)": 7.619853024160527e-24,
    "normal_cdf(12, 10, 2)": 0.8413447460685429,
    "normal_quantile(0.975, 1, 2)": 1 + 2 * 1.959963984540054,
}

REFUSED = {
    "mean([])": "mean of nothing",
    "(-8) ** 0.5": "no real root",
    "solve([[1, 2], [2, 4]], [1, 2])": "no single solution",
    "solve([[1, 2]], [1])": "square matrix",
    "chain_value(0, lambda s: [(0.5, 0)])": "add up to 1/2",
    "chain_value(0, lambda s: [(1, s + 1)])": "more than 20000 states",
    "integrate(lambda x: 1 / x, 0, 1)": "does not settle|finite number|division by zero",
    "find_root(exp, 0, 1)": "change sign",
    "table(['a'], [(1, 2)])": "as many entries",
    "bars(zip(count(), count()))": "at most 2000",
    "fmt(1, 'x')": "not a format",
    "inf": "not a finite number",
    "10 ** 5000": "too many digits",
    "comb": "call it",
    "(5 / 6) ^ 2": r"write a power as \*\*",
    "[1, 2, 3][0.5 * 2]": r"wrap it in int\(\)",
}


@pytest.mark.parametrize(("expression", "expected"), EXACT.items(), ids=EXACT)
def test_exact(value, expression, expected):
    assert repr(value(expression)) == repr(expected)


@pytest.mark.parametrize(("expression", "expected"), FLOATS.items(), ids=FLOATS)
def test_float(value, expression, expected):
    assert value(expression) == pytest.approx(expected, rel=2e-7, abs=0)


@pytest.mark.parametrize(("expression", "words"), REFUSED.items(), ids=REFUSED)
def test_misuse_is_named(value, expression, words):
    with pytest.raises(CodeError, match=words):
        value(expression)


def test_assignments_that_divide_stay_exact(value):
    assert value("(a, b[0], c)", "a, b, c = 1, [1], 2\na /= 3\nb[0] /= 3\nc **= -1") == (F(1, 3), F(1, 3), F(1, 2))


def test_habitual_imports_give_the_exact_helpers(value):
    code = "import math, random as r\nfrom math import comb\nfrom itertools import *\nfrom statistics import mean"
    assert value("(math.sqrt(1 / 9), comb(4, 2), r.randint(1, 1), mean([0, 0, 1]))", code) == (F(1, 3), 6, 1, F(1, 3))


fractions = st.fractions(-9, 9, max_denominator=9)


@given(st.lists(fractions, min_size=9, max_size=9), st.lists(fractions, min_size=3, max_size=3))
def test_solve_recovers_the_unknowns(entries, unknowns):
    a, b, c, d, e, f, g, h, i = entries
    assume(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g))
    matrix = [[a, b, c], [d, e, f], [g, h, i]]
    assert solve(matrix, [sum(x * y for x, y in zip(row, unknowns, strict=True)) for row in matrix]) == unknowns


@given(st.fractions(0, 99, max_denominator=99), st.integers(2, 7))
def test_an_exact_root_is_found(base, degree):
    root = power(base**degree, F(1, degree))
    assert root == base
    assert not isinstance(root, float)
