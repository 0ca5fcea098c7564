"""Learning, practice and review, line by line."""

from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import PlainRun, page, print_lesson
from quizapp.core.course import Chapter
from quizapp.pages.standing import ending_page, score_line
from quizapp.study.check import CheckSession
from quizapp.study.session import Session
from quizapp.study.study import Study

_COMMANDS = {"lesson": "learn {}", "check": "learn {} --check", "practice": "practice {}", "review": "review"}


def learn(study: Study, chapter: Chapter, skip_lesson: bool) -> None:
    if study.records()[chapter.id].under_way:
        say(f"Resuming the check in {chapter.title}.")
    elif not skip_lesson:
        print_lesson(study, chapter)
    if chapter.checkable:
        run(CheckSession(study, chapter))
    else:
        say(f"{chapter.title} has no questions yet.")


def run(session: Session) -> None:
    if PlainRun(session).run():
        say_lines([[], *ending_page(page(), session.ending())])
        if step := session.study.next_step():
            say(f"\nNext: {step.text} (quizapp {_COMMANDS[step.action].format(step.chapter and step.chapter.id)}).")
    elif session.parting:
        say(f"Stopped. {session.parting}")
    elif session.first_tries:
        say_lines([[], *score_line(page(), session.first_tries)])
