"""The trading games, line by line. A prompt waits as long as it must, but a late move trades nothing."""

import sys

from quizapp.bank.guides import guide
from quizapp.cli.opening import warn
from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import Quit, page, print_lesson, read_line
from quizapp.core.numbers import plural
from quizapp.core.trading.game import Refused
from quizapp.pages.trading import games as pages
from quizapp.study.trading import GameSession
from quizapp.study.words import command_in
from quizapp.study.work import finish

_WORDS = "You can also type hint, lesson, rules, time or quit."


def play(session: GameSession) -> bool:
    """Whether it was played to the end."""
    warn(session.study.take_notices())
    say(f"{session.venue.title}, seed {session.game.seed}.\n")
    say_lines(pages.briefing(page(), session))
    clock = f"You have {session.clock} seconds a move (see --no-clock)." if session.clock else "The clock is off."
    say(f"\n{clock} {_WORDS}")
    try:
        # A person needs time to read that, and a pipe does not.
        while session.clock and sys.stdin and sys.stdin.isatty() and _obeyed(session, read_line("Enter begins ")):
            pass
        if session.resumed:
            say(f"\nResuming your unfinished game, after {plural(len(session.game.moves), 'move')}.")
            say_lines(pages.outcome(page(), session))
        while not session.game.over:
            _move(session)
    except Quit:
        if session.game.moves:
            say(f"Saved. `quizapp trade {session.venue.name}` resumes this game.")
        return False
    say_lines([[], *pages.debrief(page(), session)])
    return True


def _move(session: GameSession) -> None:
    game = session.game
    say_lines([[], *pages.table(page(), session)])
    session.start_clock()
    while session.game is game:
        typed = read_line("{} ({}) ".format(*pages.prompt(game)))
        if not _obeyed(session, typed):
            try:
                finish(session.submit(typed))
            except Refused as refusal:
                say(f"Not played: {refusal}")
    say_lines(pages.outcome(page(), session))


def _obeyed(session: GameSession, typed: str) -> bool:
    word = "rules" if typed.lower() == "rules" else command_in(typed)
    if word == "hint":
        say_lines(pages.hint(page(), session))
    elif word == "lesson":
        print_lesson(session.study, guide(session.game.kind))
    elif word == "rules":
        say_lines(pages.briefing(page(), session))
    elif word == "time":
        left = session.seconds_left
        say("No clock is running." if left is None else f"{plural(round(left), 'second')} left.")
    elif word == "help":
        say(_WORDS)
    else:
        return False
    return True
