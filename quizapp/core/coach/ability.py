"""The chance of solving an unseen question, from first tries.

In log-odds, a try is the learner's overall skill, plus their offset in its topic, less its level's difficulty, plus a
little if its chapter had been studied or its template met. Skill and offsets have normal priors, and are fitted
together by Newton's method, with older tries fading. The constants are judgements, not measurements on people.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.learning.evidence import Evidence, Row, Try

DIFFICULTY = {1: -1.2, 2: 0.0, 3: 1.1, 4: 2.2}
USUAL_LEVEL = 2
# Study closes a share of the gap to what it can teach, so it does most for those who knew least.
_STUDY_TEACHES, _STUDY_CLOSES, _LEAST_FROM_STUDY = 1.5, 0.5, 0.3
_REPEAT = 1.5
_REPEAT_WEIGHT = 0.25
_HALF_LIFE_DAYS = 45
_FADE_PER_LATER_TRY = 0.97
_SKILL_SD, _TOPIC_SD, _CHAPTER_SD = 1.4, 0.75, 0.6
_EIGHTY_PERCENT = 1.2816
_NEWTON_STEPS = 8
_TRIES_FORECAST, _SHORTEST_RUN, _MOST_REFITS = 120, 8, 5
_LONGEST_STEP, _SETTLED = 1.5, 0.001


class Estimate(NamedTuple):
    """A chance, with a range that is 80% likely to hold the true one."""

    chance: float
    low: float
    high: float


# Tries of one level, repeats or not, and studied or not. Each is its template, its weight and whether it was right.
Alike = tuple[int, bool, bool]
Weighed = tuple[str, float, bool]


class Forecast(NamedTuple):
    """Of the tries that were given a chance in one band: how many, the mean chance given, and how many were right."""

    tries: int
    said: float
    right: int


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


def _mean_chance(log_odds: float, variance: float) -> float:
    return _chance(log_odds / math.sqrt(1 + math.pi * variance / 8))


def _estimate(log_odds: float, variance: float) -> Estimate:
    reach = _EIGHTY_PERCENT * math.sqrt(variance)
    return Estimate(_mean_chance(log_odds, variance), _chance(log_odds - reach), _chance(log_odds + reach))


def _after(cold: float, studied: bool) -> float:
    return cold + max(_LEAST_FROM_STUDY, _STUDY_CLOSES * (_STUDY_TEACHES - cold)) * studied


def _sway(cold: float, studied: bool) -> float:
    """How much `_after` moves with `cold`."""
    return 1 - _STUDY_CLOSES * (_after(cold, studied) > cold + _LEAST_FROM_STUDY + 1e-9)


class ByLevel(NamedTuple):
    log_odds: float
    variance: float

    def chance(self, level: int) -> float:
        return _mean_chance(self.log_odds - DIFFICULTY[level], self.variance)

    @property
    def usual(self) -> Estimate:
        return _estimate(self.log_odds - DIFFICULTY[USUAL_LEVEL], self.variance)


def _level_of(template: str, templates: Mapping[str, Entry]) -> int:
    """For a try of format 1, which has none of its own."""
    return templates[template].level if template in templates else USUAL_LEVEL


def _ease(level: int, repeat: bool) -> float:
    return _REPEAT * repeat - DIFFICULTY[level]


@dataclass(frozen=True)
class Ability:
    """`topics` holds each tried topic's log-odds and their variance, and `weighed` its tries."""

    evidence: Evidence
    skill: float
    skill_variance: float
    topics: dict[str, tuple[float, float]]
    weighed: dict[str, dict[Alike, list[Weighed]]]

    @property
    def tries(self) -> int:
        return sum(self.evidence.chapter_tries.values())

    def _cold(self, topic: str) -> tuple[float, float]:
        return self.topics.get(topic, (self.skill, self.skill_variance + _TOPIC_SD**2))

    def in_topic(self, topic: Topic, level: int = USUAL_LEVEL) -> Estimate:
        cold, variance = self._cold(topic.id)
        studied = [self.evidence.has_studied(chapter.id) for chapter in topic.chapters if chapter.templates]
        share = sum(studied) / max(1, len(studied))
        before, after = (_estimate(_after(cold, each) - DIFFICULTY[level], variance) for each in (False, True))
        return Estimate(*(low + share * (high - low) for low, high in zip(before, after, strict=True)))

    @cached_property
    def _surprises(self) -> dict[str, tuple[float, float]]:
        """By template: how much better it went than its topic foretold, and how much that tells."""
        found: dict[str, tuple[float, float]] = {}
        for topic, groups in self.weighed.items():
            for (level, repeat, studied), tries in groups.items():
                p = _chance(_after(self.topics[topic][0], studied) + _ease(level, repeat))
                for template, weight, right in tries:
                    surprise, information = found.get(template, (0.0, 0.0))
                    found[template] = (surprise + weight * (right - p), information + weight * p * (1 - p))
        return found

    def in_chapter(self, chapter: Chapter) -> ByLevel:
        mean, variance = self._cold(chapter.topic)
        pulls = [self._surprises[each.id] for each in chapter.templates if each.id in self._surprises]
        precision = _CHAPTER_SD**-2 + sum(information for _, information in pulls)
        mean = _after(mean, self.evidence.has_studied(chapter.id)) + sum(pull for pull, _ in pulls) / precision
        return ByLevel(mean, variance + 1 / precision)

    def overall(self, topics: Sequence[Topic], level: int = USUAL_LEVEL) -> Estimate:
        if not topics:
            return _estimate(self.skill - DIFFICULTY[level], self.skill_variance)
        chance = sum(self.in_topic(topic, level).chance for topic in topics) / len(topics)
        _, low, high = _estimate(math.log(chance / (1 - chance)), self.skill_variance)
        return Estimate(chance, low, high)


def _weigh(
    rows: Sequence[Row], templates: Mapping[str, Entry], today: int, before: float
) -> dict[Alike, list[Weighed]]:
    groups: dict[Alike, list[Weighed]] = defaultdict(list)
    fade = 1.0
    for sequence, day, template, level, repeat, studied, right in reversed(rows):
        if sequence < before:
            weight = fade * 0.5 ** ((today - day) / _HALF_LIFE_DAYS) if day < today else fade
            alike = (level or _level_of(template, templates), repeat, studied)
            groups[alike].append((template, weight * _REPEAT_WEIGHT if repeat else weight, right))
            fade *= _FADE_PER_LATER_TRY
    return groups


def fit(evidence: Evidence, templates: Mapping[str, Entry], today: int, before: float = math.inf) -> Ability:
    """From the tries with a sequence below `before`."""
    weighed = {topic: _weigh(rows, templates, today, before) for topic, rows in evidence.tries.items()}
    cells = {
        topic: [
            (_ease(level, repeat), studied, sum(each[1] for each in tries), sum(each[1] for each in tries if each[2]))
            for (level, repeat, studied), tries in groups.items()
        ]
        for topic, groups in weighed.items()
    }
    skill, means, link = 0.0, dict.fromkeys(cells, 0.0), _TOPIC_SD**-2
    for _ in range(_NEWTON_STEPS):
        # Each topic is tied only to the overall skill, so the topics can be eliminated one by one.
        slopes, curves = {}, {}
        for topic, mean in means.items():
            slopes[topic], curves[topic] = link * (skill - mean), link
            for ease, studied, count, right in cells[topic]:
                p, sway = _chance(_after(mean, studied) + ease), _sway(mean, studied)
                slopes[topic] += sway * (right - count * p)
                curves[topic] += sway**2 * count * p * (1 - p)
        precision = _SKILL_SD**-2 + sum(link - link**2 / curve for curve in curves.values())
        pull = sum(link * (means[topic] - skill + slopes[topic] / curves[topic]) for topic in means)
        step = (pull - skill / _SKILL_SD**2) / precision
        steps = {topic: (slopes[topic] + link * step) / curves[topic] for topic in means}
        damping = _LONGEST_STEP / max(_LONGEST_STEP, abs(step), *map(abs, steps.values()))
        skill, means = skill + damping * step, {topic: means[topic] + damping * steps[topic] for topic in means}
        if max(map(abs, (step, *steps.values()))) < _SETTLED:
            break
    topics = {topic: (means[topic], 1 / curve + (link / curve) ** 2 / precision) for topic, curve in curves.items()}
    return Ability(evidence, skill, 1 / precision, topics, weighed)


def track_record(evidence: Evidence, templates: Mapping[str, Entry]) -> list[Forecast]:
    """The latest tries against the chance that the tries before them gave, in three bands: low, middling and high."""
    rows = sorted((row, topic) for topic, rows in evidence.tries.items() for row in rows)
    tries = [(Try._make(row), topic) for row, topic in rows[_SHORTEST_RUN:][-_TRIES_FORECAST:]]
    run = max(_SHORTEST_RUN, math.ceil(len(tries) / _MOST_REFITS))
    bands: list[list[tuple[float, bool]]] = [[], [], []]
    for start in range(0, len(tries), run):
        ability = fit(evidence, templates, tries[start][0].day, before=tries[start][0].sequence)
        for tried, topic in tries[start : start + run]:
            mean, variance = ability._cold(topic)
            ease = _ease(tried.level or _level_of(tried.template, templates), tried.repeat)
            said = _mean_chance(_after(mean, tried.studied) + ease, variance)
            bands[(said >= 0.45) + (said >= 0.7)].append((said, tried.right))
    return [
        Forecast(len(band), sum(said for said, _ in band) / len(band), sum(right for _, right in band))
        for band in bands
        if band
    ]
