"""A simulation's results laid out as lines: charts, or the same numbers as tables."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from quizapp.bank.pages import Page, precisely, stacked
from quizapp.core.numbers import decimal
from quizapp.core.trials import Trials
from quizapp.core.values import Number, Table
from quizapp.text.convergence import draw_convergence, draw_histogram, draw_race
from quizapp.text.lines import Line, Span, width_of, wrap

_SIDE_BY_SIDE_FROM = 110


class Run(NamedTuple):
    name: str
    trials: Trials
    exact: Number


def convergence_page(page: Page, height: int, run: Run, unit: str, yours: Number | None = None) -> list[Line]:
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
    rows = zip_longest(running, draw_histogram(trials, page.width - left, room), fillvalue=[])
    return [*summary, *([*a, Span(" " * (left - width_of(a))), *b] for a, b in rows)]


def _summary(page: Page, run: Run, unit: str, yours: Number | None) -> list[Line]:
    trials = run.trials
    gap = trials.errors_from(float(run.exact))
    facts = [
        Span("Mean ", "muted"),
        Span(f"{precisely(trials.mean, unit)} ± {precisely(2 * trials.standard_error, unit)}", "bold series1"),
        Span("   exact ", "muted"),
        Span(precisely(run.exact, unit), "bold good"),
        *([Span("   yours ", "muted"), Span(precisely(yours, unit), "bold")] if yours is not None else []),
    ]
    kept = f"{trials.count:,} trials" + (f" kept of {trials.count + trials.discarded:,}" if trials.discarded else "")
    apart = f"; the mean is {gap:.1f} standard errors from exact" if math.isfinite(gap) else ""
    return [*wrap(facts, page.width), *page.text(kept + apart, "muted")]


def race_page(page: Page, height: int, runs: Sequence[Run], unit: str) -> list[Line]:
    rows = tuple(
        (
            name,
            f"{trials.count:,}",
            precisely(trials.mean, unit),
            precisely(exact, unit),
            decimal(2 * trials.standard_error, 2),
        )
        for name, trials, exact in runs
    )
    table = page.figure(Table(("Strategy", "Rounds", "Average", "Exact", "± 2 s.e."), rows))
    if page.linear:
        return table
    curves = [(name, trials, float(exact)) for name, trials, exact in runs]
    return stacked(table, draw_race(curves, page.width, max(8, height - len(table) - 1)))
