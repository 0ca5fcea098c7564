"""Which templates are due for review today, and in what order."""

import math
import zlib
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from datetime import date
from itertools import zip_longest
from typing import TypeVar

from quizapp.core.course import Chapter
from quizapp.core.learning.memory import is_from_the_future
from quizapp.core.learning.plan import REVIEW_MINUTES, REVIEW_SHARE, plan_in_force
from quizapp.core.learning.progress import Progress

DAILY_CAP = 12
FINAL_DAYS = 7
_LEAST_CAP = 5
_MOST_STRETCH = 3
Item = TypeVar("Item")


def _interview(progress: Progress, today: date) -> int | None:
    day = plan_in_force(progress, today).next_day
    return day.toordinal() if day else None


def due_days(progress: Progress, known: Container[str], today: date) -> dict[str, int]:
    """Each template's due day, as an ordinal. One that would fall after the interview moves into the week before it."""
    interview = _interview(progress, today)
    days = {}
    for template, (last, due, _, _) in progress.memories.items():
        if template in known:
            if is_from_the_future(last, today):
                due = today.toordinal()
            elif interview is not None and last < interview < due:
                spread = interview - zlib.crc32(template.encode()) % FINAL_DAYS
                due = spread if spread > last else interview
            days[template] = due
    return days


def _is_owed(last: int, due: int, interview: int) -> bool:
    """Due by the interview, or not yet seen in its final week. Any other early review is only a bonus."""
    return due <= interview or last <= interview - FINAL_DAYS


def daily_cap(progress: Progress, known: Mapping[str, Chapter], today: date) -> int:
    if progress.plan is None:
        return DAILY_CAP
    usual = max(_LEAST_CAP, round(plan_in_force(progress, today).minutes * REVIEW_SHARE / REVIEW_MINUTES))
    if (interview := _interview(progress, today)) is None:
        return usual
    # Counting today's finished reviews keeps the cap steady through the day.
    owed = progress.reviews_on.get(today.toordinal(), 0) + sum(
        template in known and last < today.toordinal() and _is_owed(last, due, interview)
        for template, (last, due, _, _) in progress.memories.items()
    )
    return min(max(usual, math.ceil(owed / (interview - today.toordinal() + 1))), _MOST_STRETCH * usual)


def backlog(progress: Progress, known: Container[str], today: date) -> list[str]:
    """All that is due: the longest overdue first, so that nothing starves, and then the weakest. Bonuses go last."""
    now, interview = today.toordinal(), _interview(progress, today)
    ranked = []
    for name, day in due_days(progress, known, today).items():
        if day <= now:
            last, due, stability, _ = progress.memories[name]
            is_bonus = interview is not None and last <= now and not _is_owed(last, due, interview)
            ranked.append((is_bonus, day, stability or 0, name))
    return [name for *_, name in sorted(ranked)]


def allowance(progress: Progress, known: Mapping[str, Chapter], today: date) -> int:
    return max(0, daily_cap(progress, known, today) - progress.reviews_on.get(today.toordinal(), 0))


def queue(progress: Progress, known: Mapping[str, Chapter], today: date, beyond_cap: bool = False) -> list[str]:
    size = DAILY_CAP if beyond_cap else allowance(progress, known, today)
    topics: dict[str, list[str]] = {}
    for template in backlog(progress, known, today)[:size]:
        topics.setdefault(known[template].topic, []).append(template)
    return interleaved(list(topics.values()))


def interleaved(groups: Sequence[Sequence[Item]]) -> list[Item]:
    return [item for layer in zip_longest(*groups) for item in layer if item is not None]


def coming_due(progress: Progress, known: Container[str], today: date, days: int) -> list[int]:
    """How many fall due on each day from today, with the overdue, even past the cap, counted as today's."""
    counts = Counter(max(0, day - today.toordinal()) for day in due_days(progress, known, today).values())
    return [counts[ahead] for ahead in range(days)]
