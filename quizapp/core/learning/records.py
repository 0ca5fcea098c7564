"""Which chapter each check belongs to.

The log holds the ids that a chapter had at the time. Another folder may since have taken them, or a broken file may
have hidden them, so the templates that the check asked have the last word.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizapp.core.course import Chapter
from quizapp.core.learning.attempt import Outcome
from quizapp.core.learning.check import Check


@dataclass
class ChapterRecord:
    finished: Check | None = None
    under_way: Check | None = None

    @property
    def first_tries(self) -> list[Outcome]:
        """Those that count toward Learned now."""
        counted = self.finished or self.under_way
        return counted.first_tries if counted else []


def _owner(check: Check, claimants: Sequence[Chapter], holders: Mapping[str, Chapter]) -> Chapter | None:
    holding = {holders[template] for template in check.templates if template in holders}
    if likely := [chapter for chapter in claimants if chapter in holding or chapter.topic == check.topic]:
        return max(likely, key=lambda each: (each in holding, each.topic == check.topic, each.id == check.chapter))
    # Its folder has been renamed. A chapter of several folders is no such thing: it has swallowed others.
    if len(holding) == 1:
        [chapter] = holding
        return chapter if len({re.sub(r"[^/\\]*$", "", each.path) for each in chapter.templates}) == 1 else None
    return None


def chapter_records(
    checks: Iterable[Check], chapters: Iterable[Chapter], holders: Mapping[str, Chapter]
) -> dict[str, ChapterRecord]:
    """By chapter id. `holders` gives each template's chapter."""
    records: dict[str, ChapterRecord] = {}
    claimants: dict[str, list[Chapter]] = {}
    for chapter in chapters:
        records[chapter.id] = ChapterRecord()
        for name in {chapter.id, *chapter.aliases}:
            claimants.setdefault(name, []).append(chapter)
    # Histories merged from two machines can leave more than one check unfinished.
    for check in sorted(checks, key=lambda check: check.finished_at or check.moved):
        if owner := _owner(check, claimants.get(check.chapter, ()), holders):
            record = records[owner.id]
            record.finished, record.under_way = (check, None) if check.finished_at else (record.finished, check)
    return records
