"""The `quizapp` command. Each subcommand imports what it needs when it runs, to keep the others quick."""

import contextlib
import io
import os
import sys

import click

from quizapp import __version__
from quizapp.cli import authoring, questions
from quizapp.core.errors import QuizError
from quizapp.text.lines import inert


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="quizapp", message="%(prog)s %(version)s")
@click.pass_context
def quizapp(context: click.Context) -> None:
    """Train for trading and quant-research interviews, with new numbers on every try.

    With no command it opens the app.
    """


for module in (questions, authoring):
    for command in module.COMMANDS:
        quizapp.add_command(command)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        quizapp(prog_name="quizapp")
    except (QuizError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        with contextlib.suppress(OSError):
            click.echo(inert(cause), err=True)
        # What is still waiting for a closed terminal or a full disk would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
