"""Installed into a clean environment, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from quizapp import places
from quizapp.bank.catalog import Catalog

ROOT = Path(__file__).resolve().parents[1]
pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=600, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "progress"))
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "All", cwd=folder)
    return f"git+{folder.as_uri()}"


def finish_chapter(quizapp, chapter):
    """Answer each question, as it is asked, with what `show` gives for its code."""
    learner = subprocess.Popen([quizapp, "learn", chapter, "--plain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    said = ""
    with learner:
        for line in learner.stdout:
            said += line.decode()
            if code := re.match(r"\[(\S+@\d+)\]", line.decode()):
                asks = json.loads(run(quizapp, "show", code[1], "--json"))["asks"]
                learner.stdin.write("".join(f"{ask['shown']}\n" for ask in asks).encode())
                learner.stdin.flush()
    return said


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_chapter_can_be_finished_with_the_whole_bank(source, tmp_path, monkeypatch):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "-c", ROOT / "requirements.txt", source(tmp_path / "source"))
    shutil.rmtree(tmp_path / "source")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QUIZAPP_PROGRESS")
    quizapp = programs / "quizapp"

    topics = json.loads(run(quizapp, "list", "--json"))["topics"]
    templates = [template for topic in topics for chapter in topic["chapters"] for template in chapter["templates"]]
    assert {each["id"] for each in templates} == set(Catalog([places.built_in_bank()]).templates)
    assert all(Path(each["path"]).is_relative_to(tmp_path) for each in templates)
    assert "4 of 4 first tries right" in finish_chapter(quizapp, "rerolls")
    assert json.loads(run(quizapp, "stats", "--json"))["store"].startswith(str(tmp_path / "data"))
    assert json.loads(run(quizapp, "plan", "--date", "4 weeks", "--track", "trader", "--json"))["fits"]
    assert "Wrote" in run(quizapp, "new", "first-ace")
    [installed] = (tmp_path / "env").rglob("site-packages/quizapp")
    assert (installed / "tui" / "app.tcss").is_file()
    assert (installed / "tui" / "screens" / "help.md").is_file()
