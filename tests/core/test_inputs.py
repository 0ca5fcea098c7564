from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.errors import QuizError
from quizapp.core.inputs import ListInput, NumberInput, as_typed

FACES = NumberInput("Faces", 6, 2, 100, 2, True)
CHANCE = NumberInput("Chance", Fraction(1, 2), 0, 1, Fraction(1, 30), False)
MOVE = ListInput("Move", "stay", ("stay", "switch", "switch twice"))


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [(FACES, "100", 100), (CHANCE, "25%", Fraction(1, 4)), (MOVE, "ST", "stay"), (MOVE, "switch", "switch")],
)
def test_what_is_read(field, typed, value):
    assert field.read(typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [(FACES, "6.5", "whole"), (FACES, "101", "2 to 100"), (MOVE, "s", "one of"), (MOVE, "", "one of")],
)
def test_what_is_refused(field, typed, cause):
    with pytest.raises(QuizError, match=cause):
        field.read(typed)


@given(st.sampled_from([FACES, CHANCE, MOVE]), st.integers(-200, 200))
def test_any_value_that_the_arrows_reach_can_be_typed_back(field, steps):
    value = field.stepped(field.default, steps)
    assert field.read(as_typed(value)) == value


def test_landmarks_hold_both_ends_and_the_default():
    assert {2, 6, 100} <= set(FACES.landmarks())
