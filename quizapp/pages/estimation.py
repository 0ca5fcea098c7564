"""Estimation: how one range did, and how a sitting went."""

import re
from collections.abc import Sequence

from quizapp.bank.quantities import SOURCES
from quizapp.core.estimation.calibration import band, typical_width
from quizapp.core.estimation.quantity import Quantity, figure
from quizapp.core.estimation.rules import PRESETS
from quizapp.core.learning.estimates import DAYS_TO_FORGET, Estimate, Sitting
from quizapp.pages.page import Page, fitted, stacked
from quizapp.text.lines import GLUE, Line, Span, wrap
from quizapp.text.log_scale import draw_range

_WIDEST_SCALE = 90
_SHORT_ENOUGH_TO_GLUE = 40


def wanted(quantity: Quantity, sitting: Sitting) -> str:
    unit = {"": "", "$": ", in dollars", "%": ", in percent"}.get(quantity.unit, f", in {quantity.unit}")
    return PRESETS[sitting.scoring].asks_for + unit


def ends(quantity: Quantity, low: float, high: float) -> str:
    return quantity.with_unit(f"{quantity.show(low, 6)} to {quantity.show(high, 6)}")


def _factor(decades: float) -> str:
    return f"a factor of {figure(10**decades, 3)}" if decades > 0.002 else "under 0.5%"


def _with_sums(text: str, style: str = "") -> list[Span]:
    """Every second piece was in braces."""
    return [
        Span(piece.replace(" ", GLUE) if len(piece) <= _SHORT_ENOUGH_TO_GLUE else piece, style or "maths")
        if at % 2
        else Span(piece, style)
        for at, piece in enumerate(re.split("[{}]", text))
    ]


def _truth(quantity: Quantity, estimate: Estimate) -> str:
    """With more digits where four would look the same as an end that it misses."""
    looks_like_an_end = quantity.show(estimate.truth) in (quantity.show(estimate.low), quantity.show(estimate.high))
    return quantity.with_unit(quantity.show(estimate.truth, 15 if looks_like_an_end else 4))


def _score(sitting: Sitting, estimate: Estimate) -> str:
    if sitting.scoring == "ratio":
        return f"Score {estimate.score:.2f}."
    parts = f": {estimate.width:.2f} for the width and {estimate.score - estimate.width:.2f} for the miss"
    seen = f" You saw this in the last {DAYS_TO_FORGET} days, so it stays out of your calibration."
    return f"Loss {estimate.score:.2f}{', for the width' if estimate.hit else parts}.{seen * (not estimate.is_fresh)}"


def result(page: Page, quantity: Quantity, sitting: Sitting) -> list[Line]:
    estimate = sitting.estimates[quantity.id]
    low, high, truth = estimate.low, estimate.high, estimate.truth
    side = f"Too {'high' if estimate.error > 0 else 'low'} by {_factor(estimate.miss)}."
    mark, style, verdict = ("✓ ", "good", "A hit.") if estimate.hit else ("✗ ", "bad", side)
    said = page.labelled(
        Span(mark * (not page.linear), f"bold {style}"),
        Span(verdict, f"bold {style}"),
        Span(" The truth is "),
        Span(_truth(quantity, estimate), "bold"),
        Span(f".\nYou said {ends(quantity, low, high)}.\n"),
        Span(_score(sitting, estimate), "muted"),
    )
    width = min(page.width, _WIDEST_SCALE)
    scale = [] if page.linear else draw_range(low, high, truth, lambda at: quantity.show(at, brief=True), width, style)
    source = f"Source: {SOURCES[quantity.source]}, {quantity.year}" if quantity.source else "The value is computed"
    return stacked(
        said,
        scale,
        [*page.heading("One way to get there"), *wrap(_with_sums(quantity.how), page.width)],
        wrap(_with_sums(f"{source}{'; ' * bool(quantity.basis)}{quantity.basis}.", "muted"), page.width),
    )


def _row(page: Page, number: int, quantity: Quantity, estimate: Estimate) -> list[Line]:
    low, high, truth = (quantity.show(each, 3, not page.linear) for each in estimate[:3])
    side = "hit" if estimate.hit else "high" if estimate.error > 0 else "low"
    if page.linear:
        return page.text(f"{number}. {quantity.title}: {low} to {high}, for {truth}: {side}, {estimate.score:.2f}.")
    figures = [
        *fitted([Span(f" {low} to {high}", "muted")], 19),
        *fitted([Span(f" {truth}")], 10),
        Span(f"{'✓' if estimate.hit else '✗'} {side:<4}", "good" if estimate.hit else "bad"),
        Span(f"{estimate.score:>7.2f}"),
    ]
    ask = fitted([Span(f"{number:>2} ", "muted"), Span(quantity.title)], max(3, page.width - 42))
    return [fitted([*ask, *figures], page.width)]


def summary(page: Page, quantities: Sequence[Quantity], sitting: Sitting) -> list[Line]:
    count, name = len(sitting.estimates), PRESETS[sitting.scoring].score_name
    fewest, most = band(count)
    by_luck = f" Honest 80% ranges usually hit {fewest} to {most} of {count}." * (sitting.scoring == "calibration")
    width = figure(typical_width(list(sitting.estimates.values())), 2) if count else "1"
    head = page.labelled(
        Span(""),
        Span(f"{sitting.hits} of {count} hit. {name} {sitting.score:.2f} in all.", "bold"),
        Span(f" Typical width ×{width}.{by_luck}"),
    )
    names = f"{'':<{max(3, page.width - 42)}} {'Your range':<19}{'Truth':<9}{name:>13}"
    rows = [] if page.linear else [fitted([Span(names, "muted")], page.width)]
    for number, quantity in enumerate(quantities, 1):
        rows += _row(page, number, quantity, sitting.estimates[quantity.id])
    return stacked(head, rows)
