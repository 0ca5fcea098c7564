"""A game of making a market, and how simulated players fare at it."""

from dataclasses import replace
from fractions import Fraction as F
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.trading.game import LATE, Refused
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.market import Quote
from quizapp.core.trading.players import RuleOfThumb, gains, perfect, played
from tests.trading.markets import EIGHT_LONG, FIVE_CARDS, FOUR_DICE, best_moves


@pytest.mark.parametrize(
    "typed",
    [
        "22 at 25",
        "22@25",
        "22/25",
        "22 25",
        " 22  AT 25 ",
        "22 @ 25",
        "22-25",
        "22 – 25",
        "22, 25",
        "22,25",
        "２２＠２５",
        "$22 at $25",
        "22 bid at 25",
        "22 to 25",
        "22.0/25.0",
        "22\xa0at\xa025",
    ],
)
def test_a_quote_as_people_type_it(typed):
    assert FOUR_DICE.rules.read_quote(typed) == (22, 25)


@pytest.mark.parametrize(
    ("typed", "quote"),
    [
        ("-3 at -1", (-3, -1)),
        ("−3/2", (-3, 2)),
        ("-3 -1", (-3, -1)),
        ("-3--1", (-3, -1)),
        ("100,104", (100, 104)),
        ("1,000 at 1,004", (1000, 1004)),
    ],
)
def test_signs_and_thousands(typed, quote):
    assert FOUR_DICE.rules.read_quote(typed) == quote


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("25 at 22", "crossed"),
        ("22 at 22", "no spread"),
        ("10 at 19", "it is 9 wide, and the widest allowed is 8"),
        ("22.5 at 25", "whole numbers"),
        ("2225", "a bid and then an ask"),
        ("", "a bid and then an ask"),
        ("late", "a bid and then an ask"),
        ("1 2 3", "a bid and then an ask"),
        ("9" * 300, "limit of 200 characters"),
    ],
)
def test_a_bad_quote_is_explained(typed, cause):
    with pytest.raises(Refused, match=cause):
        MarketGame(FOUR_DICE, 1).read(typed)


def at_a_question(about):
    game = MarketGame(FOUR_DICE, 1)
    while not (game.question and game.question.about == about):
        game.play("pass" if game.question else "12 at 16")
    return game


@pytest.mark.parametrize(
    ("about", "typed", "move"),
    [
        *(("position", typed, "-3") for typed in ("short 3", "3 short", "−3", "I'm short 3 lots")),
        *(("position", typed, "0") for typed in ("flat", "0")),
        *(("profit", typed, "-5") for typed in ("down 5", "a loss of 5", "-$5", "3 - 8")),
        ("position", "+2", "2"),
        ("profit", "give up", "pass"),
    ],
)
def test_a_figure_from_memory_as_people_say_it(about, typed, move):
    assert at_a_question(about).read(typed) == move


@pytest.mark.parametrize("typed", ["14/18", "14 at 18", "short -3", "long", "1e400"])
def test_a_quote_typed_at_a_question_is_not_marked_wrong(typed):
    with pytest.raises(Refused):
        at_a_question("position").read(typed)


@settings(max_examples=40)
@given(st.sampled_from([FOUR_DICE, EIGHT_LONG]), st.integers(0, 10**6), st.randoms(use_true_random=False))
def test_the_books_balance_and_the_moves_restore_the_game(market, seed, rng):
    game = MarketGame(market, seed)
    lots = [(14, 1)] * market.rules.position
    while not game.over:
        if question := game.question:
            worth = sum(side * (question.price - price) for price, side in lots)
            assert question.truth == (worth if question.about == "profit" else sum(side for _, side in lots))
            game.play(str(question.truth + rng.randrange(2)))
            continue
        bid = rng.randint(5, 20)
        game.play(LATE if rng.random() < 0.1 else f"{bid} at {bid + rng.randint(1, 8)}")
        turn = game.turns[-1]
        lots += [
            (turn.quote.bid, 1) if v.does == "sells" else (turn.quote.ask, -1)
            for v in turn.visits
            if v.does != "passes"
        ]
    position, split = sum(side for _, side in lots), game.split()
    assert split.result == sum(side * (sum(game.items) - price) for price, side in lots) - F(position**2, 10)
    assert split.edge - split.mistakes == gains(game)
    assert split.mistakes >= 0
    assert game.score().recalled == sum(each.given == each.truth for each in game.recalls)
    again = MarketGame(market, seed)
    for move in game.moves:
        again.play(move)
    assert (again.items, again.score()) == (game.items, game.score())


def test_questions_come_at_varied_moments_and_always_at_the_close():
    games = [MarketGame(FOUR_DICE, seed) for seed in range(20)]
    moments = [sorted({each.after for each in game.recalls}) for game in games if best_moves(game)]
    assert {tuple(each) for each in moments} == {(2, 6), (3, 6), (4, 6), (5, 6)}
    assert all(game.score()[:1] + game.score()[3:] == (1, 4, 4) for game in games)


def test_a_late_quote_trades_nothing_and_gives_up_the_best_gain():
    game = MarketGame(FOUR_DICE, 1)
    game.play(LATE)
    assert (game.view.position, game.cash, game.turns[0].review.cost) == (0, 0, F(46, 27))


def test_a_move_tried_ahead_leaves_the_game_alone():
    game = MarketGame(FOUR_DICE, 1)
    assert game.after("5 at 6").view.position == -4
    assert (game.moves, game.turns, game.view.position) == ([], [], 0)


def blind(view):
    """The judge, ignoring who traded."""
    rules = view.market.rules
    return replace(view, weights=dict(rules.pack.hands(rules.insider_sees, view.revealed))).best[0]


def mean_gains(market, player, games):
    return fmean(float(gains(played(market, player, seed))) for seed in range(games))


@pytest.mark.parametrize(
    ("market", "games", "best", "rule", "shares"),
    [
        (FOUR_DICE, 300, 15.4, RuleOfThumb(4, F(1, 2)), (0.92, 0.79, 0.55, 0.01)),
        (FIVE_CARDS, 100, 43.0, RuleOfThumb(8, F(1)), (0.94, 0.82, 0.43, -0.08)),
    ],
    ids=["four dice", "five cards"],
)
def test_simulated_players_rank_as_they_should(market, games, best, rule, shares):
    top, widest = mean_gains(market, perfect, games), market.rules.widest
    fixed = max(mean_gains(market, RuleOfThumb(width), games) for width in range(rule.width, rule.width * 3 // 2 + 1))
    others = [*(mean_gains(market, each, games) for each in (rule, blind)), fixed]
    others.append(mean_gains(market, RuleOfThumb(widest), games))
    assert top == pytest.approx(best, rel=0.05)
    assert [each / top for each in others] == pytest.approx(shares, abs=0.07)
    assert [top, *others] == sorted([top, *others], reverse=True)


def test_the_rule_for_the_head_makes_about_par():
    skills = [played(FIVE_CARDS, RuleOfThumb(8, F(1)), seed).score().skill for seed in range(30)]
    assert fmean(skills) == pytest.approx(0.85, abs=0.04)


@pytest.mark.parametrize("market", [FOUR_DICE, EIGHT_LONG], ids=["flat", "long"])
def test_luck_has_a_mean_of_zero_even_for_a_poor_player(market):
    games = [played(market, lambda _: Quote(14, 16), seed) for seed in range(600)]
    luck = [float(game.result - game.inherited - gains(game)) for game in games]
    error = stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < 3 * error < abs(fmean(float(gains(game)) for game in games)) / 2
