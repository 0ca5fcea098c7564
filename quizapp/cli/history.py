"""Commands that copy, merge and restore a learner's history."""

from pathlib import Path

import click

from quizapp.cli.opening import opened_study, warn
from quizapp.cli.output import say
from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural
from quizapp.text.lines import inert

_FILE = click.Path(path_type=Path, readable=False)


@click.command("export")
@click.argument("file", type=_FILE)
@click.option("--csv", "as_csv", is_flag=True, help="Write a spreadsheet instead. It cannot be imported.")
def export_history(file: Path, as_csv: bool) -> None:
    """Copy your history out, as JSON Lines."""
    from quizapp.store.transfer import export

    with opened_study(tell_problems=False) as study:
        count = export(study.history, file, as_csv)
    say(f"Exported {plural(count, 'event')} to {file}")


@click.command("import")
@click.argument("file", type=_FILE)
def import_history(file: Path) -> None:
    """Merge an export into your history. It is all or nothing, and safe to repeat."""
    from quizapp.store.exports import FaultyExport
    from quizapp.store.transfer import Import

    try:
        events = Import(file)
        with opened_study(tell_problems=False) as study, study.history.writing():
            added = study.history.merge(events)
            study.award_learned(list(study.catalog.topics.values()))
    except FaultyExport as error:
        raise QuizError(f"{error} Nothing was imported.") from None
    say(f"Imported {plural(added, 'new event')}; {events.count - added:,} already here.")


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path, exists=True), required=False)
def restore_history(file: Path | None) -> None:
    """Merge your backups into your history. Nothing is deleted, and it is safe to repeat.

    A damaged store is set aside, and its sound events are recovered. FILE is another backup, store, progress folder or
    export to take every sound event from.
    """
    from quizapp import places
    from quizapp.store.restore import restore, set_aside_if_damaged

    aside = set_aside_if_damaged(places.progress_folder())
    if aside:
        click.echo(inert(f"The store was damaged, and has been set aside as {aside}"))
    with opened_study(tell_problems=False) as study:
        study.take_notices()  # They would only say to run this command.
        for line in restore(study.history, file, aside):
            click.echo(inert(line))
        if study.history.log.totals().events:
            with study.history.writing():
                study.award_learned(list(study.catalog.topics.values()))
        warn(study.history.notices)


COMMANDS = (export_history, import_history, restore_history)
