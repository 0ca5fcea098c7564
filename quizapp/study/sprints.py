"""Sprints in the attempt log."""

from quizapp.core.learning.events import Event
from quizapp.core.sprint.rules import Record, Sprint, SprintResult, SprintSettings, record
from quizapp.study.study import Study


def sprint_record(study: Study, settings: SprintSettings) -> Record:
    return record([SprintResult.from_plain(plain) for plain in study.progress.sprints], settings.signature)


def save_sprint(study: Study, sprint: Sprint) -> SprintResult:
    result = sprint.result(study.clock.seconds())
    if result.right or result.wrong:
        study.record(Event("sprint", mode="sprint", seconds=result.seconds, details=result._asdict()))
    return result
