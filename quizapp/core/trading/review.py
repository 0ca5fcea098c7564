"""One quote beside the best, with the main reason for what it gave up."""

from fractions import Fraction
from typing import Literal, NamedTuple

from quizapp.core.trading.judge import View
from quizapp.core.trading.market import Quote

Reason = Literal[
    "best", "close", "late", "too wide", "too tight", "off centre", "ignored the flow", "ignored the position"
]
_CLOSE = Fraction(1, 10)


class Review(NamedTuple):
    """`quote` is None if it came late. `best` starts with the best quote that is nearest to it."""

    quote: Quote | None
    position: int
    mean: Fraction
    fair: Fraction
    gain: Fraction
    best_gain: Fraction
    best: list[Quote]
    reason: Reason

    @property
    def cost(self) -> Fraction:
        return self.best_gain - self.gain


def _nearest_first(quotes: list[Quote], to: Quote) -> list[Quote]:
    return sorted(quotes, key=lambda quote: abs(quote.bid - to.bid) + abs(quote.ask - to.ask))


def review(view: View, quote: Quote | None) -> Review:
    best_gain, known = view.gain(view.best[0]), (view.position, view.mean, view.fair)
    if quote is None:
        # Where every quote loses, silence gives nothing up.
        return Review(None, *known, Fraction(0), max(best_gain, Fraction(0)), view.best, "late")
    best, gain = _nearest_first(view.best, quote), view.gain(quote)
    reason: Reason = "best" if gain == best_gain else "close"
    if best_gain - gain > _CLOSE * abs(best_gain):
        reason = _fault(view, quote, best[0], float(gain), float(best_gain))
    return Review(quote, *known, gain, best_gain, best, reason)


def _fault(view: View, quote: Quote, best: Quote, gain: float, best_gain: float) -> Reason:
    """The width is to blame if moving the quote would win back less than half of what it lost."""
    moved = max(each for other, each in view.rough_gains.items() if other.width == quote.width)
    short_by = best.centre - quote.centre
    if quote.width != best.width and (best_gain - moved > moved - gain or not short_by):
        return "too wide" if quote.width > best.width else "too tight"
    toward = 1 if short_by > 0 else -1
    # What each has done to the worth of one more lot.
    pulls = (view.fair - view.mean, -2 * view.market.rules.charge * view.position)
    flow, position = (max(Fraction(0), toward * pull) for pull in pulls)
    if 2 * (flow + position) < abs(short_by):
        return "off centre"
    return "ignored the flow" if flow >= position else "ignored the position"
