"""The coach, tried on learners whose model is not its own. docs/coach.md has the figures from larger runs."""

import pytest

from benchmark.learners import fortnight_figures, placement_figures


def test_placement_cuts_the_error_by_a_third_and_its_ranges_are_honest():
    before, after, hits = placement_figures(60)
    assert after < before * 2 / 3
    assert 0.7 <= hits <= 0.9


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "least_gain", "learners"), [("strong", 0.015, 12), ("weak", 0, 60), ("lopsided", 0.015, 12)]
)
def test_two_weeks_of_coaching_beat_the_fixed_order(kind, least_gain, learners):
    """The weak learner's gain is small, so it takes more of them to see it."""
    _, fixed, coached, hits = fortnight_figures(kind, learners)
    assert coached >= fixed + least_gain
    assert 0.7 <= hits <= 0.9
