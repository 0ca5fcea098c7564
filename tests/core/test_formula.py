from fractions import Fraction as F
from math import comb, exp, factorial, log, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.answers.arithmetic import Calculator, Unreadable
from quizapp.core.answers.formula import FormulaKey, read_formula
from quizapp.core.answers.key import Conditions, Trap
from quizapp.core.answers.tree import Node, applied, as_latex, as_text, evaluate
from quizapp.text.markdown import problems
from quizapp.text.placeholders import Prose


def key(function, **ranges):
    blank = FormulaKey(ranges=tuple((name, tuple(values)) for name, values in ranges.items()))
    whole = ({name: int(v) if v.denominator == 1 else v for name, v in point.items()} for point in blank.points)
    return FormulaKey(tuple(function(**point) for point in whole), ranges=blank.ranges)


N = range(2, 31)
CHANCES = [F(1, 10), F(1, 3), F(1, 2), F(4, 5)]
PAIRS = key(lambda n: comb(n, 2), n=N)
BINOMIAL = key(lambda n, k, p: comb(n, k) * p**k * (1 - p) ** (n - k), n=range(4, 9), k=range(4), p=CHANCES)
RIGHT = [
    *((PAIRS, typed) for typed in ("n(n-1)/2", "C(n,2)", "(n^2 - n)/2", "nC2", "n choose 2", "N(N−1)/2", "(n²-n)/2")),
    *((PAIRS, typed) for typed in ("0.5n(n-1)", "½n(n-1)", "n!/(2!(n-2)!)", "f(n) = n*(n-1)/2", "n x (n-1) / 2")),
    *((PAIRS, typed) for typed in ("binom(n, 2)", "P(n,2)/2", "n**2/2 - n/2", "n×(n-1)÷2", "(n-1)n/2", "= C(n,n-2)")),
    (key(lambda n: 1 - F(5, 6) ** n, n=N), "1-(5/6)^n"),
    (key(lambda n: 1 - F(5, 6) ** n, n=N), "(6^n - 5^n)/6^{n}"),
    (key(lambda n: comb(2 * n, n) * factorial(n) // 2**n, n=N), "(2n)!/(2^n n!)"),
    (BINOMIAL, "C(n,k)p^k(1-p)^(n-k)"),
    (key(lambda n, p: n * p * (1 - p), n=N, p=CHANCES), "np(1-p)"),
    (key(lambda p, q: p**2 * q**3, p=CHANCES, q=CHANCES), "p^2q^3"),
    (key(lambda k, m: 2 * k + 3 * m, k=range(5), m=range(5)), "2k + 3m"),
    (key(lambda x, c: 2 * x * c, x=range(5), c=range(5)), "2xc"),
    (key(lambda n, N: F(n, N), n=range(5), N=range(5, 9)), "n/N"),
    (key(lambda sigma, T: sigma * sqrt(T), sigma=CHANCES, T=range(1, 6)), "σ√T"),
    (key(lambda sigma, T: sigma * sqrt(T), sigma=CHANCES, T=range(1, 6)), "sigma sqrt(t)"),
    (key(lambda S_0, r: S_0 * exp(-r), S_0=N, r=CHANCES), "S0 e^(-r)"),
    (key(lambda n: n * log(n), n=N), "nln(n)"),
    (key(lambda n: log(n), n=range(1, 9)), "log n"),
    (key(lambda n: n * sum(F(1, k) for k in range(1, n + 1)), n=N), "nH(n)"),
    (key(lambda n: n * sum(F(1, k) for k in range(1, n + 1)), n=N), "n H_n"),
    (key(lambda n: n.bit_length(), n=N), "floor(log2(n)) + 1"),
    (key(lambda n: factorial(2 * n) // 2**n, n=N), "(2n)!/2^n"),
    (key(lambda n: F(n, 1000), n=N), "1e-3n"),
    (key(lambda n: min(n, 5), n=N), "min(5,n)"),
]


@pytest.mark.parametrize(("key", "typed"), RIGHT, ids=[typed for _, typed in RIGHT])
def test_any_equivalent_form_is_right(key, typed):
    assert key.grade(typed, Conditions(numbers_only=True))[:2] == ("right", "")
    assert problems(Prose(f"$${key.preview(typed).latex}$$")) == []


def test_a_miss_names_a_point_at_which_it_fails():
    assert PAIRS.grade("n^2/2")[:2] == ("wrong", "at n = 2 it gives 2, not 1")
    assert PAIRS.grade("min(C(n,2), 400)").message == "at n = 29 it gives 400, not 406"


def test_one_percent_is_not_enough():
    large = key(lambda n: n + 1, n=range(1000, 1010))
    assert large.grade("n").verdict == "wrong"
    assert large.grade("(n+1)(1+1e-8)").message == "at n = 1000 it gives 1001.0000100, not 1001"
    assert large.grade("(n+1)(1+1e-10)").verdict == "right"


def test_a_trap_is_a_formula_too():
    trap = Trap(tuple(n * (n - 1) for n in N), "That counts each pair twice.")
    trapped = FormulaKey(PAIRS.answer, ranges=PAIRS.ranges, traps=(trap,))
    assert trapped.grade("n^2 - n").trap == trap
    assert trapped.grade("n^2").trap is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("m(m-1)/2", "m is not known here: use n"),
        ("1/2n", "under the /"),
        ("2^2n", "inside the power"),
        ("n2", "no sign"),
        ("n+1 choose 2", "C(n, k)"),
        ("2nC2", "C(n, k)"),
        ("9^9^9^n", "too large"),
        ("(n^1000)!", "too large"),
        ("1/(n-7)", "at n = 7, it divides by zero"),
        ("__import__('os')", "not known"),
        ("n + 1 = 3", "one formula"),
        ("n\n-1", "more than one line"),
    ],
)
def test_what_cannot_be_read_names_its_cause(typed, cause):
    result = PAIRS.grade(typed)
    assert result.verdict == "unread" and cause in result.message


def test_much_arithmetic_at_many_points_is_refused():
    result = key(lambda n: n, n=range(1, 2001)).grade("+".join(["1400!/1399!"] * 40) + "+n")
    assert result.verdict == "unread" and "too much arithmetic" in result.message


leaves = st.sampled_from([Node("name", text="n"), Node("name", text="p"), applied("e"), applied("pi")]) | st.builds(
    lambda number: Node("number", text=str(number), value=F(number)), st.integers(0, 12)
)
trees = st.recursive(
    leaves,
    lambda inner: (
        st.builds(applied, st.sampled_from([*"+-*/^C", "max"]), inner, inner)
        | st.builds(applied, st.sampled_from(["negate", "sqrt", "ln", "factorial", "floor", "abs", "sin"]), inner)
    ),
    max_leaves=7,
)


def value_of(tree):
    try:
        return float(evaluate(tree, Calculator(), {"n": F(3), "p": F(2)}))
    except (Unreadable, OverflowError):
        return None


@settings(max_examples=500)
@given(trees)
def test_a_formula_as_written_reads_back_the_same_and_can_be_typeset(tree):
    again = read_formula(as_text(tree), ("n", "p"))
    assert value_of(again) == pytest.approx(value_of(tree))
    assert problems(Prose(f"$${as_latex(tree)}$$")) == []


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from([*"nNCPHex12+-*/^!(),= _.²√%$", "ln", "log2", "\ue000"])).map("".join))
def test_any_text_gets_a_verdict(typed):
    preview = PAIRS.preview(typed)
    assert preview.readable or PAIRS.grade(typed)[:2] == ("unread", preview.text)
    assert PAIRS.grade(typed).verdict in ("right", "wrong", "unread")
