"""Sprints in the attempt log."""

from quizapp.core.events import Event
from quizapp.core.sprint import Record, Settings, Sprint, SprintResult, record
from quizapp.study.study import Study


def sprint_record(study: Study, settings: Settings) -> Record:
    return record([SprintResult.from_plain(plain) for plain in study.progress.sprints], settings.signature)


def save_sprint(study: Study, sprint: Sprint) -> SprintResult:
    result = sprint.result(study.clock.seconds())
    if result.right or result.wrong:
        study.record(Event("sprint", mode="sprint", seconds=result.seconds, details=result._asdict()))
    return result
