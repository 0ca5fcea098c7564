"""A mock's results."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from quizapp.core.learning.mock import calibration
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, clock_text, spread
from quizapp.text.lines import Line, Span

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
        *page.text(weakest and f"Chapters missed: {weakest}"),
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
