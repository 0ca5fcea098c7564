"""The `quizapp` command. Each subcommand imports what it needs when it runs, to keep the others quick."""

import atexit
import contextlib
import gc
import io
import os
import sys

import click

from quizapp import __version__
from quizapp.cli import authoring, coaching, estimating, flags, history, notes, questions, records, studying, trading
from quizapp.cli.opening import has_terminal, opened_study, run_app
from quizapp.core.errors import QuizError
from quizapp.text.lines import inert

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="quizapp", message="%(prog)s %(version)s")
@click.pass_context
def quizapp(context: click.Context) -> None:
    """Train for trading and quant-research interviews, with new numbers on every try.

    With no command it opens the app.
    """
    if context.invoked_subcommand is None:
        if not has_terminal():
            raise QuizError(
                "The app needs a terminal. For pipes and screen readers, try `quizapp learn CHAPTER --plain`."
            )
        with opened_study(tell_problems=False) as study:
            run_app(study, None if study.progress.evidence.last_sequence else "welcome")


for module in (coaching, studying, trading, estimating, notes, flags, records, history, questions, authoring):
    for command in module.COMMANDS:
        quizapp.add_command(command)


def main() -> None:
    # Loading modules makes many objects and no garbage, and at exit none is worth collecting.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # In a narrower encoding a minus sign or a power would turn into "?", and change the question.
            stream.reconfigure(encoding="utf-8", errors="replace")
    # On Windows click does the shell's work on * ~ and %. That suits `check *.md`, and would change the answer 2*9.
    command = quizapp.commands.get("".join(sys.argv[1:2]), quizapp)
    takes_paths = any(isinstance(each, click.Argument) and isinstance(each.type, click.Path) for each in command.params)
    try:
        quizapp(prog_name="quizapp", windows_expand_args=takes_paths)
    except (QuizError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        with contextlib.suppress(OSError):
            click.echo(inert(cause), err=True)
        # What is still waiting for a closed terminal or a full disk would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
