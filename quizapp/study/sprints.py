"""A sprint against the real clock, saved however it ends."""

from quizapp.core.learning.events import Event
from quizapp.core.sprint.debrief import Debrief, debrief
from quizapp.core.sprint.rules import Record, Sprint, SprintResult, record
from quizapp.core.sprint.settings import SprintSettings
from quizapp.study.study import Study


def sprint_record(study: Study, settings: SprintSettings) -> Record:
    return record([SprintResult.from_plain(plain) for plain in study.progress.sprints], settings.signature)


class SprintSession:
    open_questions = ()

    def __init__(self, study: Study, settings: SprintSettings) -> None:
        self._study, self.now = study, study.clock.seconds
        self.best_before = sprint_record(study, settings).best
        self.sprint = Sprint(settings, study.rng, self.now())
        self.result: SprintResult | None = None
        self.debrief: Debrief = debrief([])
        study.sessions[self] = None

    @property
    def record(self) -> Record:
        return sprint_record(self._study, self.sprint.settings)

    def leave(self) -> None:
        """`result` is set even if it cannot be saved."""
        if self.result is None:
            del self._study.sessions[self]
            result = self.result = self.sprint.result(self.now())
            self.debrief = debrief(self.sprint.turns_by(self.now()))
            if result.right or result.wrong:
                self._study.record(Event("sprint", mode="sprint", seconds=result.seconds, details=result._asdict()))
