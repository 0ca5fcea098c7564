"""Questions asked line by line, for screen readers and pipes."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import click

from quizapp.cli.asides import obey_aside
from quizapp.cli.opening import warn
from quizapp.cli.output import say, say_lines, width
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.pages import question as pages
from quizapp.pages.flags import beside_working
from quizapp.pages.lessons import lab_notes, lesson_sections
from quizapp.pages.page import Page, stacked
from quizapp.study.flags import subject_of
from quizapp.study.lessons import solved_lesson
from quizapp.study.live_question import AnsweredElsewhere, LiveQuestion, OutOfTime
from quizapp.study.session import Session
from quizapp.study.study import Study
from quizapp.study.words import Command, command_in
from quizapp.study.work import finish
from quizapp.text.lines import Line

_MOST_CHARACTERS = 2**21


class Quit(Exception):
    pass


class Swap(Exception):
    pass


def page() -> Page:
    return Page(width(), linear=True)


def _whole_line() -> str:
    """An overlong line ends in an ellipsis, so that neither its start nor its end can pass for an answer."""
    line = rest = sys.stdin.readline(_MOST_CHARACTERS)
    while len(rest) == _MOST_CHARACTERS and not rest.endswith("\n"):
        line, rest = f"{line[:_MOST_CHARACTERS]}…", sys.stdin.readline(_MOST_CHARACTERS)
    return line


@cache
def _can_edit() -> bool:
    """Importing readline is what gives input() its editing keys and history. A Windows console has its own."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    with suppress(ImportError):
        import readline

        # So that a paste of two lines is one answer, which is unread, and not two.
        readline.parse_and_bind("set enable-bracketed-paste on")
    return True


def read_line(prompt: str, live: LiveQuestion | None = None) -> str:
    """The end of input, Ctrl+C and `quit` all raise Quit."""
    try:
        if _can_edit():
            line = input(f"{prompt}> ") + "\n"
        else:
            click.echo(f"{prompt}> ", nl=False)
            line = _whole_line() if sys.stdin else ""
    except (KeyboardInterrupt, EOFError):
        line = ""
    if not (line and sys.stdin.isatty()):
        click.echo()
    if not line or command_in(line, live) == "quit":
        raise Quit
    return line.strip()


def print_lesson(study: Study, chapter: Chapter, answers_only: bool = False) -> None:
    try:
        parts = finish(solved_lesson(study, chapter))
    except QuizError as error:
        if chapter.lesson:
            warn([f"The lesson cannot be shown. {error}"])
        else:
            say(str(error))
        return
    with_answers = {part.heading for part, _ in parts if part.kind == "hidden"}
    note = None if answers_only else "The answer is hidden. Type reveal at any prompt."
    sections = lesson_sections(page(), parts, lab_notes(chapter.labs, "(quizapp show {id} --plain)"), note)
    shown = (lines for heading, lines in sections if heading in with_answers or not answers_only)
    say_lines([*stacked(page().text(chapter.title), *shown), []])


class PlainRun:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._finished: LiveQuestion | None = None

    def run(self) -> bool:
        """Whether it reached its end."""
        swap = False
        try:
            while live := self.session.advance(swap):
                if len(self.session.asked) == 1 and not swap:
                    say(f"At a prompt, type your answer or one of: {', '.join(self.words())}. {self.session.greeting}")
                warn(self.session.study.take_notices())
                try:
                    swap = False
                    self._ask(live)
                except Swap:
                    swap = True
                except (AnsweredElsewhere, OutOfTime) as passed:
                    say(str(passed))
        except Quit:
            self.session.leave()
            return False
        return True

    def words(self) -> Sequence[str]:
        policy = self.session.policy
        after = ["working (of the last question)"] + ["more (its follow-ups)"] * (policy.follow_ups == "on request")
        asides = ["flag", "note"] * policy.shows_working
        reading = ["lesson", "reveal"] * (not policy.anonymous)
        return [
            *["hint"] * policy.hints,
            "give up",
            "skip (a part)",
            *after * policy.shows_working,
            *reading,
            *asides,
            "quit",
        ]

    def introduce(self, live: LiveQuestion) -> None:
        question, position = live.question, self.session.position
        say_lines([[], *page().text(self.session.remark)])
        say(position if live.anonymous else f"[{question.code}] {question.template.title} ({position})")
        so_far = pages.answered_so_far(page(), live.asks, live.attempt, live.policy.feedback)
        say_lines(stacked(page().prose(question.text), so_far, page().items(live.hints_taken, "Hint {}: ")))
        if live.attempt.dealt.retry and self.session.can_swap:
            say("You may type swap for a different question; the miss stands.")

    def _put_ask(self, live: LiveQuestion) -> None:
        say_lines([[], *pages.prompt(page(), live.ask), *pages.options(page(), live.ask.key)])

    def _ask(self, live: LiveQuestion) -> None:
        self.introduce(live)
        while live.is_waiting:
            ask, turn = live.ask, live.turn
            self._put_ask(live)
            while live.turn == turn:
                typed = read_line(f"Answer ({ask.key.expectation}) ", live)
                if command := command_in(typed, live):
                    self.obey(live, command)
                elif not self._aside(live, typed):
                    self._submit(live, typed)
        self.conclude(live)

    def _aside(self, live: LiveQuestion, typed: str) -> bool:
        if live.policy.mode == "mock" or live.preview(typed).readable:
            return False
        last = self._finished
        return obey_aside(self.session.study, typed, subject_of(last.question, last.attempt) if last else None)

    def _flags(self, live: LiveQuestion) -> list[Line]:
        return beside_working(page(), self.session.study.progress.flags.on(live.question.template.id))

    def _submit(self, live: LiveQuestion, typed: str) -> None:
        key, preview, held = live.asks[live.at].key, live.preview(typed), live.held
        result = live.submit(typed)
        if result.verdict == "unread":
            if result.message:
                say(f"Not read: {result.message}. That costs no try.")
        elif live.policy.feedback:
            reading = f" Read as {preview.text}." * (preview.readable and not held)
            say(f"{pages.verdict_words(key, live.attempt.answers[-1])}.{reading}")

    def obey(self, live: LiveQuestion, command: Command) -> None:
        study = self.session.study
        if command == "hint":
            self._hint(live)
        elif command == "give_up":
            if cost := live.ask_to_give_up():
                say(
                    f"{cost} Type give up again to do so"
                    + ", or skip to pass this part only" * (not live.at_main)
                    + "."
                )
        elif command == "skip" and live.can_skip_part:
            live.skip_part()
        elif command in ("swap", "skip"):
            if self.session.can_swap:
                raise Swap
            way_out = "In a check that takes two misses." if live.attempt.dealt.check else "Answer it, or type give up."
            say(f"This question cannot be swapped. {way_out}")
        elif command == "working" and self._finished:
            last = self._finished
            say_lines(stacked(self._flags(last), pages.working(page(), last.question, last.asks)))
        elif command == "more" and self._finished and self._finished.has_follow_ups:
            live.pause()
            self._finished.take_follow_ups()
            self._ask(self._finished)
            live.resume()
            self.introduce(live)
            self._put_ask(live)
        elif command in ("lesson", "reveal"):
            chapter = study.catalog.chapter_of.get(live.question.template.id)
            if chapter and not live.anonymous:
                print_lesson(study, chapter, answers_only=command == "reveal")
            else:
                say("Naming the lesson would give the method away." if chapter else "This question has no lesson.")
        elif command in ("working", "more"):
            say("There is none yet.")
        else:
            say(f"Type {live.ask.key.expectation}, or one of: {', '.join(self.words())}.")

    def _hint(self, live: LiveQuestion) -> None:
        if not live.hints_left:
            say("There are no more hints.")
        elif cost := live.ask_for_hint():
            say(f"{cost} Type hint again to take it.")
        else:
            say_lines(page().items(live.hints_taken[-1:], f"Hint {len(live.hints_taken)}: "))

    def conclude(self, live: LiveQuestion) -> None:
        if not live.policy.shows_working:
            say("Saved.")
            return
        self._finished = live
        question, attempt = live.question, live.attempt
        named = f" That was {question.template.title}, code {question.code}." * live.policy.anonymous
        summary = [*page().text(f"{pages.headline(attempt).text}.{named}"), *pages.results(page(), live.asks, attempt)]
        working = pages.working(page(), question, live.asks) if attempt.missed_any else []
        say_lines([[], *stacked(summary, self._flags(live), working)])
        if live.has_follow_ups:
            say("Type more at the next prompt for its follow-ups.")
        if coming := self.session.retry_note:
            say(f"\nNow {coming}.")
