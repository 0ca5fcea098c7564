"""A dealer's quote, what came of the trade, and the best trade."""

from quizapp.core.numbers import fixed
from quizapp.core.trading.taking import Offer, Taken, TakingGame, lots_in
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading.bankroll import change, growths, marked, summary
from quizapp.pages.trading.figures import grid, number, rate, remark, signed
from quizapp.pages.trading.items import on_the_table
from quizapp.text.lines import Line, Span

RULE = "Trade bankroll × edge ÷ variance lots. A hidden die has mean 3.5 and variance 3, and a hidden card 7 and 14."
TERMS = {
    "Bankroll": f"{TakingGame.start} chips, over {TakingGame.rounds} quotes.",
    "A quote": "A dealer quotes a contract on dice or cards, some of which show. He knows no more than you.",
    "You": "Buy at his ask, sell at his bid, or pass: buy 20, sell 15, pass. Then the contract settles.",
    "Size": "Any number of lots whose worst loss is below your bankroll.",
    "Score": "How fast your trades would grow a bankroll in the long run, beside the best trades. Luck does not count.",
}


def _order(lots: int) -> str:
    return f"{'buy' if lots > 0 else 'sell'} {abs(lots):,}" if lots else "pass"


def _heading(page: Page, offer: Offer) -> list[Line]:
    contract = offer.payoff.contract
    return page.text(f"Pays {contract.pays}{' (ace 1, king 13)' * contract.pack.is_deck}", "title")


def table(page: Page, game: TakingGame) -> list[Line]:
    offer, contract = game.offer, game.offer.payoff.contract
    items = on_the_table(page, contract.pack, contract.size, offer.payoff.shown)
    bid, ask = offer.quote
    quote = page.labelled(Span("The dealer is "), Span(str(offer.quote), "bold accent"), Span("."))
    sell, buy = (offer.most(side, game.bankroll) for side in (-1, 1))
    limits = f"You can sell up to {sell:,} at {bid}, or buy up to {buy:,} at {ask}."
    if page.linear:
        return [*_heading(page, offer), *items, *quote, *page.text(f"You have {game.bankroll:,}. {limits}")]
    return stacked(_heading(page, offer), items, [*quote, *page.text(limits, "muted")])


def prompt(game: TakingGame) -> tuple[str, str]:
    return f"Quote {len(game.made) + 1} of {game.rounds}", "buy 20, sell 15, or pass"


def reading(game: TakingGame, move: str) -> str:
    lots, offer = lots_in(move), game.offer
    worst = f" at {offer.price(lots)}. At worst you lose {offer.worst_loss(lots):,} of your {game.bankroll:,}"
    return f"{_order(lots).capitalize()}{worst * bool(lots)}."


def why(taken: Taken) -> str:
    best = _order(taken.best)
    return {
        "best": "Well sized.",
        "passed": "Right to pass: no trade would have grown your bankroll.",
        "late": "Too late, so nothing traded.",
        "no edge": "No edge: the mean lay within the quote, so neither side gains.",
        "wrong side": f"Wrong side: the edge was in {'buying' if taken.offer.side > 0 else 'selling'}.",
        "missed it": f"Missed an edge: the best was to {best}.",
        "too big": f"Too big: the best was to {best}, and beyond that the swings cost more than the edge brings.",
        "too small": f"Too small: the best was to {best}.",
    }[taken.reason]


def _analysis(page: Page, taken: Taken) -> list[Line]:
    offer, payoff = taken.offer, taken.offer.payoff
    facts = f"Mean {number(payoff.mean, 2)}, variance {number(payoff.variance)}."
    if offer.side:
        edge = offer.edge(offer.side)
        rule = f"{taken.bankroll:,} × {number(edge, 2)} / {number(payoff.variance)}"
        lots = fixed(taken.bankroll * edge / payoff.variance, 0)
        facts += f" The edge is {number(edge, 2)} a lot, so the rule gives {rule} ≈ {lots}"
        facts += "." if _order(taken.best) in why(taken) else f", and the best was to {_order(taken.best)}."
    indent = "   " * (not page.linear)
    return [*remark(page, marked(taken), why(taken)), *page.text(f"{facts} {growths(taken)}", "muted", indent)]


def outcome(page: Page, game: TakingGame) -> list[Line]:
    taken = game.made[-1]
    offer, contract = taken.offer, taken.offer.payoff.contract
    traded = f"{'bought' if taken.lots > 0 else 'sold'} {abs(taken.lots):,} at {offer.price(taken.lots)}"
    did = f"You {traded if taken.lots else f'did not trade on {offer.quote}'}, and it settles at {taken.settlement}."
    return stacked(
        [] if page.linear else _heading(page, offer),
        on_the_table(page, contract.pack, contract.size, taken.items, new=contract.size - contract.shown),
        [*page.text(did), *change(page, taken.bankroll, taken.after)],
        _analysis(page, taken),
    )


def debrief(page: Page, game: TakingGame) -> list[Line]:
    rows: list[list[Span | str]] = [["#", "Quote", "Mean", "Yours", "", "Best", "Growth", "Best growth", "Made"]]
    blocks = []
    for count, taken in enumerate(game.made, 1):
        offer, contract = taken.offer, taken.offer.payoff.contract
        yours = "late" if taken.late else _order(taken.lots)
        figures = (rate(taken.growth), rate(taken.best_growth), signed(taken.after - taken.bankroll, 0))
        mark = "" if page.linear else marked(taken)
        rows.append(
            [str(count), str(offer.quote), fixed(offer.payoff.mean, 1), yours, mark, _order(taken.best), *figures]
        )
        about = Span(f"  {contract.pays}, {contract.pack.listed(offer.payoff.shown)} showing", "muted")
        blocks.append(
            [
                *page.labelled(Span(f"{count}. ", "muted"), Span(str(offer.quote), "bold"), about),
                *_analysis(page, taken),
            ]
        )
    return stacked(
        summary(page, game), grid(page, rows, "><><<<>>>"), [*page.heading("Quote by quote"), *stacked(*blocks)]
    )
