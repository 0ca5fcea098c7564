"""Commands that ask questions. Each opens the app, or goes line by line with --plain or where there is no terminal."""

from dataclasses import replace
from typing import Any

import click

from quizapp.cli.notes import go_through, practise_starred
from quizapp.cli.opening import line_by_line, opened_study, run_app
from quizapp.cli.output import plain_option
from quizapp.tui import destinations as to

level_option = click.option("--level", type=click.IntRange(1, 4), help="1 warm-up, 2 interview, 3 hard, 4 final round.")


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@click.command()
@click.argument("chapter")
@click.option("--check", "skip_lesson", is_flag=True, help="Go straight to the check.")
@plain_option
def learn(chapter: str, skip_lesson: bool, plain: bool) -> None:
    """Read a chapter's lesson, then take its check."""
    with opened_study(line_by_line(plain)) as study:
        found = study.chapter(chapter)
        if line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.learn(study, found, skip_lesson)
        else:
            run_app(study, to.Check(found) if skip_lesson else to.Chapter(found))


@click.command()
@click.argument("target", required=False, metavar="[TOPIC, CHAPTER, ID or FILE]")
@level_option
@click.option("--starred", is_flag=True, help="Go once through all that you have starred.")
@plain_option
def practice(target: str | None, level: int | None, starred: bool, plain: bool) -> None:
    """Answer questions until you stop."""
    from quizapp.study.notes import notes_named
    from quizapp.study.practice import practice as practice_of

    if starred and (target or level):
        raise click.UsageError("--starred goes with no target or level.")
    with opened_study(line_by_line(plain)) as study:
        if starred:
            practise_starred(study, plain)
            return
        if notes := notes_named(study, target or ""):
            go_through(study, "Notes", notes, plain)
            return
        session = practice_of(study, target, level)
        if line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.run(session)
        else:
            run_app(study, to.Questions(session))


@click.command()
@click.option("--more", is_flag=True, help="Go on past today's cap.")
@plain_option
def review(more: bool, plain: bool) -> None:
    """Review what is due today: your cards, and questions with new numbers."""
    with opened_study(line_by_line(plain)) as study:
        if line_by_line(plain):
            from quizapp.cli import plain_study

            plain_study.review(study, more)
        else:
            run_app(study, to.Review(more))


@click.command()
@click.argument("preset", required=False, type=click.Choice(["phone", "online", "onsite", "final"]))
@click.option("--topic", "topics", multiple=True, help="Ask from this topic, and not your track. Repeat it for more.")
@level_option
@click.option("--questions", "count", type=click.IntRange(1, 60))
@click.option("--minutes", type=click.IntRange(1, 240))
@click.option("--expressions", is_flag=True, help="Accept expressions, as well as numbers and fractions.")
@plain_option
def mock(preset: str | None, topics: tuple[str, ...], expressions: bool, plain: bool, **numbers: int | None) -> None:
    """Sit a timed mock interview: a phone screen (the default), an online test, an onsite or a final round."""
    from quizapp.core.learning.mock import PRESETS
    from quizapp.study.onsite import mock_session

    settings = replace(PRESETS[preset or "phone"], topics=topics, numbers_only=not expressions, **_given(**numbers))
    with opened_study(line_by_line(plain)) as study:
        session = mock_session(study, settings)
        if line_by_line(plain):
            from quizapp.cli import plain_timed

            plain_timed.mock(session)
        elif preset or settings != PRESETS["phone"]:
            run_app(study, to.Questions(session))
        else:
            run_app(study, to.Mock())


@click.command()
@click.argument("preset", required=False, type=click.Choice(["classic", "eighty", "choices", "sequences"]))
@click.option("--seconds", type=int)
@click.option("--questions", "count", type=int, help="Stop after this many.")
@click.option("--add", metavar="RANGES", help="The numbers to add, such as 2-100,2-100.")
@click.option("--multiply", metavar="RANGES", help="The numbers to multiply, such as 2-12,2-100.")
@click.option("--only", metavar="KIND", help="Drill one kind of sum, such as percentages, for a minute.")
@click.option("--lesson", is_flag=True, help="Read the lesson on mental arithmetic instead.")
@plain_option
def sprint(
    preset: str | None,
    add: str | None,
    multiply: str | None,
    only: str | None,
    lesson: bool,
    plain: bool,
    **numbers: int | None,
) -> None:
    """Race through mental arithmetic: two minutes (the default), 80 in 8 typed or with choices, or sequences."""
    from quizapp.bank.guides import guide
    from quizapp.core.sprint.settings import KINDS, PRESETS, parse_ranges

    ranges = {name: parse_ranges(text) for name, text in _given(add=add, multiply=multiply).items()}
    preset = preset or next((name for name, kinds in KINDS.items() if only in kinds), "eighty" if only else "classic")
    settings = replace(PRESETS[preset].drilling(only) if only else PRESETS[preset], **_given(**numbers, **ranges))
    if ranges and not settings.uses_ranges:
        raise click.UsageError("Sequences have no ranges to set.")
    with opened_study(tell_problems=False) as study:
        if lesson and line_by_line(plain):
            from quizapp.cli.plain import print_lesson

            print_lesson(study, guide("mental-arithmetic"))
        elif lesson:
            run_app(study, to.Guide("mental-arithmetic"))
        elif line_by_line(plain):
            from quizapp.cli import plain_timed

            plain_timed.sprint(study, settings)
        else:
            run_app(study, to.Sprint(settings))


COMMANDS = (learn, practice, review, mock, sprint)
