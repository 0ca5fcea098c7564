"""What particular questions and lessons must get right, where no rule of the checker covers it."""

import json
import re
from math import comb, hypot
from pathlib import Path

import pytest

from quizapp.bank.loading import load_template
from quizapp.solver.client import Solver
from tests.bank.files import run, write
from tests.course.built_in import CATALOG, CHAPTERS
from tests.course.standard import draws_of


def path_of(name):
    return Path(CATALOG.templates[name].path)


def draws(name):
    with Solver() as solver:
        found = [question for question, _ in draws_of(load_template(path_of(name)), solver)]
    assert found
    return found


def shown(name, *settings):
    code, output = run("show", name, *(word for each in settings for word in ("--set", each)))
    assert code == 0, output
    return " ".join(output.split())


def lesson_in(folder):
    [path] = [each.lesson.path for each in CHAPTERS if Path(each.lesson.path).parent.name.endswith(folder)]
    return shown(path)


def test_simple_interest_is_a_named_trap_and_no_rounding_slip():
    _, output = run("grade", "compound-interest", "--set", "rate=0.12", "--set", "plan=[2,1]", "--json", "--", "1200")
    result = json.loads(output)
    assert result["verdict"] == "wrong" and "simple interest" in result["message"]


def test_no_blend_passes_without_its_correlation():
    for question in draws("combining-sharpe-ratios"):
        assert not question.main_key.accepts(hypot(*question.values["sharpes"])), question.values


def test_no_market_on_heads_times_tails_passes_without_its_reveal():
    for question in draws("heads-times-tails"):
        assert not question.main_key.accepts(comb(question.values["flips"], 2) / 2), question.values


@pytest.mark.parametrize(
    ("name", "step", "slip", "answer"),
    [
        ("all-pay-auction", "rivals = bidders - 1", "rivals = bidders", "rank_asked"),
        ("gamma-against-theta", "daily = spot * vol / 16", "daily = spot * vol / 8", "theta"),
        ("comparing-two-algorithms", "sqrt((a**2 + b**2) / half)", "(a + b) / sqrt(half)", "even"),
    ],
)
def test_a_slip_in_the_reasoning_fails_the_first_asks_check(tmp_path, name, step, slip, answer):
    text = path_of(name).read_text(encoding="utf-8")
    assert step in text
    path = tmp_path / "slip.md"
    write(path, text.replace(step, slip).replace(f'id = "{name}"', 'id = "my-slip"'))
    line = text.splitlines().index(f'answer = "{answer}"') + 1
    code, output = run("check", path)
    assert code == 1 and re.search(rf"slip\.md:{line}: [^\n]*but `check` gives", output), output


def test_a_high_total_raises_the_mean_on_every_draw_as_the_sanity_check_says():
    assert "must be above the plain mean" in shown("conditional-mean-uniforms")
    for question in draws("conditional-mean-uniforms"):
        assert question.main_key.answer > question.values["case"][0] / 2


def test_no_auction_has_a_lone_rival_and_so_a_first_power():
    assert min(question.values["bidders"] for question in draws("all-pay-auction")) > 2


@pytest.mark.parametrize(("highest", "rules_out"), [(9, False), (12, True)])
def test_a_fleet_is_said_to_be_ruled_out_only_if_one_is(highest, rules_out):
    assert ("rule out" in shown("taxi-serial-numbers", f"highest={highest}")) == rules_out


def test_the_table_for_a_void_lists_more_than_the_method_needs():
    table = shown("void-in-a-suit", "ranks=10", "hand=5").partition("may help:")[2].partition("Ask 1")[0]
    listed = {size for size in range(5, 50) if f" {size} {comb(size, 5)} " in table.replace(",", "")}
    assert listed > {10, 20, 30, 40}


def test_nothing_is_used_before_it_is_stated():
    assert "two 20-sided dice" in lesson_in("making-a-market").partition("20 at 22")[0]
    assert "V₁" not in shown("reroll-inverse")


def test_the_martingales_lesson_has_no_crowded_exponent():
    assert not re.search(r"e\^\(\(", lesson_in("martingales"))


def test_the_table_of_a_rising_run_does_not_hold_the_main_answer():
    for question in draws("rising-run-of-uniforms"):
        settings = [f"{name}={value}" for name, value in question.values.items()]
        table = shown("rising-run-of-uniforms", *settings).partition("these values:")[2].partition("Ask 1")[0]
        figures = re.findall(r"(?<![−\d])\d+\.\d+", table)
        assert figures and all(question.main_key.grade(each).verdict != "right" for each in figures), settings
