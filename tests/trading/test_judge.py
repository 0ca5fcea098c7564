"""The judge, against known figures and against counting every deal and every visitor."""

from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.errors import QuizError
from quizapp.core.trading.judge import View
from quizapp.core.trading.market import Quote
from quizapp.core.trading.pack import DICE, Pack
from quizapp.core.trading.players import played
from quizapp.core.trading.review import review
from quizapp.core.trading.told import told_turns
from quizapp.pages.trading.market_debrief import why
from tests.trading.markets import EIGHT_LONG, FIVE_CARDS, FOUR_DICE, TWO_DICE, market


def test_a_game_of_two_dice_has_its_known_figures():
    reviews = [turn.review for turn in told_turns(TWO_DICE, ["6@8,2,0", "6@9,1,0", "2", "4@8,0,0"])]
    assert [(each.position, each.fair, each.gain, each.best_gain, sorted(each.best)) for each in reviews] == [
        (0, 7, F(-17, 48), F(11, 16), [(4, 10)]),
        (-2, F(1197, 139), F(15261, 71168), F(22093, 17792), [(6, 10)]),
        (-3, F(25115, 3398), F(1074469, 869888), F(5432845, 3479552), [(5, 10), (5, 11)]),
    ]


@pytest.mark.parametrize(
    ("game", "best", "gain"), [(FOUR_DICE, (12, 16), F(46, 27)), (FIVE_CARDS, (30, 40), F(10567, 3060))]
)
def test_the_best_opening(game, best, gain):
    view = View.opening(game)
    assert best in view.best
    assert view.gain(Quote(*best)) == gain


def every_deal(rules):
    if rules.pack.is_deck:
        return Counter(permutations([*rules.pack.values] * 4, rules.count))
    return Counter(product(rules.pack.values, repeat=rules.count))


def counted(game, history, revealed, quote, position):
    """The fair value and a quote's gain, from the rules alone. `history` has (revealed, quote, buys, sells)."""
    rules, deals = game.rules, every_deal(game.rules)
    hidden_from = rules.count - rules.insider_sees

    def pays(deal):
        return game.payoffs[tuple(sorted(deal))]

    def mean(agrees):
        alike = {deal: ways for deal, ways in deals.items() if agrees(deal)}
        return F(sum(pays(deal) * ways for deal, ways in alike.items()), sum(alike.values()))

    def chances(deal, shown, bid, ask):
        c = mean(lambda other: other[:shown] == deal[:shown])
        u = mean(lambda other: other[:shown] == deal[:shown] and other[hidden_from:] == deal[hidden_from:])
        share, reach = rules.insider_share, rules.reach
        buy = share * (u > ask) + (1 - share) * min(1, max(0, (c + reach - ask) / (2 * reach)))
        sell = share * (u < bid) + (1 - share) * min(1, max(0, (bid - c + reach) / (2 * reach)))
        return {-1: buy, 1: sell, 0: 1 - buy - sell}

    total = value = gain = 0
    for deal, weight in deals.items():
        if deal[: len(revealed)] != revealed:
            continue
        for shown, earlier, buys, sells in history:
            each = chances(deal, shown, *earlier)
            weight *= each[-1] ** buys * each[1] ** sells * each[0] ** (rules.visitors - buys - sells)
        total, value, each = total + weight, value + weight * pays(deal), chances(deal, len(revealed), *quote)
        for trades in product(each, repeat=rules.visitors):
            chance = weight
            for lots in trades:
                chance *= each[lots]
            profit = sum(lots * (pays(deal) - (quote.bid if lots > 0 else quote.ask)) for lots in trades)
            gain += chance * (profit - rules.charge * ((position + sum(trades)) ** 2 - position**2))
    return value / total, gain / total


SMALL_MARKETS = st.builds(
    market,
    pack=st.sampled_from([Pack("dice", 3), Pack("cards", 3), Pack("cards", 2)]),
    count=st.just(3),
    sees=st.integers(0, 2),
    share=st.sampled_from(["0", "1/3", "3/4", "1"]),
    reach=st.sampled_from(["1/2", "2", "7/2"]),
    charge=st.sampled_from(["0", "1/4", "3"]),
    visitors=st.integers(1, 3),
    widest=st.just(3),
    rounds=st.just("qrqq"),
    payoff=st.sampled_from([sum, max, lambda items: F(max(sum(items) - 5, 0), 3), lambda items: -2 * min(items)]),
    position=st.integers(-9, 9),
)
QUOTES = st.builds(lambda bid, width: Quote(bid, bid + width), st.integers(-5, 8), st.integers(1, 3))


@settings(max_examples=60)
@given(SMALL_MARKETS, st.lists(QUOTES, min_size=3, max_size=3), st.integers(0, 99))
def test_it_agrees_with_counting_and_no_quote_beats_its_best(game, quotes, seed):
    *earlier, last = played(game, lambda _: quotes.pop(), seed).turns
    history = [(len(turn.view.revealed), turn.quote, turn.buys, turn.sells) for turn in earlier]
    view = last.view
    assert (view.fair, view.gain(last.quote)) == counted(game, history, view.revealed, last.quote, view.position)
    anywhere = [view.gain(Quote(bid, bid + width)) for bid in range(-20, 25) for width in (1, 2, 3)]
    assert {view.gain(best) for best in view.best} == {max(anywhere)}


@pytest.mark.parametrize(
    ("game", "before", "quote", "reason"),
    [
        (FOUR_DICE, "", (12, 16), "best"),
        (FOUR_DICE, "", (12, 17), "close"),
        (FOUR_DICE, "", (10, 18), "too wide"),
        (FOUR_DICE, "", (13, 15), "too tight"),
        (FOUR_DICE, "", (15, 19), "off centre"),
        (FOUR_DICE, "12@16,3,0", (12, 17), "ignored the flow"),
        (FOUR_DICE, "12@16,0,3", (11, 16), "ignored the flow"),
        # Leaning too far is not a failure to lean.
        (FOUR_DICE, "12@16,3,0", (19, 24), "off centre"),
        (EIGHT_LONG, "", (13, 18), "ignored the position"),
    ],
)
def test_the_reason_given(game, before, quote, reason):
    view = told_turns(game, [*before.split(), "late"])[-1].view
    assert review(view, Quote(*quote)).reason == reason


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("13@15,0,0", "Go 4 wide."),
        ("12@16,2,0 13@17,1,1 5 14@18,0,0", "Go 7 wide, with a higher ask."),
        ("12@16,0,2 11@15,2,1 3 11@15,0,2 10@14,0,2", "Go 6 wide, with a lower bid."),
        ("12@20,0,0", "Go 4 wide, with a lower ask."),
    ],
)
def test_advice_on_the_width_names_the_side_to_move(moves, advice):
    assert why(told_turns(FOUR_DICE, moves.split())[-1].review).endswith(advice)


@pytest.mark.parametrize(
    ("game", "moves", "named"),
    [
        (TWO_DICE, "6@8,2,1", "Move 1, `6@8,2,1`, is impossible. It has 3 trades, from only 2 visitors"),
        (TWO_DICE, "6@8,0,0 11@12,1,0", "Move 2, `11@12,1,0`, is impossible. After the moves before it, no hand"),
        (TWO_DICE, "6@8,0,0 6@8,0,0 7", "Move 3, `7`, is impossible. A die here shows 1 to 6"),
        (TWO_DICE, "6@8,0,0 3", "Move 2, `3`, is impossible. A quote is due"),
        (TWO_DICE, "6@8,0,0 6@8,0,0 6@8,0,0", "A reveal is due"),
        (TWO_DICE, "6@8,0,0 6@8,0,0 3 6@8,0,0 6@8,0,0", "Move 5, `6@8,0,0`, is impossible. The market has closed"),
        (TWO_DICE, "8@6,0,0", "cannot be played. 8 at 6 is crossed"),
        (TWO_DICE, "1@9,0,0", "too wide"),
        (TWO_DICE, "6@8", "A quote is written 6@8,2,0"),
        (market(Pack("cards", 13), 5, 0, 0, 4, 0, 1, 8, "qrrrrr"), "late k K 13 k k", "Move 6, `k`, is impossible"),
        # Only an insider with a six buys at 9, and only one with a 1 sells at 5.
        (market(DICE, 2, 1, "1/2", 1, 0, 1, 6, "qq"), "5@9,1,0 5@9,0,1", "Move 2, `5@9,0,1`, is impossible"),
    ],
)
def test_a_history_that_cannot_be_is_named(game, moves, named):
    with pytest.raises(QuizError) as error:
        told_turns(game, moves.split())
    assert named in str(error.value)
