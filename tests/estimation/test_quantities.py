"""Every true value, and every sum in every working."""

import ast
import math
import re
from pathlib import Path

import pytest

from quizapp.bank import guides, quantities
from quizapp.bank.quantities import SOURCES, load_quantities
from quizapp.core.estimation.rules import judge, read_ends
from tests.estimation.workings import TWO_WAYS

ALL = list(load_quantities().values())
SOURCED = [quantity for quantity in ALL if quantity.source]
_PYTHON = {",": "", "×": "*", "÷": "/", "−": "-", "^": "**", "π": "pi", "%": "/100", "√(": "sqrt("}
_WORDS = {"million": 1e6, "billion": 1e9, "trillion": 1e12}


def worth(text):
    text = re.sub(r"([\d.,]+) (\w+illion)", r"(\1 * \2)", re.sub(r"√([\d.,]+)", r"√(\1)", text))
    for written, python in _PYTHON.items():
        text = text.replace(written, python)
    names = {"sqrt": math.sqrt, "ln": math.log, "e": math.e, "pi": math.pi, **_WORDS}
    return eval(compile(ast.parse(text, mode="eval"), "working", "eval"), names)


def steps_in(text):
    """Each step's exact value and its stated result, which is right to every digit that it shows."""
    found = []
    for step in re.findall(r"\{(.*?)\}", text):
        left, sign, right = re.split(" ([=≈]) ", step)
        digits = max(2, len(re.match(r"[\d.,]+", right)[0].replace(",", "").replace(".", "").strip("0")))
        exact, stated = worth(left), worth(right)
        assert stated == pytest.approx(exact if sign == "=" else float(f"{exact:.{digits}g}"), rel=1e-12), step
        found.append((exact, stated))
    return found


def test_there_are_enough_and_each_is_its_own_question():
    assert len(ALL) >= 300 and len(SOURCED) >= 100
    assert len({quantity.ask for quantity in ALL}) == len(ALL)
    assert len({quantity.title for quantity in ALL if len(quantity.title) <= 30}) == len(ALL)
    files = Path(quantities.__file__).parent.glob("*.toml")
    assert sum(len(re.findall(r"^\[", path.read_text(encoding="utf-8"), re.M)) for path in files) == len(ALL)


def test_a_quantity_has_a_source_or_is_computed_two_ways():
    assert {quantity.id for quantity in ALL if not quantity.source} == set(TWO_WAYS)


@pytest.mark.parametrize("name", TWO_WAYS)
def test_both_ways_give_the_stored_value(name):
    value = load_quantities()[name].value
    assert TWO_WAYS[name]() == pytest.approx((value, value), rel=2e-6)


def test_every_working_is_true_and_lands_within_a_fifth():
    for quantity in ALL:
        _, estimate = steps_in(quantity.how)[-1]
        assert 1 / 1.2 < estimate / quantity.value < 1.2, quantity.id


@pytest.mark.parametrize(
    "step", ["{2 × 3 = 7}", "{10 ÷ 3 = 3.3}", "{10 ÷ 3 ≈ 3.4}", "{8 billion ÷ 2 million = 4 million}"]
)
def test_a_false_step_is_caught(step):
    with pytest.raises(AssertionError):
        steps_in(step)


def test_every_source_is_credited_and_a_question_that_names_a_year_has_that_year_s_figure():
    credits = Path(quantities.__file__).with_name("README.md").read_text(encoding="utf-8")
    for quantity in SOURCED:
        assert quantity.source in SOURCES and f"| `{quantity.source}` |" in credits
        assert 1999 <= quantity.year <= 2026
        assert set(re.findall(r"\b20\d\d\b", quantity.ask)) <= {str(quantity.year)}, quantity.id


def test_a_value_worked_out_from_a_source_follows_from_its_figures():
    derived = [quantity for quantity in SOURCED if "{" in quantity.basis]
    assert len(derived) > 30
    for quantity in derived:
        assert steps_in(quantity.basis)[-1][0] == pytest.approx(quantity.value, rel=1e-6), quantity.id


@pytest.mark.parametrize("quantity", [each for each in SOURCED if each.source == "airports"], ids=lambda each: each.id)
def test_a_distance_follows_from_the_chord_between_its_ends(quantity):
    ends = [map(math.radians, map(float, end)) for end in re.findall(r"\((\S+), (\S+)\)", quantity.basis)]
    points = [(math.cos(up) * math.cos(east), math.cos(up) * math.sin(east), math.sin(up)) for up, east in ends]
    assert round(2 * 6371 * math.asin(math.dist(*points) / 2)) == quantity.value


def test_a_range_written_as_the_app_writes_it_is_a_hit():
    for quantity in ALL:
        for brief in (False, True):
            low, high = (quantity.show(quantity.value * factor, brief=brief) for factor in (0.99, 1.01))
            typed = quantity.with_unit(f"{low} to {high}")
            hit, loss = judge("calibration", *read_ends(typed, quantity), quantity)
            assert hit and loss < 0.01, typed


def test_the_lesson_s_table_of_widths():
    lesson = Path(guides.__file__).with_name("estimation.md").read_text(encoding="utf-8")
    for guesses in (2, 3, 4):
        assert f"| {guesses} | " + " | ".join(f"×{each**guesses**0.5:.1f}" for each in (1.2, 1.5, 2)) in lesson


def test_the_lesson_gives_no_quantity_away():
    lesson = Path(guides.__file__).with_name("estimation.md").read_text(encoding="utf-8")
    scales = {"": 1, "million": 1e6, "billion": 1e9}
    written = re.findall(r"(\d[\d,]*(?:\.\d+)?) ?([mb]illion|)", lesson)
    # Smaller figures meet one of so many values by chance.
    figures = [value for digits, scale in written if (value := float(digits.replace(",", "")) * scales[scale]) > 1e5]
    assert figures
    assert [each.id for each in ALL for figure in figures if math.isclose(each.value, figure, rel_tol=0.01)] == []
