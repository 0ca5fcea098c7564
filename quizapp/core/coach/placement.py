"""Which question the placement test asks next."""

from collections import Counter
from collections.abc import Container, Sequence
from random import Random

from quizapp.core.coach.ability import DIFFICULTY, Ability
from quizapp.core.course import Chapter, Entry, Topic

QUESTIONS = 15
# A question tells most when it is an even bet. A little above that is kinder.
_TELLING_CHANCE = 0.55


def placement_order(
    chapters: Sequence[Chapter],
    topics: Sequence[Topic],
    ability: Ability,
    asked: Sequence[str],
    met: Container[str],
    rng: Random,
) -> list[Entry]:
    """Best first. Topics take turns in the order of the track, at the level that the answers so far point to."""
    misfit = {level: abs(ability.overall(topics, level).chance - _TELLING_CHANCE) for level in DIFFICULTY}
    holders = {entry: chapter for chapter in chapters for entry in chapter.templates if entry.decides}
    turns = Counter(chapter.topic for entry, chapter in holders.items() if entry.id in asked)
    order = {topic: at for at, topic in enumerate(dict.fromkeys(chapter.topic for chapter in chapters))}

    def rank(entry: Entry) -> tuple[float, ...]:
        topic = holders[entry].topic
        return turns[topic], order[topic], entry.id in met, misfit[entry.level]

    fresh = [entry for entry in holders if entry.id not in asked]
    return sorted(rng.sample(fresh, len(fresh)), key=rank)
