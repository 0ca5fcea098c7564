"""The command for estimation."""

from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import line_by_line, opened_study, run_app
from quizapp.cli.output import plain_option
from quizapp.tui import destinations as to

if TYPE_CHECKING:
    from quizapp.core.learning.events import Scoring


@click.command()
@click.argument("scoring", default="calibration", type=click.Choice(["calibration", "ratio"]))
@click.option("--seed", type=click.IntRange(0, 10**15), metavar="N", help="Deal the same ten to whoever gives it.")
@click.option("--lesson", is_flag=True, help="Read the lesson.")
@plain_option
def estimate(scoring: "Scoring", seed: int | None, lesson: bool, plain: bool) -> None:
    """Give ranges for ten unknown quantities, and see how well calibrated you are.

    `ratio` scores them by one firm's rule: low over high for a hit, and nothing for a miss.
    """
    with opened_study(tell_problems=False) as study:
        if not line_by_line(plain):
            run_app(study, to.Guide("estimation") if lesson else to.Estimation(scoring, seed))
        elif lesson:
            from quizapp.bank.guides import guide
            from quizapp.cli.plain import print_lesson

            print_lesson(study, guide("estimation"))
        else:
            from quizapp.cli import plain_estimation
            from quizapp.study.estimating import Estimating

            plain_estimation.estimate(Estimating(study, scoring, seed))


COMMANDS = (estimate,)
