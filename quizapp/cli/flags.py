"""Commands for flags."""

from typing import TYPE_CHECKING, Any, get_args

import click

from quizapp import __version__
from quizapp.cli.opening import opened_study
from quizapp.cli.output import json_option, say, say_json
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Mark

if TYPE_CHECKING:
    from quizapp.core.learning.flags import Flag
    from quizapp.study.study import Study


@click.command()
@click.argument("question")
@click.argument("mark", type=click.Choice(get_args(Mark)))
@click.argument("remark", nargs=-1)
@click.option("--undo", is_flag=True, help="Take it back.")
def flag(question: str, mark: Mark, remark: tuple[str, ...], undo: bool) -> None:
    """Say that a key is wrong or a question ambiguous, stop showing it, star it, or keep a private remark.

    QUESTION is a code or an id. For example: quizapp flag reroll-once@4821 wrong It ignores the fee
    """
    from quizapp.bank.lookup import split_code
    from quizapp.study.flags import set_flag, subject_named, undo_flag
    from quizapp.study.work import finish

    with opened_study(tell_problems=False) as study:
        if not undo:
            say(set_flag(study, finish(subject_named(study, question)), mark, " ".join(remark)))
            return
        name, number = split_code(question)
        alike = [each for each in study.progress.flags.on(name) if each.mark == mark]
        meant = [each for each in alike if each.code == f"{name}@{number}"] or alike * (
            number is None or len(alike) == 1
        )
        if not meant:
            raise QuizError(f"`{question:.100}` has no such flag. `quizapp flags` lists them.")
        for each in meant:
            undo_flag(study, each)
        say("Undone.")


@click.command()
@json_option
def flags(as_json: bool) -> None:
    """Print what you have flagged, ready to paste into a report, and then your stars and private remarks."""
    from quizapp.pages.flags import report
    from quizapp.study.flags import listed_flags, title_of
    from quizapp.text.lines import inert

    with opened_study(tell_problems=False) as study:
        standing = listed_flags(study)
        starred, remarks = ([each for each in standing if each.mark == mark] for mark in ("star", "remark"))
        public = [each for each in standing if each.mark not in ("star", "remark")]
        if as_json:
            groups = {"flags": public, "starred": starred, "remarks": remarks}
            say_json({name: [_flag_json(study, each) for each in group] for name, group in groups.items()})
            return
        blocks = [f"Flagged in quizapp {__version__}"] * bool(public)
        blocks += ["\n".join(report(each, title_of(study, each.subject))) for each in public]
        for heading, group in (("Starred (quizapp practice --starred)", starred), ("Private remarks", remarks)):
            rows = (f"  {it.subject}  {it.remark or title_of(study, it.subject)}" for it in group)
            blocks += [inert("\n".join([heading, *rows]))] * bool(group)
        click.echo("\n\n".join(blocks) or "Nothing is flagged. On any working, press ! or run `quizapp flag`.")


def _flag_json(study: "Study", flag: "Flag") -> dict[str, Any]:
    from quizapp.core.values import values_from_key, written
    from quizapp.study.flags import title_of

    return {
        "id": flag.subject,
        "title": title_of(study, flag.subject),
        "kind": flag.mark,
        "remark": flag.remark,
        "code": flag.code or flag.subject,
        "values": {name: written(value) for name, value in values_from_key(flag.values).items()},
        "typed": flag.typed,
        "key": flag.key,
        "day": flag.day,
    }


COMMANDS = (flag, flags)
