"""The plan, the day's reviews, a mock's results and a sprint's record."""

from typing import TYPE_CHECKING

from quizapp.core.learning.plan import CHAPTER_MINUTES, REVIEW_SHARE, Outlook
from quizapp.core.numbers import plural
from quizapp.core.sprint.rules import Record, SprintResult
from quizapp.pages.page import Page, clock_text, spread, stacked
from quizapp.text.charts import sparkline
from quizapp.text.lines import Line, Span, inert

if TYPE_CHECKING:
    from quizapp.study.live_question import LiveQuestion
    from quizapp.study.mock import MockSession


def plan_page(page: Page, outlook: Outlook) -> list[Line]:
    plan, waiting = outlook.plan, len(outlook.fits) + len(outlook.left_out)
    when = f"{plural(outlook.days, 'day')} until {plan.interview}" if outlook.days else "The interview is today"
    if not waiting:
        verdict = f"Every chapter of the {plan.track} track is done. Keep up the reviews, and sit some mocks."
    else:
        verdict = f"{len(outlook.fits)} of the {plural(waiting, 'chapter')} left on the {plan.track} track will fit."
    if outlook.left_out and outlook.days:
        verdict += f" All of them would take {outlook.minutes_for_all} minutes a day."
    basis = (
        f"This allows {CHAPTER_MINUTES} minutes a chapter and {REVIEW_SHARE:.0%} of each day for reviews. "
        "If you know a chapter, go straight to its check."
    )
    days = map(outlook.finished_by, range(len(outlook.fits)))
    rows = [
        line
        for day, chapter in zip(days, outlook.fits, strict=True)
        for line in page.labelled(Span(f"by {day:%a} {day.day:>2} {day:%b}  ", "muted"), Span(chapter.title))
    ]
    left_out = page.text(", ".join(chapter.title for chapter in outlook.left_out), "muted")
    return stacked(
        [
            *page.text(f"{when}, at {plan.minutes} minutes a day", "bold"),
            *page.text(verdict),
            *page.text(basis, "muted"),
        ],
        [*page.heading("What fits"), *rows] if rows else [],
        [*page.heading("Left out"), *left_out] if left_out else [],
    )


def mock_row(number: int, live: "LiveQuestion", width: int) -> Line:
    right = live.attempt.main_right
    mark = (
        Span("– unanswered", "muted")
        if right is None
        else Span("✓ right     ", "good")
        if right
        else Span("✗ wrong     ", "bad")
    )
    title = [Span(f"{number:>2}  ", "muted"), Span(live.question.template.title)]
    return spread(title, [mark, Span(f" {clock_text(live.attempt.seconds):>5}", "muted")], width)


def mock_summary(page: Page, mock: "MockSession") -> list[Line]:
    settings = mock.settings
    score = f"{mock.title}: {mock.right} of {settings.count} right"
    time = f"{mock.answered} answered in {clock_text(mock.seconds_used or 0)} of {settings.minutes}:00."
    if unreached := settings.count - len(mock.asked):
        time += f" {plural(unreached, 'question was', 'questions were')} not reached."
    weakest = ", ".join(chapter.title for chapter in mock.weakest)
    return [
        *page.text(score, "title"),
        *page.text(time, "muted"),
        *page.text(weakest and f"Weakest chapters: {weakest}"),
    ]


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
