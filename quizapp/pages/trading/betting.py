"""A board of bets, what came of the stakes, and the best stakes."""

from fractions import Fraction

from quizapp.core.numbers import fixed, fraction
from quizapp.core.trading.betting import LETTERS, BettingGame, Staked
from quizapp.core.trading.boards import Bet
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading.bankroll import change, growths, marked, summary
from quizapp.pages.trading.figures import grid, rate, remark, share, signed, tone
from quizapp.pages.trading.items import on_the_table
from quizapp.text.lines import Line, Span

_PLAINEST_FRACTION = 36
RULE = (
    "Odds of b to 1 at a chance p have an edge of p × (b + 1) − 1. Stake edge ÷ b of your bankroll, if it is above 0."
)
TERMS = {
    "Bankroll": f"{BettingGame.start:,} chips, over {BettingGame.rounds} boards.",
    "A board": "Three to five bets on one roll or deal. At 7 to 2, a win pays 7 for each 2 staked, and the stake.",
    "You": "Stake on any of them, or on none: a 40 c 2% puts 40 chips on A and 2% of your bankroll on C.",
    "Beware": "Some boards hold nothing worth a bet. One holds an arbitrage.",
    "Score": "How fast your stakes would grow a bankroll in the long run, beside the best stakes. Luck does not count.",
}


def _odds(bet: Bet) -> str:
    return f"{bet.odds.numerator} to {bet.odds.denominator}"


def _chance(bet: Bet) -> str:
    return fraction(bet.chance) if bet.chance.denominator <= _PLAINEST_FRACTION else f"{fixed(100 * bet.chance, 1)}%"


def _edge(bet: Bet) -> str:
    return signed(100 * bet.edge, 1 if 0 < abs(100 * bet.edge) < 1 else 0) + "%"


def _letter(at: int) -> str:
    return LETTERS[at].upper()


def table(page: Page, game: BettingGame) -> list[Line]:
    experiment = game.board.experiment
    rows: list[list[Span | str]] = [
        [Span(_letter(at), "key"), bet.event.name, Span(_odds(bet), "bold")] for at, bet in enumerate(game.board.bets)
    ]
    bets = grid(page, [["Bet", "Wins on", "Pays"], *rows], "<<>")
    if page.linear:
        return [*page.text(f"You have {game.bankroll:,}. {experiment.title}."), *bets]
    return stacked(page.text(experiment.title, "title"), on_the_table(page, experiment.pack, experiment.size, ()), bets)


def prompt(game: BettingGame) -> tuple[str, str]:
    return f"Board {len(game.made) + 1} of {game.rounds}", "a 40 c 2%, or pass"


def reading(game: BettingGame, move: str) -> str:
    stakes = [int(stake) for stake in move.split()]
    named = ", ".join(f"{stake:,} on {_letter(at)}" for at, stake in enumerate(stakes) if stake)
    return f"{named}: {fixed(Fraction(100 * sum(stakes), game.bankroll), 1)}% of your bankroll." if named else "No bet."


def why(staked: Staked) -> str:
    board, at = staked.board, staked.worst_bet
    name, best, edge = _letter(at), round(board.best[at] * staked.bankroll), _edge(board.bets[at])
    covering = " + ".join(map(_letter, board.arbitrage))
    arbitrage = f"{covering} cover every outcome for {share(board.cost_of(board.arbitrage))} of what they pay"
    return {
        "best": f"You found the arbitrage: {arbitrage}." if covering else "Well sized.",
        "passed": "Right to pass: every bet loses on average.",
        "late": "Too late, so nothing was staked.",
        "ruin": "That could lose everything, and no edge is worth it: played again and again, it ends at 0.",
        "no edge": f"{name} has an edge of {edge}, and hedges too little to be worth it.",
        "overlaps": f"{name} has an edge, but the other bets cover the same outcomes at better odds.",
        "missed the arbitrage": f"Missed the arbitrage: {arbitrage}, so the whole bankroll could go in.",
        "missed a bet": f"Missed {name}: beside the other best stakes, it was worth {best:,}.",
        "too much": f"Too much on {name}: beyond {best:,}, the swings cost more than the edge brings.",
        "too little": f"Too little on {name}: it was worth {best:,}.",
    }[staked.reason]


def _analysis(page: Page, staked: Staked) -> list[Line]:
    board = staked.board
    rows: list[list[Span | str]] = [["Bet", "Wins on", "Pays", "Chance", "Edge", "Best", "Yours", ""]]
    hedges, crowded = [], []
    for at, (bet, stake, part) in enumerate(zip(board.bets, staked.stakes, board.best, strict=True)):
        best, won = round(part * staked.bankroll), bet.event.holds(staked.items)
        hedges += [_letter(at)] * (best > 0 >= bet.edge)
        crowded += [_letter(at)] * (not part and bet.edge > 0)
        edge = Span(_edge(bet), tone(bet.edge))
        outcome = Span("won" if won else "lost", "muted" if not stake else "good" if won else "bad")
        stakes = (Span(f"{each:,}", "bold" if each else "muted") for each in (best, stake))
        rows.append([_letter(at), bet.event.name, _odds(bet), _chance(bet), edge, *stakes, outcome])
    hedging = f" A stake on {' and '.join(hedges)} gains nothing alone, but it hedges." * bool(hedges)
    overlap = f" The edge on {' and '.join(crowded)} adds nothing to the best stakes." * bool(crowded)
    return [
        *grid(page, rows, "<<>>>>><"),
        *remark(page, marked(staked), why(staked)),
        *page.text(growths(staked) + hedging + overlap, "muted", "   " * (not page.linear)),
    ]


def outcome(page: Page, game: BettingGame) -> list[Line]:
    staked = game.made[-1]
    experiment = staked.board.experiment
    return stacked(
        [] if page.linear else page.text(experiment.title, "title"),
        [
            *on_the_table(page, experiment.pack, experiment.size, staked.items),
            *change(page, staked.bankroll, staked.after),
        ],
        _analysis(page, staked),
    )


def debrief(page: Page, game: BettingGame) -> list[Line]:
    boards = []
    rows: list[list[Span | str]] = [["#", "Staked", "Best", "Growth", "Best growth", "Made", "", ""]]
    for count, staked in enumerate(game.made, 1):
        experiment = staked.board.experiment
        heading = f"{count}. {experiment.title}: {experiment.pack.listed(staked.items)}"
        stakes = (f"{sum(staked.stakes):,}", f"{round(sum(staked.board.best) * staked.bankroll):,}")
        figures = (rate(staked.growth), rate(staked.best_growth), signed(staked.after - staked.bankroll, 0))
        rows.append([str(count), *stakes, *figures, "" if page.linear else marked(staked), staked.reason])
        boards.append([*page.heading(heading), *_analysis(page, staked)])
    return stacked(summary(page, game), grid(page, rows, ">>>>>><<"), *boards)
