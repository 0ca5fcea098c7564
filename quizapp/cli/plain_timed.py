"""Mocks and sprints, line by line. A prompt waits as long as it must, but a late answer does not count."""

import contextlib
from collections.abc import Sequence

from quizapp.cli.output import say, say_lines
from quizapp.cli.plain import PlainRun, Quit, Swap, page, read_line
from quizapp.core.numbers import plural
from quizapp.core.sprint.rules import BLURBS, TITLES, Sprint, SprintSettings
from quizapp.pages import question as pages
from quizapp.pages import training
from quizapp.pages.page import clock_text, stacked
from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.study.sprints import save_sprint, sprint_record
from quizapp.study.study import Study


class _MockRun(PlainRun):
    session: MockSession

    def words(self) -> Sequence[str]:
        return ["skip (it comes round again)", "time", "quit"]

    def introduce(self, live: LiveQuestion) -> None:
        say(f"\n{clock_text(self.session.seconds_left)} left.")
        super().introduce(live)

    def respond(self, live: LiveQuestion, typed: str) -> None:
        if not self.session.seconds_left:
            say("Time ran out before that answer.")
            raise Quit
        super().respond(live, typed)

    def obey(self, live: LiveQuestion, word: str) -> bool:
        if word == "skip":
            raise Swap
        if word == "time":
            say(f"{clock_text(self.session.seconds_left)} left.")
        return word == "time" or (word in ("help", "?") and super().obey(live, word))

    def conclude(self, live: LiveQuestion) -> None:
        say("Saved.")


def mock(session: MockSession) -> None:
    settings = session.settings
    rule = " Answer with a number or a fraction." if settings.numbers_only else ""
    say(f"{settings.title}: {plural(settings.count, 'question')} in {plural(settings.minutes, 'minute')}.{rule}")
    _MockRun(session).run()
    session.finish()
    if live := session.to_explain:
        say(f"\nExplain this one aloud, as you would to the interviewer, in {settings.explain_seconds} seconds.\n")
        say_lines(stacked(page().prose(live.question.text), pages.prompt(page(), live.asks[-1])))
        started = session.study.clock.seconds()
        with contextlib.suppress(Quit):
            read_line("Press Enter when you have finished ")
            say(f"That took {clock_text(session.study.clock.seconds() - started)}. Compare it with the working.\n")
            say_lines(pages.working(page(), live.question))
    rows = [training.mock_row(number, live, min(72, page().width)) for number, live in enumerate(session.asked, 1)]
    say_lines([[], *stacked(training.mock_summary(page(), session), rows)])
    for number, live in enumerate(session.asked if session.answered else (), 1):
        question = live.question
        heading = page().text(f"{number}. {question.template.title}, code {question.code}")
        results = pages.results(page(), live.asks, live.attempt)
        say_lines([[], *stacked(heading, page().prose(question.text), results, pages.working(page(), question))])


def sprint(study: Study, settings: SprintSettings) -> None:
    now = study.clock.seconds
    best = sprint_record(study, settings).best
    say(f"{TITLES[settings.preset]}, {clock_text(settings.seconds)}. {BLURBS[settings.preset]} Type quit to stop.")
    run = Sprint(settings, study.rng, now())
    with contextlib.suppress(Quit):
        while not run.over(now()):
            typed = read_line(f"({clock_text(run.seconds_left(now()))}) {run.sum.text} ")
            if typed.lower() == "skip" and not run.moves_on_typing:
                say(f"Skipped. {run.skip(now())}")
                continue
            feedback = run.submit(typed, now())
            if feedback.verdict != "right":
                say(f"{'Wrong' if feedback.verdict == 'wrong' else 'Not read'}: {feedback.message}")
    score = training.sprint_score(page(), save_sprint(study, run), best)
    say_lines([[], *stacked(score, training.sprint_history(page(), sprint_record(study, settings)))])
