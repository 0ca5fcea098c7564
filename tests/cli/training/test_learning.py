"""`learn`, `practice`, `review` and `stats`, line by line."""

import io
import json
import re

import pytest

from tests.learner import TRAP, WRONG, number_asked, write_chapter


@pytest.fixture(autouse=True)
def folder(bank):
    return write_chapter(bank, "a", 5)


def stats(command):
    return json.loads(command("stats", "--json").out)


def test_a_chapter_with_no_lesson_is_learned_with_a_miss_and_a_restart(command, store):
    first = command("learn", "a", "--plain", typing=[number_asked, TRAP])
    assert first.code == 0
    for words in ("A has no lesson", "That is the usual slip.", "all along", "will resume"):
        assert words in first.out
    second = command("learn", "a", "--plain", typing=[number_asked] * 3)
    codes = [re.findall(r"^\[a-\d@\d+\]", run.out, re.MULTILINE) for run in (first, second)]
    assert (list(map(len, codes)), codes[0][-1]) == ([3, 3], codes[1][0])
    assert "Sums is Learned" in second.out
    tries = {"first_tries": 4, "first_tries_right": 3}
    chapters = [{"id": "a", "done": True, **tries}]
    figures = stats(command)
    assert figures["topics"] == [
        {"id": "sums", "learned": True, "learned_on": "2027-03-01", **tries, "chapters": chapters}
    ]
    assert (figures["attempts"], figures["traps"][0]["times"]) == (5, 1)
    assert str(store) in command("stats", "--plain").out


def test_the_lesson_comes_first_unless_the_check_is_asked_for(command, folder):
    (folder / "lesson.md").write_text('# A\n\n```toml\nid = "a"\n```\n\nRead me first.\n')
    assert "Read me first." in command("learn", "a", typing=[number_asked] * 4).out
    assert "Read me first." not in command("learn", "a", "--check").out
    assert "Read me first." in command("learn", "a", typing=["lesson"]).out


def test_a_hint_is_priced_before_it_is_shown(command):
    warned = command("learn", "a", typing=["hint", number_asked]).out
    assert ("costs this first try" in warned, "Look at the number" in warned) == (True, False)
    assert "Look at the number" in command("learn", "a", typing=["hint", "hint"]).out
    assert "Look at the number" in command("learn", "a", typing=[number_asked]).out
    [topic] = stats(command)["topics"]
    assert (topic["first_tries"], topic["first_tries_right"]) == (2, 1)


def test_a_swap_is_refused_until_the_second_miss(command):
    out = command("learn", "a", typing=["give up", "give up", "swap", WRONG, "swap"]).out
    *same, other = re.findall(r"^\[(a-\d)@", out, re.MULTILINE)
    assert out.count("cannot be swapped") == 1
    assert same == [same[0]] * 3 != [other] * 3


def test_answers_traps_and_the_working_wait_for_the_last_ask(command, bank):
    write_chapter(bank, "two", 1, asks=2)
    early = command("learn", "two", typing=[number_asked, TRAP, TRAP]).out.split("retry)")[0]
    before, after = early.split("(Question 2 of 4")[0].split("Right. Read as")
    assert "all along" not in before and "all along" in after
    write_chapter(bank, "three", 1, asks=2)
    halfway = command("learn", "three", typing=[TRAP]).out
    assert "Wrong" in halfway
    assert not re.search("usual slip|all along|Answer:", halfway)


@pytest.mark.parametrize("ending", [[], ["quit"], [KeyboardInterrupt()]])
@pytest.mark.parametrize("mode", ["learn a", "practice", "mock", "sprint"])
def test_each_way_of_leaving_is_clean_and_keeps_the_answer(command, mode, ending):
    result = command(*mode.split(), "--plain", typing=[WRONG, *ending])
    assert (result.code, result.err) == (0, "")
    figures = stats(command)
    assert figures["attempts"] + len(figures["sprints"]) == 1


@pytest.mark.parametrize(
    "line", ["", "what?", "\x1b[2J", "9" * 2**20, " " * 2**21 + "5", "5" + " " * 2**22 + "5"], ids=len
)
def test_an_unread_line_costs_no_try(command, line):
    result = command("practice", typing=io.StringIO(f"{line}\n"))
    assert (result.out.count("Not read"), "\x1b" in result.out) == (1, False)
    assert stats(command)["attempts"] == 0


def test_practice_takes_a_topic_a_chapter_an_id_a_code_or_a_file(command, folder):
    for target in ("sums", "a", "a-1", "a-1@1234", folder / "a-1.md"):
        assert "1 of 1 first tries right" in command("practice", target, typing=[number_asked]).out
    assert "[a-1@1234]" in command("practice", "a-1@1234").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("practice summs", "Did you mean: sums"),
        ("practice a --level 3", "no questions at level 3"),
        ("practice missing.md", "missing.md"),
        ("learn sums", "Its chapters are a"),
        ("mock --topic summs", "Did you mean: sums"),
        ("sprint --add 9-2", "runs backwards"),
        ("import missing.jsonl", "missing.jsonl: No such file"),
    ],
)
def test_a_bad_argument_is_named(command, arguments, message):
    result = command(*arguments.split())
    assert (result.code, message in result.err) == (1, True), result.err


def test_a_review_names_its_question_only_after_the_answer(command, clock):
    assert "Nothing to review yet" in command("review").out
    command("practice", "a-1", typing=[number_asked])
    clock.advance(days=30)
    assert stats(command)["due"] == 1
    before, after = command("review", typing=[number_asked]).out.split("> ", 1)
    assert "a-1" not in before
    assert "code a-1@" in after and "Nothing more is due today" in after


def test_with_no_history_stats_says_what_to_do_first(command):
    assert "Start here: Take the check in A" in command("stats").out
