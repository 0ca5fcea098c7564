"""The day's agenda, and how the plan is going."""

from quizapp.core.coach.agenda import Agenda
from quizapp.core.coach.next_step import NextStep
from quizapp.core.coach.outlook import Outlook
from quizapp.core.learning.plan import REVIEW_SHARE
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, spread, stacked
from quizapp.study.coach import Coach
from quizapp.text.lines import Line, Span, inert

_WAYS = {"lesson": "lesson and check", "check": "check", "practice": "unseen questions"}


def step_row(step: NextStep, width: int, is_extra: bool = False) -> Line:
    text = [
        Span("More, if you like: " * is_extra, "muted"),
        Span(step.text),
        Span(f"  {step.why}" * bool(step.why), "muted"),
    ]
    return spread(text, [Span(f"{step.minutes} min", "muted")], width)


def time_left(agenda: Agenda) -> str:
    if not agenda.items:
        return f"done, in {plural(agenda.spent, 'minute')}" if agenda.spent else "nothing to do"
    return f"{agenda.spent} of {agenda.minutes} minutes done" if agenda.spent else plural(agenda.minutes, "minute")


def schedule(outlook: Outlook) -> Span:
    """By the last day there is no catching up to do, and the sheet is what helps."""
    name = inert(outlook.interview.name)
    if outlook.days <= 1:
        when = "tomorrow" if outlook.days else "today"
        return Span(f"{name or 'The interview'} is {when}. Read the formulas: `quizapp sheet`", "accent")
    countdown = f"{outlook.days} days to {name or 'the interview'}"
    if not outlook.left_out:
        return Span(f"On schedule: {countdown}", "good")
    fits = f"{len(outlook.fits)} of {plural(len(outlook.waiting), 'chapter')} left will fit"
    return Span(f"Behind: {countdown}, and {fits}", "warn")


def today_page(page: Page, coach: Coach) -> list[Line]:
    agenda = coach.agenda
    steps = [*agenda.items] or [*filter(None, [agenda.extra])]
    rows = [
        line
        for number, step in enumerate(steps, 1)
        for line in page.labelled(
            Span(f"{number}. " if agenda.items else "More, if you like: ", "accent"),
            Span(f"{step.text} ({step.minutes} min{'; ' * bool(step.why)}{step.why})"),
        )
    ]
    status = [line for outlook in coach.outlooks for line in page.text(*schedule(outlook))]
    no_plan = page.text("No interview is planned. Set one with `quizapp plan --date`.", "muted")
    return stacked([*page.text(f"Today: {time_left(agenda)}", "title"), *rows], status or no_plan)


def plan_page(page: Page, outlook: Outlook) -> list[Line]:
    interview, waiting = outlook.interview, len(outlook.waiting)
    when = f"{plural(outlook.days, 'day')} until {interview.day}" if outlook.days else "The interview is today"
    if not waiting:
        verdict = f"Every chapter of the {interview.track} track is covered. Keep up the reviews, and sit some mocks."
    else:
        verdict = (
            f"{len(outlook.fits)} of the {plural(waiting, 'chapter')} left on the {interview.track} track will fit."
        )
    if outlook.left_out and outlook.days:
        verdict += f" All of them would take {outlook.minutes_for_all} minutes a day."
    basis = f"Times follow your own pace and level, with {REVIEW_SHARE:.0%} of each day kept for reviews and drills."
    rows = [
        line
        for day, step in zip(outlook.finished_by, outlook.waiting, strict=False)
        for line in page.labelled(
            Span(f"by {day:%a} {day.day:>2} {day:%b}  ", "muted"),
            Span(step.chapter.title if step.chapter else ""),
            Span(f"  {_WAYS[step.action]}", "muted"),
        )
    ]
    left_out = page.text(", ".join(chapter.title for chapter in outlook.left_out), "muted")
    name = f"{interview.name}: " * bool(interview.name)
    return stacked(
        [
            *page.text(f"{name}{when}, at {outlook.minutes} minutes a day", "bold"),
            *page.text(verdict),
            *page.text(basis, "muted"),
        ],
        [*page.heading("What fits"), *rows] if rows else [],
        [*page.heading("Left out"), *left_out] if left_out else [],
    )
