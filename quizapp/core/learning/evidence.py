"""What the log says of a learner's skill and pace, kept small enough to be refitted on every start."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizapp.core.learning.events import Event

# An older try in the same topic would weigh under a twentieth of the latest.
TRIES_KEPT = 100
_STUDIED_AFTER_TRIES = 4
_LONGEST_PAUSE_SECONDS = 5 * 60
_LONGEST_STEP_SECONDS = {"lesson": 45 * 60, "sprint": 60 * 60}
# A question left open over lunch says nothing about speed.
LONGEST_ASK_SECONDS = 15 * 60
_PACE_FADE = 0.98


class Try(NamedTuple):
    """A first try. It was `studied` if its chapter's lesson had been read, or several of its questions tried."""

    sequence: int
    day: int
    template: str
    level: int | None
    repeat: bool
    studied: bool
    right: bool


# A try as it is kept, since plain tuples load from the cache much faster.
Row = tuple[int, int, str, int | None, bool, bool, bool]


@dataclass
class Evidence:
    """`effort` holds, for lessons and for each mode, a fading sum of seconds and of the things that they were for."""

    tries: dict[str, list[Row]] = field(default_factory=dict)
    chapter_tries: dict[str, int] = field(default_factory=dict)
    # Of those, the ones that were followed by their working.
    worked: dict[str | None, int] = field(default_factory=dict)
    lessons_read: dict[str, int] = field(default_factory=dict)
    effort: dict[str, tuple[float, float]] = field(default_factory=dict)
    spent: dict[int, float] = field(default_factory=dict)
    last_done: dict[str, int] = field(default_factory=dict)
    last_sequence: int = 0

    def has_studied(self, chapter: str | None) -> bool:
        return chapter in self.lessons_read or self.worked.get(chapter, 0) >= _STUDIED_AFTER_TRIES

    def first_try(self, event: Event, day: int, repeat: bool, right: bool) -> None:
        # Format 1 has no levels, and no record of lessons, which nearly always came before a check.
        studied = self.has_studied(event.chapter) or (event.level is None and event.mode == "check")
        tries = self.tries.setdefault(event.topic or "", [])
        tries.append((event.sequence, day, event.template or "", event.level, repeat, studied, right))
        del tries[:-TRIES_KEPT]
        self.chapter_tries[event.chapter or ""] = self.chapter_tries.get(event.chapter or "", 0) + 1
        self.worked[event.chapter] = self.worked.get(event.chapter, 0) + (event.mode != "placement")

    def revise(self, event: Event, right: bool) -> None:
        tries = self.tries.get(event.topic or "", [])
        for at in [at for at, each in enumerate(tries) if each[2] == event.template][-1:]:
            tries[at] = (*tries[at][:-1], right)

    def spend(self, event: Event, day: int) -> None:
        """The time since the last event counts too, since it went on reading a working, unless it was a break."""
        activity = event.mode or event.kind
        own = min(event.seconds or 0.0, _LONGEST_STEP_SECONDS.get(activity, LONGEST_ASK_SECONDS))
        gap, self.last_sequence = (event.sequence - self.last_sequence) / 10**6, event.sequence
        seconds = gap if gap <= own + _LONGEST_PAUSE_SECONDS else own
        self.spent[day] = self.spent.get(day, 0.0) + seconds
        self.last_done[event.kind] = day
        total, count = self.effort.get(activity, (0.0, 0.0))
        if (event.decides and not event.retry) or (event.kind == "lesson" and own):
            self.effort[activity] = (total * _PACE_FADE + seconds, count * _PACE_FADE + 1)
        elif event.mode:
            self.effort[activity] = (total + seconds, count)
