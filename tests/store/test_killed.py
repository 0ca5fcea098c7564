"""The real process is killed at random moments. QUIZAPP_KILLS sets how often, for each interface."""

import time
from random import Random

import pytest

from tests import child
from tests.learner import WRONG, check_of, events_of, write_chapter
from tests.store.stores import KILLS

KILLS_PER_STORE = 10
pytestmark = pytest.mark.slow


class Plain:
    def __init__(self):
        self.process = child.start("learn", "killed", "--plain")
        self.output = child.until_prompt(self.process)

    def type(self, typed):
        child.send(self.process, typed)

    def await_next(self):
        """Whether there is another question."""
        self.output = child.until_prompt(self.process)
        return self.output.endswith("> ")

    def kill(self):
        """Whether a verdict had been shown."""
        self.process.kill()
        out, err = self.process.communicate(timeout=child.PATIENCE)
        assert not err
        return b"Read as" in out


class FullScreen:
    def __init__(self):
        from benchmark.terminal import Terminal

        self.terminal = Terminal(["-m", "quizapp", "learn", "killed", "--check"])
        self._await_question()

    @property
    def output(self):
        return self.terminal.output.decode(errors="replace")

    def _await_question(self):
        while "is given" not in self.output.partition("Your answer")[2]:
            if "is done" in self.output:
                return False
            assert self.terminal.read(child.PATIENCE), self.output
        return True

    def type(self, typed):
        self.terminal.send(f"{typed}\r")

    def await_next(self):
        self.terminal.wait_for("You: ")
        self.terminal.settle(0.02)
        self.terminal.send("\r")
        return self._await_question()

    def kill(self):
        with self.terminal as terminal:
            terminal.process.kill()
            terminal.finish()
        return "You: " in self.output


def open_question(study):
    return study.records()["killed"].under_way.waiting.dealt


def play_until_killed(interface, launch, rng, shown):
    """Adds each answer whose verdict was seen to `shown`. The kill is aimed at the time that an answer takes."""
    app = interface()
    try:
        took = 0.05
        for left in reversed(range(rng.randint(1, 4))):
            dealt = open_question(launch())
            number = dealt.values.strip('{"n: }')
            assert f"when {number} is given" in app.output
            typed = rng.choice([number, number, WRONG])
            started = time.perf_counter()
            app.type(typed)
            if not left:
                time.sleep(rng.random() ** 2 * 1.5 * took)
                break
            goes_on = app.await_next()
            took = time.perf_counter() - started
            shown.add((dealt.question, typed))
            if not goes_on:
                break
    finally:
        if app.kill():
            shown.add((dealt.question, typed))


def assert_resumes_where_it_stood(study):
    last = [event for event in events_of(study) if event.check][-1]
    dealt = check_of(study, "killed").advance().attempt.dealt
    if last.kind == "dealt":
        assert dealt == last
    elif last.verdict == "wrong":
        assert (dealt.check, dealt.place, dealt.template, dealt.retry) == (last.check, last.place, last.template, True)
    else:
        assert (dealt.check == last.check, dealt.place) == (last.place < 4, last.place % 4 + 1)


@pytest.mark.parametrize("interface", [Plain, pytest.param(FullScreen, marks=child.posix_only)])
@pytest.mark.parametrize("first", range(0, KILLS, KILLS_PER_STORE))
def test_every_answer_whose_result_was_shown_is_on_record(bank, launch, interface, first):
    write_chapter(bank, "killed", variants=50)
    shown = set()
    for seed in range(first, min(KILLS, first + KILLS_PER_STORE)):
        play_until_killed(interface, launch, Random(seed), shown)
        study = launch()
        study.history.log.verify()
        answers = [(event.question, event.typed) for event in events_of(study) if event.kind == "answer"]
        assert shown <= set(answers)
        assert len(answers) == len(dict(answers)) == study.progress.attempts
        assert_resumes_where_it_stood(study)
    assert shown
