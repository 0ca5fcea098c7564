"""Disputing, retiring, starring and remarking."""

import json

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import PRESETS
from quizapp.study.flags import Subject, set_flag
from quizapp.study.looking_back import past_misses
from quizapp.study.onsite import mock_session
from quizapp.study.placement import PlacementSession
from quizapp.study.practice import practice
from quizapp.study.review import ReviewSession
from tests.learner import answer, check_of, number_asked, standing, take_check, write_chapter, write_template

SESSIONS = {
    "practice": lambda study: practice(study, None),
    "review": ReviewSession,
    "check": lambda study: check_of(study, "adding"),
    "phone": lambda study: mock_session(study, PRESETS["phone"]),
    "onsite": lambda study: mock_session(study, PRESETS["onsite"]),
    "placement": PlacementSession,
}


def retire(study, *names):
    for name in names:
        set_flag(study, Subject(name), "stop")


def flags(command):
    return json.loads(command("flags", "--json").out)


def test_a_flag_at_the_next_prompt_is_for_the_card_that_was_just_graded(command, write):
    for name, number in (("a", 5), ("b", 6)):
        write(f"{name}.md", f"How many? #set\n\n## Answer\n\n{number}\n")
    out = command("notes", "set", "--practice", typing=["9", "flag wrong It is nine"]).out
    [flag] = flags(command)["flags"]
    assert f"[{flag['id']}] Your note (Card 1 of 2)" in out
    assert (flag["typed"], flag["key"]) == (["9"], [{"a": "5", "b": "6"}[flag["title"]]])


def test_a_flag_holds_the_draw_and_what_was_typed_and_can_be_undone(bank, command):
    write_chapter(bank, "adding")
    out = command("practice", "adding-1@77", typing=["-9", "flag wrong It is [bold]minus[/] nine"]).out
    [flag] = flags(command)["flags"]
    number = number_asked(out.partition("Missed")[0])
    assert (flag["code"], flag["values"], flag["typed"], flag["key"]) == (
        "adding-1@77",
        {"n": number},
        ["-9"],
        [number],
    )
    report = command("flags").out
    assert all(part in report for part in ("key is wrong", "adding-1@77", "Typed: -9", "It is [bold]minus[/] nine"))
    command("flag", "adding-1@77", "ambiguous")
    command("flag", "adding-1@78", "wrong")
    assert [each["typed"] for each in flags(command)["flags"]] == [["-9"], ["-9"], []]
    command("flag", "adding-1@77", "wrong", "--undo")
    assert [(each["kind"], each["code"][-2:]) for each in flags(command)["flags"]] == [
        ("ambiguous", "77"),
        ("wrong", "78"),
    ]
    assert "no such flag" in command("flag", "adding-1", "star", "--undo").err
    assert "Did you mean" in command("flag", "addin-1", "star").err


def test_flags_travel_with_an_export(bank, command, tmp_path, monkeypatch):
    write_chapter(bank, "adding")
    for words in (("adding-1@5", "wrong"), ("adding-2", "star"), ("adding-3", "remark", "Mine"), ("adding-4", "stop")):
        command("flag", *words)
    command("flag", "adding-4", "stop", "--undo")
    before = flags(command)
    assert [len(group) for group in before.values()] == [1, 1, 1]
    command("export", tmp_path / "history.jsonl")
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "other"))
    command("import", tmp_path / "history.jsonl")
    assert flags(command) == before


def test_a_remark_shows_with_the_working_and_not_before(bank, command):
    write_chapter(bank, "adding")
    command("flag", "adding-1", "remark", "Read it twice")
    asked, _, told = command("practice", "adding-1", typing=["-9"]).out.partition("Missed")
    assert "Read it twice" not in asked
    assert "Your remark: Read it twice" in told


def test_the_starred_are_practised_once_each(bank, command, write):
    write_chapter(bank, "adding")
    assert "Nothing is starred" in command("practice", "--starred").err
    write("why.md", "Why so?")
    for name in ("adding-2", json.loads(command("notes", "--json").out)["notes"][0]["id"]):
        command("flag", name, "star")
    out = command("practice", "--starred", typing=["yes", number_asked]).out
    assert all(part in out for part in ("Why so?", "Title of adding-2", "1 of 1 first tries right"))


def test_flagging_an_open_question_does_not_tell_its_key(bank, launch, command):
    write_chapter(bank, "adding")
    code = check_of(launch(), "adding").advance().question.code
    command("flag", code, "wrong")
    assert flags(command)["flags"][0]["key"] == []


@pytest.mark.parametrize("mode", SESSIONS)
def test_no_mode_deals_a_retired_template(bank, launch, clock, mode):
    write_chapter(bank, "adding", templates=8)
    session = practice(study := launch(), None)
    for _ in range(8):
        answer(session.advance())
    session.leave()
    clock.advance(days=100)
    retire(study, "adding-1", "adding-2", "adding-3", "adding-4")
    session, dealt = SESSIONS[mode](study), set()
    for _ in range(10):
        if live := session.advance():
            dealt.add(live.question.template.id)
            live.give_up() if mode == "onsite" else answer(live)
    assert dealt == {"adding-5", "adding-6", "adding-7", "adding-8"}


def test_retiring_keeps_the_miss(bank, launch):
    write_chapter(bank, "adding", templates=8)
    session = check_of(study := launch(), "adding")
    for _ in range(2):
        missed = answer(session.advance(), right=False).question.template.id
        retire(study, missed)
        assert answer(session.advance()).question.template.id != missed
    take_check(study, "adding")
    assert (standing(study).first_tries_right, standing(study).first_tries, standing(study).learned) == (2, 4, False)
    assert len(past_misses(study)) == 2


@pytest.mark.parametrize("retired", [["hard"], ["usual", "other"], ["easy", "spare", "usual", "other", "hard"]])
def test_retiring_never_makes_a_check_easier(bank, launch, retired):
    for name, level in (("easy", 1), ("spare", 1), ("usual", 2), ("other", 2), ("hard", 3)):
        write_template(bank / "sums" / "adding", name, level=level)
    retire(study := launch(), *retired)
    with pytest.raises(QuizError, match="stop --undo"):
        take_check(study, "adding")
    assert not standing(study).learned


def test_a_harder_question_stands_in(bank, launch):
    for name, level in (("easy", 1), ("usual", 2), ("other", 2), ("hard", 3), ("final", 4)):
        write_template(bank / "sums" / "adding", name, level=level)
    retire(study := launch(), "hard")
    assert take_check(study, "adding").asked[-1].question.template.id == "final"


def test_retiring_is_no_way_out_of_a_question_already_dealt(bank, launch):
    write_chapter(bank, "adding", templates=8)
    dealt = check_of(study := launch(), "adding").advance().question
    retire(study, dealt.template.id)
    assert check_of(launch(), "adding").advance().question.code == dealt.code


def test_the_list_keeps_a_key_back_while_that_template_is_open_in_a_check(bank, command):
    write_chapter(bank, "adding", 1, variants=2)
    command("practice", "adding-1", typing=[number_asked, "flag wrong"])
    [shown] = flags(command)["flags"]
    command("learn", "adding")
    assert shown["key"] and flags(command)["flags"] == [{**shown, "typed": [], "key": []}]
    command("learn", "adding", typing=[number_asked] * 4)
    assert flags(command)["flags"] == [shown]
