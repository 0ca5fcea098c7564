"""A scripted learner takes every built-in check, typing each answer as the app would show it."""

from random import Random

import pytest

from quizapp.study.coach import Coach
from quizapp.study.study import Study
from tests.learner import answer, check_of
from tests.support import FakeClock


@pytest.mark.slow
def test_every_check_can_be_taken_and_leads_to_learned():
    clock = FakeClock()
    with Study(clock=clock, rng=Random(1)) as study:
        assert not study.catalog.problems
        assert Coach(study).agenda.first[:2] == ("lesson", study.catalog.course_order()[0])
        for chapter in study.catalog.course_order():
            session = check_of(study, chapter.id)
            missed = session.advance()
            missed.give_up()
            while live := session.advance():
                answer(live)
            assert session.first_tries == ["missed", "right", "right", "right"]
            assert session.asked[1].question.main_key.grade(missed.question.main_key.shown).verdict == "wrong"
            assert len({live.question.template.id for live in session.asked}) == 4
            assert all(live.question.template.level < 4 for live in session.asked)
        assert not study.take_notices()
    with Study(clock=clock) as study:
        assert {topic.learned_on for topic in study.standings()} == {study.today}
        assert sum(topic.first_tries for topic in study.standings()) == 4 * len(study.catalog.chapters)
