"""Whether a track will be covered in time for its interview."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate

from quizapp.core.coach.choosing import Chooser
from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Chapter
from quizapp.core.learning.plan import REVIEW_SHARE, Interview


@dataclass(frozen=True)
class Outlook:
    """`waiting` holds a step for each chapter still to cover, the most helpful first."""

    interview: Interview
    minutes: int
    days: int
    done: Sequence[Chapter]
    waiting: Sequence[NextStep]

    @property
    def _study_minutes(self) -> float:
        return self.minutes * (1 - REVIEW_SHARE)

    @property
    def finished_by(self) -> list[date]:
        """For each step that fits, the day on which it should be done."""
        days = (math.ceil(total / self._study_minutes - 1e-9) for total in accumulate(s.minutes for s in self.waiting))
        return [self.interview.day - timedelta(days=self.days - day + 1) for day in days if day <= self.days]

    @property
    def fits(self) -> list[Chapter]:
        return [step.chapter for step in self.waiting[: len(self.finished_by)] if step.chapter]

    @property
    def left_out(self) -> list[Chapter]:
        return [step.chapter for step in self.waiting[len(self.finished_by) :] if step.chapter]

    @property
    def minutes_for_all(self) -> int:
        """The minutes a day in which the whole track would fit."""
        return math.ceil(sum(step.minutes for step in self.waiting) / (1 - REVIEW_SHARE) / max(1, self.days))


def outlook(interview: Interview, minutes: int, track: Sequence[Chapter], chooser: Chooser, today: date) -> Outlook:
    done = [chapter for chapter in track if chapter.checkable and chooser.is_covered(chapter)]
    to_cover = set(track) - set(done)
    waiting = [step for step in chooser.steps if step.chapter in to_cover]
    return Outlook(interview, minutes, max(0, (interview.day - today).days), done, waiting)
