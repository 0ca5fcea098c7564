import math
import pickle
import statistics
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.errors import QuizError
from quizapp.core.simulation.trials import Trials


def run(outcomes, batch=1000):
    trials = Trials()
    for start in range(0, len(outcomes), batch):
        trials.add(outcomes[start : start + batch], discarded=1)
    return trials


def holds(label, value, whole):
    label = label.replace(",", "")
    if label[0] in "<≥":
        return (value < float(label[1:])) == (label[0] == "<")
    ends = [float(end) for end in label.replace(" to ", "–").split("–")]
    return ends[0] <= value < ends[-1] + whole


def test_a_large_offset_costs_no_accuracy_and_batches_change_nothing():
    rng = Random(1)
    outcomes = [1e9 + rng.random() for _ in range(5000)]
    trials = run(outcomes)
    assert (trials.count, trials.discarded) == (5000, 5)
    assert trials.mean == pytest.approx(statistics.fmean(outcomes), abs=1e-4)
    assert trials.standard_error == pytest.approx(statistics.stdev(outcomes) / math.sqrt(5000), rel=1e-4)
    assert trials.path == run(outcomes, batch=7).path
    assert (trials.path[0], trials.path[-1][0]) == ((1, outcomes[0], 0), 5000)


def test_memory_stops_growing():
    rng = Random(2)
    assert len(pickle.dumps(run([rng.paretovariate(1) for _ in range(200_000)]))) < 100_000


@pytest.mark.parametrize(
    ("outcomes", "bars"),
    [
        ([], []),
        ([1, 3, 3], [("1", 1), ("2", 0), ("3", 2)]),
        ([True, False], [("0", 1), ("1", 1)]),
        ([-1, 35, -1], [("-1", 2), ("35", 1)]),
        ([0.3, 0.1 + 0.2, Fraction(1, 3)], [("0.3", 2), ("0.333", 1)]),
        ([*range(40), 10**6], [("0–9", 10), ("10–19", 10), ("20–29", 10), ("≥30", 11)]),
    ],
)
def test_histogram(outcomes, bars):
    assert run(outcomes).histogram(5) == bars


@pytest.mark.parametrize("size", [300, 20_000])
@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.gauss(0, 1),
        lambda rng: rng.paretovariate(0.7),
        lambda rng: rng.randint(-50_000, 50_000),
        lambda rng: round(rng.uniform(0, 90), 2),
        lambda rng: max(0, rng.gauss(-1, 1)),
    ],
)
def test_every_bar_counts_what_its_label_says(draw, size):
    rng = Random(3)
    outcomes = [draw(rng) for _ in range(size)]
    whole = all(isinstance(value, int) for value in outcomes)
    bars = run(outcomes).histogram(12)
    assert 4 <= len(bars) <= 12
    assert bars == [(label, sum(holds(label, value, whole) for value in outcomes)) for label, _ in bars]


@given(st.lists(st.floats(-1e140, 1e140) | st.integers(-30, 30), max_size=60), st.integers(1, 20))
def test_a_histogram_loses_nothing(outcomes, bins):
    bars = run(outcomes).histogram(bins)
    assert len(bars) <= bins
    assert sum(count for _, count in bars) == len(outcomes)


@pytest.mark.parametrize(
    ("outcomes", "exact", "errors"),
    [
        ([2, 4], 6, 3),
        ([0] * 100, 1e-6, 0.01),
        ([0] * 100, 0.5, 10),
        ([0] * 100, 0, 0),
        ([1] * 100, 0, math.inf),
        ([1] * 100, 2, math.inf),
        ([7.0] * 9, 7.000001, 0),
        ([7.0] * 9, 7.0001, math.inf),
        ([0.3, 0.1 + 0.2] * 50, 0.30000001, 0),
        ([], 0, math.inf),
    ],
)
def test_errors_from(outcomes, exact, errors):
    assert run(outcomes).errors_from(exact) == pytest.approx(errors, rel=1e-4)


@pytest.mark.parametrize("outcome", [math.nan, math.inf, 10**400])
def test_an_outcome_out_of_range_is_refused_with_its_batch(outcome):
    trials = Trials()
    with pytest.raises(QuizError, match="no larger than"):
        trials.add([1, outcome])
    assert trials.count == 0
