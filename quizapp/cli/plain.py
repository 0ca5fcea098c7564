"""Questions asked line by line, for screen readers and pipes."""

import sys
from collections.abc import Callable, Mapping, Sequence

import click

from quizapp.cli.output import say, say_lines, warn, width
from quizapp.pages import question as pages
from quizapp.pages.page import Page, stacked
from quizapp.study.live_question import AnsweredElsewhere, LiveQuestion
from quizapp.study.sessions import Session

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


def read_line(prompt: str) -> str:
    """The end of input, Ctrl+C and `quit` all raise Quit."""
    try:
        click.echo(f"{prompt}> ", nl=False)
        line = _whole_line() if sys.stdin else ""
    except KeyboardInterrupt:
        line = ""
    if not (line and sys.stdin.isatty()):
        click.echo()
    if not line or line.strip().lower() in ("quit", "q", "exit"):
        raise Quit
    return line.strip()


class PlainRun:
    """`extras` are further words that may be typed at any prompt."""

    def __init__(self, session: Session, extras: Mapping[str, Callable[[], None]] | None = None) -> None:
        self.session = session
        self._extras = extras or {}
        self._finished: LiveQuestion | None = None
        self._warned: LiveQuestion | None = None

    def run(self) -> bool:
        """Whether it reached its end."""
        say(f"At a prompt, type your answer or one of: {', '.join(self.words())}.")
        swap = False
        try:
            while live := self.session.advance(swap):
                warn(self.session.study.take_notices())
                try:
                    swap = False
                    self._ask(live)
                except Swap:
                    swap = True
                except AnsweredElsewhere as overtaken:
                    say(str(overtaken))
        except Quit:
            return False
        return True

    def words(self) -> Sequence[str]:
        return ["hint", "give up", "working (of the last question)", *self._extras, "quit"]

    def introduce(self, live: LiveQuestion) -> None:
        question, position = live.question, self.session.position
        click.echo()
        say(position if live.anonymous else f"[{question.code}] {question.template.title} ({position})")
        so_far = pages.answered_so_far(page(), live.asks, live.attempt, live.gives_feedback)
        say_lines(stacked(page().prose(question.text), so_far, pages.hints_taken(page(), question, live.attempt)))
        if live.attempt.dealt.retry and self.session.may_swap:
            say("You may type swap for a different question; the miss stands.")

    def _ask(self, live: LiveQuestion) -> None:
        self.introduce(live)
        while not live.attempt.closed:
            ask, at = live.ask, live.attempt.ask
            say_lines([[], *pages.prompt(page(), ask), *pages.choices(page(), ask.key)])
            while live.attempt.ask == at and not live.attempt.closed:
                self.respond(live, read_line(f"Answer ({ask.key.expectation}) "))
        self.conclude(live)

    def respond(self, live: LiveQuestion, typed: str) -> None:
        readable, reading, *_ = live.preview(typed)
        if not readable and self.obey(live, " ".join(typed.lower().split())):
            return
        key = live.ask.key
        result = live.submit(typed)
        if result.verdict == "unread":
            say(f"Not read: {result.message}. That costs no try.")
        elif live.gives_feedback:
            say(f"{pages.verdict_words(key, live.attempt.answers[-1])}. Read as {reading}.")

    def obey(self, live: LiveQuestion, word: str) -> bool:
        if word in ("hint", "h"):
            self._hint(live)
        elif word in ("give up", "giveup", "g"):
            live.give_up()
        elif word in ("working", "w"):
            say_lines(
                pages.working(page(), self._finished.question) if self._finished else page().text("There is none yet.")
            )
        elif word in ("swap", "skip"):
            if self.session.may_swap and not live.attempt.answers:
                raise Swap
            say("This question cannot be swapped. In a check that takes two misses.")
        elif word in ("help", "?"):
            forms = "a number or a fraction" if live.numbers_only else "a number, a fraction or a short expression"
            say(f"Type {forms}, or one of: {', '.join(self.words())}.")
        elif word in self._extras:
            self._extras[word]()
        else:
            return False
        return True

    def _hint(self, live: LiveQuestion) -> None:
        if not live.hints_left:
            say("There are no more hints.")
        elif live.hint_cost and self._warned is not live:
            self._warned = live
            say(f"{live.hint_cost} Type hint again to take it.")
        else:
            live.take_hint()
            taken = live.question.hints_taken(live.attempt.hinted_at)
            say_lines(page().items(taken[-1:], f"Hint {len(taken)}: "))

    def conclude(self, live: LiveQuestion) -> None:
        self._finished = live
        question, attempt = live.question, live.attempt
        named = f" That was {question.template.title}, code {question.code}." if live.mode == "review" else ""
        summary = [
            *page().text(f"{pages.headline(attempt).text}.{named}"),
            *pages.results(page(), live.asks, attempt),
        ]
        say_lines([[], *stacked(summary, pages.working(page(), question) if attempt.missed_any else [])])
        if self.session.will_retry:
            say("\nNow the same question, with new numbers.")
