"""Mocks and sprints, line by line. A prompt waits as long as it must, but a late answer does not count."""

import contextlib
import sys
import time
from collections.abc import Sequence

from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import PlainRun, Quit, Swap, page, read_line
from quizapp.core.learning.mock import rules_of
from quizapp.core.numbers import plural
from quizapp.core.sprint.options import LETTERS
from quizapp.core.sprint.rules import COUNTDOWN_SECONDS
from quizapp.core.sprint.settings import BLURBS, SprintSettings
from quizapp.pages import question as pages
from quizapp.pages import sprints, training
from quizapp.pages.page import clock_text, stacked
from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.study.sprints import SprintSession
from quizapp.study.study import Study
from quizapp.study.words import Command


class _MockRun(PlainRun):
    session: MockSession

    def words(self) -> Sequence[str]:
        if not self.session.can_swap:
            return ["give up", "skip (a part)", "time", "quit"]
        back = ["back (to change an answer)"] * self.session.settings.revisits
        return ["skip (it comes round again)", "give up (on a part that does not count)", *back, "time", "quit"]

    def introduce(self, live: LiveQuestion) -> None:
        say(f"\n{clock_text(self.session.seconds_left)} left.")
        super().introduce(live)

    def obey(self, live: LiveQuestion, command: Command) -> None:
        if command == "time":
            say(f"{clock_text(self.session.seconds_left)} left.")
        elif command == "back" and self.session.settings.revisits:
            self._go_back()
        elif command not in ("skip", "swap", "give_up"):
            super().obey(live, "help")
        elif not self.session.can_swap:
            super().obey(live, command)
        elif command == "give_up" and not live.at_main:
            live.skip_part()
        else:
            raise Swap

    def _go_back(self) -> None:
        mock = self.session
        here = mock.current.attempt.dealt.place or 1 if mock.current else 1
        typed = read_line(f"Back to which question, 1 to {len(mock.asked)}? Type skip there to keep its answer ")
        if not (typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= len(mock.asked)) or int(typed) == here:
            say("Staying here.")
            return
        with contextlib.suppress(Swap):
            self._ask(mock.revisit(int(typed)))
        if not mock.seconds_left:
            raise Swap
        live = mock.revisit(here)
        self.introduce(live)
        self._put_ask(live)


def mock(session: MockSession) -> None:
    settings = session.settings
    rule = " Answer with a number or a fraction." * settings.numbers_only + " Give a rounded decimal to three digits."
    say(f"{settings.title}: {plural(settings.count, 'question')} in {plural(settings.minutes, 'minute')}.{rule}")
    say(rules_of(settings))
    _MockRun(session).run()
    if live := session.to_explain:
        say(f"\nExplain this one aloud, as you would to the interviewer, in {settings.explain_seconds} seconds.\n")
        say_lines(stacked(page().prose(live.question.text), pages.prompt(page(), live.asks[-1])))
        started = session.study.clock.seconds()
        with contextlib.suppress(Quit):
            read_line("Press Enter when you have finished ")
            say(f"That took {clock_text(session.study.clock.seconds() - started)}. Compare it with the working.\n")
            say_lines(pages.working(page(), live.question, live.asks))
    rows = [
        training.mock_row(number, live, session, min(72, page().width)) for number, live in enumerate(session.paper, 1)
    ]
    say_lines([[], *stacked(training.mock_summary(page(), session), rows)])
    for number, live in enumerate(session.paper if session.answered else (), 1):
        question = live.question
        heading = page().text(f"{number}. {question.template.title}, code {question.code}")
        results = [*pages.prompts(page(), live.asks), *pages.results(page(), live.asks, live.attempt)]
        say_lines(
            [[], *stacked(heading, page().prose(question.text), results, pages.working(page(), question, live.asks))]
        )


def sprint(study: Study, settings: SprintSettings) -> None:
    say(f"{settings.title}, {clock_text(settings.seconds)}. {BLURBS[settings.preset]} Type quit to stop.")
    for number in range(COUNTDOWN_SECONDS, 0, -1) if sys.stdin and sys.stdin.isatty() else ():
        say(f"{number}…")
        time.sleep(1)
    session = SprintSession(study, settings)
    run, now = session.sprint, session.now
    with contextlib.suppress(Quit):
        while not run.over(now()):
            options = dict(zip(LETTERS, map(run.sum.written, run.options), strict=False))
            listed = "".join(f"  {letter}) {option}" for letter, option in options.items())
            typed = read_line(f"({clock_text(run.seconds_left(now()))}) {run.sum.text}{listed} ")
            if typed.lower() == "skip" and not run.moves_on_typing:
                say(f"Skipped. {run.skip(now())}")
                continue
            feedback = run.submit(options.get(typed.lower(), typed), now())
            if feedback.verdict != "right":
                say(f"{'Wrong' if feedback.verdict == 'wrong' else 'Not read'}: {feedback.message}")
    session.leave()
    assert session.result
    score, kind = sprints.sprint_score(page(), session.result, session.best_before), session.debrief.kind_to_drill
    drill = f'To drill your weakest kind: quizapp sprint {settings.preset} --only "{kind}"' * bool(
        kind and not settings.only
    )
    record = sprints.sprint_history(page(), session.record)
    say_lines([[], *stacked(score, sprints.sprint_debrief(page(), session.debrief), record, page().text(drill))])
