"""The interviews to come, and the time for each day. Only the wish is stored, so each day is planned afresh."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from quizapp.core.errors import QuizError
from quizapp.core.learning.progress import Progress

MOST_INTERVIEWS = 12
REVIEW_MINUTES = 2
REVIEW_SHARE = 0.4
MINUTES_LIMITS = (5, 720)
MOST_DAYS_AHEAD = 1000
DEFAULT_MINUTES, DEFAULT_TRACK = 30, "everything"
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"


class Interview(NamedTuple):
    day: date
    track: str
    name: str = ""

    def to_plain(self) -> dict[str, Any]:
        return {"interview": self.day.isoformat(), "track": self.track, "name": self.name}


@dataclass(frozen=True)
class Plan:
    """`interviews` are soonest first. `track` is followed while there is none."""

    minutes: int = DEFAULT_MINUTES
    track: str = DEFAULT_TRACK
    interviews: tuple[Interview, ...] = ()

    @property
    def next_day(self) -> date | None:
        return self.interviews[0].day if self.interviews else None

    def with_interview(self, interview: Interview, replacing: Interview | None = None) -> "Plan":
        interviews = tuple(sorted({*self.without(replacing).interviews, interview}))
        if len(interviews) > MOST_INTERVIEWS:
            raise QuizError(f"A plan holds at most {MOST_INTERVIEWS} interviews.")
        return replace(self, track=interviews[-1].track, interviews=interviews)

    def without(self, interview: Interview | None) -> "Plan":
        return replace(self, interviews=tuple(each for each in self.interviews if each != interview))

    def to_plain(self) -> dict[str, Any]:
        return {
            "minutes": self.minutes,
            "track": self.track,
            "interviews": [each.to_plain() for each in self.interviews],
        }


def plan_in_force(progress: Progress, today: date) -> Plan:
    """Without the interviews that have passed."""
    if not (plain := progress.plan):
        return Plan()
    interviews = (
        Interview(date.fromisoformat(each["interview"]), each["track"], each["name"]) for each in plain["interviews"]
    )
    return Plan(plain["minutes"], plain["track"], tuple(sorted(each for each in interviews if each.day >= today)))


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
