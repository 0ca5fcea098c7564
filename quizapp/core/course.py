"""The outline of a bank: its topics, chapters, templates and labs."""

from dataclasses import dataclass, field
from typing import NamedTuple

LEVELS = {1: "warm-up", 2: "interview", 3: "hard", 4: "final round"}


class Entry(NamedTuple):
    """What is known of a file without solving it. `words` are for search."""

    path: str
    id: str
    id_line: int
    title: str
    level: int
    checked: bool
    words: str


@dataclass(eq=False)
class Chapter:
    id: str
    title: str
    topic: str
    lesson: Entry | None = None
    templates: list[Entry] = field(default_factory=list)
    labs: list[Entry] = field(default_factory=list)


@dataclass(eq=False)
class Topic:
    id: str
    title: str
    about: Entry | None = None
    chapters: list[Chapter] = field(default_factory=list)
