"""A market in play: its items, the last trades and the blotter."""

from quizapp.core.numbers import true_minus
from quizapp.core.trading.making import MarketGame, Recall, Turn
from quizapp.pages.page import Page, side_by_side, stacked
from quizapp.pages.trading.figures import columns, exact, held, number, signed, tone
from quizapp.pages.trading.items import on_the_table, tiles_width
from quizapp.pages.trading.market_terms import inheritance, reminder, things
from quizapp.text.lines import GLUE, Line, Span, width_of

_LEAST_BESIDE_BLOTTER = 40
_VISITS = {"buys": ("▲ buys", "good"), "sells": ("▼ sells", "bad"), "passes": ("· passes", "muted")}


def your_trades(turn: Turn) -> str:
    if turn.quote is None:
        return "nothing traded"
    sides = (("sold", turn.buys, turn.quote.ask), ("bought", turn.sells, turn.quote.bid))
    trades = " and ".join(f"{verb} {lots} at {exact(price)}".replace(" ", GLUE) for verb, lots, price in sides if lots)
    return f"you {trades}" if trades else "nobody traded"


def _last_trades(page: Page, game: MarketGame) -> list[Line]:
    turn, turned = game.turns[-1], game.view.revealed[len(game.turns[-1].view.revealed) :]
    quoted = true_minus(f"You quoted {turn.quote}" if turn.quote else "Too late")
    lines = page.labelled(Span(""), Span(f"{quoted}: "), Span(f"{your_trades(turn)}.", "bold"))
    if turn.visits and not page.linear:
        visits = [
            Span(text.replace(" ", GLUE) + "   ", style) for text, style in (_VISITS[v.does] for v in turn.visits)
        ]
        lines = [*page.labelled(Span(""), *visits), *lines]
    if turned and not game.closed:
        pack = game.rules.pack
        what = f"A {pack.noun()} turns" if len(turned) == 1 else f"{things(game.rules, len(turned))} turn"
        lines += page.text(f"{what} over: {pack.listed(turned)}.", "accent")
    return lines


def _answered(page: Page, recall: Recall) -> list[Line]:
    written = held if recall.about == "position" else exact
    truth = (
        f"you are {held(recall.truth)}"
        if recall.about == "position"
        else f"your profit at {exact(recall.price)} is {exact(recall.truth)}"
    )
    if recall.right:
        return page.text(f"{'Right:' if page.linear else '✓ Yes,'} {truth}.", "good")
    if recall.given is None:
        return page.text(f"Passed: {truth}.", "warn")
    return page.text(f"{'Wrong:' if page.linear else '✗ No,'} {truth}, not {written(recall.given)}.", "bad")


def _fresh_recalls(game: MarketGame) -> list[Recall]:
    return [recall for recall in game.recalls if recall.after == len(game.turns)]


def _close(page: Page, game: MarketGame) -> list[Line]:
    charge = f"After a charge of {number(game.charge)}, your" if game.charge else "Your"
    result = Span(signed(game.result, 0 if game.result.denominator == 1 else 1), f"bold {tone(game.result)}")
    return page.labelled(Span(""), Span(f"{charge} result is "), result, Span("."))


def _settled(page: Page, game: MarketGame) -> list[Line]:
    return page.text(f"The market closes, and settles at {exact(game.settlement)}.", "bold accent")


def _items(page: Page, game: MarketGame) -> list[Line]:
    rules, shown = game.rules, game.items if game.closed else game.view.revealed
    new = len(shown) - len(game.turns[-1].view.revealed) if game.turns else 0
    return on_the_table(page, rules.pack, rules.count, shown, rules.insider_sees, new)


def _totals(game: MarketGame) -> str:
    """They are covered while they are being asked for."""
    return "" if game.question else f"{held(game.view.position).capitalize()}, cash {signed(game.cash, 0)}"


def _fills(game: MarketGame) -> dict[str, tuple[str, str]]:
    """What was bought and sold, at the start and on each quote."""

    def lots(count: int, at: int) -> str:
        return f"{count} at {exact(at)}" * (count > 0)

    position, price = game.rules.position, game.market.entry_price
    fills = {"start": (lots(position, price), lots(-position, price))} if position else {}
    for count, turn in enumerate(game.turns, 1):
        bid, ask = turn.quote or (0, 0)
        fills[str(count)] = (lots(turn.sells, bid), lots(turn.buys, ask))
    return fills


def _blotter(game: MarketGame) -> list[Line]:
    rows = ([name, bought or "·", sold or "·"] for name, (bought, sold) in _fills(game).items())
    return [*columns([["#", "You bought", "You sold"], *rows], "><<"), [Span(_totals(game), "bold")]]


def _blotter_in_words(page: Page, game: MarketGame) -> list[Line]:
    bought, sold = (
        ", ".join(filter(None, (fill[side] for fill in _fills(game).values()))) or "none" for side in (0, 1)
    )
    totals = Span(f" {_totals(game)}." * (not game.question), "bold")
    return page.labelled(Span("Blotter: ", "muted"), Span(f"bought {bought}; sold {sold}."), totals)


def table(page: Page, game: MarketGame, pays: str, with_blotter: bool) -> list[Line]:
    rules, side = game.rules, _blotter(game) if with_blotter else []
    room = page.width - max(map(width_of, side), default=0) - 3
    beside = bool(side) and room >= max(_LEAST_BESIDE_BLOTTER, tiles_width(rules.pack, rules.count))
    main = Page(min(room, 64)) if beside else page
    opening = inheritance(game.market) if rules.position else "The floor is waiting for your first price."
    events = _last_trades(main, game) if game.turns else main.text(opening, "bold" if rules.position else "muted")
    events += _settled(main, game) if game.closed else []
    events += [line for recall in _fresh_recalls(game) for line in _answered(main, recall)]
    events += main.text(f"{GLUE}{prompt(game)[0]}{GLUE}", "badge") if game.question else []
    lines = stacked(_items(main, game), [*events, *(_close(main, game) if game.over else [])])
    heading = [*page.text(f"Pays {pays}", "title"), *reminder(page, rules)]
    if beside:
        return stacked(heading, side_by_side(lines, side, main.width + 3))
    return [*stacked(heading, lines), *(_blotter_in_words(page, game) if with_blotter else [])]


def news(page: Page, game: MarketGame) -> list[Line]:
    """What the last move brought, for a reader who has seen all before it."""
    if answered := _fresh_recalls(game):
        return [*_answered(page, answered[-1]), *(_close(page, game) if game.over else [])]
    return [*_last_trades(page, game), *([*_items(page, game), *_settled(page, game)] if game.closed else [])]


def situation(page: Page, game: MarketGame, with_blotter: bool) -> list[Line]:
    is_totalling = game.question and game.question.about == "profit"
    return [
        *([] if game.question else _items(page, game)),
        *(_blotter_in_words(page, game) if with_blotter and game.turns and not is_totalling else []),
    ]


def prompt(game: MarketGame) -> tuple[str, str]:
    if not (question := game.question):
        return f"Quote {len(game.turns) + 1} of {game.rules.quotes}", f"bid at ask, up to {game.rules.widest} wide"
    if question.about == "position":
        return "What is your position?", "long 3, short 2, flat, or pass"
    if game.closed:
        return f"What is your profit at {exact(question.price)}?", "before the charge, or pass"
    return f"What is your profit if it settles at {exact(question.price)}?", "before the charge, or pass"


def reading(game: MarketGame, move: str) -> str:
    if game.question:
        return ""
    quote = game.rules.read_quote(move)
    shape = f"{quote.width} wide, centred on {exact(quote.centre)}"
    return f"You buy at {exact(quote.bid)} and sell at {exact(quote.ask)}: {shape}."
