"""The chance of solving an unseen question, from first tries.

In log-odds, a try is the learner's overall skill, plus their offset in its topic, less its level's difficulty, plus a
little if its chapter had been studied or its template met. Skill and offsets have normal priors, and are fitted
together by Newton's method, with older tries fading. The constants are judgements, not measurements on people.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.learning.evidence import Evidence, Try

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
_LONGEST_STEP = 1.5


class Estimate(NamedTuple):
    """A chance, with a range that is 80% likely to hold the true one."""

    chance: float
    low: float
    high: float


class Forecast(NamedTuple):
    """Of the tries that were given a chance in one band: how many, the mean chance given, and how many were right."""

    tries: int
    said: float
    right: int


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


def _estimate(log_odds: Sequence[float], sd: float) -> Estimate:
    """Over several things that share one uncertainty."""
    shrink, reach = math.sqrt(1 + math.pi * sd * sd / 8), _EIGHTY_PERCENT * sd
    ends = ([_chance(each / shrink), _chance(each - reach), _chance(each + reach)] for each in log_odds)
    return Estimate(*(sum(column) / len(log_odds) for column in zip(*ends, strict=True)))


def _after(cold: float, studied: bool) -> float:
    return cold + max(_LEAST_FROM_STUDY, _STUDY_CLOSES * (_STUDY_TEACHES - cold)) * studied


def _sway(cold: float, studied: bool) -> float:
    """How much `_after` moves with `cold`."""
    return 1 - _STUDY_CLOSES * (_after(cold, studied) > cold + _LEAST_FROM_STUDY + 1e-9)


def _ease(tried: Try, templates: Mapping[str, Entry]) -> float:
    level = tried.level or (templates[tried.template].level if tried.template in templates else USUAL_LEVEL)
    return _REPEAT * tried.repeat - DIFFICULTY[level]


@dataclass(frozen=True)
class Ability:
    """`topics` holds each tried topic's log-odds and their variance, and `surprises` each template's pull on them."""

    evidence: Evidence
    skill: float
    skill_variance: float
    topics: dict[str, tuple[float, float]]
    surprises: dict[str, tuple[float, float]]

    @property
    def tries(self) -> int:
        return sum(self.evidence.chapter_tries.values())

    def _cold(self, topic: str) -> tuple[float, float]:
        return self.topics.get(topic, (self.skill, self.skill_variance + _TOPIC_SD**2))

    def _by_chapter(self, topic: Topic, level: int) -> list[float]:
        cold = self._cold(topic.id)[0]
        studied = [self.evidence.has_studied(chapter.id) for chapter in topic.chapters if chapter.templates]
        return [_after(cold, each) - DIFFICULTY[level] for each in studied or [False]]

    def in_topic(self, topic: Topic, level: int = USUAL_LEVEL) -> Estimate:
        return _estimate(self._by_chapter(topic, level), math.sqrt(self._cold(topic.id)[1]))

    def in_chapter(self, chapter: Chapter, level: int = USUAL_LEVEL) -> Estimate:
        mean, variance = self._cold(chapter.topic)
        pulls = [self.surprises[each.id] for each in chapter.templates if each.id in self.surprises]
        precision = _CHAPTER_SD**-2 + sum(information for _, information in pulls)
        mean = _after(mean, self.evidence.has_studied(chapter.id)) + sum(pull for pull, _ in pulls) / precision
        return _estimate([mean - DIFFICULTY[level]], math.sqrt(variance + 1 / precision))

    def overall(self, topics: Sequence[Topic], level: int = USUAL_LEVEL) -> Estimate:
        if not topics:
            return _estimate([self.skill - DIFFICULTY[level]], math.sqrt(self.skill_variance))
        chance = sum(self.in_topic(topic, level).chance for topic in topics) / len(topics)
        _, low, high = _estimate([math.log(chance / (1 - chance))], math.sqrt(self.skill_variance))
        return Estimate(chance, low, high)


def fit(evidence: Evidence, templates: Mapping[str, Entry], today: int, before: float = math.inf) -> Ability:
    """From the tries with a sequence below `before`."""
    weighed: dict[str, list[tuple[Try, float, float]]] = {}
    cells: dict[str, dict[tuple[float, bool], tuple[float, float]]] = {}
    for topic, rows in evidence.tries.items():
        for later, tried in enumerate(Try._make(row) for row in reversed(rows) if row[0] < before):
            weight = _FADE_PER_LATER_TRY**later * 0.5 ** (max(0, today - tried.day) / _HALF_LIFE_DAYS)
            weight, ease = weight * (_REPEAT_WEIGHT if tried.repeat else 1), _ease(tried, templates)
            weighed.setdefault(topic, []).append((tried, weight, ease))
            count, right = cells.setdefault(topic, {}).get((ease, tried.studied), (0.0, 0.0))
            cells[topic][ease, tried.studied] = (count + weight, right + weight * tried.right)
    skill, means, link = 0.0, dict.fromkeys(cells, 0.0), _TOPIC_SD**-2
    for _ in range(_NEWTON_STEPS):
        # Each topic is tied only to the overall skill, so the topics can be eliminated one by one.
        slopes, curves = {}, {}
        for topic, mean in means.items():
            slopes[topic], curves[topic] = link * (skill - mean), link
            for (ease, studied), (count, right) in cells[topic].items():
                p, sway = _chance(_after(mean, studied) + ease), _sway(mean, studied)
                slopes[topic] += sway * (right - count * p)
                curves[topic] += sway**2 * count * p * (1 - p)
        precision = _SKILL_SD**-2 + sum(link - link**2 / curve for curve in curves.values())
        pull = sum(link * (means[topic] - skill + slopes[topic] / curves[topic]) for topic in means)
        step = (pull - skill / _SKILL_SD**2) / precision
        steps = {topic: (slopes[topic] + link * step) / curves[topic] for topic in means}
        damping = _LONGEST_STEP / max(_LONGEST_STEP, abs(step), *map(abs, steps.values()))
        skill, means = skill + damping * step, {topic: means[topic] + damping * steps[topic] for topic in means}
    surprises: dict[str, tuple[float, float]] = {}
    for topic, entries in weighed.items():
        for tried, weight, ease in entries:
            p = _chance(_after(means[topic], tried.studied) + ease)
            surprise, information = surprises.get(tried.template, (0.0, 0.0))
            surprises[tried.template] = (surprise + weight * (tried.right - p), information + weight * p * (1 - p))
    topics = {topic: (means[topic], 1 / curve + (link / curve) ** 2 / precision) for topic, curve in curves.items()}
    return Ability(evidence, skill, 1 / precision, topics, surprises)


def track_record(evidence: Evidence, templates: Mapping[str, Entry], most: int = 120, run: int = 8) -> list[Forecast]:
    """The latest tries against the chance that the tries before them gave, in three bands: low, middling and high."""
    tries = sorted((Try._make(row), topic) for topic, rows in evidence.tries.items() for row in rows)[run:][-most:]
    bands: list[list[tuple[float, bool]]] = [[], [], []]
    for start in range(0, len(tries), run):
        ability = fit(evidence, templates, tries[start][0].day, before=tries[start][0].sequence)
        for tried, topic in tries[start : start + run]:
            mean, variance = ability._cold(topic)
            said = _estimate([_after(mean, tried.studied) + _ease(tried, templates)], math.sqrt(variance)).chance
            bands[(said >= 0.45) + (said >= 0.7)].append((said, tried.right))
    return [
        Forecast(len(band), sum(said for said, _ in band) / len(band), sum(right for _, right in band))
        for band in bands
        if band
    ]
