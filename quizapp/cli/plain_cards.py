"""Cards, line by line."""

from quizapp.cli.asides import obey_aside
from quizapp.cli.opening import warn
from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import Quit, page, read_line
from quizapp.core.learning.attempt import Outcome
from quizapp.pages import cards as pages
from quizapp.pages.flags import beside_working
from quizapp.pages.page import stacked
from quizapp.study.cards import CardRun, LiveCard
from quizapp.study.words import command_in
from quizapp.study.work import finish

_GRADES: dict[str, Outcome] = {
    **dict.fromkeys(("no", "n", "1", "wrong", "again", "give up"), "missed"),
    **dict.fromkeys(("partly", "p", "2", "hard"), "hinted"),
    **dict.fromkeys(("yes", "y", "3", "right", "good"), "right"),
}


def run_cards(run: CardRun) -> bool:
    """Whether it reached its end."""
    last = None
    try:
        while live := finish(run.advancing()):
            warn(run.study.take_notices())
            _ask(run, live, last)
            # A number is graded with no further prompt, so the next card's is the first chance to flag it.
            last = live if live.card.key and live.revealed else None
    except Quit:
        return False
    finally:
        if run.summary:
            say(f"\n{run.summary}")
    return True


def _read(run: CardRun, flagged: LiveCard, prompt: str) -> str:
    while obey_aside(run.study, typed := read_line(prompt), flagged.subject):
        pass
    return typed


def _ask(run: CardRun, live: LiveCard, last: LiveCard | None) -> None:
    card = live.card
    say(f"\n[{live.id}] {live.kind} ({run.position})")
    say_lines([*(pages.back if live.revealed else pages.front)(page(), card), []])
    while not live.revealed:
        prompt = f"Answer ({card.key.expectation}) " if card.key else "Press Enter to reveal it "
        typed = _read(run, last or live, prompt)
        command = command_in(typed)
        if command == "skip":
            return
        if command in ("give_up", "reveal") or not (card.key or command):
            live.reveal()
        elif command:
            say("Type your answer, or one of: give up, skip, flag, note, quit.")
        elif (result := live.submit(typed)).verdict == "unread":
            say(f"Not read: {result.message}. That costs no try.")
    answer = pages.back(page(), card)[pages.first_new_line(page(), card) :] if card.answers else []
    flags = beside_working(page(), run.study.progress.flags.on(live.id))
    say_lines(stacked(pages.verdict(page(), live), answer[answer[:1] == [[]] :], flags))
    while not live.outcome:
        typed = _read(run, live, "Did you know it? (yes, partly or no) ").lower()
        if command_in(typed) == "skip":
            return
        if typed in _GRADES:
            live.grade(_GRADES[typed])
