"""The Learned rule, and what a topic still needs to meet it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from quizapp.core.course import Chapter, Topic
from quizapp.core.learning.check import PLACES
from quizapp.core.learning.records import ChapterRecord
from quizapp.core.numbers import plural

SHARE_NEEDED = Fraction(3, 4)


@dataclass(frozen=True)
class ChapterStanding:
    chapter: Chapter
    done: bool
    under_way: bool
    first_tries: int
    first_tries_right: int
    moved: int  # the sequence of its checks' last event

    @property
    def misses(self) -> int:
        return self.first_tries - self.first_tries_right


@dataclass(frozen=True)
class TopicStanding:
    topic: Topic
    chapters: tuple[ChapterStanding, ...]
    learned_on: date | None

    @property
    def assessed(self) -> list[ChapterStanding]:
        return [standing for standing in self.chapters if standing.chapter.is_assessed]

    @property
    def left(self) -> list[ChapterStanding]:
        return [standing for standing in self.assessed if not standing.done]

    @property
    def first_tries(self) -> int:
        return sum(standing.first_tries for standing in self.assessed)

    @property
    def first_tries_right(self) -> int:
        return sum(standing.first_tries_right for standing in self.assessed)

    @property
    def qualifies(self) -> bool:
        is_finished = bool(self.assessed) and not self.left and not self.topic.has_broken
        return is_finished and self.first_tries_right >= SHARE_NEEDED * self.first_tries

    @property
    def learned(self) -> bool:
        return self.learned_on is not None or self.qualifies

    @property
    def needs_retake(self) -> bool:
        return not (self.learned or self.left) and self.first_tries_right < SHARE_NEEDED * self.first_tries

    @property
    def weakest(self) -> Chapter:
        return max(self.assessed, key=lambda standing: standing.misses).chapter

    def label(self, standing: ChapterStanding) -> str:
        if not standing.chapter.is_assessed:
            return "reading"
        if not standing.chapter.checkable:
            return "broken"
        if standing.under_way:
            return "retaking" if standing.done else "started"
        return "done" if standing.done else "new" if self.learned_on else ""

    @property
    def needs(self) -> str:
        if self.learned:
            when = f" on {self.learned_on.day} {self.learned_on:%b %Y}" if self.learned_on else ""
            return f"Learned{when}." + (f" {plural(len(self.left), 'new chapter')} since." if self.left else "")
        if not self.assessed:
            return "There are no questions here yet."
        if self.topic.has_broken or not all(each.chapter.checkable for each in self.left):
            return "For Learned: first mend the files that `quizapp check` names."
        tries = PLACES * len(self.assessed)
        short = math.ceil(SHARE_NEEDED * tries) - self.first_tries_right
        to_come = tries - self.first_tries
        finish = f"finish {plural(len(self.left), 'chapter')}"
        if short <= 0:
            return f"For Learned: {finish}."
        if short <= to_come:
            return f"For Learned: {finish} and get {short} of the next {to_come} first tries right."
        retake = f"retake {self.weakest.title}"
        more = plural(short, "more first try", "more first tries")
        return f"For Learned: {finish + ' and ' if self.left else ''}{retake}, to get {more} right."


def chapter_standing(chapter: Chapter, record: ChapterRecord) -> ChapterStanding:
    tries, done, under_way = record.first_tries, record.finished is not None, record.under_way is not None
    latest = record.under_way or record.finished
    return ChapterStanding(chapter, done, under_way, len(tries), tries.count("right"), latest.moved if latest else 0)


def topic_standing(topic: Topic, records: Mapping[str, ChapterRecord], learned_on: date | None) -> TopicStanding:
    chapters = tuple(chapter_standing(chapter, records[chapter.id]) for chapter in topic.chapters)
    return TopicStanding(topic, chapters, learned_on)
