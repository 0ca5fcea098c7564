"""Commands for what to do, and when."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from quizapp.cli.opening import line_by_line, opened_study, run_app
from quizapp.cli.output import json_option, no_charts_option, plain_option, say, say_json, say_lines, width
from quizapp.core.errors import QuizError

if TYPE_CHECKING:
    from datetime import date

    from quizapp.core.coach.next_step import NextStep
    from quizapp.core.coach.outlook import Outlook
    from quizapp.core.learning.plan import Plan

_KINDS = {"lesson": "chapter", "check": "chapter", "more": "review"}


@click.command()
@plain_option
def place(plain: bool) -> None:
    """Find your level, in about 15 questions. Type give up for any that you do not know."""
    with opened_study(line_by_line(plain)) as study:
        if line_by_line(plain):
            from quizapp.cli import plain_study
            from quizapp.study.placement import PlacementSession

            plain_study.run(PlacementSession(study))
        else:
            run_app(study, "place")


@click.command()
@click.option("--start", is_flag=True, help="Go through it, one item after another.")
@plain_option
@json_option
def today(start: bool, plain: bool, as_json: bool) -> None:
    """Show today's agenda, and whether you are on schedule."""
    from quizapp.pages.page import Page
    from quizapp.pages.today import today_page
    from quizapp.study.coach import Coach

    with opened_study(tell_problems=False) as study:
        coach = Coach(study)
        if as_json:
            agenda, behind = coach.agenda, any(outlook.left_out for outlook in coach.outlooks)
            items = list(map(_step_json, agenda.items))
            on_schedule = not behind if coach.outlooks else None
            say_json({"items": items, "minutes": agenda.minutes, "spent": agenda.spent, "on_schedule": on_schedule})
        elif start and not line_by_line(plain):
            run_app(study, coach.agenda.first)
        else:
            from quizapp.cli import plain_study

            say_lines(today_page(Page(width(), linear=plain), coach))
            if start:
                plain_study.walk_through_today(study)
            elif coach.agenda.first:
                say("\nTo go through it: quizapp today --start")


def _step_json(step: "NextStep") -> dict[str, Any]:
    kind = _KINDS.get(step.action, step.action)
    name = step.chapter.id if step.chapter else step.name or kind
    questions = [entry.id for entry in step.questions]
    return {
        "kind": kind,
        "id": name,
        "title": step.text,
        "minutes": step.minutes,
        "action": step.action,
        "questions": questions,
    }


@click.command()
@click.argument("topic", required=False)
@no_charts_option
def sheet(topic: str | None, plain: bool) -> None:
    """Print the formulas and recaps of a topic or a chapter, or else of your whole track."""
    from quizapp.pages.lessons import lesson_sections
    from quizapp.pages.page import Page, stacked
    from quizapp.study import lessons
    from quizapp.study.coach import Coach
    from quizapp.study.work import finish

    with opened_study(tell_problems=False) as study:
        catalog = study.catalog
        named = {name: [each] for name, each in catalog.chapters.items()}
        named |= {name: each.chapters for name, each in catalog.topics.items()}
        if topic and topic not in named:
            raise catalog.unknown("topic", topic, named)
        parts = finish(lessons.sheet(study, named[topic] if topic else Coach(study).syllabus))
        say_lines(stacked(*(lines for _, lines in lesson_sections(Page(width(), linear=plain), parts, {}, None))))


@click.command()
@click.argument("chapter")
@click.option("--undo", is_flag=True, help="Put it back on the agenda.")
def know(chapter: str, undo: bool) -> None:
    """Say that you know a chapter, so that the agenda skips it."""
    from quizapp.study.coach import mark_known

    with opened_study(tell_problems=False) as study:
        found = study.chapter(chapter)
        mark_known(study, found, not undo)
    skipped = f"The agenda will skip {found.title}. Only its check counts toward Learned. Undo this with --undo."
    say(f"{found.title} is back on the agenda." if undo else skipped)


@click.command()
@click.option("--date", "when", help="The interview's date: 2027-03-01, Jan 14, or 3 weeks.")
@click.option("--minutes", type=click.IntRange(5, 720), help="Minutes a day.  [default: 30]")
@click.option("--track", help="trader, researcher, everything, or one of your own.  [default: everything]")
@click.option("--name", help="The firm or the round. It picks which interview to change; by default, the next.")
@click.option("--add", is_flag=True, help="Plan this interview as well as the others.")
@click.option("--clear", is_flag=True, help="Train without a plan, or with --name, drop that interview.")
@plain_option
@json_option
def plan(clear: bool, plain: bool, as_json: bool, **settings: Any) -> None:
    """Set one interview date or several, and see which chapters fit before each."""
    from quizapp.pages.page import Page, stacked
    from quizapp.pages.today import plan_page
    from quizapp.study.coach import Coach, save_plan

    given = {name: value for name, value in settings.items() if value not in (None, False)}
    if clear and given.keys() - {"name"}:
        raise QuizError("--clear removes the plan, so it goes with no other setting.")
    with opened_study(tell_problems=False) as study:
        current = Coach(study).plan
        if clear:
            save_plan(study, _without(current, given["name"]) if given else None)
        elif given:
            save_plan(study, _changed(current, study.today, **given))
        elif not (as_json or line_by_line(plain)):
            run_app(study, "plan")
            return
        coach = Coach(study)
        if as_json:
            plans = [{**_outlook_json(each), "name": each.interview.name} for each in coach.outlooks]
            first = _outlook_json(coach.outlooks[0] if coach.outlooks else None)
            say_json({**first, "interviews": plans})
        elif coach.outlooks:
            say_lines(stacked(*(plan_page(Page(width(), linear=plain), each) for each in coach.outlooks)))
        elif study.progress.plan:
            say(
                f"No interview is planned. You have {coach.plan.minutes} minutes a day on the {coach.plan.track} track."
            )
        else:
            say("There is no plan. Make one with: quizapp plan --date '3 weeks' --minutes 30 --track trader")


def _outlook_json(outlook: "Outlook | None") -> dict[str, Any]:
    plan = outlook and {
        "interview": str(outlook.interview.day),
        "minutes": outlook.minutes,
        "track": outlook.interview.track,
    }
    return {"plan": plan} | {
        part: [each.id for each in getattr(outlook, part, ())] for part in ("done", "fits", "left_out")
    }


def _without(plan: "Plan", name: str) -> "Plan":
    named = next((each for each in plan.interviews if each.name.casefold() == name.casefold()), None)
    if named is None:
        raise QuizError(f"No interview is called `{name}`.")
    return plan.without(named)


def _changed(
    plan: "Plan",
    today: "date",
    when: str | None = None,
    minutes: int = 0,
    track: str = "",
    name: str = "",
    add: bool = False,
) -> "Plan":
    from quizapp.core.learning.plan import Interview, read_interview_date

    try:
        day = None if when is None else read_interview_date(when, today)
    except QuizError as error:
        raise QuizError(f"--date: {error}.") from None
    plan = replace(plan, minutes=minutes or plan.minutes)
    meant = (each for each in plan.interviews if not add and (not name or each.name.casefold() == name.casefold()))
    if old := next(meant, None):
        return plan.with_interview(Interview(day or old.day, track or old.track, old.name), replacing=old)
    if day:
        return plan.with_interview(Interview(day, track or plan.track, name))
    if name or add:
        raise QuizError("An interview needs its date, such as --date '3 weeks'.")
    return replace(plan, track=track or plan.track)


COMMANDS = (today, place, plan, know, sheet)
