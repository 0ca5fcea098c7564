"""Commands for writing questions."""

import sys
from collections import Counter
from pathlib import Path

import click

from quizapp.cli.opening import has_terminal, opened_study, run_app
from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural
from quizapp.text.lines import inert

_PROGRESS_BAR_FROM = 8


@click.command()
@click.argument("path")
def new(path: str) -> None:
    """Write a working template to edit.

    A bare name, such as first-ace, goes into your own bank. A PATH with a folder or .md goes where it says.
    A name that ends in .market, such as my-dice.market, makes a market to trade.
    """
    import shlex

    from quizapp.bank.index import kind_of
    from quizapp.bank.scaffold import write_starter

    written = inert(str(write_starter(path)))
    click.echo(f"Wrote {written}")
    playing = "trade" if kind_of(written) == "market" else "practice"
    for step, command in (("Watch it as you edit", "preview"), ("Prove it", "check"), ("Try it", playing)):
        click.echo(f"  {step + ':':<22}quizapp {command} {shlex.quote(written)}")


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
def check(paths: tuple[Path, ...]) -> None:
    """Verify files or folders, by default the whole bank. Errors exit 1, and warnings 0."""
    from quizapp.bank.catalog import load_catalog
    from quizapp.bank.verify.runner import duplicate_ids, files_under, verify_files
    from quizapp.bank.verify.template import MOST_VARIANTS

    catalog = load_catalog()
    if paths:
        files, problems = files_under(paths)
        problems += duplicate_ids(files, catalog)
    else:
        files, problems = list(map(Path, dict.fromkeys(catalog.files))), catalog.problems
    hidden = len(files) < _PROGRESS_BAR_FROM or not sys.stderr.isatty()
    with click.progressbar(verify_files(files), len(files), "Checking", hidden, show_pos=True, file=sys.stderr) as bar:
        reports = list(bar)
    problems = list(dict.fromkeys((*problems, *(problem for report in reports for problem in report.problems))))
    for report in reports:
        for line in report.unchecked:
            fix = "a [[verify]] block" if report.kind == "lab" else "a `check` that reaches the answer another way"
            click.echo(inert(f"{report.path}:{line}: note: unchecked; add {fix}"))
        if report.sampled:
            note = f"past {MOST_VARIANTS:,} variants, the corners and a seeded sample are checked"
            click.echo(inert(f"{report.path}:1: note: {note}"))
    for problem in problems:
        click.echo(str(problem))
    kinds = Counter(report.kind for report in reports)
    warnings = sum(problem.warning for problem in problems)
    counts = (
        plural(kinds["template"], "template"),
        plural(sum(report.variants for report in reports), "variant"),
        plural(sum(len(report.unchecked) for report in reports if report.kind == "template"), "unchecked ask"),
        *(plural(kinds[kind], kind) for kind in ("lab", "lesson", "market", "note") if kinds[kind]),
    )
    click.echo(f"{', '.join(counts)}: {plural(len(problems) - warnings, 'error')}, {plural(warnings, 'warning')}")
    sys.exit(1 if len(problems) > warnings else 0)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
def preview(file: Path) -> None:
    """Show a template, lab, lesson, market or note, redrawn and checked on every save."""
    if not has_terminal():
        raise QuizError("A live preview needs a terminal. `quizapp show FILE` prints one draw.")
    with opened_study(tell_problems=False) as study:
        from quizapp.tui.destinations import Preview

        run_app(study, Preview(file))


COMMANDS = (new, preview, check)
