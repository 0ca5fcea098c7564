"""The classic figures for rerolls and for redraw-or-switch, as the command line gives them."""

import json
import re
from fractions import Fraction
from itertools import pairwise

import pytest
from click.testing import CliRunner

from quizapp.cli.commands import quizapp

# Faces: the game's value with 0, 1, 2 and 3 rerolls.
REROLL_VALUES = {6: ["7/2", "17/4", "14/3", "89/18"], 20: ["21/2", "13", "72/5", "1533/100"]}
# Cards: the redraw with the card returned, the redraw with it set aside, and the switch.
OPTION_PRICES = {
    10: ["100/81", "25/18", "25/9"],
    52: ["16900/2601", "338/51", "676/51"],
    100: ["122500/9801", "1250/99", "2500/99"],
}


def run_show(name, **values):
    settings = [word for key, value in values.items() for word in ("--set", f"{key}={value}")]
    return CliRunner().invoke(quizapp, ["show", name, *settings, "--json"])


def show(name, **values):
    result = run_show(name, **values)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def answers(name, **values):
    return [Fraction(ask["answer"]) for ask in show(name, **values)["asks"]]


def table_rows(lab, **values):
    """The cells of the lab's table, which lies between its first two rules."""
    body = re.split(r"^─+$", show(lab, **values)["text"], flags=re.MULTILINE)[1]
    return [re.split(r"\s{2,}", line.strip()) for line in body.strip().splitlines()]


@pytest.mark.parametrize("faces", REROLL_VALUES)
def test_one_reroll_gives_the_game_and_the_option(faces):
    plain, once = map(Fraction, REROLL_VALUES[faces][:2])
    assert answers("reroll-once", faces=faces) == [once, once - plain]


@pytest.mark.parametrize("faces", REROLL_VALUES)
@pytest.mark.parametrize("rerolls", [1, 2, 3])
def test_many_rerolls_give_the_game_and_the_last_gain(faces, rerolls):
    fewer, value = map(Fraction, REROLL_VALUES[faces][rerolls - 1 : rerolls + 1])
    assert answers("reroll-many", faces=faces, rerolls=rerolls) == [value, value - fewer]


@pytest.mark.parametrize(("faces", "rerolls", "lowest"), [(6, 1, "4"), (6, 2, "5"), (20, 1, "11"), (20, 3, "15")])
def test_the_lowest_face_kept_is_asked_exactly(faces, rerolls, lowest):
    (ask,) = show("reroll-threshold", faces=faces, rerolls=rerolls)["asks"]
    assert (ask["answer"], ask["exact"]) == (lowest, True)


@pytest.mark.parametrize("faces", [4, 12, 20])
def test_a_tied_threshold_is_never_asked(faces):
    result = run_show("reroll-threshold", faces=faces, rerolls=2)
    assert result.exit_code == 1
    assert "do not meet `require`" in result.output + str(result.exception)


@pytest.mark.parametrize(("faces", "price"), [(6, "$4.25"), (20, "$13")])
def test_the_die_is_recovered_from_its_price(faces, price):
    shown = show("reroll-inverse", faces=faces)
    assert price in shown["question"]
    assert [(ask["answer"], ask["exact"]) for ask in shown["asks"]] == [(str(faces), True)]


@pytest.mark.parametrize("fee", [1, 3, 4, 5])
def test_an_entry_fee_changes_the_profit_but_not_the_rule(fee):
    assert answers("reroll-entry-fee", faces=6, fee=fee) == [4, Fraction(17, 4) - fee]


@pytest.mark.parametrize(
    ("faces", "lowest_kept"),
    [(6, ["any face", "4", "5", "5"]), (20, ["any face", "11", "13 or 14 (a tie at 13)", "15"])],
)
def test_the_reroll_lab_lists_each_stage_and_shows_a_tie(faces, lowest_kept):
    rows = table_rows("reroll-lab", faces=faces, rerolls=3)
    assert [row[2] for row in rows] == REROLL_VALUES[faces]
    assert [row[3] for row in rows] == lowest_kept


def test_each_reroll_adds_less_than_the_one_before():
    gains = [Fraction(row[-1].lstrip("$")) for row in table_rows("reroll-lab", faces=20, rerolls=9)[1:]]
    assert len(gains) == 9
    assert all(earlier > later > 0 for earlier, later in pairwise(gains))


@pytest.mark.parametrize("cards", OPTION_PRICES)
def test_the_switch_beats_the_redraw(cards):
    returned, _, switch = OPTION_PRICES[cards]
    assert [ask["answer"] for ask in show("redraw-or-switch", cards=cards)["asks"]] == ["switch", returned, switch]


def test_the_usual_mistakes_about_the_switch_are_traps():
    which, _, switch = show("redraw-or-switch", cards=100)["asks"]
    assert "same" in [trap["answer"] for trap in which["traps"]]
    assert {"0", "1250/99"} <= {trap["answer"] for trap in switch["traps"]}


@pytest.mark.parametrize("cards", OPTION_PRICES)
def test_a_redraw_with_the_card_set_aside_is_half_the_switch(cards):
    _, set_aside, switch = map(Fraction, OPTION_PRICES[cards])
    assert answers("redraw-set-aside", cards=cards) == [set_aside] == [switch / 2]


@pytest.mark.parametrize(("cards", "card", "keep"), [(10, 3, "-25/9"), (52, 52, "26"), (100, 20, "-3050/99")])
def test_switching_a_card_gains_twice_its_deficit(cards, card, keep):
    assert answers("card-in-hand", cards=cards, card=card) == [Fraction(keep), -2 * Fraction(keep)]


@pytest.mark.parametrize(("cards", "price"), [(10, "$2.78"), (52, "$13.25"), (100, "$25.25")])
def test_the_deck_is_recovered_from_the_switch(cards, price):
    shown = show("switch-inverse", cards=cards)
    assert price in shown["question"]
    assert [(ask["answer"], ask["exact"]) for ask in shown["asks"]] == [(str(cards), True)]


@pytest.mark.parametrize("cards", OPTION_PRICES)
def test_the_redraw_lab_gives_the_three_prices(cards):
    assert [row[2] for row in table_rows("redraw-lab", cards=cards)] == OPTION_PRICES[cards]
