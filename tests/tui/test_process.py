"""The real process in a pseudo-terminal."""

import json
import os
import re
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from quizapp.store.log import FILE_NAME

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

from benchmark.terminal import Terminal

CTRL_C = "\x03"
PASTE_MODE = "\x1b[?2004h"
COOKED = termios.ECHO | termios.ICANON | termios.ISIG
slow = pytest.mark.slow


@contextmanager
def at_a_question(**environment):
    with Terminal(["-m", "quizapp", "practice", "reroll-once"], environment) as terminal:
        terminal.wait_for("Give up")
        terminal.workers = terminal.family()[1:]
        assert terminal.workers
        yield terminal


def assert_no_worker_is_left(terminal):
    assert not psutil.wait_procs(terminal.workers, timeout=30)[1]


def assert_ends_cleanly(terminal):
    assert terminal.finish() == 0
    assert b"Traceback" not in terminal.output
    # The main screen, the cursor, no mouse reports and no bracketed paste.
    for restoring in (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l", b"\x1b[?2004l"):
        assert restoring in terminal.output
    assert termios.tcgetattr(terminal.master)[3] & COOKED == COOKED
    assert_no_worker_is_left(terminal)


def quit_cleanly(terminal):
    terminal.send(CTRL_C)
    assert_ends_cleanly(terminal)


def stored(column):
    with closing(sqlite3.connect(Path(os.environ["QUIZAPP_PROGRESS"]) / FILE_NAME)) as db:
        return [value for (value,) in db.execute(f"SELECT {column} FROM events WHERE {column} NOT NULL ORDER BY row")]


def test_ctrl_c_after_a_burst_of_typing_across_parts_and_questions():
    answers = [f"-{number}.125" for number in range(100, 110)]
    with at_a_question() as terminal:
        terminal.send("".join(f"{a}\r{b}\r\r" for a, b in zip(answers[::2], answers[1::2], strict=True)) + "98765")
        terminal.wait_for("98765")
        quit_cleanly(terminal)
    assert stored("typed") == answers


@slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal(stop):
    with at_a_question() as terminal:
        terminal.process.send_signal(stop)
        assert_ends_cleanly(terminal)


def wait_until_stopped(terminal):
    assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])


@pytest.mark.parametrize("stop", [signal.SIGSTOP, signal.SIGTSTP, pytest.param(None, marks=slow)])
def test_stopped_and_continued_it_redraws_takes_keys_and_ends(stop):
    with at_a_question() as terminal:
        for typed in ("12", "1234"):
            if stop:
                terminal.process.send_signal(stop)
                wait_until_stopped(terminal)
            # As a shell does when it takes the terminal back.
            settings = termios.tcgetattr(terminal.master)
            settings[3] |= COOKED
            termios.tcsetattr(terminal.master, termios.TCSANOW, settings)
            terminal.settle()
            terminal.output = b""
            terminal.process.send_signal(signal.SIGCONT)
            terminal.wait_for(PASTE_MODE)
            terminal.output = terminal.output.partition(PASTE_MODE.encode())[2]
            terminal.wait_for("Give up")
            assert not termios.tcgetattr(terminal.master)[3] & COOKED
            terminal.press(typed[-2:], until=typed)
        quit_cleanly(terminal)


def test_ctrl_c_pressed_while_it_is_stopped():
    with at_a_question() as terminal:
        terminal.process.send_signal(signal.SIGSTOP)
        wait_until_stopped(terminal)
        terminal.send(CTRL_C)
        terminal.process.send_signal(signal.SIGCONT)
        assert_ends_cleanly(terminal)


@pytest.mark.parametrize("hangs_up", [False, pytest.param(True, marks=slow)])
def test_a_closed_terminal(hangs_up):
    with at_a_question() as terminal:
        terminal.press("1\r", until="Part 2")
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), terminal.master)
        if hangs_up:
            terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(60) == 0
        assert_no_worker_is_left(terminal)
    assert stored("typed") == ["1"]


@slow
def test_a_resize_to_40_by_10_and_back():
    with at_a_question() as terminal:
        terminal.press("4321", until="4321")
        for size, expected in (((40, 10), "4321"), ((80, 24), "Lesson")):
            terminal.output = b""
            terminal.resize(*size)
            terminal.wait_for(expected)
            terminal.settle()
        assert b"4321" in terminal.output
        quit_cleanly(terminal)


@slow
def test_a_paste_of_a_megabyte():
    with at_a_question() as terminal:
        terminal.send("\x1b[200~" + "1234567\n" * 2**17 + "\x1b[201~")
        terminal.wait_for("2,000")
        quit_cleanly(terminal)
    assert stored("typed") == []


@slow
def test_no_color():
    with at_a_question(NO_COLOR="1") as terminal:
        terminal.press("\x07\x07", until="gave up")
        colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", terminal.output)
        assert all(red == green == blue for red, green, blue in colours)
        quit_cleanly(terminal)


@slow
def test_a_locale_and_a_keyboard_that_are_not_utf_8():
    with at_a_question(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", PYTHONIOENCODING="latin-1") as terminal:
        assert "╭" in terminal.output.decode(errors="replace")
        os.write(terminal.master, "£4321\r".encode("latin-1"))
        terminal.wait_for("costs")
        quit_cleanly(terminal)
    assert stored("typed") == []


@slow
def test_a_burst_of_typing_in_a_sprint():
    with Terminal(["-m", "quizapp"]) as terminal:
        terminal.wait_for("Set up")
        terminal.press("\x1b", until="Browse")
        terminal.press("s", until="Settings")
        terminal.press("\x1b[C\r\r", until="Question 1")
        # Without any one of these keys, the answer would be unread or not sent.
        terminal.send("x\x7f0\r" * 80)
        terminal.wait_for("Go again")
    assert json.loads(stored("details")[0])["wrong"] == 80
