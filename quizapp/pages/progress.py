"""The progress view: a map of the course, the weeks, the calendar, reviews and traps."""

from datetime import date, timedelta

from quizapp.core.learning import review, trends
from quizapp.core.learning.policy import POLICIES
from quizapp.core.learning.progress import Progress, Score
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, clock_text, fitted, side_by_side, stacked
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span, inert

WEEKS = 8
DAYS_AHEAD = 7
_BANDS = ((0.75, "██", "good"), (0.5, "▒▒", "warn"), (0.0, "░░", "bad"))
_TWO_COLUMNS_FROM = 72


def progress_page(page: Page, study: Study) -> list[Line]:
    progress, today = study.progress, study.today
    if not progress.days:
        step = study.next_step()
        advice = f"Start here: {step.text}." if step else "Add a question with `quizapp new`."
        return stacked(
            page.text("Nothing here yet.", "bold"), page.text(f"{advice} Your first answers fill this page.")
        )
    weakest = trends.weakest_chapter(study.catalog.course_order(), progress)
    facts = [
        Span(plural(progress.attempts, "answer"), "bold"),
        Span(f" · streak of {plural(trends.streak(progress, today), 'day')}"),
    ]
    summary = page.labelled(Span(""), *facts, Span(f" · weakest chapter: {weakest.title}" if weakest else ""))
    if page.linear or page.width < _TWO_COLUMNS_FROM:
        top = stacked(_map(page, study), calendar(page, progress, today), reviews_due(page, study))
    else:
        left = page.width // 2 + 6
        right = Page(page.width - left)
        top = side_by_side(
            _map(Page(left - 3), study), stacked(calendar(right, progress, today), reviews_due(right, study)), left
        )
    return stacked(summary, top, _weeks(page, progress, today), _traps(page, study), mode_scores(page, progress))


def _percent(score: Score) -> str:
    return f"{100 * score.right // score.tries}%" if score.tries else "–"


def _map(page: Page, study: Study) -> list[Line]:
    lines = page.heading("First tries by chapter")
    topics = study.catalog.topics.values()
    cells_width = min(page.width // 2, 3 * max((len(topic.chapters) for topic in topics), default=0))
    for topic in topics:
        scores = [trends.chapter_score(chapter, study.progress) for chapter in topic.chapters]
        if page.linear:
            tried = (
                f"{each.title} {_percent(score)}"
                for each, score in zip(topic.chapters, scores, strict=True)
                if score.tries
            )
            lines += page.labelled(Span(f"{topic.title}: "), Span(", ".join(tried) or "not tried"))
            continue
        row = fitted([Span(topic.title)], min(28, page.width - cells_width))
        for at, score in enumerate(scores):
            if at and not at % (cells_width // 3):
                lines.append(row)
                row = fitted([], min(28, page.width - cells_width))
            glyph, style = next((glyph, style) for least, glyph, style in _BANDS if score.accuracy >= least)
            row.append(Span(f" {glyph}", style) if score.tries else Span(" ··", "faint"))
        lines.append(row)
    labels = ("75%+", "50%+", "under 50%")
    key = [
        span
        for (_, glyph, style), label in zip(_BANDS, labels, strict=True)
        for span in (Span(glyph, style), Span(f" {label}  ", "muted"))
    ]
    return lines if page.linear else [*lines, [], *page.labelled(Span(""), *key)]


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
    counts = review.coming_due(study.progress, study.catalog.chapter_of, study.today, DAYS_AHEAD)
    names = ["Now", *(f"{study.today + timedelta(days=ahead):%a}" for ahead in range(1, DAYS_AHEAD))]
    if page.linear:
        return page.text(
            "Reviews due: " + ", ".join(f"{name} {count}" for name, count in zip(names, counts, strict=True))
        )
    numbers = [Span(f"{count if count < 1000 else '1k+':>3} ", "bold" if count else "muted") for count in counts]
    return [*page.heading("Reviews coming due"), [Span(f"{name} ", "muted") for name in names], numbers]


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
    return [*page.heading("By mode"), *lines] if lines else []
