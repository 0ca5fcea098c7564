"""The progress derived from the log, cached so that a start need not replay years of events."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from quizapp import cache
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.core.learning.check import ChapterRecord, Check, Place
from quizapp.core.learning.events import Event
from quizapp.core.learning.progress import Progress, Score


@dataclass
class Summary:
    """`last_row` is how far the log has been read, and `newest` the (sequence, id) of the last event applied."""

    progress: Progress = field(default_factory=Progress)
    last_row: tuple[int, str] = (0, "")
    newest: tuple[int, str] = (0, "")
    verified_file: tuple[int, ...] = ()


def load_summary(path: Path) -> Summary:
    summary = cache.load(path, (Summary, Progress, Score, ChapterRecord, Check, Place, Attempt, Answer, Event, date))
    return summary if isinstance(summary, Summary) else Summary()
