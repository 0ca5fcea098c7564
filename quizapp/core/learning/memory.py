"""How well a template's method is remembered, by FSRS, in the learner's local days."""

from datetime import UTC, date, datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

LONGEST_GAP_DAYS = 180


class Memory(NamedTuple):
    """Days are ordinals. A template that was met but never answered has no stability yet."""

    last: int
    due: int
    stability: float | None = None
    difficulty: float | None = None


def first_met(day: date) -> Memory:
    return Memory(day.toordinal(), day.toordinal() + 1)


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # No fuzz, so that the same history always gives the same queue; no steps, so that gaps are whole days.
    return Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP_DAYS, enable_fuzzing=False)


def _midnight(ordinal: int) -> datetime:
    return datetime.fromordinal(ordinal).replace(tzinfo=UTC)


def after_try(memory: Memory, day: date, right: bool, hinted: bool) -> Memory:
    from fsrs import Card, Rating, State

    # Flying west can turn the local day back.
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
    rating = Rating.Again if not right else Rating.Hard if hinted else Rating.Good
    card, _ = _scheduler().review_card(card, rating, _midnight(today))
    return Memory(today, card.due.toordinal(), card.stability, card.difficulty)
