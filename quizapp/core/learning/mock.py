"""What a mock interview asks, and for how long."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning.review import interleaved

COUNT_LIMITS = (1, 60)
MINUTES_LIMITS = (1, 240)


@dataclass(frozen=True)
class MockSettings:
    """No topics means all of them, and no level any below the final round."""

    title: str
    count: int
    minutes: int
    explain_seconds: int = 0
    topics: tuple[str, ...] = ()
    level: int | None = None
    numbers_only: bool = True


PRESETS = {
    "phone": MockSettings("Phone screen", count=5, minutes=20, explain_seconds=60),
    "online": MockSettings("Online test", count=12, minutes=36),
}


def at_level(chapters: Iterable[Chapter], level: int | None) -> list[Entry]:
    return [template for chapter in chapters for template in chapter.templates if level in (None, template.level)]


def _fit_for(settings: MockSettings, chapter: Chapter) -> list[Entry]:
    """The final round is asked only of those who ask for it."""
    return (
        [each for each in at_level([chapter], settings.level) if each.decides] if settings.level else chapter.checkable
    )


def mock_order(settings: MockSettings, topics: Iterable[Topic], rng: Random) -> list[Entry]:
    """Every template that qualifies, spread over topics and chapters, with the ones to ask first, easiest first."""
    groups = []
    for topic in topics:
        if not settings.topics or topic.id in settings.topics:
            chapters = [_fit_for(settings, chapter) for chapter in topic.chapters]
            mixed = [rng.sample(templates, len(templates)) for templates in chapters]
            groups.append(interleaved(rng.sample(mixed, len(mixed))))
    order = interleaved(rng.sample(groups, len(groups)))
    if not order:
        raise QuizError("No question matches those topics and that level.")
    return [*sorted(order[: settings.count], key=lambda template: template.level), *order[settings.count :]]
