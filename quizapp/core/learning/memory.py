"""How well a template's method is remembered, by FSRS, in the learner's local days."""

from datetime import UTC, date, datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from quizapp.core.learning.attempt import Outcome

if TYPE_CHECKING:
    from fsrs import Scheduler

LONGEST_GAP_DAYS = 180
EASY_GAP_DAYS = 30


class Memory(NamedTuple):
    """Days are ordinals. A template whose main ask was never reached has no stability yet."""

    last: int
    due: int
    stability: float | None = None
    difficulty: float | None = None


def first_met(day: date) -> Memory:
    return Memory(day.toordinal(), day.toordinal() + 1)


def is_from_the_future(last: int, today: date) -> bool:
    """Then one of the two clocks was wrong. Flying west can turn the local day back, but only by one."""
    return last > today.toordinal() + 1


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # No fuzz, so that the same history always gives the same queue; no steps, so that gaps are whole days.
    return Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP_DAYS, enable_fuzzing=False)


def _midnight(ordinal: int) -> datetime:
    return datetime.fromordinal(ordinal).replace(tzinfo=UTC)


def after_try(memory: Memory, day: date, outcome: Outcome, was_easy: bool = False) -> Memory:
    """`was_easy` means right at first sight, quickly and with no lesson."""
    from fsrs import Card, Rating, State

    today = max(day.toordinal(), memory.last)
    known = memory.stability is not None
    card = Card(
        card_id=1,
        state=State.Review if known else State.Learning,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_midnight(memory.due),
        last_review=_midnight(memory.last) if known else None,
    )
    rating = {"missed": Rating.Again, "hinted": Rating.Hard, "right": Rating.Good}[outcome]
    if outcome == "right" and not known:
        # FSRS starts from facts just learned. A method that was right at first sight was known before.
        rating = Rating.Easy
    card, _ = _scheduler().review_card(card, rating, _midnight(today))
    if was_easy and not known:
        return Memory(today, today + EASY_GAP_DAYS, EASY_GAP_DAYS, card.difficulty)
    return Memory(today, card.due.toordinal(), card.stability, card.difficulty)
