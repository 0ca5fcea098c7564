"""A slow start says what it is doing."""

import sys
import time

import pytest

from quizapp.cli import waiting


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_wait_names_its_stage_on_a_terminal_and_then_clears_the_line(capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(waiting, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(waiting, "_TICK_SECONDS", 0.01)
    said, deadline = "", time.monotonic() + (30 if terminal else 0.1)
    with waiting.waiting("First") as move_on:
        move_on("Second")
        while "Second" not in said and time.monotonic() < deadline:
            time.sleep(0.01)
            said += capsys.readouterr().err
    assert ("\rSecond... " in said, capsys.readouterr().err.endswith(" \r")) == (terminal, terminal)
