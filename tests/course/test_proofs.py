"""The checker passes the whole course, and would catch any one of its answers being wrong."""

from dataclasses import replace
from pathlib import Path

import pytest

from quizapp.bank.lab import load_lab
from quizapp.bank.loading import load_template
from quizapp.bank.verify.lab import lab_problems
from quizapp.bank.verify.template import TemplateVerifier
from quizapp.solver.client import Solver
from tests.bank.files import run
from tests.course.built_in import CHAPTERS, LABS, TEMPLATES, TOPICS, by_id, shipped

pytestmark = pytest.mark.slow

NUDGE = "(lambda x: x * 1.02 if x else 1)"


@pytest.fixture(scope="module")
def solver():
    with Solver() as shared:
        yield shared


@pytest.mark.parametrize("topic", TOPICS, ids=by_id)
def test_the_checker_has_nothing_to_say(topic):
    chapters = [chapter for chapter in CHAPTERS if chapter.topic == topic.id]
    entries = [entry for each in chapters for entry in (each.lesson, *shipped(each.templates), *shipped(each.labs))]
    code, output = run("check", topic.about.path, *(entry.path for entry in entries))
    assert code == 0, output
    assert "note: unchecked" not in output
    assert output.endswith(" 0 errors, 0 warnings\n"), output


def changed(thing, change):
    return replace(thing, answer=thing.answer._replace(text=f"{change}(({thing.answer.text}\n))"))


def with_each_changed(things, change_for):
    for at, thing in enumerate(things):
        yield thing.answer.line, (*things[:at], changed(thing, change_for(thing)), *things[at + 1 :])


def is_caught(problems, line):
    return any(p.line == line and not p.warning and "but `check` gives" in p.message for p in problems)


def another_answer(ask):
    keys = list(ask.labels)
    return (
        f"(lambda key: {keys}[{keys}.index(str(key).lower() if isinstance(key, bool) else str(key)) - 1])"
        if keys
        else NUDGE
    )


@pytest.mark.parametrize("entry", TEMPLATES, ids=by_id)
def test_each_wrong_answer_would_be_caught(entry, solver):
    template = load_template(Path(entry.path))
    for line, asks in with_each_changed(template.asks, another_answer):
        assert is_caught(TemplateVerifier(replace(template, asks=asks), solver).problems(), line), line


@pytest.mark.parametrize("entry", LABS, ids=by_id)
def test_each_wrong_figure_in_a_lab_would_be_caught(entry, solver):
    lab = load_lab(Path(entry.path))
    nudge = (
        "(lambda f: lambda x: f(f, x))(lambda f, x: [f(f, y) for y in x] if isinstance(x, (list, tuple)) "
        f"else x + '?' if isinstance(x, str) else {NUDGE}(x))"
    )
    wrong = [
        (line, replace(lab, verifications=each)) for line, each in with_each_changed(lab.verifications, lambda _: nudge)
    ]
    for line, each in with_each_changed(lab.game.strategies if lab.game else (), lambda _: NUDGE):
        wrong.append((line, replace(lab, game=replace(lab.game, strategies=each))))
    assert wrong
    for line, each in wrong:
        assert is_caught(lab_problems(each, solver), line), line
