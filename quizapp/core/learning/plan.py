"""What fits before an interview. Only the wish is stored, so every day is planned afresh."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.records import ChapterRecord

CHAPTER_MINUTES = 30
REVIEW_MINUTES = 2
REVIEW_SHARE = 0.4
MINUTES_LIMITS = (5, 720)
MOST_DAYS_AHEAD = 1000
DEFAULT_MINUTES, DEFAULT_TRACK = 30, "everything"
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"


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


def _named(word: str, names: str) -> int | None:
    """Which name the word is, or is three or more letters of, from 1."""
    return next((at for at, name in enumerate(names.split(), 1) if len(word) > 2 and name.startswith(word)), None)


def _date_in(text: str, today: date) -> date:
    if text in ("today", "tomorrow"):
        return today + timedelta(days=text == "tomorrow")
    if ahead := re.fullmatch(r"(?:in |\+)?(\d{1,3}) ?(d|days?|w|weeks?|months?)", text):
        return today + timedelta(days=int(ahead[1]) * {"d": 1, "w": 7, "m": 30}[ahead[2][0]])
    if weekday := _named(text, _WEEKDAYS):
        return today + timedelta(days=(weekday - today.isoweekday() - 1) % 7 + 1)
    words = re.findall(r"[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text))
    numbers = sorted(map(int, re.findall(r"\d+", text)), key=lambda number: number > 999)
    names = [word for word in words if not _named(word, _WEEKDAYS)]
    if len(names) == 1 and (month := _named(names[0], _MONTHS)) and numbers:
        number, *years = numbers
        [year] = years or [today.year + ((month, number) < (today.month, today.day))]
    else:
        year, month, number = map(int, re.split(r"[-/.]", text))
    if year <= 999:
        raise ValueError("the order of its numbers is unclear")
    return date(year, month, number)


def read_interview_date(typed: str, today: date) -> date:
    """A date with its year first or its month named, or a time from now. 01/02 is refused: it has two readings."""
    try:
        day = _date_in(typed.strip().lower(), today)
    except (ValueError, OverflowError):
        later = today + timedelta(days=21)
        raise QuizError(f"write the date as {later}, as {later:%b} {later.day}, or as 3 weeks") from None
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


def outlook(plan: Plan, track: Sequence[Chapter], records: Mapping[str, ChapterRecord], today: date) -> Outlook:
    days = max(0, (plan.interview - today).days)
    done = [chapter for chapter in track if records[chapter.id].finished]
    waiting = [chapter for chapter in track if chapter.checkable and chapter not in done]
    room = round(days * plan.minutes * (1 - REVIEW_SHARE), 6) // CHAPTER_MINUTES
    return Outlook(plan, days, tuple(done), tuple(waiting[: int(room)]), tuple(waiting[int(room) :]))
