"""What would help most in each chapter, and so which chapters come first."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from quizapp.core.coach.ability import DIFFICULTY, USUAL_LEVEL, Ability, ByLevel
from quizapp.core.coach.next_step import NextStep
from quizapp.core.coach.pace import Pace
from quizapp.core.course import LEVELS, Chapter
from quizapp.core.learning.check import PLACES
from quizapp.core.learning.learned import ChapterStanding, TopicStanding
from quizapp.core.learning.progress import Progress
from quizapp.core.numbers import plural

# Chances at the usual level: above the first a lesson is not needed, and above the second nor is its check.
_NEEDS_NO_LESSON, _NEEDS_NO_CHECK = 0.62, 0.72
# Below this overall, each chapter needs the ones before it, so the track's order holds.
_BEGINNER = 0.45
_STRETCHING_CHANCE = 0.55
_PRACTICE_SIZE = 3
_LESSON_FRESH_DAYS = 7
_HALF_WEIGHT_RANK = 60
_IN_HAND, _AGAIN, _AGAIN_IF_SHAKY = 1.15, 0.4, 0.7
_FEWEST_TO_SHOW_MASTERY = 3


def importance(tracks: Sequence[tuple[Sequence[Chapter], float]]) -> dict[Chapter, float]:
    """From each track and its urgency, heaviest first."""
    weights: dict[Chapter, float] = {}
    for chapters, urgency in tracks:
        for rank, chapter in enumerate(chapters):
            weights[chapter] = weights.get(chapter, 0.0) + urgency / (1 + rank / _HALF_WEIGHT_RANK)
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


@dataclass(frozen=True)
class Chooser:
    weights: Mapping[Chapter, float]
    standings: Sequence[TopicStanding]
    progress: Progress
    ability: Ability
    pace: Pace
    today: int

    @cached_property
    def _chapters(self) -> dict[Chapter, ChapterStanding]:
        return {each.chapter: each for topic in self.standings for each in topic.chapters if each.chapter.checkable}

    @cached_property
    def _odds(self) -> dict[Chapter, ByLevel]:
        return {
            each.chapter: self.ability.in_chapter(each.chapter) for topic in self.standings for each in topic.chapters
        }

    @cached_property
    def _passed(self) -> set[str]:
        return self.progress.met | self.progress.flags.retired

    @cached_property
    def _latest(self) -> ChapterStanding | None:
        latest = max(self._chapters.values(), key=lambda each: each.moved, default=None)
        return latest if latest and latest.moved else None

    @property
    def resumption(self) -> NextStep | None:
        """The check that was last worked on, if it is unfinished."""
        latest = self._latest
        return (
            self.step_in(latest.chapter) if latest and latest.under_way and not self._is_known(latest.chapter) else None
        )

    def _is_known(self, chapter: Chapter) -> bool:
        return chapter.id in self.progress.known

    def _surely(self, chapter: Chapter) -> float:
        """A chance on the low side, since skipping what was needed costs more than reading what was not."""
        estimate = self._odds[chapter].usual
        return (3 * estimate.chance + estimate.low) / 4

    def is_covered(self, chapter: Chapter) -> bool:
        if chapter not in self._chapters or self._chapters[chapter].done or self._is_known(chapter):
            return True
        tried = self.progress.evidence.chapter_tries.get(chapter.id, 0) >= _FEWEST_TO_SHOW_MASTERY
        return tried and self._surely(chapter) >= _NEEDS_NO_CHECK

    def step_in(self, chapter: Chapter) -> NextStep | None:
        standing, chance, title = self._chapters[chapter], self._surely(chapter), chapter.title
        check = math.ceil(PLACES * self.pace.check)
        if standing.under_way:
            return NextStep("check", chapter, f"Resume the check in {title}", math.ceil(check / 2))
        if (standing.done or chance >= _NEEDS_NO_CHECK) and (practice := self._practice(chapter)):
            return practice
        if standing.done:
            return None
        just_read = self.today - self.progress.evidence.lessons_read.get(chapter.id, 0) <= _LESSON_FRESH_DAYS
        if chapter.lesson and not just_read and chance < _NEEDS_NO_LESSON:
            minutes = check + math.ceil(self.pace.lesson)
            return NextStep("lesson", chapter, f"Read the lesson on {title}", minutes, "and take its check")
        why = "you may not need the lesson" * bool(chapter.lesson and not just_read)
        return NextStep("check", chapter, f"Take the check in {title}", check, why)

    def _practice(self, chapter: Chapter) -> NextStep | None:
        """Unseen questions, at the levels that stretch without being hopeless."""
        misfit = {level: abs(self._odds[chapter].chance(level) - _STRETCHING_CHANCE) for level in DIFFICULTY}
        unseen = [each for each in chapter.templates if each.id not in self._passed and misfit[each.level] < 0.33]
        chosen = sorted(
            sorted(unseen, key=lambda each: misfit[each.level])[:_PRACTICE_SIZE], key=lambda each: each.level
        )
        if not chosen:
            return None
        text = f"Try {plural(len(chosen), 'unseen question')} in {chapter.title}"
        why = " and ".join(dict.fromkeys(LEVELS[each.level] for each in chosen))
        return NextStep(
            "practice", chapter, text, math.ceil(len(chosen) * self.pace.practice), why, questions=tuple(chosen)
        )

    def _worth(self, step: NextStep) -> float:
        """What there is to gain, times how likely it is to be asked. A check tells much in little time."""
        assert step.chapter
        to_gain = 1 - sum(self._odds[step.chapter].chance(level) for level in (USUAL_LEVEL, 3)) / 2
        in_hand = self._latest is not None and self._latest.chapter.topic == step.chapter.topic
        is_shaky = self._surely(step.chapter) < _NEEDS_NO_LESSON
        again = (_AGAIN_IF_SHAKY if is_shaky else _AGAIN) if self.is_covered(step.chapter) else 1
        return self.weights[step.chapter] * to_gain * again * (_IN_HAND if in_hand and step.action != "practice" else 1)

    @cached_property
    def steps(self) -> list[NextStep]:
        """One for each chapter of the tracks that has something to give, the most helpful first."""
        chapters = (each for each in self.weights if each in self._chapters and not self._is_known(each))
        steps = [step for chapter in chapters if (step := self.step_in(chapter))]
        if self.ability.overall([each.topic for each in self.standings]).chance < _BEGINNER:
            return sorted(steps, key=lambda step: step.action == "practice")
        return list(_lessons_in_order(sorted(steps, key=lambda step: -self._worth(step)), steps))

    @property
    def retakes(self) -> list[NextStep]:
        minutes = math.ceil(PLACES * self.pace.check)
        return [
            NextStep("check", each.weakest, f"Retake the check in {each.weakest.title}", minutes, "for Learned")
            for each in self.standings
            if each.needs_retake and each.weakest in self._chapters and not self._is_known(each.weakest)
        ]


def _lessons_in_order(by_worth: Sequence[NextStep], by_track: Sequence[NextStep]) -> Iterator[NextStep]:
    """A topic's lessons build on each other, so they fill the places that the topic has won in the track's order."""
    waiting: dict[str, list[NextStep]] = {}
    for step in by_track:
        if step.action == "lesson" and step.chapter:
            waiting.setdefault(step.chapter.topic, []).append(step)
    for step in by_worth:
        yield waiting[step.chapter.topic].pop(0) if step.action == "lesson" and step.chapter else step
