"""Each argument does what it says, or is refused."""

import json
import re
from datetime import date

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.learning.plan import read_interview_date
from tests.bank.files import lesson
from tests.learner import write_chapter, write_template


@pytest.fixture(autouse=True)
def chapter(bank):
    (write_chapter(bank, "a") / "lesson.md").write_text(lesson("a", "## The intuition\n\nLook closely."))


def test_show_takes_a_chapter(command):
    assert "Look closely." in command("show", "a").out


def test_lesson_can_be_typed_in_practice_but_not_where_it_would_name_the_method(command, clock):
    assert "Look closely." in command("practice", "a-1", typing=["lesson", "-1"]).out
    clock.advance(days=2)
    out = command("review", typing=["lesson"]).out
    assert "give the method away" in out and "Look closely." not in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("practice a-1 --level 3", "is at level 2, not 3"),
        ("show a --set n=2", "no draws, answers or values"),
        ("show a@12", "no draws, answers or values"),
        ("plan --clear --minutes 20", "no other setting"),
        ("sprint sequences --add 1-9", "no ranges"),
    ],
)
def test_what_would_be_ignored_is_refused(command, arguments, message):
    outcome = command(*arguments.split())
    assert outcome.code and message in outcome.err


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        *(
            (typed, "2028-01-14")
            for typed in ("Jan 14", "14 January", "jan 14th, 2028", "Fri 14th of Jan", "2028 Jan 14")
        ),
        ("Mar 1", "2027-03-01"),
        ("tomorrow", "2027-03-02"),
        ("monday", "2027-03-08"),
        ("2 months", "2027-04-30"),
    ],
)
def test_a_date_as_people_write_it(typed, day):
    assert str(read_interview_date(typed, date(2027, 3, 1))) == day


@pytest.mark.parametrize("typed", ["01/02", "01/02/2028", "Jan", "Jan 14 28", "Feb 30", "ma 3"])
def test_a_date_with_two_readings_or_none_is_refused(typed):
    with pytest.raises(QuizError, match="write the date"):
        read_interview_date(typed, date(2027, 3, 1))


def test_the_plan_has_one_default_track(command):
    assert json.loads(command("plan", "--date", "Jan 14", "--json").out)["plan"]["track"] == "everything"


def test_a_sprint_takes_a_percentage(command):
    def as_percent(printed):
        left, right = map(int, re.findall(r"(\d+) \S (\d+) = \?", printed)[-1])
        sign = re.findall(r"\d+ (\S) \d+ = \?", printed)[-1]
        return f"{100 * {'+': left + right, '−': left - right, '×': left * right, '÷': left // right}[sign]}%"

    assert "Score 1" in command("sprint", "--questions", 1, typing=[as_percent]).out


def test_a_mock_shows_only_the_working_of_what_it_asked(command, bank):
    path = write_template(bank / "other" / "b", "b-1", asks=2)
    path.write_text(path.read_text() + "\n### Ask 2\n\nThe follow-up's working.\n")
    out = command("mock", "online", "--topic", "other", "--questions", 1, typing=["-1"]).out
    assert "all along" in out and "follow-up's working" not in out
    assert "follow-up's working" in command("practice", "b-1", typing=["-1", "-1"]).out


def test_each_ask_offers_its_own_hints(command, bank):
    path = write_template(bank / "other" / "b", "b-1", asks=2)
    path.write_text(path.read_text().replace("2. Type", "\n### Ask 2\n\n1. Type"))
    out = command("practice", "b-1", typing=["hint", "hint", "hint", "-1", "hint"]).out
    assert re.findall(r"Hint \d: .*|no more hints", out) == [
        "Hint 1: Look at the number.",
        "no more hints",
        "Hint 2: Type the number.",
    ]


def test_simulate_plain_gives_tables_in_place_of_charts_and_says_what_a_trial_measures(command, bank):
    path = write_template(bank, "spread", answer="n / 4")
    path.write_text(path.read_text().replace("main =", 'simulate = "n * random() / 2"\noutcome = "a share"\nmain ='))
    drawn, plain = (command("simulate", "spread", "--trials", 200, *flag).out for flag in ((), ("--plain",)))
    assert "┤" in drawn and "┤" not in plain and "Two standard errors" in plain
    assert "Each trial's outcome: a share" in drawn
