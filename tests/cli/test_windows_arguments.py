"""No Windows shell expands * or ~, so click does. Here click is told that it is on Windows."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
AS_ON_WINDOWS = """
import ntpath, os, types, click.core, click.utils
from quizapp.cli.main import main
def changed(module, **names): return types.SimpleNamespace(**vars(module) | names)
click.core.os = changed(os, name="nt")
click.utils.os = changed(os, path=changed(os.path, expandvars=ntpath.expandvars))
main()
"""
QUESTION = """# Twice nine

```toml
id = "twice-nine"

[[ask]]
prompt = "What is twice nine?"
answer = "18"
check = "9 + 9"
```

## Question

Double it.

## Solution

It is 18.
"""


@pytest.fixture
def quizapp(tmp_path):
    (tmp_path / "nine.md").write_text(QUESTION)
    (tmp_path / "2019").touch()
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))

    def run(*arguments):
        environment = os.environ | home | {"PYTHONPATH": str(ROOT), "X": "18"}
        command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize("before", [["--"], []])
def test_a_product_is_no_wildcard(quizapp, before):
    assert quizapp("grade", "~/nine.md", *before, "2*9").startswith("right")


@pytest.mark.parametrize("answer", ["%X%", "$X", "2?19"])
def test_nothing_else_is_expanded_in_an_answer(quizapp, answer):
    assert quizapp("grade", "nine.md", "--", answer).startswith("unread")


def test_a_tilde_still_means_about(quizapp):
    assert quizapp("grade", "nine.md", "--", "~", "18").startswith("right")


@pytest.mark.parametrize("path", ["*.md", "~/nine.md"])
def test_paths_are_still_expanded(quizapp, path):
    assert "1 template, 1 variant" in quizapp("check", path)
