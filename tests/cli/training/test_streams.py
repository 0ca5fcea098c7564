"""The real process, with odd things at the ends of its streams."""

import os
import signal

import psutil
import pytest

from tests import child
from tests.learner import WRONG, write_chapter


@pytest.fixture(autouse=True)
def chapter(bank):
    write_chapter(bank, "a")


def test_the_app_says_that_it_needs_a_terminal():
    result = child.run()
    assert (result.returncode, result.stdout, "--plain" in result.stderr) == (1, "", True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL] if child.POSIX else [])
def test_a_signal_at_a_prompt_leaves_no_traceback_and_no_worker(launch, stop):
    with child.start("learn", "a", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        child.until_prompt(process)
        child.send(process, WRONG)
        child.until_prompt(process)
        [worker] = psutil.Process(process.pid).children()
        process.send_signal(stop)
        assert process.wait(child.PATIENCE) == (0 if stop == signal.SIGINT else -stop)
        assert process.stderr.read() == b""
    assert any(has_ended(worker) for _ in range(600))
    assert launch().progress.attempts == 1


def has_ended(process):
    psutil.wait_procs([process], 0.05)
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_reader_that_goes_away_ends_it_quietly():
    with child.start("learn", "a") as process:
        child.until_prompt(process)
        process.stdout.close()
        child.send(process, WRONG)
        assert (process.stderr.read(), process.wait(child.PATIENCE)) == (b"", 1)


@child.posix_only
def test_closed_input_is_the_end_of_input():
    result = child.run("learn", "a", preexec_fn=lambda: os.close(0))
    assert (result.returncode, result.stderr, "Stopped" in result.stdout) == (0, "", True)


def test_an_ascii_locale_changes_no_symbol_and_stray_bytes_cost_no_try(launch):
    narrow = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with child.start("learn", "a", env=narrow) as process:
        out, err = process.communicate(b"\xff\xfe1\n" + "−777\n".encode(), child.PATIENCE)
    assert (process.returncode, err, out.count(b"Not read")) == (0, b"", 1)
    assert "You: −777" in out.decode()
    assert launch().progress.attempts == 1
