"""How ready the learner is, and how far that estimate can be trusted."""

from quizapp.core.coach.ability import Estimate, track_record
from quizapp.pages.page import Page, stacked
from quizapp.study.coach import Coach
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span

_CAVEAT = (
    "Levels are model-labelled and not calibrated on people. This is the chance of solving a question here, "
    "and says nothing of passing an interview."
)


def in_words(estimate: Estimate) -> str:
    return f"{estimate.chance:.0%} ({100 * estimate.low:.0f} to {estimate.high:.0%})"


def range_bar(estimate: Estimate, width: int) -> Line:
    chance, low, high = (min(width - 1, int(share * width)) for share in estimate)
    return [
        Span("·" * low, "faint"),
        Span("─" * (chance - low) + "●" + "─" * (high - chance), "accent"),
        Span("·" * (width - 1 - high), "faint"),
    ]


def headline(page: Page, coach: Coach) -> list[Line]:
    usual, hard = (coach.ability.overall(coach.topics, level) for level in (2, 3))
    words = Span(f" of solving an unseen interview-level question, and {hard.chance:.0%} of a hard one.")
    return page.labelled(
        Span(""), Span("Readiness: ", "title"), Span("a chance of "), Span(in_words(usual), "bold"), words
    )


def trust(page: Page, study: Study) -> list[Line]:
    record = [
        line
        for band in track_record(study.progress.evidence, study.catalog.templates)
        for line in page.text(
            f"Given about {band.said:.0%}, you got {band.right} of {band.tries} ({band.right / band.tries:.0%})."
        )
    ]
    matched = record or page.text("There are too few answers yet to set it against.")
    return stacked([*page.heading("How the estimate has matched your results"), *matched], page.text(_CAVEAT, "muted"))
