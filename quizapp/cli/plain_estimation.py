"""Estimation, line by line."""

from quizapp.bank.guides import guide
from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import Quit, page, print_lesson, read_line
from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.estimation.rules import PRESETS
from quizapp.pages import estimation as pages
from quizapp.pages.calibration import record
from quizapp.pages.page import stacked
from quizapp.study.estimating import AlreadyEstimated, Estimating
from quizapp.study.words import command_in

_HOW = "Type a low and a high end, such as 200 to 1.5k. You can also type lesson or quit."


def _take_range(session: Estimating, prompt: str) -> None:
    while True:
        typed = read_line(prompt)
        if command_in(typed) == "lesson":
            print_lesson(session.study, guide("estimation"))
        elif command_in(typed) or not typed:
            say(_HOW)
        else:
            try:
                return session.answer(typed)
            except Unreadable as error:
                say(f"Not read: {error}.")
            except AlreadyEstimated as error:
                return say(str(error))


def estimate(session: Estimating) -> bool:
    """Whether the sitting was finished."""
    scoring = session.sitting.scoring
    say(f"{PRESETS[scoring].rule} {_HOW}")
    if session.sitting.estimates:
        say("This takes up the sitting that you left.")
    try:
        while quantity := session.advance():
            say(f"\n{session.quantities.index(quantity) + 1} of {len(session.quantities)}. {quantity.ask}")
            _take_range(session, f"Give {pages.wanted(quantity, session.sitting)} ")
            say_lines(pages.result(page(), quantity, session.sitting))
    except Quit:
        say(f"Saved. `quizapp estimate{' ratio' * (scoring == 'ratio')}` takes this sitting up again.")
        return False
    past = record(page(), session.study.progress.estimates, scoring)
    say_lines([[], *stacked(pages.summary(page(), session.quantities, session.sitting), past)])
    return True
