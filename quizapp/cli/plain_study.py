"""Learning, practice and review, line by line."""

from pathlib import Path

import click

from quizapp.bank.lesson import load_lesson
from quizapp.bank.problems import FileError
from quizapp.cli.output import say, say_lines, warn
from quizapp.cli.plain import PlainRun, page
from quizapp.core.course import Chapter
from quizapp.core.learning.learned import chapter_standing
from quizapp.pages.lessons import lab_notes, lesson_sections
from quizapp.pages.page import stacked
from quizapp.pages.standing import check_end, score_line
from quizapp.pages.training import review_note
from quizapp.study.check import CheckSession
from quizapp.study.review import ReviewSession
from quizapp.study.sessions import Session
from quizapp.study.study import Study


def _print_lesson(study: Study, chapter: Chapter, answers_only: bool = False) -> None:
    if chapter.lesson is None:
        say(f"{chapter.title} has no lesson.")
        return
    try:
        parts = load_lesson(Path(chapter.lesson.path)).solve(study.solver)
    except FileError as error:
        warn([f"The lesson cannot be shown. {error}"])
        return
    with_answers = {part.heading for part, _ in parts if part.kind == "hidden"}
    note = None if answers_only else "The answer is hidden. Type reveal at any prompt."
    sections = lesson_sections(page(), parts, lab_notes(chapter.labs, "(quizapp show {id} --plain)"), note)
    shown = (lines for heading, lines in sections if heading in with_answers or not answers_only)
    say_lines([*stacked(page().text(chapter.title), *shown), []])


def _say_next(study: Study, with_reviews: bool = True) -> None:
    if step := study.next_step(with_reviews):
        command = {"lesson": "learn {}", "check": "learn {} --check", "practice": "practice {}", "review": "review"}
        say(f"\nNext: {step.text} (quizapp {command[step.action].format(step.chapter and step.chapter.id)}).")


def learn(study: Study, chapter: Chapter, skip_lesson: bool) -> None:
    if chapter_standing(chapter, study.progress).under_way:
        say(f"Resuming the check in {chapter.title}.")
    elif not skip_lesson:
        _print_lesson(study, chapter)
    if not chapter.templates:
        say(f"{chapter.title} has no questions yet.")
        return
    session = CheckSession(study, chapter)
    extras = {"lesson": lambda: _print_lesson(study, chapter), "reveal": lambda: _print_lesson(study, chapter, True)}
    if not PlainRun(session, extras).run():
        say("Stopped. The check will resume where it stands.")
        return
    standing = study.standing(study.catalog.topics[chapter.topic])
    say_lines([[], *check_end(page(), chapter.title, session.first_tries, standing, session.was_learned)])
    _say_next(study)


def practise(session: Session) -> bool:
    ended = PlainRun(session).run()
    if session.first_tries:
        click.echo()
        say_lines(score_line(page(), session.first_tries))
    return ended


def review(study: Study, beyond_cap: bool) -> None:
    if not study.review_queue(beyond_cap) or practise(ReviewSession(study, beyond_cap)):
        say(review_note(study))
        _say_next(study, with_reviews=False)
