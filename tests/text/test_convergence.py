from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.simulation.trials import Trials
from quizapp.text.convergence import draw_convergence, draw_histogram, draw_race
from quizapp.text.lines import text_of, width_of

ANY = st.floats(allow_nan=False, allow_infinity=False)


def trials_of(outcomes):
    trials = Trials()
    trials.add(outcomes)
    return trials


def die(faces):
    return trials_of(Random(1).choices(range(1, faces + 1), k=20_000))


def test_the_mean_ends_on_the_exact_line():
    legend, *rows, _, ticks = text_of(draw_convergence(die(6), 3.5, 76, 11)).splitlines()
    [exact] = [row for row in rows if "─" in row]
    assert "exact 3.5" in legend
    assert exact.lstrip().startswith("3.5┤")
    assert "⠀" < exact[-1] <= "⣿"
    assert "░" in "".join(rows)
    assert ticks.split() == ["1", "10", "100", "1k", "10k"]


@pytest.mark.parametrize(("yours", "mark"), [(90, "↑ yours 90"), (-4, "↓ yours −4"), (3.2, "╌" * 9), (3.5, "╌ yours")])
def test_the_learners_answer_is_marked(yours, mark):
    assert mark in text_of(draw_convergence(die(6), 3.5, 76, 11, yours)[1:])


def test_histogram_bars_are_as_tall_as_their_labels_say():
    lines = text_of(draw_histogram(trials_of([0] * 8 + [1] * 2), 76, 7)).splitlines()
    assert lines[0] == "↑ share of trials  outcome →"
    assert [line.count("█") for line in lines[1:5]] == [9, 9, 9, 18]
    assert lines[1].startswith("80%┤")
    assert lines[-1].split() == ["0", "1"]


def test_a_race_names_each_strategy_and_keeps_their_order():
    legend, *rows = text_of(draw_race([("small", die(4), 2.5), ("big", die(8), 4.5)], 76, 12)).splitlines()
    assert "● small (2.5)  ▲ big (4.5)" in legend
    ends = "".join(row[-13:] for row in rows)
    assert ends.index("▲") < ends.index("●")


@given(st.lists(st.floats(-1e140, 1e140), max_size=40), ANY, st.none() | ANY, st.integers(20, 160), st.integers(3, 30))
def test_any_run_fits(outcomes, exact, yours, width, height):
    trials = trials_of(outcomes)
    for lines in (
        draw_convergence(trials, exact, width, height, yours),
        draw_histogram(trials, width, height),
        draw_race([("one", trials, exact), ("none", Trials(), 0)], width, height),
    ):
        assert len(lines) == height
        assert max(map(width_of, lines)) <= width
