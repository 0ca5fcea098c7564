"""The outline of a bank: its topics, chapters, templates and labs."""

from dataclasses import dataclass, field
from typing import NamedTuple

LEVELS = {1: "warm-up", 2: "interview", 3: "hard", 4: "final round"}
FINAL_ROUND = 4


class Entry(NamedTuple):
    """What is known of a file without solving it. `words` are for search. An estimate `decides` no check."""

    path: str
    id: str
    id_line: int
    title: str
    level: int
    checked: bool
    words: str
    decides: bool = True
    tags: tuple[str, ...] = ()
    # As a card, a note or a lesson has nothing to ask (0), a question alone (1), or an answer too (2).
    sides: int = 0
    # Of a note's text, by which it is known after a move.
    fingerprint: str = ""

    @property
    def is_note(self) -> bool:
        return bool(self.fingerprint)


@dataclass(eq=False)
class Chapter:
    """`aliases` are ids that it may have had at another time. `has_broken` means that a template was left out."""

    id: str
    title: str
    topic: str
    lesson: Entry | None = None
    templates: list[Entry] = field(default_factory=list)
    labs: list[Entry] = field(default_factory=list)
    aliases: set[str] = field(default_factory=set)
    has_broken: bool = False

    @property
    def things(self) -> "list[Chapter | Entry]":
        """Itself, and all in it that can be opened."""
        return [self, *self.templates, *self.labs]

    @property
    def checkable(self) -> list[Entry]:
        """What its check deals from: no final-round question, unless it has nothing else."""
        deciding = [template for template in self.templates if template.decides]
        return [template for template in deciding if template.level < FINAL_ROUND] or deciding

    @property
    def is_assessed(self) -> bool:
        """Whether Learned waits on it. A broken file must not be a way round it."""
        return self.has_broken or any(template.decides for template in self.templates)


@dataclass(eq=False)
class Topic:
    id: str
    title: str
    about: Entry | None = None
    chapters: list[Chapter] = field(default_factory=list)
    has_broken: bool = False
