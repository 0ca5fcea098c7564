"""What betting and taking share: the bankroll, and its growth beside the best."""

import math
from typing import Any

from quizapp.core.trading.growth import BankrollGame, Decision
from quizapp.pages.page import Page
from quizapp.pages.trading.figures import ledger, mark, rate, signed, tone
from quizapp.text.lines import Line, Span


def change(page: Page, before: int, after: int, note: str = "") -> list[Line]:
    moved = Span(signed(after - before, 0) if after != before else "No change", f"bold {tone(after - before)}")
    return page.labelled(Span(note), moved, Span(f", so you have {after:,}." if after else ": you are bust."))


def marked(decision: Decision) -> Span:
    return mark(decision.growth, decision.best_growth)


def growths(decision: Decision) -> str:
    return f"Your growth {rate(decision.growth)}, and the best {rate(decision.best_growth)}."


def summary(page: Page, game: BankrollGame[Any]) -> list[Line]:
    run = game.run()
    luck = Span(rate(run.luck, 1), tone(run.luck)) if math.isfinite(run.earned) else Span("–", "muted")
    yours = "on average" if math.isfinite(run.earned) else "since a stake could have lost everything"
    return ledger(
        page,
        [
            ("Best growth", Span(rate(run.best, 1), "muted"), "of the bankroll's logarithm, on average"),
            ("Your growth", Span(rate(run.earned, 1), tone(run.earned)), yours),
            ("Luck", luck, "how the dice and cards fell"),
            ("Result", Span(rate(run.actual, 1), tone(run.actual)), f"from {game.start:,} to {game.bankroll:,}"),
        ],
    )
