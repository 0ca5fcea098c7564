import json
import operator
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.sprint.rules import Record, Sprint, SprintResult, record
from quizapp.core.sprint.settings import PRESETS, parse_ranges
from quizapp.core.sprint.shortcuts import signed
from quizapp.core.sprint.sums import Sum, classic_sum, mixed_sum

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "of": operator.mul, "÷": operator.truediv}


def start(preset, **changes):
    return Sprint(replace(PRESETS[preset], **changes), Random(1), 100)


def answer(sprint):
    return str(sprint.sum.answer) if sprint.sum.takes_fraction else signed(sprint.sum.answer)


@pytest.mark.parametrize("make", [classic_sum, mixed_sum])
@pytest.mark.parametrize("ranges", ["2-12,2-100", "1-1", "9000-9999"])
def test_every_answer_makes_its_sum_true(make, ranges):
    rng = Random(1)
    for _ in range(1500):
        dealt = make(rng, parse_ranges(ranges), parse_ranges(ranges))
        left, sign, right, _, result = dealt.text.replace("?", str(dealt.answer)).replace("%", "e-2").split()
        assert SIGNS[sign](Fraction(left), Fraction(right)) == Fraction(result)
        assert not dealt.takes_fraction or str(dealt.answer) not in dealt.text.split()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_answer_as_shown_is_always_right(preset):
    sprint = start(preset, count=500)
    assert {sprint.submit(answer(sprint), 101).verdict for _ in range(500)} == {"right"}


def test_ranges_set_the_numbers():
    rng, ranges = Random(1), (((30, 30), (4, 4)), ((7, 7), (9, 9)))
    texts = {classic_sum(rng, *ranges).text for _ in range(50)}
    assert texts == {"30 + 4 = ?", "34 − 30 = ?", "7 × 9 = ?", "63 ÷ 7 = ?"}
    assert {"0.7 × 9 = ?", "3 + 0.4 = ?", "7 × ? = 63"} <= {mixed_sum(rng, *ranges).text for _ in range(2000)}


def test_classic_moves_on_by_itself_and_stays_after_a_slip():
    sprint = start("classic")
    first = sprint.sum
    assert not sprint.typed("0", 101)
    assert not sprint.typed("-", 101)
    assert sprint.submit("0", 101).verdict == "wrong"
    assert not sprint.skip(101)
    assert sprint.sum == first
    assert sprint.typed(answer(sprint), 103)
    assert sprint.sum != first
    assert sprint.result(104)[2:] == (1, 1, 1, 4, False, {first.kind: (1, 3)})


@pytest.mark.parametrize(
    ("asked", "typed", "verdict"),
    [
        *[
            (Sum("37 × 12 = ?", 444, "multiplication"), typed, "unread")
            for typed in ("37*12", "37x12", "400+44", "44.4*10^1", "")
        ],
        *[
            (Sum("84 ÷ 7 = ?", 12, "division"), typed, "unread")
            for typed in ("84/7", "84÷7", "84⁄7", "84／7", "84 in 7")
        ],
        (Sum("37 × 12 = ?", 444, "multiplication"), "445", "wrong"),
        (Sum("5 ÷ 10 = ?", Fraction(1, 2), "decimal division"), ".50", "right"),
        *[
            (Sum("1/2 + 3/4 = ?", Fraction(5, 4), "fractions"), typed, verdict)
            for verdict, forms in (
                ("right", ("5/4", "10/8", "1 1/4", "1¼", "1.25")),
                ("unread", ("1/2+3/4", "1/2 3/4")),
            )
            for typed in forms
        ],
        (Sum("1/2 ÷ 3/4 = ?", Fraction(2, 3), "fractions"), "(1/2)/(3/4)", "unread"),
        (Sum("1/2 ÷ 3/4 = ?", Fraction(2, 3), "fractions"), "0.5/0.75", "unread"),
        (Sum("1/2 ÷ 3/4 = ?", Fraction(2, 3), "fractions"), "0.667", "wrong"),
    ],
)
def test_only_the_exact_number_is_an_answer(asked, typed, verdict):
    sprint = start("eighty")
    sprint.sum = asked
    assert sprint.submit(typed, 101).verdict == verdict
    assert (sprint.score, sprint.done) == {"right": (1, 1), "wrong": (-1, 1), "unread": (0, 0)}[verdict]


def test_eighty_waits_for_enter_and_ends_at_the_last_question():
    sprint = start("eighty")
    assert not sprint.typed(answer(sprint), 101)
    assert all(sprint.skip(102) for _ in range(79))
    assert not sprint.over(103)
    sprint.submit(answer(sprint), 110)
    assert sprint.submit(answer(sprint), 111).verdict == "unread"
    assert sprint.result(999)[2:7] == (1, 1, 0, 10, True)


def test_a_missed_sequence_names_its_rule():
    sprint = start("sequences")
    missed = sprint.sum
    assert sprint.submit("999999", 101) == ("wrong", f"{missed.solved}: {missed.rule}")
    assert (sprint.score, sprint.done) == (0, 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_counts_once_time_is_up(preset):
    sprint = start(preset, seconds=60)
    assert sprint.seconds_left(159.5) == 0.5
    assert not sprint.typed(answer(sprint), 160)
    assert sprint.submit(answer(sprint), 160).verdict == "unread"
    assert not sprint.skip(160)
    assert sprint.result(170)[2:] == (0, 0, 0, 60, True, {})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"preset": "fast"}, "classic, eighty, choices, sequences"),
        ({"only": "fractions"}, "It has addition, subtraction"),
        ({"seconds": 0}, "5 to 3600"),
        ({"count": 0}, "1 to 1000"),
        ({"multiply": ((0, 5), (1, 5))}, "1 to 9999"),
        ({"add": ((1, 5), (9, 5))}, "write 5-9"),
    ],
)
def test_bad_settings_name_the_cause(changes, cause):
    with pytest.raises(QuizError, match=cause):
        replace(PRESETS["classic"], **changes)


@pytest.mark.parametrize("text", ["", "12", "2-12,", "a-b", "1-2,3-4,5-6", "9-2", "1-" + "9" * 5000])
def test_bad_ranges_are_refused(text):
    with pytest.raises(QuizError, match="range"):
        parse_ranges(text)


def test_signatures_tell_apart_only_what_changes_the_sprint():
    ranges = parse_ranges(" 3 - 9, 2-50")
    assert PRESETS["classic"].signature == "classic 120s add 2-100,2-100 multiply 2-12,2-100"
    assert replace(PRESETS["eighty"], add=ranges).signature == "eighty 480s 80q add 3-9,2-50 multiply 2-12,3-60"
    assert replace(PRESETS["sequences"], add=ranges).signature == "sequences 240s"


def test_the_record_is_of_finished_like_sprints_and_survives_json():
    first = SprintResult("classic", "a", 30, 30, 0, 120, True, {"addition": (20, 40), "division": (1, 9)})
    second = first._replace(score=20, kinds={"division": (3, 3)})
    results = [first, first._replace(score=99, finished=False), first._replace(score=98, signature="b"), second]
    stored = [SprintResult.from_plain(json.loads(json.dumps(result._asdict()))) for result in results]
    assert stored == results
    assert record(stored, "a") == Record(30, (30, 20), ("division", 3))
    assert record(stored, "c") == Record(None, (), None)
