"""What each kind of mock asks, and how it answers back."""

from dataclasses import replace

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import PRESETS, calibration
from quizapp.core.learning.plan import Plan
from quizapp.study.coach import save_plan
from quizapp.study.onsite import mock_session
from quizapp.study.practice import practice
from tests.learner import WRONG, answer, write_chapter


def asked_in(session):
    while live := session.advance():
        answer(live)
    return sorted(live.question.template.id for live in session.asked)


def test_a_mock_follows_the_track_and_prefers_what_was_never_met(bank, launch):
    write_chapter(bank, "a", 8), write_chapter(bank, "b", 8, topic="other")
    (bank / "tracks" / "narrow.txt").write_text("b\n")
    study = launch()
    save_plan(study, Plan(30, "narrow"))
    for number in (1, 2, 3):
        answer(practice(study, f"b-{number}").advance())
    assert asked_in(mock_session(study, PRESETS["phone"])) == [f"b-{number}" for number in range(4, 9)]


def test_only_the_final_asks_level_four(bank, launch):
    write_chapter(bank, "a", 5)
    write_chapter(bank, "hard", 3, level=4), write_chapter(bank, "hard", 1, level=2)
    assert set(asked_in(mock_session(launch(), PRESETS["final"]))) == {"hard-2", "hard-3"}
    assert not {"hard-2", "hard-3"} & set(asked_in(mock_session(launch(), PRESETS["online"])))


def test_an_onsite_asks_how_sure_follows_up_a_right_answer_and_hints_after_a_wrong_one(bank, launch):
    write_chapter(bank, "a", asks=2)
    study = launch()
    session = mock_session(study, replace(PRESETS["onsite"], count=2))
    first = session.advance()
    assert first.submit(first.ask.key.model_answer).verdict == "unread" and not study.progress.attempts
    assert "0 to 100%" in first.submit("very").message
    assert first.submit("90%").verdict == "right" and first.at == 1
    answer(first)
    second = session.advance()
    second.submit(WRONG), second.submit("0.6")
    assert not second.is_waiting
    again = session.advance()
    assert (again.question.code, len(again.hints_taken)) == (second.question.code, 1)
    answer(again)
    assert session.advance() is None
    assert (session.right, session.confidences) == (1, [(0.9, True), (0.6, False)])
    assert launch().progress.confidences == session.confidences


def test_an_answer_changed_in_the_online_test_takes_the_old_ones_place(bank, launch, clock):
    write_chapter(bank, "a")
    session = mock_session(launch(), replace(PRESETS["online"], count=2))
    first = answer(session.advance(), right=False)
    session.advance()
    session.revisit(1).submit(first.question.main_key.model_answer)
    answer(session.advance())
    session.leave()
    progress = launch().progress
    assert (session.right, progress.modes["mock"][:2], progress.mocks[0]["right"]) == (2, (2, 2), 2)
    clock.advance(days=1)
    assert not launch().review_queue()


def test_no_other_mock_goes_back(bank, launch):
    write_chapter(bank, "a")
    session = mock_session(launch(), PRESETS["phone"])
    answer(session.advance())
    with pytest.raises(QuizError, match="Only the online test"):
        session.revisit(1)


@pytest.mark.parametrize(
    ("sure", "right", "of", "verdict"),
    [(0.9, 5, 10, "overconfident"), (0.9, 8, 10, ""), (0.4, 9, 10, "underconfident"), (0.7, 0, 1, "")],
)
def test_calibration_allows_for_chance(sure, right, of, verdict):
    assert calibration([(sure, at < right) for at in range(of)])[2] == verdict


@pytest.mark.parametrize("way_out", ["finish", "run out of time", "skip", "give up"])
def test_an_onsite_answer_counts_without_saying_how_sure(bank, launch, clock, way_out):
    write_chapter(bank, "a")
    session = mock_session(launch(), PRESETS["onsite"])
    live = session.advance()
    live.submit(live.ask.key.model_answer)
    if way_out == "run out of time":
        clock.advance(minutes=31)
        assert session.advance() is None
    elif way_out != "finish":
        assert not (live.skip_part() if way_out == "skip" else live.ask_to_give_up())
    session.leave()
    progress = launch().progress
    assert (progress.mocks[0]["right"], progress.modes["mock"][:2], progress.confidences) == (1, (1, 1), [])


def test_the_interviewer_does_not_call_a_pass_wrong(bank, launch):
    write_chapter(bank, "a", asks=2)
    session = mock_session(launch(), PRESETS["onsite"])
    live = session.advance()
    live.submit(live.ask.key.model_answer), live.submit("0.9"), live.skip_part()
    live = session.advance()
    assert session.remark == "Let's move on."
    live.submit(live.ask.key.model_answer), live.submit("0.9"), live.submit(WRONG)
    session.advance()
    assert session.remark == "No. Let's move on."


@pytest.mark.parametrize("changes_it", [False, True])
def test_going_back_over_an_answer_returns_to_the_question_in_hand(bank, launch, changes_it):
    write_chapter(bank, "a")
    session = mock_session(launch(), PRESETS["online"])
    answer(session.advance()), answer(session.advance())
    in_hand = session.advance()
    earlier = session.revisit(1)
    if changes_it:
        earlier.submit(WRONG)
    assert session.advance(swap=not changes_it) is in_hand
    assert session.advance(swap=True).attempt.dealt.place == 4
