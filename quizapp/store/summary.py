"""The progress derived from the log, cached so that a start need not replay years of events."""

import os
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone
from fractions import Fraction
from importlib import import_module
from pathlib import Path

from quizapp import cache
from quizapp.core import learning
from quizapp.core.learning.progress import Progress
from quizapp.store.schema import Totals

_PLAIN_DATA = (
    *(int, float, list, dict, set, tuple, Counter, OrderedDict, defaultdict, deque),
    *(date, datetime, timedelta, timezone, Fraction),
)


@dataclass
class Summary:
    """`totals` are those of the events applied, and `newest` is the (sequence, id) of the last of them."""

    progress: Progress = field(default_factory=Progress)
    totals: Totals = field(default_factory=Totals)
    newest: tuple[int, str] = (0, "")
    verified_file: tuple[int, ...] = ()


def _learning_classes() -> list[type]:
    """Each class of the core that core.learning defines or imports. The core is pure, so none can do harm."""
    folder = learning.__path__[0]
    names = (name.removesuffix(".py") for name in os.listdir(folder) if name.endswith(".py") and name[0].isalpha())  # noqa: PTH208
    return [
        member
        for name in names
        for member in vars(import_module(f"{learning.__name__}.{name}")).values()
        if isinstance(member, type) and member.__module__.startswith("quizapp.core.")
    ]


def load_summary(path: Path) -> Summary:
    summary = cache.load(path, (Summary, Totals, *_PLAIN_DATA, *_learning_classes()))
    return summary if isinstance(summary, Summary) else Summary()
