"""`quizapp plan`."""

import json

import pytest

from tests.learner import number_asked, write_chapter


@pytest.fixture(autouse=True)
def chapters(bank):
    for name in "abcd":
        write_chapter(bank, name, 1)
    (bank / "tracks" / "short.txt").write_text("# Most asked first\nd\nb\na\n")


def planned(command, *options):
    return json.loads(command("plan", "--json", *options).out)


def test_what_fits_follows_the_track_and_a_missed_day_replans(command, clock):
    made = planned(command, "--date", "2027-03-05", "--minutes", 10, "--track", "short")
    assert (made["fits"], made["left_out"]) == (["d", "b"], ["a"])
    assert "All of them would take 15 minutes a day" in command("plan").out
    clock.advance(days=1)
    assert planned(command)["fits"] == ["d"]
    command("learn", "d", "--check", typing=[number_asked] * 4)
    # Four quick answers have shortened the time allowed for a check.
    after = {"plan": made["plan"], "done": ["d"], "fits": ["b", "a"], "left_out": []}
    assert planned(command) == {**after, "interviews": [{**after, "name": ""}]}


def test_one_setting_can_change_and_a_plan_ends_when_cleared_or_past(command, clock):
    planned(command, "--date", "2 weeks")
    assert planned(command, "--minutes", 60)["plan"] == {
        "interview": "2027-03-15",
        "minutes": 60,
        "track": "everything",
    }
    assert planned(command, "--clear")["plan"] is None
    planned(command, "--date", "1 day")
    clock.advance(days=1)
    assert "The interview is today" in command("plan").out
    clock.advance(days=1)
    assert "No interview is planned" in command("plan").out


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--date", "", "--date: write the date as 2027-03-22"),
        ("--date", "01/02/2028", "--date: write the date as"),
        ("--date", "2027-02-30", "--date: write the date as"),
        ("--date", "2027-02-28", "has already passed"),
        ("--date", "9999-01-01", "more than 1000 days away"),
        ("--track", "shorrt", "short"),
    ],
)
def test_a_bad_setting_is_named_and_the_plan_stays(command, option, value, message):
    before = planned(command, "--date", "2 weeks")
    result = command("plan", option, value)
    assert (result.code, message in result.err) == (1, True), result.err
    assert planned(command) == before


def test_a_track_that_has_gone_is_told_and_stops_nothing(command, bank):
    planned(command, "--date", "2 weeks", "--track", "short")
    (bank / "tracks" / "short.txt").unlink()
    result = command("review")
    assert (result.code, "Your plan cannot be followed" in result.err, "Next:" in result.out) == (0, True, True)
