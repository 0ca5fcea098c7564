"""The subcommands. Each imports what it needs when it runs, to keep the others quick."""

import sys

import click

from quizapp import __version__
from quizapp.cli import authoring, coaching, estimating, flags, history, notes, questions, records, studying, trading
from quizapp.cli.opening import open_app


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="quizapp", message="%(prog)s %(version)s")
@click.pass_context
def quizapp(context: click.Context) -> None:
    """Train for trading and quant-research interviews, with new numbers on every try.

    With no command it opens the app.
    """
    if context.invoked_subcommand is None:
        open_app()


for module in (coaching, studying, trading, estimating, notes, flags, records, history, questions, authoring):
    for command in module.COMMANDS:
        quizapp.add_command(command)


def run() -> None:
    # On Windows click does the shell's work on * ~ and %. That suits `check *.md`, and would change the answer 2*9.
    command = quizapp.commands.get("".join(sys.argv[1:2]), quizapp)
    takes_paths = any(isinstance(each, click.Argument) and isinstance(each.type, click.Path) for each in command.params)
    quizapp(prog_name="quizapp", windows_expand_args=takes_paths)
