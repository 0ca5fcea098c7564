"""Where a learner stands in a check, a chapter and a topic."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from quizapp.core.learning.attempt import Outcome
from quizapp.core.learning.learned import ChapterStanding, TopicStanding
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, spread, stacked
from quizapp.text.lines import Line, Span

if TYPE_CHECKING:
    from quizapp.study.session import Ending

_MARKS = {"right": Span("✓ ", "bold good"), "hinted": Span("◒ ", "bold warn"), "missed": Span("✗ ", "bold bad")}


def chapter_mark(standing: ChapterStanding) -> Span:
    return Span("●", "good") if standing.done else Span("◐", "warn") if standing.under_way else Span("○", "muted")


def tries_text(right: int, tries: int) -> str:
    return f"{right}/{tries}" if tries else "–"


def try_marks(tries: Sequence[Outcome]) -> Line:
    return [_MARKS[outcome] for outcome in tries]


def place_marks(places: Sequence[Outcome | None], current: int | None) -> Line:
    """A check's four first tries so far. `current` counts from 1."""
    return [
        _MARKS[outcome] if outcome else Span("● ", "accent") if number == current else Span("○ ", "muted")
        for number, outcome in enumerate(places, 1)
    ]


def topic_row(standing: TopicStanding, width: int) -> Line:
    marks = [chapter_mark(each) for each in standing.assessed]
    if len(marks) > 6:
        marks = [Span(f"{len(marks) - len(standing.left)} of {len(marks)}", "muted")]
    figure = Span(f" {tries_text(standing.first_tries_right, standing.first_tries):>5}", "muted")
    return spread(
        [Span(standing.topic.title)],
        [Span("Learned", "bold good"), figure] if standing.learned else [*marks, figure],
        width,
    )


def chapter_row(topic: TopicStanding, standing: ChapterStanding, width: int, is_known: bool = False) -> Line:
    label = "known" if is_known and not standing.done else topic.label(standing)
    figure = Span(f" {tries_text(standing.first_tries_right, standing.first_tries):>3}", "muted")
    right = [Span(label, "good" if label == "done" else "warn"), figure]
    return spread([chapter_mark(standing), Span(f" {standing.chapter.title}")], right, width)


def topic_summary(page: Page, standing: TopicStanding, unmet: int = 0) -> list[Line]:
    """`unmet` counts its questions that were never dealt, which are what is left once it is Learned."""
    right, tries = standing.first_tries_right, standing.first_tries
    done = f"{len(standing.assessed) - len(standing.left)} of {len(standing.assessed)} chapters done"
    # Rounded down, so that a share just short of the mark never shows as reaching it.
    share = f", {right} of {tries} first tries right ({100 * right // tries}%)" if tries else ""
    needs = standing.needs + f" {plural(unmet, 'question')} that you have not met." * bool(standing.learned and unmet)
    return [*page.text(f"{done}{share}.", "muted"), *page.text(needs, "bold good" if standing.learned else "")]


def topic_block(page: Page, standing: TopicStanding) -> list[Line]:
    if page.linear:
        rows = [
            line
            for each in standing.chapters
            for line in page.text(
                f"{each.chapter.title}: {standing.label(each) or 'not started'}"
                + (f", {each.first_tries_right} of {each.first_tries} first tries right" if each.first_tries else ""),
                indent="  ",
            )
        ]
    else:
        rows = [chapter_row(standing, each, min(page.width, 48)) for each in standing.chapters]
    return [*page.heading(standing.topic.title), *rows, *topic_summary(page, standing)]


def score_line(page: Page, tries: Sequence[Outcome]) -> list[Line]:
    words = Span(f"{tries.count('right')} of {len(tries)} first tries right", "bold")
    hinted = Span(f", and {tries.count('hinted')} with a hint" * ("hinted" in tries), "muted")
    return page.labelled(Span(""), *([] if page.linear else [*try_marks(tries[-20:]), Span(" ")]), words, hinted)


def ending_page(page: Page, ending: "Ending") -> list[Line]:
    return stacked(
        [*page.text(ending.title, "title"), *(score_line(page, ending.tries) if ending.tries else [])],
        page.text(ending.news and f"★ {ending.news}", "bold good"),
        topic_block(page, ending.standing) if ending.standing else [],
        page.text(ending.note),
    )
