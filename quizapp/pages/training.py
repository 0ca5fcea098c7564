"""A mock's results and a sprint's record."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from quizapp.core.learning.mock import calibration
from quizapp.core.numbers import plural
from quizapp.core.sprint.rules import Record, SprintResult
from quizapp.pages.page import Page, clock_text, spread
from quizapp.text.charts import sparkline
from quizapp.text.lines import Line, Span, inert

if TYPE_CHECKING:
    from quizapp.study.live_question import LiveQuestion
    from quizapp.study.mock import MockSession


def mock_row(number: int, live: "LiveQuestion", mock: "MockSession", width: int) -> Line:
    right = live.attempt.main_right
    mark = (
        Span("– unanswered", "muted")
        if right is None
        else Span("✓ right     ", "good")
        if right
        else Span("✗ wrong     ", "bad")
    )
    title = [Span(f"{number:>2}  ", "muted"), Span(live.question.template.title)]
    second, sure = mock.second_go(live), live.attempt.confidence
    notes = ["right on a second go"] * bool(second and second.attempt.main_right) + (
        [] if sure is None else [f"{sure:.0%} sure"]
    )
    return spread(
        title,
        [
            Span("".join(f"{note}  " for note in notes), "muted"),
            mark,
            Span(f" {clock_text(live.attempt.seconds):>5}", "muted"),
        ],
        width,
    )


def mock_summary(page: Page, mock: "MockSession") -> list[Line]:
    settings = mock.settings
    score = f"{mock.title}: {mock.right} of {settings.count} right"
    time = f"{mock.answered} answered in {clock_text(mock.seconds_used or 0)} of {settings.minutes}:00."
    if unreached := settings.count - len(mock.paper):
        time += f" {plural(unreached, 'question was', 'questions were')} not reached."
    ever = mock.study.progress.confidences
    weakest = ", ".join(chapter.title for chapter in mock.weakest)
    return [
        *page.text(score, "title"),
        *page.text(time, "muted"),
        *page.text(weakest and f"Weakest chapters: {weakest}"),
        *calibration_lines(page, "Calibration", mock.confidences),
        *calibration_lines(page, "Over all your onsites", ever if len(ever) > len(mock.confidences) else []),
    ]


def calibration_lines(page: Page, label: str, answers: Sequence[tuple[float, bool]]) -> list[Line]:
    if not answers:
        return []
    said, right, fault = calibration(answers)
    verdict = f"That is {fault}." if fault else "That is within what chance allows."
    return page.text(
        f"{label}: you were {said:.0%} sure on average, and right on {right:.0%} of {len(answers)}. {verdict}"
    )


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
