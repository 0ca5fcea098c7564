"""Simulated learners, to try the coach on. `python -m benchmark.learners` prints the figures in docs/coach.md.

Their model is not the estimator's. Each has a skill for every chapter, and is right with the normal distribution's
chance of skill less difficulty, but for one slip in twenty. Questions are harder or easier than their label by chance.
"""

import math
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import NormalDist, mean

from quizapp.core.coach.ability import Ability, fit
from quizapp.core.coach.agenda import agenda
from quizapp.core.coach.choosing import Chooser, importance
from quizapp.core.coach.next_step import NextStep
from quizapp.core.coach.pace import pace_of
from quizapp.core.coach.placement import QUESTIONS, placement_order
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.learning import review
from quizapp.core.learning.check import Check
from quizapp.core.learning.events import Event, Mode
from quizapp.core.learning.learned import topic_standing
from quizapp.core.learning.mock import PRESETS, mock_order
from quizapp.core.learning.plan import Interview, Plan
from quizapp.core.learning.progress import Progress
from quizapp.core.learning.records import ChapterRecord, chapter_records

DAYS, MINUTES = 14, 60
KINDS = {"strong": (1.1, 0.0), "weak": (-0.9, 0.0), "lopsided": (1.1, -2.0)}
_LEVELS = (1, 1, 2, 2, 2, 2, 3, 3, 4, 4)
_HARDNESS = {1: -0.9, 2: 0.0, 3: 0.6, 4: 1.5}
_LABEL_NOISE, _TOPIC_SPREAD, _CHAPTER_SPREAD, _SLIP = 0.4, 0.4, 0.3, 0.05
# A lesson closes half the gap to what it can teach. A question teaches most when it is an even bet.
_LESSON_TEACHES, _QUESTION_GAIN, _DAILY_FORGETTING = 0.9, 0.14, 0.015
_LESSON_MINUTES, _WORKING_MINUTES, _FOLLOW_UP_MINUTES = 18, 1.5, 1.0
_GAME = NextStep("trade", None, "A game", 6)


def _course() -> list[Topic]:
    topics = [Topic(f"t{number}", "") for number in range(17)]
    for topic in topics:
        for name in (f"{topic.id}-c{number}" for number in range(5)):
            entries = [Entry("", f"{name}-{at}", 1, "", level, True, "") for at, level in enumerate(_LEVELS)]
            topic.chapters.append(Chapter(name, "", topic.id, entries[0], entries))
    return topics


TOPICS = _course()
CHAPTERS = [chapter for topic in TOPICS for chapter in topic.chapters]
HOLDERS = {entry.id: chapter for chapter in CHAPTERS for entry in chapter.templates}
TEMPLATES = {entry.id: entry for chapter in CHAPTERS for entry in chapter.templates}
# Like the trader's track: forty chapters of ten topics, in a mixed order.
TRACK = [topic.chapters[place] for place in range(4) for topic in TOPICS[:10]]


class Learner:
    def __init__(self, seed: int, skill: float, gap: float = 0.0) -> None:
        """`gap` is added to the skill in three of the track's topics."""
        self.rng = rng = Random(seed)
        holes = rng.sample(TOPICS[:10], 3)
        by_topic = {topic.id: rng.gauss(skill + gap * (topic in holes), _TOPIC_SPREAD) for topic in TOPICS}
        self._born_with = {chapter.id: rng.gauss(by_topic[chapter.topic], _CHAPTER_SPREAD) for chapter in CHAPTERS}
        self.skill = dict(self._born_with)
        self._hardness = {name: rng.gauss(_HARDNESS[entry.level], _LABEL_NOISE) for name, entry in TEMPLATES.items()}
        self._seen: Counter[str] = Counter()
        self.progress, self.now, self.minutes_left = Progress(), datetime(2027, 3, 1, 18, tzinfo=UTC), math.inf

    def truth(self, chapters: list[Chapter], level: int = 2) -> float:
        """The chance on an unseen question of a level."""
        spread = NormalDist(_HARDNESS[level], math.hypot(1, _LABEL_NOISE))
        return mean((1 - _SLIP) * spread.cdf(self.skill[chapter.id]) for chapter in chapters)

    @property
    def ability(self) -> Ability:
        return fit(self.progress.evidence, TEMPLATES, self.now.toordinal())

    def record(self, event: Event, minutes: float = 0) -> None:
        self.now += timedelta(minutes=minutes, microseconds=1)
        self.minutes_left -= minutes
        self.progress.apply(event._replace(sequence=round(self.now.timestamp() * 10**6), at=self.now.isoformat()))

    def read(self, chapter: Chapter) -> None:
        self.skill[chapter.id] += max(0.0, _LESSON_TEACHES - self.skill[chapter.id]) / 2
        self.record(Event("lesson", chapter=chapter.id, seconds=60 * _LESSON_MINUTES), _LESSON_MINUTES)

    def answer(
        self, entry: Entry, mode: Mode, follow_ups: bool, check: Check | None = None, retry: bool = False
    ) -> bool:
        chapter, seen = HOLDERS[entry.id], self._seen[entry.id]
        chance = NormalDist().cdf(self.skill[chapter.id] - self._hardness[entry.id] + 0.6 * min(seen, 3))
        right = self.rng.random() < chance * (1 - _SLIP)
        dealt = Event("dealt", mode=mode, topic=chapter.topic, chapter=chapter.id, template=entry.id, level=entry.level)
        dealt = dealt._replace(
            question=str(self.now),
            retry=retry,
            check=check.id if check else None,
            place=check.next_place + 1 if check else None,
        )
        self.record(dealt)
        thinking = (0.8 + 0.6 * entry.level) * (1.4 - 0.8 * chance)
        answer = dealt._replace(kind="answer", ask=1, typed="1", seconds=60 * thinking, decides=True, closes=True)
        if mode != "placement":
            self.skill[chapter.id] += _QUESTION_GAIN * 4 * chance * (1 - chance) / (1 + seen)
            thinking += _WORKING_MINUTES * (not right) + _FOLLOW_UP_MINUTES * follow_ups
            self._seen[entry.id] += 1
        self.record(answer._replace(verdict="right" if right else "wrong"), thinking)
        return right

    def take_check(self, chapter: Chapter) -> None:
        name = (self._records()[chapter.id].under_way or Check(str(self.now))).id
        while not (check := self.progress.checks.get(name, Check(name))).finished and self.minutes_left > 0:
            entry = check.candidates(chapter.checkable, self.progress.met, swap=check.may_swap)[0]
            self.answer(entry, "check", True, check, retry=check.places[check.next_place].first_try is not None)

    def take_placement(self, chapters: list[Chapter]) -> None:
        asked: list[str] = []
        for _ in range(QUESTIONS):
            entry = placement_order(chapters, TOPICS, self.ability, asked, self.progress.met, self.rng)[0]
            asked.append(entry.id)
            self.answer(entry, "placement", False)

    def review(self, follow_ups: bool) -> None:
        for name in review.queue(self.progress, HOLDERS, self.now.date()):
            if self.minutes_left > 0:
                self.answer(TEMPLATES[name], "review", follow_ups)

    def _records(self) -> dict[str, ChapterRecord]:
        return chapter_records(self.progress.checks.values(), CHAPTERS, HOLDERS)

    def fixed_day(self) -> None:
        """Reviews with their follow-ups, and then each chapter's lesson and check in the order of the track."""
        self.review(follow_ups=True)
        for chapter in TRACK:
            if self.minutes_left > 0 and not self._records()[chapter.id].finished:
                if chapter.id not in self.progress.evidence.lessons_read:
                    self.read(chapter)
                self.take_check(chapter)

    def coached_day(self, day: int) -> None:
        if not day:
            self.take_placement(TRACK)
        while self.minutes_left > 0:
            records, progress = self._records(), self.progress
            standings = [topic_standing(topic, records, None) for topic in TOPICS[:10]]
            chooser = Chooser(
                importance([(TRACK, 1)]),
                standings,
                progress,
                self.ability,
                pace_of(progress.evidence),
                self.now.toordinal(),
            )
            due = len(review.queue(progress, HOLDERS, self.now.date()))
            step = agenda(chooser, MINUTES, due, DAYS - day, game=_GAME).first
            assert step
            self._do(step)

    def _do(self, step: NextStep) -> None:
        if step.action == "review":
            self.review(follow_ups=False)
        elif step.action == "mock":
            for entry in mock_order(PRESETS[step.name], TRACK, self.progress.met, self.rng)[: PRESETS[step.name].count]:
                self.answer(entry, "mock", PRESETS[step.name].interactive)
            self.record(Event("mock", mode="mock", details={"right": 0}))
        elif step.chapter is None:
            # Sprints and games train what is not measured here, so they only cost time.
            self.record(Event("sprint" if step.action == "sprint" else "game", seconds=60 * step.minutes), step.minutes)
        elif step.action == "practice":
            for entry in step.questions or self.rng.sample(step.chapter.templates, 3):
                if self.minutes_left > 0 and not self.answer(entry, "practice", True):
                    self.answer(entry, "practice", True, retry=True)
        else:
            if step.action == "lesson":
                self.read(step.chapter)
            self.take_check(step.chapter)

    def train(self, coached: bool) -> None:
        plan = Plan(MINUTES).with_interview(Interview(self.now.date() + timedelta(days=DAYS), "track"))
        self.record(Event("plans", details=plan.to_plain()))
        start, self.minutes_left = self.now, 0
        for day in range(DAYS):
            # Time run over comes out of the next day, so that both ways have the same in all.
            self.now, self.minutes_left = start + timedelta(days=day), self.minutes_left + MINUTES
            self.coached_day(day) if coached else self.fixed_day()
            for name, born_with in self._born_with.items():
                self.skill[name] -= (self.skill[name] - born_with) * _DAILY_FORGETTING

    @property
    def readiness(self) -> float:
        """On the track, over interview and hard questions."""
        return (self.truth(TRACK, 2) + self.truth(TRACK, 3)) / 2


def _seeds(count: int) -> range:
    """None that the coach's constants were tuned on."""
    return range(1000, 1000 + count)


def anyone(seed: int) -> Learner:
    return Learner(seed, Random(f"skill {seed}").gauss(0, 0.9))


def errors_and_hits(learner: Learner) -> tuple[float, float]:
    """Over topics: the mean error of the estimate, and the share of 80% ranges that hold the truth."""
    ability = learner.ability
    pairs = [(ability.in_topic(topic), learner.truth(topic.chapters)) for topic in TOPICS]
    return mean(abs(guess.chance - true) for guess, true in pairs), mean(
        guess.low <= true <= guess.high for guess, true in pairs
    )


def placement_figures(count: int) -> tuple[float, float, float]:
    """The error before and after placement, and the share of ranges that then hold the truth."""
    learners = list(map(anyone, _seeds(count)))
    before = mean(errors_and_hits(each)[0] for each in learners)
    for each in learners:
        each.take_placement(CHAPTERS)
    after, hits = map(mean, zip(*map(errors_and_hits, learners), strict=True))
    return before, after, hits


def fortnight_figures(kind: str, count: int) -> tuple[float, float, float, float]:
    """Readiness at the start, after the fixed order and after the coach, and the share of ranges that then hold."""
    fixed, coached = ([Learner(seed, *KINDS[kind]) for seed in _seeds(count)] for _ in range(2))
    start = mean(each.readiness for each in fixed)
    for learners in (fixed, coached):
        for each in learners:
            each.train(coached=learners is coached)
    hits = mean(errors_and_hits(each)[1] for each in coached)
    return start, mean(each.readiness for each in fixed), mean(each.readiness for each in coached), hits


if __name__ == "__main__":
    print("Placement: error {:.1%} before and {:.1%} after; {:.0%} of ranges hold".format(*placement_figures(400)))
    for name in KINDS:
        figures = "{:.1%} at the start, {:.1%} in fixed order, {:.1%} coached; {:.0%} of ranges hold"
        print(f"{name.title()}: {figures.format(*fortnight_figures(name, 60))}")
