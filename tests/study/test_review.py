"""The day's reviews, on an injected clock."""

from collections import Counter
from datetime import date, datetime, timedelta, timezone
from random import Random

import pytest

from quizapp.core.learning import review, trends
from quizapp.core.learning.events import Event
from quizapp.core.learning.memory import EASY_GAP_DAYS
from quizapp.core.learning.mock import MockSettings
from quizapp.core.learning.plan import Interview, Plan
from quizapp.study.coach import Coach, save_plan
from quizapp.study.mock import MockSession
from quizapp.study.practice import practice
from quizapp.study.review import ReviewSession
from tests.learner import answer, check_of, take_check, write_chapter


def meet_all(study, right=True):
    for template in study.catalog.templates:
        answer(practice(study, template).advance(), right)


def review_all(study, is_right=lambda template: True):
    session = ReviewSession(study)
    while live := session.advance():
        answer(live, is_right(live.question.template.id))
    return [live.question.template.id for live in session.asked]


def due_days(study):
    return review.due_days(study.progress, study.catalog.chapter_of, study.today)


def test_ninety_days_of_a_learner_who_is_weak_in_one_chapter(bank, launch, clock):
    write_chapter(bank, "weak", 6, "one"), write_chapter(bank, "strong", 24, "two")
    meet_all(launch())
    rng, asked, longest_wait = Random(1), Counter(), 0
    for day in range(90):
        clock.advance(days=1)
        if day % 7 == 6:
            continue
        queue = launch.studies[-1].review_queue()
        study = launch()
        longest_wait = max(longest_wait, study.today.toordinal() - min(due_days(study).values()))
        today = review_all(study, lambda template: rng.random() < (0.4 if "weak" in template else 0.97))
        assert today == queue
        assert len(set(today)) == len(today) <= review.DAILY_CAP
        asked.update(today)
    weak, strong = ([asked[name] for name in study.catalog.templates if kind in name] for kind in ("weak", "strong"))
    assert sum(weak) / len(weak) > 3 * sum(strong) / len(strong)
    assert min(strong) >= 1
    assert longest_wait <= 3


def test_a_template_joins_once_it_is_hinted_given_up_or_answered_and_not_by_being_seen(bank, launch, clock):
    for name in "abcd":
        write_chapter(bank, name, 1, topic=f"topic-{name}")
    study = launch()
    check_of(study, "a").advance().take_hint()
    practice(study, "b").advance().give_up()
    answer(MockSession(study, MockSettings("Mock", 1, 5, topics=("topic-c",))).advance(), right=False)
    practice(study, "d").advance()
    assert not study.review_queue()
    clock.advance(days=1)
    assert sorted(study.review_queue()) == ["a-1", "b-1", "c-1"]


def test_misses_and_hinted_answers_come_back_sooner(bank, launch, clock):
    write_chapter(bank, "a", 3)
    study = launch()
    meet_all(study)
    clock.advance(days=3)
    missed, hinted, right = (practice(study, f"a-{number}").advance() for number in (1, 2, 3))
    hinted.take_hint()
    answer(missed, right=False), answer(hinted), answer(right)
    days = due_days(study)
    assert days["a-1"] < days["a-2"] < days["a-3"]


def test_a_review_mixes_topics_hides_its_name_and_has_new_numbers(bank, launch, clock):
    write_chapter(bank, "a", 3, "one", variants=2), write_chapter(bank, "b", 3, "two", variants=2)
    study = launch()
    meet_all(study)
    clock.advance(days=EASY_GAP_DAYS)
    assert [name[0] for name in study.review_queue()] == list("ababab")
    live = ReviewSession(study).advance()
    assert live.anonymous
    assert not answer(live).anonymous
    assert len(set(study.history.log.values_dealt(live.question.template.id))) == 2


def test_a_long_absence_gives_a_capped_queue_and_the_rest_follow(bank, launch, clock):
    write_chapter(bank, "a", 30)
    meet_all(launch())
    clock.advance(days=200)
    asked = review_all(launch())
    assert len(asked) == review.DAILY_CAP
    assert not launch().review_queue()
    assert len(launch().review_queue(beyond_cap=True)) == review.DAILY_CAP
    for _ in range(2):
        clock.advance(days=1)
        asked += review_all(launch())
    assert len(set(asked)) == 30


def test_a_template_that_cannot_be_drawn_takes_no_place_from_the_rest(bank, launch, clock):
    write_chapter(bank, "a", review.DAILY_CAP), write_chapter(bank, "b", 3)
    meet_all(launch())
    write_chapter(bank, "a", review.DAILY_CAP, answer="n / 0")
    clock.advance(days=EASY_GAP_DAYS)
    study = launch()
    assert review_all(study) == ["b-1", "b-2", "b-3"]
    assert not study.review_queue()


def test_two_windows_do_not_review_a_template_twice(bank, launch, clock):
    write_chapter(bank, "a")
    meet_all(launch())
    clock.advance(days=EASY_GAP_DAYS)
    late = ReviewSession(launch())
    assert len(review_all(launch(beside=True))) == 4
    assert late.advance() is None


@pytest.mark.parametrize("hours", [13, -11])
def test_days_are_local_far_from_utc(bank, launch, clock, hours):
    write_chapter(bank, "a", 2)
    clock.moment = datetime(2027, 3, 1, 23, 30, tzinfo=timezone(timedelta(hours=hours)))
    study = launch()
    answer(practice(study, "a-1").advance(), right=False)
    assert not study.review_queue()
    clock.advance(hours=1)
    answer(practice(study, "a-2").advance(), right=False)
    assert study.review_queue() == ["a-1"]
    assert trends.streak(study.progress, study.today) == 2
    assert [trends.streak(study.progress, date(2027, 3, day)) for day in (3, 4)] == [2, 0]


def test_reviews_come_before_the_plans_next_chapter(bank, launch, clock):
    for name in "abc":
        write_chapter(bank, name)
    (bank / "tracks" / "backwards.txt").write_text("c\nb\n")
    study = launch()
    save_plan(study, Plan(30).with_interview(Interview(date(2027, 4, 1), "backwards")))
    take_check(study, "c")
    clock.advance(days=EASY_GAP_DAYS)
    assert Coach(study).agenda.first.action == "review"
    review_all(study)
    assert Coach(study).agenda.first.chapter.id == "b"


def test_what_was_solved_cold_and_quickly_comes_back_late(bank, launch, clock):
    write_chapter(bank, "a", 3)
    study = launch()
    answer(practice(study, "a-1").advance())
    slow = practice(study, "a-2").advance()
    clock.advance(minutes=5)
    answer(slow)
    study.record(Event("lesson", topic="sums", chapter="a"))
    answer(practice(study, "a-3").advance())
    gaps = {name: day - study.today.toordinal() for name, day in due_days(study).items()}
    assert gaps == {"a-1": 30, "a-2": 8, "a-3": 8}


def test_a_review_asks_the_main_ask_and_the_follow_ups_only_on_request(bank, launch, clock):
    write_chapter(bank, "a", 1, asks=3, main=2)
    study = launch()
    meet_all(study, right=False)
    clock.advance(days=1)
    live = ReviewSession(study).advance()
    assert live.at_main
    live.submit(live.ask.key.model_answer)
    assert (live.is_waiting, live.has_follow_ups) == (False, True)
    due = due_days(study)
    live.take_follow_ups()
    assert live.at == 2
    answer(live, right=False)
    assert due_days(study) == due
