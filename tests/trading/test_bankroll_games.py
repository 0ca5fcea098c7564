"""Betting and taking."""

import math
from fractions import Fraction as F
from itertools import product
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.trading.betting import BettingGame, Staked, read_stakes
from quizapp.core.trading.boards import EXPERIMENTS, TWO_DICE, Bet, Board, chance_of, draw_board
from quizapp.core.trading.game import LATE, Refused
from quizapp.core.trading.market import Quote
from quizapp.core.trading.taking import CONTRACTS, Offer, Payoff, Taken, TakingGame
from tests.trading.markets import best_moves


def board_of(odds):
    events = {event.name: event for event in TWO_DICE.events}
    bets = (Bet(events[name], chance_of(events[name], TWO_DICE.pack, 2), F(pays)) for name, pays in odds.items())
    return Board(TWO_DICE, tuple(bets))


HEDGED = board_of({"Total of 7": 6, "Total of 10 or more": 7, "Total of 4 or less": "9/2"})
ARBITRAGE = board_of({"Total under 7": "3/2", "Total of 7": 5, "Total over 7": "3/2"})
TEN_SHOWS = Offer(Payoff(CONTRACTS[0], (10,)), Quote(20, 22))


def test_the_best_stakes_include_a_losing_bet_that_hedges():
    best = HEDGED.growth(HEDGED.best)
    assert HEDGED.best == pytest.approx([25 / 678, 36 / 678, 1 / 678], abs=1e-9)
    assert best == pytest.approx(0.0111867, abs=1e-7)
    assert [round(HEDGED.growth([times * each for each in HEDGED.best]) / best, 2) for times in (0.5, 2)] == [
        0.76,
        0.15,
    ]
    assert HEDGED.bets[2].edge < 0


def test_each_event_has_the_chance_that_its_name_says():
    chances = {
        (each.size, each.pack.kind, event.name): chance_of(event, each.pack, each.size)
        for each in EXPERIMENTS
        for event in each.events
    }
    two_dice = {
        "Total under 7": 15,
        "Total of 7": 6,
        "Total over 7": 15,
        "Total of 5 or less": 10,
        "Total of 6 to 8": 16,
    }
    two_dice |= {"Total of 9 or more": 10, "Both 3 or less": 9, "Higher die 4 or 5": 16, "At least one six": 11}
    two_dice |= {"Total of 10 or more": 6, "Total of 4 or less": 6, "Total of 8": 5, "A double": 6}
    two_dice |= {"An odd product": 9, "They differ by 1": 10, "An even total": 18}
    three_dice = {"No odd number": 27, "Exactly one odd number": 81, "Two or three odd numbers": 108}
    three_dice |= {"All different": 120, "Exactly two alike": 90, "At least one six": 91, "Exactly one six": 75}
    three_dice |= {"All 4 or less": 64, "Total of 11 or more": 108, "Total of 6 or less": 20}
    card = {
        "5 or lower": 5,
        "From 6 to 10": 5,
        "A jack, queen or king": 3,
        "Under 7": 6,
        "From 7 to 9": 3,
        "10 or higher": 4,
    }
    card |= {"An ace": 1, "A queen or king": 2, "An even number": 6, "A multiple of 3": 4}
    cards = {"A pair": 13 * 6, "At least one ace": 1326 - math.comb(48, 2), "No J, Q or K": math.comb(40, 2)}
    cards |= {"Exactly one J, Q or K": 12 * 40, "Both under 7": math.comb(24, 2)}
    cards |= {"Both 10 or higher": math.comb(16, 2), "One odd and one even": 28 * 24}
    tables = {
        (2, "dice", 36): two_dice,
        (3, "dice", 216): three_dice,
        (1, "cards", 13): card,
        (2, "cards", 1326): cards,
    }
    assert chances == {
        (size, kind, name): F(ways, total)
        for (size, kind, total), table in tables.items()
        for name, ways in table.items()
    }


@settings(max_examples=60)
@given(st.sampled_from(["ordinary", "arbitrage", "nothing"]), st.integers(0, 10**6))
def test_a_board_is_as_promised_and_no_stakes_beat_its_best(flavour, seed):
    rng = Random(seed)
    board = draw_board(flavour, rng)
    best = board.growth(board.best)
    assert 3 <= len({bet.event.name for bet in board.bets}) == len(board.bets) <= 5
    assert all(0.75 <= bet.odds / (1 / bet.chance - 1) <= F(13, 10) for bet in board.bets)
    assert (bool(board.arbitrage), best > 0) == (flavour == "arbitrage", flavour != "nothing")
    assert min(board.best) >= 0 and sum(board.best) <= 1 + 1e-9
    for size in (0.0001, 0.01, 0.2) * 10:
        other = [max(0, each + rng.uniform(-size, size)) for each in board.best]
        assert board.growth([each / max(1, sum(other)) for each in other]) <= best + 1e-10


@pytest.mark.parametrize(
    "typed",
    ["a 40 c 20", "A40 C20", "c 2% a 4 %", "a=40, c=20", "40 on a, 20 on c", "40 0 20", "40,0,20", "4%, 0, $20"],
)
def test_stakes_as_people_type_them(typed):
    assert read_stakes(typed, 3, 1000) == [40, 0, 20]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("40", "Name each bet"),
        ("40 20", "all 3 in order"),
        ("a -5", "Name each bet"),
        ("a 40 20", "Name each bet"),
        ("d 5", "no bet D"),
        ("a 5 a 6", "twice"),
        ("a 0.04", "whole chips"),
        ("a 1,000 b 1", "stakes 1,001, and you have 1,000"),
    ],
)
def test_bad_stakes_are_explained(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_stakes(typed, 3, 1000)


@pytest.mark.parametrize(
    ("board", "stakes", "reason", "after"),
    [
        (HEDGED, (37, 53, 1), "best", 1168),
        (HEDGED, (37, 0, 0), "missed a bet", 1222),
        (HEDGED, (37, 150, 0), "too much", 1072),
        (HEDGED, (10, 10, 0), "too little", 1050),
        (HEDGED, (500, 500, 0), "ruin", 3500),
        (board_of({"Total of 9 or more": 3, "Total of 10 or more": "11/2"}), (37, 40), "overlaps", 923),
        (ARBITRAGE, (417, 166, 417), "best", 996),
        (ARBITRAGE, (28, 0, 28), "missed the arbitrage", 944),
        (board_of({"Total of 7": 4, "A double": 4}), (0, 0), "passed", 1000),
        (board_of({"Total of 7": 4, "A double": 4}), (0, 10), "no edge", 990),
    ],
)
def test_stakes_are_judged_whatever_the_dice_do(board, stakes, reason, after):
    staked = Staked(board, 1000, stakes, (3, 4))
    assert (staked.reason, staked.after) == (reason, after)


def test_staking_everything_is_the_worst_score_even_when_it_wins():
    games = [BettingGame(seed) for seed in range(6)]
    for game in games:
        game.play("a 100%")
        while not game.over:
            game.play("pass")
    assert {game.score().skill for game in games} == {-1}
    assert {(len(game.made), game.bankroll > 0) for game in games} == {(1, False), (8, True)}


def test_the_rule_for_betting_makes_about_par():
    def skill(seed):
        game = BettingGame(seed)
        while not game.over:
            bets, covering = game.board.bets, game.board.arbitrage
            shares = [
                bet.chance * (at in covering) if covering else max(0, bet.edge / bet.odds)
                for at, bet in enumerate(bets)
            ]
            game.play(" ".join(str(int(share * game.bankroll)) for share in shares))
        assert sum(bool(each.board.arbitrage) for each in game.made) == 1
        assert sum(not each.best_growth for each in game.made) in (1, 2)
        return game.score().skill

    assert fmean(map(skill, range(20))) == pytest.approx(0.85, abs=0.06)


def test_the_best_size_to_take():
    best = TEN_SHOWS.growth(33, 500)
    assert (TEN_SHOWS.payoff.mean, TEN_SHOWS.best(500)) == (F(406, 17), 33)
    assert (round(best, 5), round(TEN_SHOWS.growth(10, 500) / best, 2)) == (0.06295, 0.5)
    # Two aces would lose 10 a lot, and 50 lots would lose everything.
    assert TEN_SHOWS.most(1, 500) == 49


@pytest.mark.parametrize(
    ("lots", "reason"), [(30, "best"), (10, "too small"), (49, "too big"), (-5, "wrong side"), (0, "missed it")]
)
def test_a_trade_is_judged_whatever_the_cards_do(lots, reason):
    taken = Taken(TEN_SHOWS, 500, lots, (10, 1, 2))
    assert (taken.reason, taken.after) == (reason, 500 + lots * (13 - (22 if lots > 0 else 20)))


@pytest.mark.parametrize("contract", [each for each in CONTRACTS if not each.pack.is_deck], ids=lambda each: each.pays)
def test_a_contract_on_dice_has_the_mean_of_all_its_rolls(contract):
    shown = (2,) * contract.shown
    rolls = [contract.payoff(shown + rest) for rest in product(contract.pack.values, repeat=contract.size - len(shown))]
    assert Payoff(contract, shown).mean == F(sum(rolls), len(rolls))


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_the_biggest_trade_never_busts_and_none_beats_the_best(seed):
    game, rng = TakingGame(seed), Random(seed)
    while not game.over:
        offer, bankroll, side = game.offer, game.bankroll, rng.choice((1, -1))
        sizes = range(-min(150, offer.most(-1, bankroll)), min(150, offer.most(1, bankroll)) + 1)
        assert max(offer.growth(lots, bankroll) for lots in sizes) <= offer.growth(offer.best(bankroll), bankroll)
        with pytest.raises(Refused, match="could lose"):
            game.read(f"{side * (offer.most(side, bankroll) + 1):+}")
        game.play(game.read(f"{side * offer.most(side, bankroll):+}"))
    assert game.bankroll > 0 and len(game.made) == 8


@pytest.mark.parametrize("kind", [BettingGame, TakingGame])
def test_the_best_moves_score_full_marks_and_late_ones_nothing(kind):
    best, late = kind(4), kind(4)
    best_moves(best)
    while not late.over:
        late.play(LATE)
    assert best.score().skill > 0.98
    assert (late.score().skill, late.bankroll) == (0, late.start)
    assert best.run().earned + best.run().luck == pytest.approx(math.log(best.bankroll / best.start))
