"""How long things take this learner."""

from typing import NamedTuple

from quizapp.core.learning.evidence import Evidence

_USUAL_MINUTES = {"lesson": 18.0, "check": 3.0, "practice": 4.0, "review": 2.0}
# The usual time counts as this many of the learner's own.
_PRIOR_WEIGHT = {"lesson": 2, "check": 6, "practice": 6, "review": 6}
_MOST_QUICKER = 3


class Pace(NamedTuple):
    """Minutes for a lesson, and for a question in each mode with its follow-ups, working and retries."""

    lesson: float
    check: float
    practice: float
    review: float


def pace_of(evidence: Evidence) -> Pace:
    def minutes(activity: str) -> float:
        (seconds, count), usual, prior = (
            evidence.effort.get(activity, (0, 0)),
            _USUAL_MINUTES[activity],
            _PRIOR_WEIGHT[activity],
        )
        return max(usual / _MOST_QUICKER, (seconds / 60 + usual * prior) / (count + prior))

    return Pace(*map(minutes, Pace._fields))
