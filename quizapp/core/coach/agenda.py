"""What is left of today's work, in the minutes that there are for it. It is worked out afresh after every step."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizapp.core.coach.choosing import Chooser
from quizapp.core.coach.next_step import NextStep
from quizapp.core.learning.card_queue import CARD_MINUTES
from quizapp.core.learning.mock import PRESETS
from quizapp.core.learning.trends import weakest_chapter
from quizapp.core.numbers import plural

_SHORTEST_START = 5
_SPRINT = NextStep("sprint", None, "Sprint: two minutes of arithmetic", 3, name="classic")
_SPRINT_FROM_MINUTES = 20
_GAME_FROM_MINUTES = 30
_TRIES_BEFORE_A_MOCK = 20
_DAYS_BETWEEN_MOCKS, _IN_THE_LAST_WEEK = 7, 3
_READY_FOR_ONSITE, _READY_FOR_FINAL = 0.6, 0.85


@dataclass(frozen=True)
class Agenda:
    """`extra` is for someone who wants to go on once the items are done."""

    items: Sequence[NextStep]
    extra: NextStep | None
    minutes: int
    spent: int

    @property
    def first(self) -> NextStep | None:
        return self.items[0] if self.items else self.extra


def _mock(chooser: Chooser, minutes: int, days_left: int | None) -> NextStep | None:
    evidence, ability = chooser.progress.evidence, chooser.ability
    gap = _IN_THE_LAST_WEEK if days_left is not None and days_left <= 7 else _DAYS_BETWEEN_MOCKS
    # A first mock waits for a few days' work, and the placement test has just been one.
    since = max(evidence.last_done.get("mock", 0), min(evidence.spent, default=chooser.today) - gap // 2)
    if ability.tries < _TRIES_BEFORE_A_MOCK or chooser.today - since < gap:
        return None
    chance = ability.overall([each.topic for each in chooser.standings]).chance
    suited = ["final"] * (chance >= _READY_FOR_FINAL) + ["onsite"] * (chance >= _READY_FOR_ONSITE) + ["phone"]
    name = next((name for name in suited if PRESETS[name].minutes <= minutes), None)
    return (
        NextStep("mock", None, f"Mock: {PRESETS[name].title.lower()}", PRESETS[name].minutes, name=name)
        if name
        else None
    )


def _drills(chooser: Chooser, minutes: int, game: NextStep | None) -> Iterator[NextStep]:
    last_done = chooser.progress.evidence.last_done
    if minutes >= _SPRINT_FROM_MINUTES and last_done.get("sprint") != chooser.today:
        yield _SPRINT
    if game and minutes >= _GAME_FROM_MINUTES:
        yield game


def _study(chooser: Chooser, taken: NextStep | None) -> list[NextStep]:
    """New ground first, then what Learned still needs, and then more of what is covered."""
    steps = [step for step in chooser.steps if taken is None or step.chapter is not taken.chapter]
    if any(step.chapter and not chooser.is_covered(step.chapter) for step in steps):
        return [*steps, *chooser.retakes]
    weakest = weakest_chapter(chooser.weights, chooser.progress) or next(
        (c for c in chooser.weights if c.templates), None
    )
    drill = [NextStep("practice", weakest, f"Drill {weakest.title}", 10, "your weakest chapter")] if weakest else []
    return [*chooser.retakes, *steps, *drill]


def agenda(
    chooser: Chooser,
    minutes: int,
    due: int,
    days_left: int | None,
    first: Sequence[NextStep] = (),
    game: NextStep | None = None,
    cards: int = 0,
) -> Agenda:
    """`first` is whatever was begun and must be finished. `game` is the game to play, if one is due."""
    spent = round(chooser.progress.evidence.spent.get(chooser.today, 0.0) / 60)
    resumption = chooser.resumption
    what = " and ".join(plural(count, kind) for count, kind in ((due, "question"), (cards, "card")) if count)
    reviews = NextStep(
        "review", None, f"Review {what} due today", math.ceil(due * chooser.pace.review + cards * CARD_MINUTES)
    )
    begun = [*first, *filter(None, [resumption])]
    free = minutes - spent - sum(step.minutes for step in begun)
    last_mock = _mock(chooser, free - reviews.minutes, days_left)
    # A short day's reviews would crowd a mock out every day, so then the shortest goes ahead of them.
    early_mock = None if last_mock else _mock(chooser, min(free, PRESETS["phone"].minutes), days_left)
    items: list[NextStep] = []

    def left() -> int:
        return minutes - spent - sum(item.minutes for item in items)

    for step in [*begun, *filter(None, [early_mock]), *[reviews] * bool(what)]:
        # These stay on the list even once the time is up.
        items.append(step._replace(minutes=max(1, min(step.minutes, left()))))
    ending = [*filter(None, [last_mock])]
    for step in _drills(chooser, minutes, game):
        if step.minutes + sum(each.minutes for each in ending) + _SHORTEST_START * (not spent) <= left():
            ending.insert(0, step)
    study = _study(chooser, resumption)
    while study and (room := left() - sum(step.minutes for step in ending)) >= min(_SHORTEST_START, study[0].minutes):
        step = study.pop(0)
        items.append(step if step.minutes <= room else step._replace(minutes=room, why="as much as fits"))
    return Agenda([*items, *ending], study[0] if study else None, minutes, spent)
