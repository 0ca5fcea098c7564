"""Labs, games and lessons in the checker."""

import pytest

from quizapp.bank.verify.runner import verify_file
from tests.bank.files import GAME, LAB, assert_found, lesson, write

LAB_FAULTS = {
    "wrong at the defaults": ("n * (n - cut)", "n * n + 1", 'answer = "area"', "gives 10 but `check` gives 9"),
    "wrong only at a corner": ("n * (n - cut)", "n * (n - cut) + (cut == 9)", 'answer = "area"', "n=9, cut=9"),
    "fails at a corner": ("[[area]]", "[[1 / area]]", "1 / area", "division by zero"),
    "simulation": ("2 * area *", "3 * area *", "simulate =", "`simulate` averages"),
    "restated": ("sum(n for _ in range(n - cut))", "area", "check =", "same expression"),
    "check sits out the defaults": ("sum(n for _ in range(n - cut))", "None", 'answer = "area"', "gives None"),
    "undefined": ("[[area]]", "[[aera]]", "aera", "did you mean `area`?"),
    "LaTeX": ("Double the side", "$\\foo$", "foo", "cannot draw"),
    "defaults break a rule": ("cut <= n", "cut > n", "rule =", "the defaults break a rule"),
    "default out of range": ("default = 3", "default = 30", "input.n", "between `from` and `to`"),
    "unknown key": ("label =", "lable =", "input.n", "did you mean `label`?"),
    "unknown section": ("## Try", "## Tyr", "## Tyr", "did you mean `try`?"),
}

GAME_FAULTS = {
    "wrong value": ('answer = "heads"', 'answer = "heads / 2"', "answer =", "`check` gives 3/4"),
    "plays otherwise than claimed": ("call = \"'H'\"", "call = \"'T'\"", "payoff =", "`simulate` averages"),
    "move not on offer": ("call = \"'H'\"", "call = \"'X'\"", "moves =", "not among the step's options"),
    "move missing": ("call = \"'H'\"", "cal = \"'H'\"", "moves =", "a move for each choice"),
    "options not a list": ("['H', 'T']", "3", "options =", "must give a list"),
    "undefined in a later step": ("chance(heads)", "chance(haeds)", "haeds", "did you mean `heads`?"),
    "payoff in words": ("1 if call == coin else 0", "coin", "payoff =", "must give a number"),
}

LESSON_FAULTS = {
    "assertion": ("```python\nx = 1\nassert x == 2\n```", "assert", "an assertion fails"),
    "placeholder": ("## A\n\nFine.\n[[nope]]", "nope", "not defined"),
    "LaTeX": ("## A\n\n$\\foo$", "foo", "cannot draw"),
    "missing lab": ("## A\n\n[Go](gone.lab.md)", "[Go]", "no lab `gone.lab.md`"),
}


@pytest.mark.parametrize("text", [LAB, GAME], ids=["lab", "game"])
def test_a_sound_lab_passes(tmp_path, solver, text):
    report = verify_file(write(tmp_path / "a.lab.md", text), solver)
    assert (report.kind, report.problems, report.unchecked) == ("lab", [], [])


@pytest.mark.parametrize(("right", "wrong", "marker", "words"), LAB_FAULTS.values(), ids=LAB_FAULTS)
def test_lab_fault(tmp_path, solver, right, wrong, marker, words):
    assert_found(tmp_path / "a.lab.md", LAB.replace(right, wrong), solver, marker, words)


@pytest.mark.parametrize(("right", "wrong", "marker", "words"), GAME_FAULTS.values(), ids=GAME_FAULTS)
def test_game_fault(tmp_path, solver, right, wrong, marker, words):
    assert_found(tmp_path / "a.lab.md", GAME.replace(right, wrong), solver, marker, words)


@pytest.mark.parametrize(("body", "marker", "words"), LESSON_FAULTS.values(), ids=LESSON_FAULTS)
def test_lesson_fault(tmp_path, solver, body, marker, words):
    assert_found(tmp_path / "lesson.md", lesson(body=body), solver, marker, words)
