from fractions import Fraction as F

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from quizapp.core.answers.choice import ChoiceKey
from quizapp.core.answers.key import Conditions
from quizapp.core.answers.number import NumberKey
from quizapp.core.answers.typed_number import read_number

WORD_UNITS = ["rolls", "tries", "dice", "minutes", "cents", "percent", "basis points", "dollars per share", "m", "σ²"]
units = st.sampled_from(["", "$", "$M", "%", "x", "probability", *WORD_UNITS])
answers = st.one_of(
    st.integers(-(10**200), 10**200),
    st.fractions(),
    st.fractions(-2, 2, max_denominator=1000),
    st.floats(allow_nan=False, allow_infinity=False),
    st.builds(lambda number, power: number * F(10) ** power, st.fractions(), st.integers(-400, 400)),
)
PIECES = [*"0129.,+-*/^!()[]%$ xekMC√π½²⁻:_", "10", "999", "1e4999", "1500!", " 1/4", " in ", "ln", "exp", "log", "C("]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
terms = st.recursive(
    st.sampled_from(["0", "1", "-1", "0.5", "9", "1500", "1e-4999", "1e4999", "10^29", "pi"]),
    lambda inner: (
        st.builds("({}){}({})".format, inner, st.sampled_from("+-*/^"), inner)
        | st.builds("{}({})".format, st.sampled_from(["ln", "exp", "sqrt", "factorial"]), inner)
        | st.builds("{}({},{})".format, st.sampled_from("CP"), inner, inner)
    ),
    max_leaves=6,
)


@settings(max_examples=600)
@given(answers, units, st.booleans(), st.booleans())
@example(F(2367797, 3), "$M", True, False)
@example(F(-(10**13), 7), "$M", True, True)
def test_a_shown_answer_typed_back_is_right(answer, unit, exact, numbers_only):
    assume(unit != "probability" or 0 <= answer <= 1)
    key = NumberKey(answer, unit, exact)
    assert key.grade(key.shown, Conditions(numbers_only)).verdict == "right"
    if key.other_form and not exact:
        assert key.grade(key.other_form, Conditions(numbers_only)).verdict == "right"


@given(st.lists(st.sampled_from(["1", "2", "#1", "a", "A", "", "-1"]) | st.text(), min_size=1, max_size=4))
def test_every_shown_choice_typed_back_is_right(labels):
    choices = tuple((str(len(labels) - place), label) for place, label in enumerate(labels))
    for name, _ in choices:
        key = ChoiceKey(name, choices=choices)
        assert key.grade(key.shown).verdict == "right"


@settings(max_examples=600)
@given(texts | terms, units, st.booleans())
def test_any_text_gets_a_verdict_and_a_preview_that_ignores_the_answer(typed, unit, numbers_only):
    result = NumberKey(F(1, 3), unit).grade(typed, Conditions(numbers_only))
    readable, note, *_ = NumberKey(F(1, 3), unit).preview(typed, Conditions(numbers_only))
    assert (readable, note) == NumberKey(7, unit).preview(typed, Conditions(numbers_only))[:2]
    assert readable or (result.verdict, result.message) == ("unread", note)
    assert (result.value is None) == (result.verdict == "unread")


@given(st.fractions().filter(bool), st.sampled_from([1, -1]))
def test_the_boundary_is_exactly_one_percent(answer, side):
    edge = answer * (1 + F(side, 100))
    assert NumberKey(answer).grade(str(edge)).verdict == "right"
    assert NumberKey(answer).grade(str(edge + answer * F(side, 10**40))).verdict != "right"


@given(st.fractions(), st.fractions(), st.fractions().filter(bool), st.integers(0, 5))
def test_precedence_matches_python(a, b, c, n):
    assert read_number(f"{a} - ({b})^{n} / ({c}) * {a}") == a - b**n / c * a
