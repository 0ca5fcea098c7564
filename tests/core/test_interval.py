from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.answers.interval import IntervalKey, read_range


@pytest.mark.parametrize(("truth", "verdict", "loss"), [(500, "right", 1), (2000, "wrong", 4.0103), (100, "right", 1)])
def test_the_loss_is_the_width_and_ten_times_any_miss_in_decades(truth, verdict, loss):
    result = IntervalKey(truth).grade("100 to 1,000")
    assert (result.verdict, result.loss) == (verdict, pytest.approx(loss, abs=1e-4))


@pytest.mark.parametrize(
    ("typed", "unit", "ends"),
    [
        *((typed, "", (200, 1500)) for typed in ("200 to 1.5k", "200-1500", "200 – 1,500", "200..1500", "[200, 1500]")),
        ("between 200 and 1.5k km", "km", (200, 1500)),
        ("1e-3-2e-3", "", (F(1, 1000), F(1, 500))),
        ("10 to 20%", "probability", (F(1, 10), F(1, 5))),
        ("10 to 20", "%", (F(1, 10), F(1, 5))),
        ("$2M to $5M", "$", (2 * 10**6, 5 * 10**6)),
    ],
)
def test_ways_to_type_a_range(typed, unit, ends):
    assert read_range(typed, unit) == ends


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("500", "low and a high"), ("1,500", "low and a high"), ("2 to 5 million", "scale"), ("9 to 3", "low end first")],
)
def test_a_doubtful_range_is_unread(typed, cause):
    result = IntervalKey(500).grade(typed)
    assert result.verdict == "unread" and cause in result.message


@given(st.fractions(F(1, 10**9), 1) | st.integers(1, 10**60), st.sampled_from(["", "$", "$M", "%", "km", "people"]))
def test_the_model_answer_is_right(truth, unit):
    key = IntervalKey(truth, unit)
    assert key.grade(key.model_answer).verdict == "right"
