"""Drawing from a template that is faulty or slow."""

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from quizapp import places
from quizapp.bank import drawing
from quizapp.bank.loading import load_template
from quizapp.bank.problems import FileError
from quizapp.solver import limits
from tests.bank.files import run, template, write


def test_a_failing_value_is_reported_and_passed_over(path, solver):
    found, told = load_template(write(path, template(code="a = 1 / (n - 2)"))), []
    question = drawing.draw_fresh(found, ['{"n": 3}'], (), Random(0), solver, told.append)
    assert question.values == {"n": 3}
    assert [error.problems[0].values for error in told] == ["n=2"]


def test_a_slow_require_is_asked_one_set_of_values_at_a_time(path, solver, monkeypatch):
    found = load_template(write(path, template(top='vary.n = { from = 1, to = 9 }\nrequire = "n"')))
    sizes = []
    monkeypatch.setattr(drawing, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(solver, "admit", lambda code, require, sets: sizes.append(len(sets)) or [True] * len(sets))
    assert drawing.count_variants(found, solver) == 9
    assert set(sizes) == {1}


def test_the_search_for_values_ends_at_the_time_limit(path, solver, monkeypatch):
    found = load_template(write(path, template(top='vary.n = { from = 1, to = 99 }\nrequire = "n < 0"')))
    monkeypatch.setattr(drawing, "time", SimpleNamespace(monotonic=count().__next__))
    with pytest.raises(FileError, match="no values met `require` within the limit"):
        drawing.draw_numbered(found, 1, solver)


@pytest.mark.parametrize(
    ("parts", "words"),
    [({"top": 'vary.n = [1]\nrequire = "n > 1"'}, "never holds"), ({"code": "while True: pass"}, "endless loop")],
)
def test_a_hopeless_template_is_named_and_its_chapter_still_works(built_in, monkeypatch, parts, words):
    monkeypatch.setattr(limits, "DRAW_SECONDS", 1)
    bad = write(places.user_bank() / "week/bad.md", template("my-bad", **parts))
    write(places.user_bank() / "week/good.md", template("my-good", ask="answer = 7"))
    code, output = run("learn", "week", "--plain", typed="7\n" * 4)
    assert (code, output.count("[my-good@")) == (0, 4)
    assert str(bad) in output.replace("\n", "")
    assert words in " ".join(output.split())
