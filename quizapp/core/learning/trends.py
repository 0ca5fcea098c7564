"""Figures on how training is going. Only first tries count, in every mode."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from quizapp.core.course import Chapter
from quizapp.core.learning.progress import Progress, Score

# Fewer first tries than this say nothing of a chapter.
FEWEST_TO_JUDGE = 3


class TrapCount(NamedTuple):
    times: int
    template: str
    message: str


def chapter_score(chapter: Chapter, progress: Progress) -> Score:
    """The latest few first tries at each of its templates, so that old misses fade."""
    tries = [outcome for template in chapter.templates for outcome in progress.recent.get(template.id, ())]
    return Score(len(tries), tries.count("right"))


def weakest_chapter(chapters: Iterable[Chapter], progress: Progress) -> Chapter | None:
    scores = [
        (chapter, score) for chapter in chapters if (score := chapter_score(chapter, progress)).tries >= FEWEST_TO_JUDGE
    ]
    # One right and one wrong are added to each, so that one slip does not outweigh many. A clean record is no weakness.
    ranked = sorted(scores, key=lambda pair: (pair[1].accuracy == 1, (pair[1].right + 1) / (pair[1].tries + 2)))
    return ranked[0][0] if ranked and ranked[0][1].accuracy < 1 else None


def streak(progress: Progress, today: date) -> int:
    """Days in a row with some training. A streak is not broken until today is over."""
    end = today.toordinal() - (today.toordinal() not in progress.days)
    length = 0
    while end - length in progress.days:
        length += 1
    return length


def weekly_scores(progress: Progress, today: date, weeks: int) -> list[tuple[date, Score]]:
    """Each week's Monday and its score, from the first of the last `weeks` in which anything was tried."""
    scores: list[tuple[date, Score]] = []
    for back in reversed(range(weeks)):
        monday = today - timedelta(days=today.weekday() + 7 * back)
        total = Score()
        for day in range(monday.toordinal(), monday.toordinal() + 7):
            total = total.plus(Score(*progress.days.get(day, (0, 0, 0.0))))
        if scores or total.tries:
            scores.append((monday, total))
    return scores


def commonest_traps(progress: Progress, most: int) -> list[TrapCount]:
    counts = [TrapCount(times, template, message) for (template, _), (times, message) in progress.traps.items()]
    return sorted(counts, key=lambda count: -count.times)[:most]
