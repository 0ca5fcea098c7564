"""Commands that look at the bank and record nothing."""

from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import warn
from quizapp.cli.output import json_option, no_charts_option, refuse_options, say, say_json, set_option

if TYPE_CHECKING:
    from quizapp.solver.client import Solver


def _started_solver() -> "Solver":
    """Started first, so that the worker gets ready while this process imports the rest."""
    from quizapp.solver.client import Solver

    solver = Solver()
    solver.start()
    return solver


@click.command("list")
@json_option
def list_bank(as_json: bool) -> None:
    """List the topics, chapters, templates, labs, markets and notes."""
    from quizapp.bank.catalog import load_catalog
    from quizapp.cli.listing import bank_json, print_bank

    catalog = load_catalog()
    if as_json:
        say_json(bank_json(catalog))
    else:
        print_bank(catalog)
    warn(catalog.problems)


@click.command()
@click.argument("words", nargs=-1, required=True)
def search(words: tuple[str, ...]) -> None:
    """Find chapters, questions, labs, markets and notes by their words or tags, best first. Typos are forgiven."""
    from quizapp.bank.catalog import load_catalog
    from quizapp.cli.listing import print_matches

    print_matches(load_catalog(), " ".join(words))


@click.command()
@click.argument("question")
@set_option
@click.option("--no-answer", is_flag=True, help="Print the question alone, with no title, hints or working.")
@no_charts_option
@json_option
def show(question: str, settings: tuple[str, ...], no_answer: bool, plain: bool, as_json: bool) -> None:
    """Print a question with its working, a lab with its results, a chapter's lesson, a market or a note.

    QUESTION is an id or a file, optionally with a draw number: reroll-once@4821.
    """
    with _started_solver() as solver:
        from quizapp.cli.printing import show_anything

        show_anything(question, settings, no_answer, plain, as_json, solver)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("question")
@set_option
@click.option("--ask", type=click.IntRange(min=1), help="Which ask to grade, from 1.  [default: the main ask]")
@json_option
@click.argument("answer", nargs=-1, required=True)
def grade(question: str, settings: tuple[str, ...], ask: int | None, as_json: bool, answer: tuple[str, ...]) -> None:
    """Grade an answer, and record nothing.

    For example: quizapp grade reroll-once --set faces=6 -- 17/4
    """
    refuse_options(answer)
    with _started_solver() as solver:
        from quizapp.cli.printing import key_of

        key = key_of(question, settings, ask, solver)
    result = key.grade(" ".join(answer))
    message = ". ".join(filter(None, (result.message, result.trap.message if result.trap else "")))
    if as_json:
        say_json(
            {"verdict": result.verdict, "message": message} | ({} if result.loss is None else {"loss": result.loss})
        )
    else:
        message = ". ".join(filter(None, (message, "" if result.loss is None else f"loss {result.loss:.4g}")))
        say(f"{result.verdict}: {message}".removesuffix(": "))


@click.command()
@click.argument("question")
@set_option
@click.option("--ask", type=click.IntRange(min=1), help="Which ask, from 1.  [default: the main ask, if it can be]")
@click.option("--trials", type=click.IntRange(2, 10_000_000), default=20_000, show_default=True)
@click.option("--seed", type=int, help="Repeat a run exactly.")
@no_charts_option
@json_option
def simulate(
    question: str, settings: tuple[str, ...], ask: int | None, trials: int, seed: int | None, plain: bool, as_json: bool
) -> None:
    """Run random trials of a question, or of a game's strategies, beside the exact answer."""
    from quizapp.cli.simulating import print_simulation

    print_simulation(question, settings, ask, trials, seed, plain, as_json)


COMMANDS = (list_bank, search, show, grade, simulate)
