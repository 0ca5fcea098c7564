"""What every command shares: its common options, and how it prints."""

import json
import shutil
from collections.abc import Iterable, Sequence

import click

from quizapp.text.lines import Span, inert, text_of, wrap

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
plain_option = click.option("--plain", is_flag=True, help="Go line by line, for screen readers and pipes.")
no_charts_option = click.option("--plain", is_flag=True, help="Give every number as text, with no drawings.")
set_option = click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", help="Fix a value, even outside `vary`."
)
JSON_WIDTH = 80


def refuse_options(words: Iterable[str]) -> None:
    """For a command that lets click pass unknown options, so that it can take a word such as -3."""
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise click.NoSuchOption(word)


def width() -> int:
    return max(20, min(100, shutil.get_terminal_size().columns))


def say(text: str = "", hanging: str = "") -> None:
    click.echo(text_of(wrap([Span(inert(text))], width(), hanging=hanging)))


def say_lines(lines: Iterable[Sequence[Span]]) -> None:
    click.echo(text_of(lines))


def say_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
