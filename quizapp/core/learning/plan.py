"""What fits before an interview. Only the wish is stored, so every day is planned afresh."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.learned import chapter_standing
from quizapp.core.learning.progress import Progress

CHAPTER_MINUTES = 30
REVIEW_MINUTES = 2
REVIEW_SHARE = 0.4
MINUTES_LIMITS = (5, 720)
MOST_DAYS_AHEAD = 1000


@dataclass(frozen=True)
class Plan:
    interview: date
    minutes: int
    track: str

    def to_plain(self) -> dict[str, Any]:
        return {"interview": self.interview.isoformat(), "minutes": self.minutes, "track": self.track}


def stored_plan(progress: Progress) -> Plan | None:
    plain = progress.plan
    return Plan(date.fromisoformat(plain["interview"]), plain["minutes"], plain["track"]) if plain else None


def plan_in_force(progress: Progress, today: date) -> Plan | None:
    plan = stored_plan(progress)
    return plan if plan and plan.interview >= today else None


def read_interview_date(typed: str, today: date) -> date:
    """A date as year-month-day, or a time from now. 01/02 is refused, since it has two readings."""
    text = typed.strip().lower()
    if ahead := re.fullmatch(r"(?:in |\+)?(\d{1,3}) ?(d|days?|w|weeks?)", text):
        day = today + timedelta(days=int(ahead[1]) * (7 if ahead[2].startswith("w") else 1))
    else:
        try:
            year, month, number = map(int, re.split(r"[-/.]", text))
            day = date(year, month, number) if year > 999 else date.fromisoformat(text)
        except (ValueError, OverflowError):
            raise QuizError(f"write the date as {today + timedelta(days=21)}, or as 3 weeks") from None
    if day < today:
        raise QuizError(f"{day} has already passed")
    if (day - today).days > MOST_DAYS_AHEAD:
        raise QuizError(f"{day} is more than {MOST_DAYS_AHEAD} days away")
    return day


@dataclass(frozen=True)
class Outlook:
    plan: Plan
    days: int
    done: tuple[Chapter, ...]
    fits: tuple[Chapter, ...]
    left_out: tuple[Chapter, ...]

    @property
    def minutes_for_all(self) -> int:
        """The minutes a day in which the whole track would fit."""
        needed = (len(self.fits) + len(self.left_out)) * CHAPTER_MINUTES
        return math.ceil(needed / (1 - REVIEW_SHARE) / max(1, self.days))

    def finished_by(self, place: int) -> date:
        """The day on which the chapter at this place in `fits` should be done."""
        days = math.ceil((place + 1) * CHAPTER_MINUTES / (self.plan.minutes * (1 - REVIEW_SHARE)) - 1e-9)
        return self.plan.interview - timedelta(days=self.days - days + 1)


def outlook(plan: Plan, track: Sequence[Chapter], progress: Progress, today: date) -> Outlook:
    days = max(0, (plan.interview - today).days)
    done = [chapter for chapter in track if chapter_standing(chapter, progress).done]
    waiting = [chapter for chapter in track if chapter.templates and chapter not in done]
    room = round(days * plan.minutes * (1 - REVIEW_SHARE), 6) // CHAPTER_MINUTES
    return Outlook(plan, days, tuple(done), tuple(waiting[: int(room)]), tuple(waiting[int(room) :]))
