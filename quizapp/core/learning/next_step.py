"""The sensible thing to do next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from quizapp.core.course import Chapter
from quizapp.core.learning.learned import ChapterStanding, TopicStanding
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.trends import weakest_chapter
from quizapp.core.numbers import plural


class NextStep(NamedTuple):
    action: Literal["lesson", "check", "review", "more", "practice"]
    chapter: Chapter | None
    text: str


def next_step(
    standings: Sequence[TopicStanding], progress: Progress, due: int, planned: Sequence[Chapter]
) -> NextStep | None:
    """An open check, then reviews, then the plan, then the topic in hand, then the course in order."""
    chapters = {each.chapter: each for standing in standings for each in standing.assessed if each.chapter.checkable}
    last = max(chapters.values(), key=lambda each: each.moved, default=None)
    last = last if last and last.moved else None
    if last and last.under_way:
        return _study(last)
    if due:
        return NextStep("review", None, f"Review {plural(due, 'question')} due today")
    if planned:
        return _study(chapters[planned[0]])
    for standing in sorted(standings, key=lambda each: not (last and each.topic.id == last.chapter.topic)):
        if left := [each for each in standing.left if each.chapter in chapters]:
            return _study(max(left, key=lambda each: each.under_way))
        if standing.needs_retake:
            return NextStep("check", standing.weakest, f"Retake the check in {standing.weakest.title}")
    weakest = weakest_chapter(chapters, progress)
    return NextStep("practice", weakest, f"Drill your weakest chapter, {weakest.title}") if weakest else None


def _study(standing: ChapterStanding) -> NextStep:
    chapter = standing.chapter
    if standing.under_way:
        return NextStep("check", chapter, f"Resume the check in {chapter.title}")
    if chapter.lesson:
        return NextStep("lesson", chapter, f"Read the lesson on {chapter.title}")
    return NextStep("check", chapter, f"Take the check in {chapter.title}")
