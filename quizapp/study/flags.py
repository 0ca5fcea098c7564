"""Flagging a question or a card, and taking a flag back."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.loading import load_template
from quizapp.bank.lookup import question_for, split_code
from quizapp.bank.problems import FileError
from quizapp.bank.question import Question
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Attempt
from quizapp.core.learning.cards import EXPLAIN
from quizapp.core.learning.events import Event, Mark
from quizapp.core.learning.flags import MOST_REMARK_CHARACTERS, Flag
from quizapp.core.values import values_key
from quizapp.study.looking_back import attempt_of
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly
from quizapp.text.lines import inert

_TOLD: dict[Mark, str] = {
    "wrong": "Flagged. `quizapp flags` prints it, ready for a report.",
    "ambiguous": "Flagged. `quizapp flags` prints it, ready for a report.",
    "stop": "It will not be dealt again. Your tries at it still count.",
    "remark": "Your remark will show with its working.",
    "star": "Starred.",
}


class Subject(NamedTuple):
    """What is being flagged, as the learner saw it."""

    id: str
    code: str = ""
    values: str | None = None
    typed: tuple[str, ...] = ()
    key: tuple[str, ...] = ()


def subject_of(question: Question, attempt: Attempt | None) -> Subject:
    answers = attempt.answers if attempt else []
    typed = []
    for ask, answer in zip(question.asks, answers, strict=False):
        picked = ask.key.picked(answer.typed)
        typed.append(answer.typed if picked is None else ask.key.options[picked][1])
    keys = tuple(ask.key.shown for ask in question.asks[: max(len(answers), question.template.main + 1)])
    return Subject(question.template.id, question.code, values_key(question.values), tuple(typed), keys)


def subject_named(study: Study, code: str) -> Work[Subject]:
    """From an id or a code, with the latest try at it if there was one."""
    catalog, (name, number) = study.catalog, split_code(code)
    if name in catalog.notes or (name.startswith(EXPLAIN) and name.removeprefix(EXPLAIN) in catalog.chapters):
        return Subject(name)
    if name not in catalog.templates:
        raise catalog.unknown("question or note", name, [*catalog.templates, *catalog.notes])
    still_open = {attempt.dealt.question for attempt in study.open_attempts()}
    wanted = None if number is None else f"{name}@{number}"
    deals = [each for each in study.history.log.deals_of(name) if wanted in (None, each.code)]
    if finished := [each for each in deals if each.question not in still_open]:
        attempt = attempt_of(study, finished[-1])
        with suppress(FileError):
            return subject_of((yield from study.dealer.as_dealt(attempt.dealt)), attempt)
    if number is None or deals:
        # The key of a question that is still open would show in the list of flags.
        return Subject(name, deals[-1].code or "", deals[-1].values) if deals else Subject(name)
    path = Path(catalog.templates[name].path)
    return subject_of((yield from slowly(lambda: question_for(load_template(path), number, (), study.solver))), None)


def set_flag(study: Study, subject: Subject, mark: Mark, remark: str = "") -> str:
    """Gives what to tell the learner."""
    remark = inert(remark.encode(errors="replace").decode()).strip()
    if len(remark) > MOST_REMARK_CHARACTERS:
        raise QuizError(f"A remark holds up to {MOST_REMARK_CHARACTERS:,} characters.")
    if mark == "remark" and not remark:
        raise QuizError("A private remark needs some words.")
    if note := study.catalog.notes.get(subject.id):
        study.trace(note)
    details = {"mark": mark, "remark": remark, "typed": list(subject.typed), "key": list(subject.key)}
    study.record(Event("flag", template=subject.id, code=subject.code or None, values=subject.values, details=details))
    return _TOLD[mark]


def undo_flag(study: Study, flag: Flag) -> None:
    study.record(Event("unflag", template=flag.subject, code=flag.code or None, details={"mark": flag.mark}))


def toggle_star(study: Study, subject: Subject) -> None:
    if star := study.progress.flags.find(subject.id, "star"):
        undo_flag(study, star)
    else:
        set_flag(study, subject, "star")


def listed_flags(study: Study) -> list[Flag]:
    """Oldest first. An old draw may share its answer with a question that is open, so then it keeps that back."""
    still_open = {attempt.dealt.template for attempt in study.open_attempts()}
    return [
        each._replace(typed=(), key=()) if each.subject in still_open else each
        for each in study.progress.flags.standing
    ]


def title_of(study: Study, subject: str) -> str:
    catalog = study.catalog
    if subject.startswith(EXPLAIN) and (chapter := catalog.chapters.get(subject.removeprefix(EXPLAIN))):
        return f"Explain it: {chapter.title}"
    entry = catalog.templates.get(subject) or catalog.notes.get(subject)
    return entry.title if entry else f"{subject} (no longer in the bank)"
