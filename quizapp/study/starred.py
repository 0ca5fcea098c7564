"""Practice of what has been starred."""

from quizapp.core.errors import QuizError
from quizapp.core.learning.cards import EXPLAIN
from quizapp.study.practice import PracticeSession
from quizapp.study.study import Study


def starred(study: Study) -> tuple[list[str], PracticeSession | None]:
    """The cards, and a session that asks each template once."""
    flags, catalog = study.progress.flags, study.catalog
    names = [name for name in flags.marked("star") if name not in flags.retired]
    cards = [name for name in names if name in catalog.notes or name.startswith(EXPLAIN)]
    templates = [catalog.templates[name] for name in names if name in catalog.templates]
    if not (cards or templates):
        raise QuizError("Nothing is starred. Press * on a working, or run `quizapp flag ID star`.")
    return cards, PracticeSession(study, "Starred", templates, once=True) if templates else None
