"""Which cards come up today. They have a cap of their own, so that they never crowd out the templates."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice

from quizapp.core.course import Entry
from quizapp.core.learning.cards import EXPLAIN
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.review import backlog

DAILY_CAP = 15
NEW_NOTES, NEW_PROMPTS = 3, 2
CARD_MINUTES = 1


def unmet(progress: Progress, cards: Mapping[str, Entry]) -> Iterator[str]:
    """In their order, those with an answer first."""
    for sides in (2, 1):
        yield from (name for name, card in cards.items() if card.sides == sides and name not in progress.memories)


def card_queue(
    progress: Progress, notes: Mapping[str, Entry], prompts: Mapping[str, Entry], today: date, beyond_cap: bool = False
) -> list[str]:
    """What was jotted down, then what is due, and then, if there is room, a few new ones."""
    day = today.toordinal()
    met = progress.memories.keys() & notes.keys() | progress.memories.keys() & prompts.keys()
    due = backlog(progress, met, today) if met else []
    jotted = [name for name in due if progress.memories[name][2] is None]
    others = [name for name in due if progress.memories[name][2] is not None]
    joined = [name.startswith(EXPLAIN) for name in progress.cards.joined_on.get(day, ()) if not beyond_cap]
    new = [
        *islice(unmet(progress, prompts), max(0, NEW_PROMPTS - joined.count(True))),
        *islice(unmet(progress, notes), max(0, NEW_NOTES - joined.count(False))),
    ]
    room = DAILY_CAP - progress.cards.reviewed_on.get(day, 0) * (not beyond_cap)
    return [*jotted, *others, *new][: max(0, room)]
