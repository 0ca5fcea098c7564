import pytest

from quizapp.text.placeholders import Placeholder, TextError, find


@pytest.mark.parametrize(
    ("source", "expression", "spec"),
    [
        ("[[xs[0]]]", "xs[0]", ""),
        ("[[xs[1:2]]]", "xs[1:2]", ""),
        ("[[ a / b :frac]]", "a / b", "frac"),
        ("[[x:$]]", "x", "$"),
        ("[[x:.12]]", "x", ".12"),
        ("[[']]:%' + \"'\"]]", "']]:%' + \"'\"", ""),
        ("[[{1: 2}[1]:%]]", "{1: 2}[1]", "%"),
        ("E[[[n]]]", "n", ""),
        ("[[ [1, 2][i] ]]", "[1, 2][i]", ""),
        ("[[f(a,\nb)]]", "f(a, b)", ""),
    ],
)
def test_finds(source, expression, spec):
    assert find(source) == (Placeholder(expression, spec, 0),)


def test_lines_count_from_zero():
    assert [found.line for found in find("[[a]]\n[[b +\nc]] [[d]]\n\n[[e]]")] == [0, 1, 2, 4]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("[[x", "not closed"),
        ("[[x]", "not closed"),
        ("[[f(x]]", "not closed"),
        ("[['x]]", "not closed"),
        ("[[x\n\ny]]", "not closed"),
        ("[[ ]]", "empty"),
        ("[[:$]]", "empty"),
        ("[[x:.2f]]", r":\.2f .* :frac, :\$, :%"),
    ],
)
def test_refuses_with_the_line(source, cause):
    with pytest.raises(TextError, match=cause) as refusal:
        find("[[fine]]\n" + source)
    assert refusal.value.line == 1
