"""Dealing, scoring, calibration and the scale."""

from collections import Counter
from fractions import Fraction
from math import log10
from random import Random
from statistics import NormalDist, fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.bank.quantities import load_quantities
from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.estimation.calibration import band, calibration
from quizapp.core.estimation.quantity import Quantity, figure
from quizapp.core.estimation.rules import deal, judge, read_ends
from quizapp.core.learning.estimates import Estimate, Sitting
from quizapp.pages import estimation as pages
from quizapp.pages.calibration import _calibration_lines
from quizapp.pages.page import Page
from quizapp.text.lines import text_of, width_of
from quizapp.text.log_scale import draw_range

ALL = list(load_quantities().values())
SIZES = st.floats(-99, 99).map(lambda power: 10**power) | st.integers(1, 2000)


def thing(value, unit=""):
    return Quantity("thing", "things", "A thing", "How many?", value, "Guess.", unit)


def estimate(low, high, truth):
    return Estimate(low, high, truth, *judge("calibration", Fraction(low), Fraction(high), thing(truth)), True)


@pytest.mark.parametrize(
    ("scoring", "truth", "hit", "score"),
    [
        ("calibration", 500, True, 1),
        ("calibration", 2000, False, 4.0103),
        ("calibration", 50, False, 4.0103),
        ("calibration", 1000, True, 1),
        ("ratio", 100, True, 0.1),
        ("ratio", 1001, False, 0),
    ],
)
def test_scores_for_100_to_1000(scoring, truth, hit, score):
    assert judge(scoring, Fraction(100), Fraction(1000), thing(truth)) == (hit, pytest.approx(score, abs=1e-4))


def best_coverage(scoring, spread):
    """Of the ranges centred on a lognormal belief, the one with the best mean score."""
    truths = [thing(10 ** NormalDist(0, spread).inv_cdf((at + 0.5) / 200)) for at in range(200)]

    def mean_score(coverage):
        high = Fraction(10 ** NormalDist(0, spread).inv_cdf(0.5 + coverage / 200))
        return fmean(judge(scoring, 1 / high, high, truth)[1] for truth in truths)

    return (max if scoring == "ratio" else min)(range(5, 100, 5), key=mean_score)


@pytest.mark.parametrize("spread", [0.1, 1])
def test_the_loss_is_least_for_an_honest_80_percent_range(spread):
    assert best_coverage("calibration", spread) == 80


def test_the_ratio_rule_rewards_a_range_that_mostly_misses():
    assert best_coverage("ratio", 1) == 15


@pytest.mark.parametrize(("tries", "expected"), [(20, (13, 19)), (100, (73, 86)), (10, (6, 10)), (1, (0, 1))])
def test_the_band(tries, expected):
    assert band(tries) == expected


@pytest.mark.parametrize(
    ("hits", "verdict"),
    [(12, "overconfident"), (13, "within the band"), (19, "within the band"), (20, "underconfident")],
)
def test_nobody_is_called_overconfident_inside_the_band(hits, verdict):
    found = calibration([estimate(1, 100, 10)] * hits + [estimate(1, 100, 400)] * (20 - hits))
    assert (found.verdict, found.width) == (verdict, pytest.approx(100))
    assert ("Overconfident: each end moved out by ×4 " in text_of(_calibration_lines(Page(200), found))) == (hits == 12)


@pytest.mark.parametrize(("above", "lean"), [(15, "high"), (14, None), (6, None), (5, "low")])
def test_a_lean_is_named_only_beyond_luck(above, lean):
    ranges = [estimate(1, 100, 2)] * above + [estimate(1, 100, 50)] * (20 - above) + [estimate(1, 100, 10)] * 5
    assert calibration(ranges)[4:7] == (above, 20 - above, lean)


def test_a_mended_habit_drops_out():
    mended = ([estimate(1, 100, 10)] * 4 + [estimate(1, 2, 10)]) * 20
    assert calibration([estimate(1, 2, 10)] * 100 + mended)[:4] == (100, 80, (73, 86), "within the band")


def test_simulated_learners_are_told_apart():
    def verdicts(reach):
        rng = Random(1)
        runs = ([estimate(10**-reach, 10**reach, 10 ** rng.gauss()) for _ in range(50)] for _ in range(60))
        return Counter(calibration(run).verdict for run in runs)

    assert verdicts(1.2816)["within the band"] >= 52
    assert verdicts(0.67)["overconfident"] >= 58
    assert verdicts(2.5)["underconfident"] >= 58


def test_every_quantity_comes_once_before_any_comes_again():
    rng, seen, order = Random(3), {}, []
    for day in range(1, 41):
        dealt = deal(ALL, seen, rng)
        assert len(set(dealt)) == 10
        if day <= 20:
            assert len({quantity.subject for quantity in dealt}) == 10
        seen |= {quantity.id: day for quantity in dealt}
        order += dealt
    assert set(order[: len(ALL)]) == set(ALL)
    assert set(order[len(ALL) :][:10]) == set(order[:10])


@pytest.mark.parametrize(
    ("typed", "unit", "ends"),
    [
        ("2 to 5 million", "people", (2e6, 5e6)),
        ("between 1.5 and 3 Billion people", "people", (1.5e9, 3e9)),
        ("$2-$5 trillion", "$", (2e12, 5e12)),
        ("500 to 2 million", "", (500, 2e6)),
        ("500k to 2 million", "", (5e5, 2e6)),
        ("2 million to 5 million", "", (2e6, 5e6)),
        ("5 to 20", "%", (0.05, 0.2)),
    ],
)
def test_reading_a_range(typed, unit, ends):
    assert tuple(map(float, read_ends(typed, thing(1, unit)))) == ends


@pytest.mark.parametrize("typed", ["", "5", "9 to 3", "0 to 4", "1 to 1e101", "1e-101 to 1", "200 to 300k", "a to b"])
def test_what_is_not_a_range_is_unread(typed):
    with pytest.raises(Unreadable):
        read_ends(typed, thing(1))


@pytest.mark.parametrize(
    ("value", "full", "brief"),
    [(0.0052, "0.0052", "0.0052"), (5815, "5,815", "5.815k"), (999_999, "1 million", "1M"), (2e15, "2e15", "2e15")],
)
def test_figures(value, full, brief):
    assert (figure(value), figure(value, brief=True)) == (full, brief)


@given(SIZES, SIZES, SIZES, st.integers(20, 120))
def test_the_truth_is_drawn_over_the_range_only_for_a_hit(one, other, truth, width):
    low, high = sorted((one, other))
    lines = draw_range(low, high, truth, lambda at: figure(at, brief=True), width, "good")
    marker, bar = text_of(lines).split("\n")[:2]
    assert (bar.ljust(width)[marker.index("▼")] in "┣━┫┃") == (low <= truth <= high)
    assert max(map(width_of, lines)) <= width


def test_the_scale_is_logarithmic():
    marker, bar, _, labels = text_of(draw_range(100, 1000, 10_000, lambda at: figure(at, brief=True), 61, "")).split(
        "\n"
    )
    assert (bar.index("┣"), bar.index("┫"), marker.index("▼")) == (10, 30, 50)
    assert (labels.index("100"), labels.index("1k"), labels.index("10k")) == (9, 29, 49)


@given(SIZES, SIZES, SIZES)
def test_a_loss_is_its_width_and_ten_times_its_miss(one, other, truth):
    given = estimate(*sorted((one, other)), truth)
    assert given.score == pytest.approx(given.width + 10 * given.miss, abs=1e-9)
    assert given.width == pytest.approx(abs(log10(one / other)), abs=1e-9)


def test_every_result_fits_80_by_24():
    page = Page(75)
    for quantity in ALL:
        missed = estimate(quantity.value * 2, quantity.value * 7, quantity.value)
        sitting = Sitting("s", 1, "calibration", None, [quantity.id], {quantity.id: missed})
        lines = [*page.text(quantity.ask), [], *pages.result(page, quantity, sitting)]
        assert len(lines) <= 21 and max(map(width_of, lines)) <= 75, quantity.id
        assert "Too high by a factor of 2" in text_of(lines) and "{" not in text_of(lines)
