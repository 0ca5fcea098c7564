"""The two-envelopes lesson's figures, reached through its templates and labs."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from quizapp.cli.commands import quizapp


def show(name, **values):
    settings = [part for key, value in values.items() for part in ("--set", f"{key}={value}")]
    result = CliRunner().invoke(quizapp, ["show", name, *settings, "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def answers(name, **values):
    return [ask["answer"] for ask in show(name, **values)["asks"]]


def lab_text(name, **values):
    return " ".join(show(name, **values)["text"].split())


def test_the_two_cases_at_100_dollars():
    assert answers("envelope-pair", amount=100) == ["75", "150", "50"]


def test_a_blind_switch_gains_nothing_and_the_tempting_quarter_is_a_trap():
    held, gain = show("envelope-blind-switch", smaller=100)["asks"]
    assert (held["answer"], held["main"]) == ("150", True)
    assert gain["answer"] == "0"
    assert Fraction(150, 4) in [Fraction(trap["answer"]) for trap in gain["traps"]]


def test_either_envelope_averages_750_75_at_the_priors_mean():
    held, gain = answers("envelope-blind-switch", smaller="500.5")
    assert (Fraction(held), gain) == (Fraction("750.75"), "0")


@pytest.mark.parametrize(
    ("amount", "move", "other"),
    [
        (75, "switch", "150"),
        (100, "switch", "125"),
        (1000, "switch", "1250"),
        (1002, "keep", "501"),
        (1200, "keep", "600"),
    ],
)
def test_what_the_prior_says(amount, move, other):
    assert answers("envelope-prior", top=1000, amount=amount) == [move, other]


def test_the_best_rule_and_the_blind_one():
    (ask,) = show("envelope-cutoff", top=1000)["asks"]
    assert Fraction(ask["answer"]) == Fraction("938.375")
    assert Fraction("750.75") in [Fraction(trap["answer"]) for trap in ask["traps"]]


def test_a_switch_breaks_even_at_one_third():
    assert answers("envelope-break-even", ratio=2) == ["1/3"]


@pytest.mark.parametrize(
    ("amount", "larger", "smaller", "tempting"),
    [
        ("100", "$50 and $100 0.75X = $75 loses $50", "$100 and $200 1.5X = $150 gains $100", "$125"),
        ("0.8", "$0.40 and $0.80 0.75X = $0.60 loses $0.40", "$0.80 and $1.60 1.5X = $1.20 gains $0.80", "$1"),
    ],
)
def test_the_calculator_shows_both_cases_and_the_tempting_sum(amount, larger, smaller, tempting):
    text = lab_text("envelope-calculator", amount=amount)
    assert f"the larger {larger} " in text
    assert f"the smaller {smaller} " in text
    assert f"1.25X = {tempting}. " in text


@pytest.mark.parametrize(
    ("amount", "verdict"),
    [
        ("75", "Switch: under this prior the other envelope holds $150."),
        ("100", "Switch: under this prior the other envelope averages $125."),
        ("1200", "Keep: under this prior the other envelope holds $600."),
        ("37.5", "cannot produce that amount"),
        ("1201", "cannot produce that amount"),
        ("2002", "cannot produce that amount"),
    ],
)
def test_the_calculator_applies_the_prior(amount, verdict):
    assert verdict in lab_text("envelope-calculator", amount=amount, top=1000)


def test_the_games_strategies_at_its_defaults():
    assert show("envelope-game")["values"] == {"top": "1000", "cutoff": "1000"}
    text = lab_text("envelope-game")
    assert "Always keep $750.75 Always switch $750.75 Switch up to the cutoff $938.375" in text


@pytest.mark.parametrize("cutoff", [0, 2000])
def test_a_cutoff_at_either_end_is_a_blind_rule(cutoff):
    assert "Switch up to the cutoff $750.75" in lab_text("envelope-game", cutoff=cutoff)
