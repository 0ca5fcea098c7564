"""A sprint's score, what to learn from it, and the record."""

from collections.abc import Sequence

from quizapp.core.learning.progress import Progress
from quizapp.core.sprint.debrief import Debrief, Turn
from quizapp.core.sprint.rules import Record, SprintResult, record
from quizapp.core.sprint.settings import PRESETS, TITLES
from quizapp.pages.page import Page, clock_text, stacked
from quizapp.text.charts import sparkline
from quizapp.text.lines import Line, Span, inert


def sprint_score(page: Page, result: SprintResult, best_before: int | None) -> list[Line]:
    is_best = result.finished and best_before is not None and result.score > best_before
    counts = f"{result.right} right and {result.wrong} wrong in {clock_text(result.seconds)}."
    return [
        *page.labelled(Span(""), Span(f"Score {result.score}", "title"), Span("  ★ a new best" * is_best, "bold good")),
        *page.text(counts + ("" if result.finished else " Stopped early, so it is not ranked."), "muted"),
    ]


def sprint_history(page: Page, record: Record) -> list[Line]:
    if record.best is None:
        return page.text("No finished sprint with these settings yet.", "muted")
    spark = [] if page.linear else [Span(sparkline(record.trend) + "  ", "accent")]
    lines = page.labelled(Span("Best     ", "muted"), Span(str(record.best), "bold"))
    lines += page.labelled(Span("Trend    ", "muted"), *spark, Span(" ".join(map(str, record.trend[-8:]))))
    if record.slowest:
        lines += page.labelled(
            Span("Slowest  ", "muted"), Span(inert("{}, at {:.1f} seconds each".format(*record.slowest)))
        )
    return lines


def _turns(page: Page, heading: str, turns: Sequence[Turn]) -> list[Line]:
    lines = []
    for turn in turns:
        slip = "" if turn.slip is None else f"you gave {inert(turn.slip)}, " if turn.slip else "skipped, "
        lines += page.labelled(Span(""), Span(turn.sum.solved, "bold"), Span(f"  {slip}{turn.seconds:.1f} s", "muted"))
        lines += page.text(turn.sum.advice, "accent", indent="  ")
    return [*page.heading(heading), *lines] if lines else []


def sprint_debrief(page: Page, debrief: Debrief) -> list[Line]:
    return stacked(_turns(page, "Missed", debrief.missed), _turns(page, "Slowest", debrief.slowest))


def sprint_records(page: Page, progress: Progress) -> list[Line]:
    """Only the standard settings can be set side by side, so the others are just counted."""
    results = [SprintResult.from_plain(plain) for plain in progress.sprints]
    records = {TITLES[name]: record(results, settings.signature) for name, settings in PRESETS.items()}
    blocks = [[*page.text(title, "bold"), *sprint_history(page, each)] for title, each in records.items() if each.trend]
    played = page.text(f"{len(results)} played, with {sum(each.right for each in results):,} sums right.", "muted")
    return [*page.heading("Sprints"), *stacked(*blocks, played)] if results else []
