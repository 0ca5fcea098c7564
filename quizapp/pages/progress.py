"""The progress view: readiness, a map of the course, the weeks, the calendar, reviews and traps."""

from datetime import date, timedelta

from quizapp.core.course import Chapter, Topic
from quizapp.core.learning import trends
from quizapp.core.learning.policy import POLICIES
from quizapp.core.learning.progress import Progress, Score
from quizapp.core.numbers import plural
from quizapp.pages import readiness
from quizapp.pages.calibration import estimation_record
from quizapp.pages.page import Page, clock_text, fitted, side_by_side, stacked
from quizapp.pages.sprints import sprint_records
from quizapp.pages.trading.record import trading_record
from quizapp.pages.training import calibration_lines
from quizapp.study.coach import Coach
from quizapp.study.deck import Deck
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span, inert

WEEKS = 8
DAYS_AHEAD = 7
NAME_WIDTH = 28
_BANDS = ((0.75, "██", "good", "75%+"), (0.5, "▒▒", "warn", "50%+"), (0.0, "░░", "bad", "less"))
_MOST_CELLS = 7
_TWO_COLUMNS_FROM = 72


def progress_page(page: Page, study: Study, coach: Coach) -> list[Line]:
    if not study.progress.days:
        step = coach.agenda.first
        advice = f"Start here: {step.text}." if step else "Add a question with `quizapp new`."
        return stacked(
            page.text("Nothing here yet.", "bold"), page.text(f"{advice} Your first answers fill this page.")
        )
    top, rows = overview(page, study, coach, None)
    return stacked([*top, *rows], record(page, study))


def overview(page: Page, study: Study, coach: Coach, cursor: Chapter | None) -> tuple[list[Line], list[Line]]:
    """What stands above the map, and the map, which has one row for each topic."""
    topics = study.catalog.topics.values()
    top = [*readiness.headline(page, coach), *page.heading("First tries by chapter, and readiness by topic")]
    if page.linear:
        return top, [line for topic in topics for line in _topic_in_words(page, topic, study, coach)]
    key = [span for _, glyph, style, label in _BANDS for span in (Span(glyph, style), Span(f" {label} ", "muted"))]
    key += (Span(f"◦◦ under {trends.FEWEST_TO_JUDGE} tries", "muted"),)
    top += [fitted(_under_cursor(cursor, study), page.width)] if cursor else []
    cells = min(_MOST_CELLS, max((len(topic.chapters) for topic in topics), default=0))
    return top, [
        *(fitted(_topic_row(topic, cells, study, coach, cursor, page), page.width) for topic in topics),
        fitted(key, page.width),
    ]


def _percent(score: Score) -> str:
    return f"{100 * score.right // score.tries}%" if score.tries else "–"


def _under_cursor(chapter: Chapter, study: Study) -> Line:
    score = trends.chapter_score(chapter, study.progress)
    tried = f"{score.right} of {plural(score.tries, 'first try', 'first tries')} right" if score.tries else "not tried"
    return [Span("▸ ", "key"), Span(chapter.title, "bold"), Span(f": {tried}", "muted")]


def _topic_row(topic: Topic, cells: int, study: Study, coach: Coach, cursor: Chapter | None, page: Page) -> Line:
    row = fitted([Span(topic.title, "bold" if cursor in topic.chapters else "")], NAME_WIDTH)
    # A long row shows the stretch that the cursor is in.
    first = topic.chapters.index(cursor) // cells * cells if cursor in topic.chapters and cursor else 0
    for chapter in topic.chapters[first : first + cells]:
        score = trends.chapter_score(chapter, study.progress)
        band = next(Span(glyph, style) for least, glyph, style, _ in _BANDS if score.accuracy >= least)
        cell = (
            band
            if score.tries >= trends.FEWEST_TO_JUDGE
            else Span("◦◦", "muted")
            if score.tries
            else Span("··", "faint")
        )
        row += Span("▸" if chapter is cursor else " ", "key"), cell
    estimate, used = coach.ability.in_topic(topic), NAME_WIDTH + 3 * cells + 2
    bar = readiness.range_bar(estimate, min(30, page.width - used - 17)) if page.width - used > 22 else []
    return [*fitted(row, used), *bar, Span(f" {readiness.in_words(estimate)}")]


def _topic_in_words(page: Page, topic: Topic, study: Study, coach: Coach) -> list[Line]:
    scores = ((chapter, trends.chapter_score(chapter, study.progress)) for chapter in topic.chapters)
    tried = ", ".join(f"{chapter.title} {score.right} of {score.tries}" for chapter, score in scores if score.tries)
    return page.labelled(
        Span(f"{topic.title}: "), Span(f"{readiness.in_words(coach.ability.in_topic(topic))}; {tried or 'not tried'}")
    )


def record(page: Page, study: Study) -> list[Line]:
    progress, today = study.progress, study.today
    weakest = trends.weakest_chapter(study.catalog.course_order(), progress)
    facts = [
        Span(plural(progress.attempts, "answer"), "bold"),
        Span(f" · streak of {plural(trends.streak(progress, today), 'day')}"),
        Span(f" · weakest chapter: {weakest.title}" if weakest else ""),
    ]
    if page.linear or page.width < _TWO_COLUMNS_FROM:
        days = stacked(calendar(page, progress, today), reviews_due(page, study))
    else:
        half = Page(page.width // 2 - 2)
        days = side_by_side(calendar(half, progress, today), reviews_due(half, study), half.width + 4)
    return stacked(
        page.labelled(Span(""), *facts),
        readiness.trust(page, study),
        days,
        _weeks(page, progress, today),
        _traps(page, study),
        mode_scores(page, progress),
        trading_record(page, progress.games),
        estimation_record(page, progress.estimates),
        sprint_records(page, progress),
    )


def calendar(page: Page, progress: Progress, today: date) -> list[Line]:
    if page.linear:
        trained = sum(today.toordinal() - back in progress.days for back in range(28))
        return page.text(f"You trained on {trained} of the last 28 days.")
    weeks = min(26, (page.width - 4) // 2)
    first = today.toordinal() - today.weekday() - 7 * (weeks - 1)
    lines = page.heading(f"The last {weeks} weeks")
    for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        days = range(first + weekday, today.toordinal() + 1, 7)
        lines.append(
            [
                Span(name, "muted"),
                *(Span(" ■", "good") if day in progress.days else Span(" ·", "faint") for day in days),
            ]
        )
    return lines


def reviews_due(page: Page, study: Study) -> list[Line]:
    counts, waiting = Deck(study).coming_due(DAYS_AHEAD)
    capped = page.text(f"{waiting} more can wait for another day." * (waiting > 0), "muted")
    names = ["Now", *(f"{study.today + timedelta(days=ahead):%a}" for ahead in range(1, DAYS_AHEAD))]
    if page.linear:
        return (
            page.text("Reviews due: " + ", ".join(f"{name} {count}" for name, count in zip(names, counts, strict=True)))
            + capped
        )
    numbers = [Span(f"{count if count < 1000 else '1k+':>3} ", "bold" if count else "muted") for count in counts]
    return [*page.heading("Reviews coming due"), [Span(f"{name} ", "muted") for name in names], numbers, *capped]


def _weeks(page: Page, progress: Progress, today: date) -> list[Line]:
    lines = []
    room = max(0, min(30, page.width - 50))
    for monday, score in trends.weekly_scores(progress, today, WEEKS):
        pace = f"{clock_text(score.seconds / score.tries)} a question" if score.tries else ""
        filled = round(score.accuracy * room)
        bar = [] if page.linear else [Span("━" * filled, "accent"), Span("─" * (room - filled), "faint")]
        count = Span(f" of {score.tries:<5} {pace}" if score.tries else "", "muted")
        lines.append(
            [Span(f"{monday.day:>2} {monday:%b}  ", "muted"), *bar, Span(f" {_percent(score):>4}", "bold"), count]
        )
    return [*page.heading("First tries right, and time, by week"), *lines] if lines else []


def _traps(page: Page, study: Study) -> list[Line]:
    lines = []
    for trap in trends.commonest_traps(study.progress, 5):
        entry = study.catalog.templates.get(trap.template)
        title = Span(f"{entry.title if entry else trap.template}: ", "bold")
        lines += page.labelled(Span(f"{trap.times}× ", "bold warn"), title, Span(inert(trap.message)))
    return [*page.heading("Traps you fall for most"), *lines] if lines else []


def mode_scores(page: Page, progress: Progress) -> list[Line]:
    lines = [
        [
            Span(f"{name:<10}"),
            Span(f"{_percent(score):>4}", "bold"),
            Span(f" of {plural(score.tries, 'first try', 'first tries')}", "muted"),
        ]
        for mode, name in ((policy.mode, policy.name) for policy in POLICIES.values())
        if (score := progress.modes.get(mode, Score())).tries
    ]
    if progress.mocks:
        scores = ", ".join(f"{mock['right']}/{mock['questions']}" for mock in progress.mocks[-8:])
        lines += page.text(f"Latest mock scores: {scores}", "muted")
    lines += calibration_lines(page, "Onsites", progress.confidences)
    return [*page.heading("By mode"), *lines] if lines else []
