"""Placement, readiness and the day's agenda, on real files and a real store."""

import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.coach.ability import fit, track_record
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning.evidence import Evidence
from quizapp.core.learning.plan import Interview, Plan
from quizapp.pages.today import schedule
from quizapp.study.coach import Coach, mark_known, save_plan
from quizapp.study.live_question import AnsweredElsewhere
from quizapp.study.placement import PlacementSession
from quizapp.study.practice import drill, practice
from quizapp.study.words import command_in
from tests.bank.files import LAB, lesson
from tests.learner import answer, standing, take_check, write_template

TOPICS = ("one", "two", "three")


@pytest.fixture(autouse=True)
def course(bank):
    """Three topics of two chapters, each with a lesson and two templates at every level."""
    for at, topic in enumerate(TOPICS):
        for chapter in (f"{topic}-a", f"{topic}-b"):
            folder = bank / f"{at}-{topic}" / chapter
            for number in range(8):
                write_template(folder, f"{chapter}-{number}", level=number // 2 + 1)
            (folder / "lesson.md").write_text(lesson(chapter, "## Recap\n\nShort."))


def place(study, is_right):
    session = PlacementSession(study)
    while live := session.advance():
        answer(live) if is_right(live.question.template) else live.give_up()
    return [live.question.template.level for live in session.asked]


def actions(study):
    return [step.action for step in Coach(study).agenda.items]


def chance(study, topic):
    return Coach(study).ability.in_topic(study.catalog.topics[topic]).chance


def test_placement_follows_the_answers_schedules_nothing_and_leaves_learned_alone(launch, clock):
    study = launch()
    levels = place(study, lambda template: True)
    assert (len(levels), levels[0], levels[-1]) == (15, 2, 4)
    clock.advance(days=400)
    assert not study.review_queue() and not standing(study, "one").first_tries


def test_an_expert_gets_unseen_hard_questions_and_a_beginner_the_first_lesson(launch, clock):
    study = launch()
    assert place(study, lambda template: False)[:8] == [2, *[1] * 7]
    clock.advance(days=1)
    assert Coach(study).agenda.first[:2] == ("lesson", study.chapter("one-a"))
    clock.advance(days=300)
    place(study, lambda template: True)
    step = Coach(study).chooser.steps[0]
    assert step.action == "practice" and step.questions
    assert all(each.level >= 3 and each.id not in study.progress.met for each in step.questions)
    session = drill(study, step)
    while live := session.advance():
        answer(live)
    assert [live.question.template.id for live in session.asked] == [each.id for each in step.questions]


def test_placement_resumes_on_the_same_question(launch):
    session = PlacementSession(launch())
    answer(session.advance())
    waiting = session.advance().question
    study = launch()
    assert actions(study)[0] == "place"
    resumed = PlacementSession(study)
    assert (resumed.advance().question.code, resumed.position) == (waiting.code, "Question 2 of 15")


def test_the_weak_topic_comes_first_whatever_the_order_of_the_track(launch, clock):
    study = launch()
    for name in study.catalog.templates:
        if name.endswith(("-2", "-3", "-4")):
            answer(practice(study, name).advance(), right=not name.startswith("three"))
    assert chance(study, "three") < 0.5 < 0.7 < chance(study, "one")
    assert Coach(study).chooser.steps[0].chapter.id == "three-a"


def test_a_known_chapter_is_skipped_until_that_is_undone_and_is_no_step_to_learned(launch):
    study = launch()
    mark_known(study, study.chapter("one-a"), True)
    assert Coach(launch()).agenda.first.chapter.id == "one-b"
    study = launch()
    take_check(study, "one-b")
    assert not standing(study, "one").learned
    mark_known(study, study.chapter("one-a"), False)
    assert "one-a" in [step.chapter.id for step in Coach(study).chooser.steps]


@pytest.mark.parametrize("minutes", [5, 20, 30, 45, 60, 120, 180])
def test_the_agenda_fits_the_minutes_and_fills_most_of_them(launch, minutes):
    study = launch()
    save_plan(study, Plan(minutes))
    assert minutes - 5 <= sum(step.minutes for step in Coach(study).agenda.items) <= minutes


def test_time_spent_comes_off_the_day_and_a_mock_falls_due(launch, clock):
    study = launch()
    save_plan(study, Plan(60))
    for name in list(study.catalog.templates)[:20]:
        live = practice(study, name).advance()
        clock.advance(minutes=3)
        answer(live)
    agenda = Coach(study).agenda
    assert (agenda.spent, agenda.items) == (60, []) and agenda.extra
    clock.advance(days=1)
    assert "mock" not in actions(study)
    clock.advance(days=3)
    assert actions(study)[-1] == "mock"


def test_times_follow_the_learners_own_pace(launch, clock):
    study = launch()
    usual = Coach(study).chooser.pace.practice
    for name in list(study.catalog.templates)[:10]:
        live = practice(study, name).advance()
        clock.advance(minutes=9)
        answer(live)
    assert usual + 2 < Coach(study).chooser.pace.practice < 9


def test_each_interview_has_its_track_and_the_nearer_leads(bank, launch, clock):
    (bank / "tracks" / "near.txt").write_text("two\n")
    (bank / "tracks" / "far.txt").write_text("three\n")
    study = launch()
    near, far = (Interview(study.today + timedelta(days), track) for days, track in ((2, "near"), (40, "far")))
    save_plan(study, Plan(30).with_interview(far).with_interview(near))
    coach = Coach(study)
    assert coach.agenda.first.chapter.id == "two-a"
    assert [bool(each.left_out) for each in coach.outlooks] == [True, False]
    clock.advance(days=3)
    assert Coach(study).agenda.first.chapter.id == "three-a"


TODAY = date(2027, 3, 1).toordinal()
TOPIC = Topic("t", "", chapters=[Chapter("c", "", "t", templates=[Entry("", "q", 1, "", 2, True, "")])])
tries = st.lists(st.tuples(st.integers(0, 400), st.integers(1, 4), *[st.booleans()] * 3), max_size=100)


def evidence_of(rows):
    """Each row is a try's age in days, its level, and whether it was a repeat, studied and right."""
    return Evidence({"t": [(at, TODAY - age, "q", *rest) for at, (age, *rest) in enumerate(rows)]})


def estimate(rows):
    return fit(evidence_of(rows), {}, TODAY).in_topic(TOPIC)


@given(tries, st.integers(1, 4))
def test_the_chance_lies_in_its_range_and_a_right_answer_beats_a_wrong_one(rows, level):
    wrong, right = (estimate([*rows, (0, level, False, False, outcome)]) for outcome in (False, True))
    assert 0 < wrong.low < wrong.chance < wrong.high < 1
    assert wrong.chance < right.chance


def test_a_right_answer_counts_for_more_if_it_was_hard_unseen_and_recent():
    usual = estimate([(0, 2, False, False, True)] * 5).chance
    assert estimate([(0, 4, False, False, True)] * 5).chance > usual
    assert estimate([(0, 2, True, False, True)] * 5).chance < usual
    assert estimate([(120, 2, False, False, True)] * 5).chance < usual


def test_the_track_record_forecasts_each_try_from_earlier_ones_alone():
    [surprised] = track_record(evidence_of([(0, 2, False, False, at < 8) for at in range(16)]), {})
    assert (surprised.tries, surprised.right) == (8, 0) and surprised.said > 0.8


def test_a_full_day_of_reviews_does_not_crowd_out_a_mock(launch, clock):
    study = launch()
    save_plan(study, Plan(30))
    for name in list(study.catalog.templates)[:20]:
        answer(practice(study, name).advance(), right=False)
        clock.advance(seconds=1)
    clock.advance(days=7)
    items = Coach(study).agenda.items
    assert [(step.action, step.minutes) for step in items] == [("mock", 20), ("review", 10)]


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_placement_question_open_in_two_windows_counts_once(launch, gives_up):
    here, there = PlacementSession(launch()), PlacementSession(launch(beside=True))
    first, second = here.advance(), there.advance()
    first.give_up() if gives_up else answer(first, right=False)
    with pytest.raises(AnsweredElsewhere):
        answer(second)
    assert (there.advance().attempt.dealt.place, there.first_tries) == (2, ["missed"])
    assert launch().progress.modes["placement"][:2] == (1, 0)


@pytest.mark.parametrize("typed", ["I don't know", "i don’t know", "dont know", "IDK", "no idea"])
def test_not_knowing_can_be_typed_as_the_placement_words_it(launch, typed):
    assert command_in(typed, PlacementSession(launch()).advance()) == "give_up"


def test_a_lab_held_back_by_a_placement_that_was_left_says_where_the_question_is(bank, launch):
    for at, folder in enumerate(bank.glob("*/*-[ab]")):
        (folder / "a.lab.md").write_text(re.sub(r'id = ".*"', f'id = "lab-{at}"', LAB))
    template = PlacementSession(launch()).advance().question.template
    study = launch()
    with pytest.raises(QuizError, match="open in your placement test"):
        study.refuse_lab(study.catalog.chapter_of[template.id].labs[0])


@pytest.mark.parametrize(("days", "told"), [(0, "Acme is today. Read"), (1, "Acme is tomorrow. Read"), (2, "Behind")])
def test_at_the_last_moment_the_plan_points_to_the_sheet_and_not_to_what_is_left(launch, days, told):
    study = launch()
    save_plan(study, Plan(30).with_interview(Interview(study.today + timedelta(days), "everything", "Acme")))
    assert schedule(Coach(study).outlooks[0]).text.startswith(told)
