"""Estimation over time: hits against 80%, running high or low, and width."""

from datetime import date
from typing import Any

from quizapp.core.estimation.calibration import Calibration, calibration, typical_width
from quizapp.core.estimation.quantity import figure
from quizapp.core.estimation.rules import PRESETS
from quizapp.core.learning.estimates import Estimates, Sitting
from quizapp.core.learning.events import Scoring
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, fitted, spread, stacked
from quizapp.study.estimating import unfinished
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span

SITTINGS_SHOWN = 10
_GAUGE_CELLS = 41


def _gauge(found: Calibration, width: int) -> Line:
    """From no hits to all, with the band drawn thick."""
    last = max(10, min(_GAUGE_CELLS, width - 18)) - 1
    start, end, at = (round(last * hits / found.ranges) for hits in (*found.band, found.hits))
    cells = [Span("━", "accent") if start <= each <= end else Span("─", "faint") for each in range(last + 1)]
    cells[at] = Span("●", "bold good" if found.verdict == "within the band" else "bold warn")
    return fitted([Span(" " * 7 + "0% ", "muted"), *cells, Span(" 100%", "muted")], width)


def _calibration_lines(page: Page, found: Calibration) -> list[Line]:
    def row(label: str, *spans: Span) -> list[Line]:
        return page.labelled(Span(f"{label}: " if page.linear else f"{label:<7}", "muted"), *spans)

    fewest, most = found.band
    advice = {
        "overconfident": f"Overconfident: each end moved out by ×{figure(found.stretch, 3)} would have hit 80%.",
        "underconfident": "Underconfident: you can afford narrower ranges.",
        "within the band": "You are inside that band." if fewest else "It is too soon to say.",
    }[found.verdict]
    lean = f"You run {found.lean}." if found.lean else "None beyond luck."
    return [
        *row(
            "Hits",
            Span(f"{found.hits} of your last {found.ranges} ({found.hits / found.ranges:.0%}). ", "bold"),
            Span(f"Honest 80% ranges usually hit {fewest} to {most}. "),
            Span(advice, "" if found.verdict == "within the band" else "warn"),
        ),
        *([] if page.linear else [_gauge(found, page.width)]),
        *row(
            "Lean",
            Span(lean, "warn" if found.lean else ""),
            Span(f" {found.centred_high} centred above the truth, and {found.centred_low} below."),
        ),
        *row("Width", Span(f"Typically ×{figure(found.width, 2)} from low end to high. Mean loss {found.loss:.2f}.")),
    ]


def _played(estimates: Estimates, scoring: Scoring) -> list[Sitting]:
    return [sitting for sitting in estimates.under(scoring) if sitting.estimates]


def _sitting_row(page: Page, sitting: Sitting) -> list[Line]:
    day, count = date.fromordinal(sitting.day), len(sitting.estimates)
    width = figure(typical_width(list(sitting.estimates.values())), 2, brief=True)
    score = f"score {sitting.score:.2f}" if sitting.scoring == "ratio" else f"mean loss {sitting.score / count:.2f}"
    if page.linear:
        return page.text(f"{day.day} {day:%b}: {sitting.hits} of {count} hit, width ×{width}, {score}.")
    marks = [Span("✓", "good") if each.hit else Span("✗", "bad") for each in sitting.estimates.values()]
    facts = Span(f"{sitting.hits:>3} of {count:<3} width ×{width:<6} {score}")
    return [fitted([Span(f"{day.day:>2} {day:%b} ", "muted"), *fitted(marks, 10), facts], page.width)]


def record(page: Page, estimates: Estimates, scoring: Scoring) -> list[Line]:
    """Nothing, until a range has been given."""
    played = _played(estimates, scoring)
    rows = [line for sitting in reversed(played[-SITTINGS_SHOWN:]) for line in _sitting_row(page, sitting)]
    if scoring == "ratio" and played:
        best = max(sitting.score for sitting in played)
        return [*page.text(f"Best score {best:.2f}, in {plural(len(played), 'sitting')}.", "bold"), *rows]
    found = calibration(estimates.counted) if played else None
    return stacked(_calibration_lines(page, found) if found else [], rows)


def estimation_record(page: Page, estimates: Estimates) -> list[Line]:
    """For the progress view."""
    headings: dict[Scoring, str] = {"calibration": "Estimation", "ratio": "Estimation: the low ÷ high test"}
    records = ((heading, record(page, estimates, scoring)) for scoring, heading in headings.items())
    return stacked(*([*page.heading(heading), *lines] for heading, lines in records if lines))


def floor_row(title: str, note: str, study: Study, width: int) -> Line:
    """Estimation in the trading floor's menu."""
    found = calibration(study.progress.estimates.counted)
    status = [Span("hits ", "muted"), Span(f"{found.hits / found.ranges:>4.0%}")] if found else []
    if any(unfinished(study, scoring, None) for scoring in PRESETS):
        status = [Span("unfinished", "warn")]
    return spread([Span(f"  {title:<30}"), Span(f" {note}", "muted")], status, width)


def estimation_json(estimates: Estimates) -> dict[str, Any]:
    found = calibration(estimates.counted)
    sittings = [
        {
            "day": str(date.fromordinal(sitting.day)),
            "scoring": sitting.scoring,
            "seed": sitting.seed,
            "ranges": len(sitting.estimates),
            "hits": sitting.hits,
            "score": sitting.score,
            "width": typical_width(list(sitting.estimates.values())),
        }
        for sitting in estimates.sittings.values()
        if sitting.estimates
    ]
    return {"calibration": found and found._asdict(), "sittings": sittings}
