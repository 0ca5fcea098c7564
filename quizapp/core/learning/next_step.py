"""The sensible thing to do next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from quizapp.core.course import Chapter
from quizapp.core.learning.learned import TopicStanding
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.trends import weakest_chapter
from quizapp.core.numbers import plural


class NextStep(NamedTuple):
    action: Literal["lesson", "check", "review", "practice"]
    chapter: Chapter | None
    text: str


def next_step(
    standings: Sequence[TopicStanding], progress: Progress, due: int, planned: Sequence[Chapter]
) -> NextStep | None:
    """An open check, then reviews, then the plan, then the topic in hand, then the course in order."""
    chapters = [each for standing in standings for each in standing.assessed]
    last = next((each for each in chapters if each.chapter.id == progress.last_chapter), None)
    if last and last.under_way:
        return _study(last.chapter, progress)
    if due:
        return NextStep("review", None, f"Review {plural(due, 'question')} due today")
    if planned:
        return _study(planned[0], progress)
    for standing in sorted(standings, key=lambda each: not (last and each.topic.id == last.chapter.topic)):
        if standing.left:
            return _study(max(standing.left, key=lambda each: each.under_way).chapter, progress)
        if standing.assessed and not standing.learned:
            return NextStep("check", standing.weakest, f"Retake the check in {standing.weakest.title}")
    weakest = weakest_chapter((each.chapter for each in chapters), progress)
    return NextStep("practice", weakest, f"Drill your weakest chapter, {weakest.title}") if weakest else None


def _study(chapter: Chapter, progress: Progress) -> NextStep:
    record = progress.chapters.get(chapter.id)
    if record and record.under_way:
        return NextStep("check", chapter, f"Resume the check in {chapter.title}")
    if chapter.lesson:
        return NextStep("lesson", chapter, f"Read the lesson on {chapter.title}")
    return NextStep("check", chapter, f"Take the check in {chapter.title}")
