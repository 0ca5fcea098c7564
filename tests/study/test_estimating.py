"""Sittings against a real store, and in plain mode."""

import json
import re

import pytest

from quizapp.bank.quantities import load_quantities
from quizapp.study.estimating import AlreadyEstimated, Estimating
from tests import child
from tests.learner import events_of, take_check, write_chapter

WIDE = "1e-9 to 1e90"


def sit(session, count=10, typed=WIDE):
    for _ in range(count):
        session.answer(typed)
        session.advance()
    return session


def asks_in(printed):
    return re.findall(r"^\d+ of 10\. (.*)", printed, re.M)


def test_a_plain_sitting_explains_what_it_cannot_read_and_ends_with_the_record(command):
    typing = ["7", "9 to 3", "skip", "lesson", *[WIDE] * 3, *["1e80 to 1e81"] * 7]
    said = " ".join(command("estimate", "--plain", typing=typing).out.split())
    for text in ("Not read: type a low", "give the low end first", "Build the middle", "3 of 10 hit", "Overconfident"):
        assert text in said
    assert (said.count("One way to get there"), said.count("Too high by"), "▼" in said) == (10, 7, False)
    assert "You run high" in command("stats").out
    stats = json.loads(command("stats", "--json").out)
    assert [stats["estimation"]["calibration"][key] for key in ("ranges", "hits", "band")] == [10, 3, [6, 10]]
    assert [(each["ranges"], each["hits"]) for each in stats["estimation"]["sittings"]] == [(10, 3)]


def test_a_seed_deals_the_same_again_and_a_repeat_is_not_counted_until_it_is_forgotten(command, launch, clock):
    first, again = (command("estimate", "--seed", 0, typing=[WIDE] * 10).out for _ in range(2))
    assert asks_in(first) == asks_in(again) != asks_in(command("estimate", "--seed", 1, typing=[WIDE] * 10).out)
    assert (len(asks_in(first)), "You saw this" in first, again.count("You saw this")) == (10, False, 10)
    counted = len(launch().progress.estimates.counted)
    assert 10 < counted <= 20
    clock.advance(days=30)
    assert len(sit(Estimating(launch(), "calibration", 0)).study.progress.estimates.counted) == counted + 10


def test_later_sittings_ask_new_quantities(launch):
    asked = [each for _ in range(8) for each in sit(Estimating(launch(), "calibration")).quantities]
    assert len(set(asked)) == 80


def test_an_answer_that_was_shown_survives_a_kill_and_the_sitting_resumes():
    with child.start("estimate") as process:
        printed = child.until_prompt(process)
        for _ in range(3):
            child.send(process, WIDE)
            printed += child.until_prompt(process)
        process.kill()
    resumed = child.run("estimate", typing=f"{WIDE}\n" * 7).stdout
    assert asks_in(resumed)[0] == asks_in(printed)[3] and "\n4 of 10." in resumed
    assert "10 of 10 hit" in resumed


def test_of_two_windows_the_first_range_stands(launch):
    one, other = Estimating(launch(), "calibration"), Estimating(launch(), "calibration")
    one.answer(WIDE)
    with pytest.raises(AlreadyEstimated):
        other.answer("1e80 to 1e81")
    assert (other.sitting.hits, other.advance()) == (1, one.quantities[1])
    assert [event.kind for event in events_of(launch())] == ["sitting", "estimate"]


def test_the_ratio_test_is_its_own_sitting_and_stays_out_of_calibration(launch):
    left = sit(Estimating(launch(), "calibration"), 2)
    test = Estimating(launch(), "ratio")
    while quantity := test.advance():
        test.answer(f"{quantity.show(quantity.value / 2, 9)} to {quantity.show(quantity.value * 2, 9)}")
    assert test.sitting.score == pytest.approx(2.5)
    assert len(launch().progress.estimates.counted) == 2
    assert Estimating(launch(), "calibration").waiting == left.waiting


def test_a_quantity_that_has_left_the_bank_is_passed_over(launch, monkeypatch, command):
    session = sit(Estimating(launch(), "calibration"), 1)
    for quantity in session.quantities[:2]:
        monkeypatch.delitem(load_quantities(), quantity.id)
    assert "9 of 9 hit" in command("estimate", typing=[WIDE] * 8).out


def test_it_changes_nothing_that_is_learned_or_ready(bank, launch, command):
    write_chapter(bank, "a")
    take_check(launch(), "a")
    before = json.loads(command("stats", "--json").out)
    command("estimate", typing=["1 to 2"] * 10)
    after = json.loads(command("stats", "--json").out)
    assert [key for key in before if before[key] != after[key]] == ["estimation"]


def test_export_and_import_carry_the_record_and_the_open_sitting(command, tmp_path, monkeypatch):
    left = command("estimate", typing=["1e-100 to 1e100", "1/3 to 2/3", "100 to 1k"]).out
    before = json.loads(command("stats", "--json").out)["estimation"]
    command("export", tmp_path / "history")
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "elsewhere"))
    command("import", tmp_path / "history")
    assert json.loads(command("stats", "--json").out)["estimation"] == before
    assert before["calibration"]["ranges"] == 3
    assert asks_in(command("estimate").out) == asks_in(left)[3:]
