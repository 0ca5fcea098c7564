"""What the home screen says around its lists."""

from collections.abc import Sequence

from quizapp.core.course import LEVELS, Chapter, Entry, Topic
from quizapp.core.learning import trends
from quizapp.core.learning.learned import TopicStanding
from quizapp.core.learning.progress import Progress
from quizapp.pages.page import Page, side_by_side, spread, stacked
from quizapp.pages.standing import try_marks
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span

_STEPS = (
    ("Read", "a lesson, and push on its lab."),
    ("Take the check:", "four questions, with new numbers on every try and the working after a miss."),
    ("Earn Learned", "with 75% of a topic's first tries."),
    ("Come back", "each day for an agenda that fits your time and level."),
)


def headline(study: Study, standings: Sequence[TopicStanding]) -> Line:
    chapters = [each for standing in standings for each in standing.assessed]
    status = f"{sum(each.done for each in chapters)}/{len(chapters)} chapters"
    status += f" · {sum(standing.learned for standing in standings)}/{len(standings)} Learned"
    streak = trends.streak(study.progress, study.today)
    return [Span(status, "muted"), Span(f" · {streak}-day streak" * bool(streak), "warn")]


def lab_row(lab: Entry, _: int) -> Line:
    return [Span("◇ ", "second"), Span(lab.title)]


def template_row(template: Entry, progress: Progress, width: int) -> Line:
    level = [Span("◆" * template.level, "second"), Span("◇" * (len(LEVELS) - template.level) + " ", "faint")]
    return spread([*level, Span(template.title)], try_marks(progress.recent.get(template.id, ())[-1:]), width)


def inside(page: Page, topic: Topic | None, chapter: Chapter | None, progress: Progress) -> list[Line]:
    """What a topic is about, and a chapter's questions with their levels and latest tries."""
    rows = page.heading(chapter.title) if chapter else []
    rows += (template_row(template, progress, page.width) for template in (chapter.templates if chapter else ()))
    return stacked(page.text(topic.about.words if topic and topic.about else "", "muted"), rows)


def at_a_glance(page: Page, study: Study) -> list[Line]:
    from quizapp.pages.progress import calendar, mode_scores, reviews_due

    step = page.width // 3 + 1
    column = Page(step - 4)
    steps = column.heading("How it works")
    for number, (lead, rest) in enumerate(_STEPS, 1):
        steps += column.labelled(Span(f"{number}. ", "accent"), Span(f"{lead} ", "bold"), Span(rest, "muted"))
    right = stacked(reviews_due(column, study), mode_scores(column, study.progress))
    return side_by_side(steps, side_by_side(calendar(column, study.progress, study.today), right, step), step)
