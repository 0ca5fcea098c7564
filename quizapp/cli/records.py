"""Commands that read a learner's history."""

from datetime import date
from typing import TYPE_CHECKING, Any

import click

from quizapp.cli.opening import opened_study
from quizapp.cli.output import json_option, no_charts_option, say_json, say_lines, width

if TYPE_CHECKING:
    from quizapp.core.learning.learned import ChapterStanding, TopicStanding
    from quizapp.study.study import Study


@click.command()
@no_charts_option
@json_option
def stats(plain: bool, as_json: bool) -> None:
    """Show your progress, and where it is stored."""
    from quizapp.pages.page import Page, stacked
    from quizapp.pages.progress import progress_page
    from quizapp.pages.standing import topic_block
    from quizapp.study.coach import Coach

    with opened_study() as study:
        if as_json:
            say_json(_stats_json(study))
            return
        page = Page(width(), linear=plain)
        begun = (each for each in study.standings() if each.first_tries or each.learned)
        say_lines(
            stacked(progress_page(page, study, Coach(study)), *(topic_block(page, standing) for standing in begun))
        )
        click.echo(f"\nProgress is stored in {study.history.log.path}")


def _stats_json(study: "Study") -> dict[str, Any]:
    from quizapp.core.learning import trends
    from quizapp.pages.calibration import estimation_json
    from quizapp.study.coach import Coach
    from quizapp.study.deck import Deck

    def tries(standing: "ChapterStanding | TopicStanding") -> dict[str, int]:
        return {"first_tries": standing.first_tries, "first_tries_right": standing.first_tries_right}

    progress, coach = study.progress, Coach(study)
    weakest = trends.weakest_chapter(study.catalog.course_order(), progress)
    return {
        "store": str(study.history.log.path),
        "attempts": progress.attempts,
        "streak": trends.streak(progress, study.today),
        "due": Deck(study).due,
        "readiness": [
            {"topic": name, **coach.ability.in_topic(topic)._asdict()} for name, topic in study.catalog.topics.items()
        ],
        "overall": coach.ability.overall(coach.topics)._asdict(),
        "weakest": weakest and weakest.id,
        "modes": {mode: score._asdict() for mode, score in progress.modes.items()},
        "weeks": [
            {"monday": str(day), **score._asdict()} for day, score in trends.weekly_scores(progress, study.today, 52)
        ],
        "traps": [trap._asdict() for trap in trends.commonest_traps(progress, 10)],
        "mocks": progress.mocks,
        "sprints": progress.sprints,
        "games": [{**each._asdict(), "day": str(date.fromordinal(each.day))} for each in progress.games.played],
        "estimation": estimation_json(progress.estimates),
        "topics": [
            {
                "id": standing.topic.id,
                "learned": standing.learned,
                "learned_on": standing.learned_on and str(standing.learned_on),
                **tries(standing),
                "chapters": [{"id": each.chapter.id, "done": each.done, **tries(each)} for each in standing.chapters],
            }
            for standing in study.standings()
        ],
    }


COMMANDS = (stats,)
