"""What a sprint shows that the learner should work on."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quizapp.core.sprint.sums import Sum

_SLOWEST_SHOWN = 3


class Turn(NamedTuple):
    """`slip` is the first wrong answer given, or "" for a skip, or None if the sum was right first time."""

    sum: Sum
    seconds: float
    slip: str | None


class Debrief(NamedTuple):
    missed: Sequence[Turn]
    slowest: Sequence[Turn]
    kind_to_drill: str | None


def debrief(turns: Sequence[Turn]) -> Debrief:
    """The kind to drill is the one missed most, or with no misses, the one that took longest on average."""
    missed = [turn for turn in turns if turn.slip is not None]
    slowest = sorted((turn for turn in turns if turn.slip is None), key=lambda turn: -turn.seconds)
    misses = Counter(turn.sum.kind for turn in missed)
    times: dict[str, list[float]] = {}
    for turn in turns:
        times.setdefault(turn.sum.kind, []).append(turn.seconds)
    kind = max(times, key=lambda kind: (misses[kind], sum(times[kind]) / len(times[kind])), default=None)
    return Debrief(missed, slowest[:_SLOWEST_SHOWN], kind)
