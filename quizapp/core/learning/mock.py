"""What a mock interview asks, and for how long."""

import math
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from quizapp.core.course import FINAL_ROUND, Chapter, Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning.review import interleaved

COUNT_LIMITS = (1, 60)
MINUTES_LIMITS = (1, 240)


@dataclass(frozen=True)
class MockSettings:
    """No topics means the learner's track, and no level any below the final round."""

    title: str
    count: int
    minutes: int
    explain_seconds: int = 0
    topics: tuple[str, ...] = ()
    level: int | None = None
    numbers_only: bool = True
    # Whether an answered question can be revisited, and whether there is an interviewer who reacts.
    revisits: bool = False
    interactive: bool = False


PRESETS = {
    "phone": MockSettings("Phone screen", count=5, minutes=20, explain_seconds=60),
    "online": MockSettings("Online test", count=12, minutes=36, revisits=True),
    "onsite": MockSettings("Onsite interview", count=4, minutes=30, interactive=True),
    "final": MockSettings("Final round", count=3, minutes=40, explain_seconds=90, level=FINAL_ROUND),
}


def rules_of(settings: MockSettings) -> str:
    if settings.interactive:
        return "Say how sure you are of each answer. A right one gets follow-ups, a wrong one a hint and another go."
    moving = (
        "You can skip a question, and go back to change an answer."
        if settings.revisits
        else "You can skip a question and come back to it."
    )
    aloud = f" Then you explain one answer aloud, in {settings.explain_seconds} seconds." * bool(
        settings.explain_seconds
    )
    return f"No hints, and no feedback until the end. {moving}{aloud}"


def at_level(chapters: Iterable[Chapter], level: int | None) -> list[Entry]:
    return [template for chapter in chapters for template in chapter.templates if level in (None, template.level)]


def _fit_for(settings: MockSettings, chapter: Chapter) -> list[Entry]:
    """The final round is asked only of those who ask for it."""
    return (
        [each for each in at_level([chapter], settings.level) if each.decides] if settings.level else chapter.checkable
    )


def mock_order(settings: MockSettings, chapters: Iterable[Chapter], met: Container[str], rng: Random) -> list[Entry]:
    """Every template that qualifies, spread over topics and chapters, with those never met before the rest.

    The ones to ask come first, easiest first.
    """
    topics: dict[str, list[list[Entry]]] = {}
    for chapter in chapters:
        templates = _fit_for(settings, chapter)
        mixed = sorted(rng.sample(templates, len(templates)), key=lambda template: template.id in met)
        topics.setdefault(chapter.topic, []).append(mixed)
    groups = [interleaved(rng.sample(mixed, len(mixed))) for mixed in topics.values()]
    order = sorted(interleaved(rng.sample(groups, len(groups))), key=lambda template: template.id in met)
    if not order:
        raise QuizError("No question matches those topics and that level.")
    return [*sorted(order[: settings.count], key=lambda template: template.level), *order[settings.count :]]


def calibration(answers: Sequence[tuple[float, bool]]) -> tuple[float, float, str]:
    """From each answer's confidence and whether it was right: the mean confidence, the share right, and a verdict."""
    said, right = (sum(column) / len(answers) for column in zip(*answers, strict=True))
    # The middle 90% of what honest confidences would give.
    reach = 1.645 * math.sqrt(sum(max(0.01, sure * (1 - sure)) for sure, _ in answers)) / len(answers)
    return said, right, "overconfident" if said - right > reach else "underconfident" if right - said > reach else ""
