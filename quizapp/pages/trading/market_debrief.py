"""A market after the close: each quote beside the best, and the result split into skill and luck."""

from collections.abc import Sequence
from fractions import Fraction

from quizapp.core.numbers import fixed, true_minus
from quizapp.core.trading.making import MarketGame, Turn
from quizapp.core.trading.market import Quote
from quizapp.core.trading.review import Review
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading.figures import columns, exact, held, ledger, mark, number, remark, signed, tone
from quizapp.pages.trading.market_table import your_trades
from quizapp.text.lines import Line, Span, width_of

_LEAST_CHART, _MOST_CHART = 16, 56
BEST_MEANS = "Best means best if that quote were the last. Fair is the mean given what showed and who had traded."


def _written(quote: Quote | None) -> str:
    return true_minus(str(quote)) if quote else "late"


def _price(value: Fraction) -> str:
    return true_minus(fixed(value, 1))


def _to_width(quote: Quote, best: Quote) -> str:
    """It names the side that was further out, since changing both alike could be worse than changing neither."""
    bid, ask = best.bid - quote.bid, best.ask - quote.ask
    side, by = ("bid", bid) if abs(bid) > abs(ask) else ("ask", ask)
    how = f", with a {'higher' if by > 0 else 'lower'} {side}" * (abs(bid) != abs(ask))
    return f"Go {best.width} wide{how}."


def why(review: Review) -> str:
    best, quote, fair = review.best[0], review.quote, _price(review.fair)
    if quote is None:
        return "Too late: a quote that is not made earns nothing."
    way = "higher" if best.centre > quote.centre else "lower"
    flow = "buying" if review.fair > review.mean else "selling"
    moved = f"from {_price(review.mean)} to {fair}"
    return {
        "best": "The best quote.",
        "close": "Close to the best.",
        "too wide": f"Too wide: it lost more in trades than it gained in spread. {_to_width(quote, best)}",
        "too tight": f"Too tight: the trades earned too little for their risk. {_to_width(quote, best)}",
        "off centre": f"Off centre: with the fair value at {fair}, the quote belonged {way}.",
        "ignored the flow": f"Ignored the flow: the {flow} had moved the fair value {moved}.",
        "ignored the position": f"Ignored the position: when {held(review.position)}, a {way} quote cuts your charge.",
    }[review.reason]


def _chart(turns: Sequence[Turn], settlement: Fraction | None, width: int) -> list[Line]:
    """A scale, and then a row for each quote. A wild quote runs off the edge and does not squash the rest."""
    reviews = [turn.review for turn in turns]
    sound = [price for each in reviews for price in (*each.best[0], each.fair)]
    sound += [] if settlement is None else [settlement]
    margin = (max(sound) - min(sound)) / 2
    quoted = [
        price for each in reviews for price in each.quote or () if min(sound) - margin <= price <= max(sound) + margin
    ]
    low, high = min(*sound, *quoted) // 1, -(-max(*sound, *quoted) // 1)

    def place(price: Fraction | int) -> int:
        return max(0, min(width - 1, round((price - low) * (width - 1) / (high - low))))

    ends = (exact(low), exact(high))
    lines = [[Span(ends[0] + ends[1].rjust(width - len(ends[0])), "muted")]]
    for each in reviews:
        row = [Span("·", "faint")] * width
        if settlement is not None:
            row[place(settlement)] = Span("│", "series4")
        if each.quote:
            start, end = map(place, each.quote)
            row[start : end + 1] = [Span("┿" if cell.text == "│" else "━", "accent") for cell in row[start : end + 1]]
        row[place(each.fair)] = Span("◆", "warn")
        lines.append(row)
    return lines


def scoresheet(page: Page, turns: Sequence[Turn], settlement: Fraction | None = None) -> list[Line]:
    if page.linear:
        return []
    rows: list[list[Span | str]] = [["#", "Yours", "", "Best", "Fair", "Cost"]]
    for count, each in enumerate((turn.review for turn in turns), 1):
        cost = Span(fixed(each.cost, 2), "" if each.cost else "muted")
        marked = mark(each.gain, each.best_gain)
        rows.append([str(count), _written(each.quote), marked, _written(each.best[0]), _price(each.fair), cost])
    lines = columns(rows, "><<<>>")
    room = min(_MOST_CHART, page.width - width_of(lines[0]))
    if room < _LEAST_CHART:
        lines += [[], *_chart(turns, settlement, page.width)]
    else:
        lines = [[*line, *drawn] for line, drawn in zip(lines, _chart(turns, settlement, room), strict=True)]
    key = [Span("━", "accent"), Span(" yours  ", "muted"), Span("◆", "warn"), Span(" fair", "muted")]
    key += [] if settlement is None else [Span("  │", "series4"), Span(f" settled at {exact(settlement)}", "muted")]
    return [*lines, [Span(" " * max(0, width_of(lines[-1]) - width_of(key))), *key]]


def replay(page: Page, turns: Sequence[Turn]) -> list[Line]:
    blocks = []
    for count, turn in enumerate(turns, 1):
        each, pack = turn.review, turn.view.market.rules.pack
        best = " or ".join(map(_written, each.best[:2]))
        insider = sum(visit.is_insider and visit.does != "passes" for visit in turn.visits)
        facts = (
            f"Fair {number(each.fair, 2)}. Best {best}, worth {signed(each.best_gain, 2)}; yours {signed(each.gain, 2)}"
            f"{f', a cost of {fixed(each.cost, 2)}' * bool(each.cost)}. "
            f"{your_trades(turn).capitalize()}{f', {insider} with the insider' * bool(insider)}."
        )
        standing = Span(f"  {held(each.position)}, with {pack.listed(turn.view.revealed)} showing", "muted")
        blocks.append(
            [
                *page.labelled(Span(f"{count}. ", "muted"), Span(_written(each.quote), "bold"), standing),
                *remark(page, mark(each.gain, each.best_gain), why(each)),
                *page.text(facts, "muted", "   " * (not page.linear)),
            ]
        )
    return stacked(*blocks, page.text(BEST_MEANS, "muted"))


def judged(page: Page, turns: Sequence[Turn]) -> list[Line]:
    """A game that was played elsewhere."""
    best, cost = sum(turn.review.best_gain for turn in turns), sum(turn.review.cost for turn in turns)
    total = f"The best quotes were worth {signed(best, 2)}, and these gave up {fixed(cost, 2)}."
    return stacked(page.text(total, "bold"), scoresheet(page, turns), replay(page, turns))


def split(page: Page, game: MarketGame) -> list[Line]:
    parts, recalled = game.split(), sum(recall.right for recall in game.recalls)
    rows = [
        *[("Inherited", parts.inherited, "your starting position, with its charge")] * bool(game.rules.position),
        ("Edge", parts.edge, "what the best quotes were worth"),
        ("Mistakes", -parts.mistakes, "what yours gave up"),
        ("Luck", parts.luck, "who came, and what turned over"),
        ("Result", parts.result, "your profit, after the charge"),
    ]
    memory = ("Memory", Span(f"{recalled}/{len(game.recalls)}"), "positions and profits right, which is scored apart")
    return ledger(page, [*((name, Span(signed(value), tone(value)), note) for name, value, note in rows), memory])


def debrief(page: Page, game: MarketGame) -> list[Line]:
    count, worst = max(enumerate((turn.review for turn in game.turns), 1), key=lambda pair: pair[1].cost)
    lesson = (
        []
        if worst.reason in ("best", "close")
        else page.labelled(Span(""), Span(f"Quote {count} cost most. ", "bold"), Span(why(worst)))
    )
    return stacked(
        split(page, game),
        scoresheet(page, game.turns, game.settlement),
        lesson,
        [*page.heading("Quote by quote"), *replay(page, game.turns)],
    )
