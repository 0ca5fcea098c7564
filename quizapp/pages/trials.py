"""A simulation's results laid out as lines: charts, or the same numbers as tables."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from quizapp.core.numbers import decimal, exact_places, money, rational, rounded
from quizapp.core.simulation.trials import Trials
from quizapp.core.values import Number, Table
from quizapp.pages.page import Page, side_by_side, stacked
from quizapp.text.convergence import draw_convergence, draw_histogram, draw_race
from quizapp.text.lines import Line, Span, wrap

_SIDE_BY_SIDE_FROM = 110


class TrialRun(NamedTuple):
    name: str
    trials: Trials
    exact: Number
    outcome: str = ""  # what one trial measures, where that needs saying


def precisely(number: Number, unit: str) -> str:
    """A number with enough digits to set beside a simulation."""
    exact = rational(number)
    if unit in ("%", "probability"):
        return f"{decimal(exact * 100)}%"
    if unit == "$" and abs(exact) >= 0.01:
        places = 3 if abs(exact) < 10 or exact_places(exact, 3) is not None else 2
        return money(rounded(exact, places), unrounded=True)
    return money(exact) if unit == "$" else decimal(number, 5)


def convergence_page(page: Page, height: int, run: TrialRun, unit: str, yours: Number | None = None) -> list[Line]:
    trials = run.trials
    if not trials.count:
        return page.text(f"No trial kept yet; {trials.discarded:,} discarded.", "muted")
    summary = _summary(page, run, unit, yours)
    if page.linear:
        marks = [*trials.path[:-1][::12], trials.path[-1]]
        path = tuple((f"{n:,}", precisely(mean, unit), precisely(2 * error, unit)) for n, mean, error in marks)
        outcomes = tuple((label, f"{count:,}") for label, count in trials.histogram(12))
        tables = (Table(("Trials", "Mean", "Two standard errors"), path), Table(("Outcome", "Trials"), outcomes))
        return stacked(summary, *map(page.figure, tables))
    room = max(14, height - len(summary))
    marked = None if yours is None else float(max(-1e100, min(1e100, yours)))
    if page.width < _SIDE_BY_SIDE_FROM or room >= 30:
        upper = room * 3 // 5
        running = draw_convergence(trials, float(run.exact), page.width, upper, marked)
        return [*summary, *running, *draw_histogram(trials, page.width, room - upper)]
    left = page.width * 3 // 5
    running = draw_convergence(trials, float(run.exact), left - 3, room, marked)
    return [*summary, *side_by_side(running, draw_histogram(trials, page.width - left, room), left)]


def _summary(page: Page, run: TrialRun, unit: str, yours: Number | None) -> list[Line]:
    trials = run.trials
    gap = trials.errors_from(float(run.exact))
    facts = [
        Span("Mean ", "muted"),
        Span(f"{precisely(trials.mean, unit)} ± {precisely(2 * trials.standard_error, unit)}", "bold series1"),
        Span("   answer ", "muted"),
        Span(precisely(run.exact, unit), "bold good"),
        *([Span("   yours ", "muted"), Span(precisely(yours, unit), "bold")] if yours is not None else []),
    ]
    kept = f"{trials.count:,} trials" + (f" kept of {trials.count + trials.discarded:,}" if trials.discarded else "")
    apart = f"; the mean is {gap:.1f} standard errors from the answer" if math.isfinite(gap) else ""
    measured = page.text(run.outcome and f"Each trial's outcome: {run.outcome}", "muted")
    return [*wrap(facts, page.width), *page.text(kept + apart, "muted"), *measured]


def race_page(page: Page, height: int, runs: Sequence[TrialRun], unit: str) -> list[Line]:
    rows = tuple(
        (
            name,
            f"{trials.count:,}",
            precisely(trials.mean, unit),
            precisely(exact, unit),
            precisely(2 * trials.standard_error, unit),
        )
        for name, trials, exact, _ in runs
    )
    table = page.figure(Table(("Strategy", "Rounds", "Average", "True", "± 2 s.e."), rows))
    if page.linear:
        return table
    curves = [(name, trials, float(exact)) for name, trials, exact, _ in runs]
    return stacked(table, draw_race(curves, page.width, max(8, height - len(table) - 1)))
