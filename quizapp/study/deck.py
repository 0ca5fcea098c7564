"""All that can come up for review, templates and cards alike, as of now."""

from collections.abc import Mapping
from functools import cached_property

from quizapp.core.course import Entry
from quizapp.core.learning import review
from quizapp.core.learning.card_queue import card_queue, unmet
from quizapp.core.learning.cards import EXPLAIN
from quizapp.core.numbers import plural
from quizapp.study.study import Study


class Deck:
    """Make a new one after anything has been recorded. Every count of what is due comes from here."""

    def __init__(self, study: Study) -> None:
        self._study, self._progress, self._today = study, study.progress, study.today
        self._left_out = study.left_out

    @cached_property
    def notes(self) -> Mapping[str, Entry]:
        notes = self._study.catalog.notes.copy()
        for name in self._left_out:
            notes.pop(name, None)
        return notes

    @cached_property
    def prompts(self) -> Mapping[str, Entry]:
        """The lessons of the chapters that are done, from the day after."""
        records, met = self._study.records(), self._progress.memories
        return {
            name: chapter.lesson
            for chapter in self._study.catalog.course_order()
            if chapter.lesson and chapter.lesson.sides and (check := records[chapter.id].finished)
            if (name := EXPLAIN + chapter.id) not in self._left_out
            if name in met or not check.latest or check.latest.dealt.day < self._today
        }

    def cards(self, beyond_cap: bool = False) -> list[str]:
        return card_queue(self._progress, self.notes, self.prompts, self._today, beyond_cap)

    @cached_property
    def due(self) -> int:
        return len(self._study.review_queue()) + len(self.cards())

    @property
    def has_more(self) -> bool:
        return bool(self._study.review_queue(beyond_cap=True) or self.cards(beyond_cap=True))

    @cached_property
    def _everything(self) -> set[str]:
        return {*self._study.catalog.templates, *self.notes, *self.prompts} - self._left_out

    def coming_due(self, days: int) -> tuple[list[int], int]:
        """How many there are for each day from today, and how many more are due but past today's caps."""
        counts = review.coming_due(self._progress, self._everything, self._today, days)
        new = sum(name not in self._progress.memories for name in self.cards())
        return [self.due, *counts[1:]], counts[0] + new - self.due

    @property
    def what_is_left(self) -> str:
        if waiting := len(review.backlog(self._progress, self._everything, self._today)):
            return f"That is enough for today. {plural(waiting, 'more review')} can wait, the oldest coming first."
        days = [*review.due_days(self._progress, self._everything, self._today).values()]
        if any(next(unmet(self._progress, cards), None) for cards in (self.notes, self.prompts)):
            days.append(self._today.toordinal() + 1)
        if not days:
            return "Nothing to review yet. Each question you try comes back here, with new numbers."
        ahead = min(days) - self._today.toordinal()
        return f"Nothing more is due today. The next review is {'tomorrow' if ahead == 1 else f'in {ahead} days'}."
