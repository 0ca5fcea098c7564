"""Mocks and sprints, line by line."""

import json
import re

import pytest

from tests.learner import WRONG, number_asked, write_chapter


@pytest.fixture(autouse=True)
def chapters(bank):
    write_chapter(bank, "a", 6), write_chapter(bank, "b", 6)


def after(clock, seconds, line):
    def typed(printed):
        clock.advance(seconds=seconds)
        return line(printed) if callable(line) else line

    return typed


def worked_out(printed):
    left, sign, right = re.findall(r"(\d+) (\S) (\d+) = \?", printed)[-1]
    left, right = int(left), int(right)
    return {"+": left + right, "−": left - right, "×": left * right, "÷": left // right}[sign]


def test_a_phone_screen_tells_nothing_until_the_end(command, clock):
    typing = ["hint", "1+1", "help", "skip", after(clock, 42, WRONG), *[number_asked] * 4, after(clock, 50, "")]
    during, end = command("mock", "phone", "--plain", typing=typing).out.split("Explain this one aloud")
    assert not re.search("Right|Wrong|Title of|@|Look at the number|all along|expression, or", during)
    assert during.count("Not read") == 1 and during.count("or one of") == 3
    assert re.findall(r"Question (\d) of 5", during) == list("123451")
    assert "That took 0:50" in end and "Phone screen: 4 of 5 right" in end
    assert re.search(r"wrong +0:42", end) and re.search("Chapters missed: [AB]\n", end)
    assert end.count("all along") == 1 + 5


def test_a_late_answer_does_not_count_and_earlier_ones_are_kept(command, clock):
    out = command("mock", "online", "--minutes", 1, typing=[number_asked, after(clock, 61, number_asked)]).out
    assert "Time ran out" in out and "Online test: 1 of 12 right" in out
    assert out.count("all along") == 2 and "10 questions were not reached" in out
    assert json.loads(command("stats", "--json").out)["attempts"] == 1


def test_expressions_can_be_allowed(command):
    typing = [lambda printed: f"{number_asked(printed)}+0"]
    assert "1 of 1 right" in command("mock", "--questions", 1, "--expressions", typing=typing).out


def test_a_classic_sprint_keeps_its_best_score_and_refuses_the_sum_typed_back(command, clock):
    first = command("sprint", typing=["37*12", *[after(clock, 50, worked_out)] * 3]).out
    assert "work it out" in first and "Score 2" in first
    second = command("sprint", typing=[after(clock, 35, worked_out)] * 4).out
    assert "Score 3  ★ a new best" in second
    assert re.search(r"Best +3\nTrend +2 3\nSlowest", second)


def test_a_wrong_answer_costs_a_point_in_eighty_and_a_skip_does_not(command):
    assert "Score -2" in command("sprint", "eighty", "--questions", 3, typing=["-98765", "skip", "-98765"]).out


def test_a_missed_sequence_names_its_rule(command):
    assert re.search(r"Wrong: [^:]+: \w", command("sprint", "sequences", typing=["-98765"]).out)


def test_a_sprint_with_choices_takes_a_letter_and_names_a_kind_to_drill(command):
    out = command("sprint", "choices", "--questions", 12, typing=["B"] * 12).out
    assert re.search(r"\?.*  a\) \S+  b\) \S+  c\) \S+  d\) \S+ >", out) and "Not read" not in out
    assert "you gave" in out and 'quizapp sprint choices --only "' in " ".join(out.split())


def test_a_kind_alone_picks_the_sprint_that_has_it(command):
    out = command("sprint", "--only", "percentages", typing=["skip"] * 3).out
    assert "Drill: percentages, 1:00" in out and len(re.findall(r"\) [\d.]+% of", out)) == 4
    assert "It has addition" in command("sprint", "--only", "logarithms").err
    assert "Split one factor" in command("sprint", "--lesson").out
