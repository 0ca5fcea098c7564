"""Commands that ask questions. Each opens the app, or goes line by line with --plain or where there is no terminal."""

from dataclasses import replace
from typing import Any

import click

from quizapp.cli.opening import has_terminal, opened_study, run_app
from quizapp.cli.output import json_option, plain_option, say, say_json, say_lines, width
from quizapp.tui import destinations as to

level_option = click.option("--level", type=click.IntRange(1, 4), help="1 warm-up, 2 interview, 3 hard, 4 final round.")


def _line_by_line(plain: bool) -> bool:
    return plain or not has_terminal()


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@click.command()
@click.argument("chapter")
@click.option("--check", "skip_lesson", is_flag=True, help="Go straight to the check.")
@plain_option
def learn(chapter: str, skip_lesson: bool, plain: bool) -> None:
    """Read a chapter's lesson, then take its check."""
    with opened_study(_line_by_line(plain)) as study:
        found = study.chapter(chapter)
        if _line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.learn(study, found, skip_lesson)
        else:
            run_app(study, to.Check(found) if skip_lesson else to.Chapter(found))


@click.command()
@click.argument("target", required=False, metavar="[TOPIC, CHAPTER, ID or FILE]")
@level_option
@plain_option
def practice(target: str | None, level: int | None, plain: bool) -> None:
    """Answer questions until you stop."""
    from quizapp.study.practice import practice as practice_of

    with opened_study(_line_by_line(plain)) as study:
        session = practice_of(study, target, level)
        if _line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.run(session)
        else:
            run_app(study, to.Questions(session))


@click.command()
@click.option("--more", is_flag=True, help="Go on past today's cap.")
@plain_option
def review(more: bool, plain: bool) -> None:
    """Review what is due today, with new numbers."""
    from quizapp.study.review import ReviewSession

    with opened_study(_line_by_line(plain)) as study:
        if _line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.run(ReviewSession(study, more))
        else:
            run_app(study, to.Review(more))


@click.command()
@click.argument("preset", required=False, type=click.Choice(["phone", "online"]))
@click.option("--topic", "topics", multiple=True, help="Ask only from this topic. Repeat it for more.")
@level_option
@click.option("--questions", "count", type=click.IntRange(1, 60))
@click.option("--minutes", type=click.IntRange(1, 240))
@click.option("--expressions", is_flag=True, help="Accept expressions, as well as numbers and fractions.")
@plain_option
def mock(preset: str | None, topics: tuple[str, ...], expressions: bool, plain: bool, **numbers: int | None) -> None:
    """Sit a timed mock interview: a phone screen (the default) or an online test."""
    from quizapp.core.learning.mock import PRESETS
    from quizapp.study.mock import MockSession

    settings = replace(PRESETS[preset or "phone"], topics=topics, numbers_only=not expressions, **_given(**numbers))
    with opened_study(_line_by_line(plain)) as study:
        session = MockSession(study, settings)
        if _line_by_line(plain):
            from quizapp.cli import plain_timed

            plain_timed.mock(session)
        elif preset or settings != PRESETS["phone"]:
            run_app(study, to.Questions(session))
        else:
            run_app(study, "mock")


@click.command()
@click.argument("preset", required=False, type=click.Choice(["classic", "eighty", "sequences"]))
@click.option("--seconds", type=int)
@click.option("--questions", "count", type=int, help="Stop after this many.")
@click.option("--add", metavar="RANGES", help="The numbers to add, such as 2-100,2-100.")
@click.option("--multiply", metavar="RANGES", help="The numbers to multiply, such as 2-12,2-100.")
@plain_option
def sprint(preset: str | None, add: str | None, multiply: str | None, plain: bool, **numbers: int | None) -> None:
    """Race through mental arithmetic: two minutes (the default), 80 in 8, or sequences."""
    from quizapp.core.sprint.settings import PRESETS, parse_ranges

    ranges = {name: parse_ranges(text) for name, text in _given(add=add, multiply=multiply).items()}
    settings = replace(PRESETS[preset or "classic"], **_given(**numbers, **ranges))
    if ranges and not settings.uses_ranges:
        raise click.UsageError("Sequences have no ranges to set.")
    with opened_study(tell_problems=False) as study:
        if _line_by_line(plain):
            from quizapp.cli import plain_timed

            plain_timed.sprint(study, settings)
        else:
            run_app(study, to.Sprint(settings))


@click.command()
@click.option("--date", "when", help="The interview's date: 2027-03-01, Jan 14, or 3 weeks.")
@click.option("--minutes", type=click.IntRange(5, 720), help="Minutes a day.  [default: 30]")
@click.option("--track", help="trader, researcher, everything, or one of your own.  [default: everything]")
@click.option("--clear", is_flag=True, help="Train without a plan.")
@plain_option
@json_option
def plan(when: str | None, minutes: int | None, track: str | None, clear: bool, plain: bool, as_json: bool) -> None:
    """Set an interview date, and see which chapters fit before it."""
    from quizapp.core.errors import QuizError
    from quizapp.core.learning.plan import DEFAULT_MINUTES, DEFAULT_TRACK, Plan, plan_in_force, read_interview_date
    from quizapp.pages.page import Page
    from quizapp.pages.training import plan_page

    with opened_study(tell_problems=False) as study:
        try:
            interview = None if when is None else read_interview_date(when, study.today)
        except QuizError as error:
            raise QuizError(f"--date: {error}.") from None
        changes = _given(interview=interview, minutes=minutes, track=track)
        current = plan_in_force(study.progress, study.today)
        if clear and changes:
            raise QuizError("--clear removes the plan, so it goes with no other setting.")
        if clear:
            study.set_plan(None)
        elif changes:
            if not (current or when):
                raise QuizError("A plan needs the interview's date, such as --date '3 weeks'.")
            study.set_plan(replace(current or Plan(study.today, DEFAULT_MINUTES, DEFAULT_TRACK), **changes))
        elif not (as_json or _line_by_line(plain)):
            run_app(study, "plan")
            return
        outlook = study.outlook()
        if as_json:
            parts = {name: [each.id for each in getattr(outlook, name, ())] for name in ("done", "fits", "left_out")}
            say_json({"plan": outlook and outlook.plan.to_plain(), **parts})
        elif outlook:
            say_lines(plan_page(Page(width(), linear=plain), outlook))
        else:
            say("There is no plan. Make one with: quizapp plan --date '3 weeks' --minutes 30 --track trader")


COMMANDS = (learn, practice, review, mock, sprint, plan)
