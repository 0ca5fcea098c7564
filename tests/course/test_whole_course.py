"""A scripted learner takes every built-in check, typing each answer as the app would show it."""

from random import Random

import pytest

from quizapp.study.study import Study
from tests.learner import answer, check_of
from tests.support import FakeClock


@pytest.mark.slow
def test_following_the_next_step_leads_to_twelve_learned_topics():
    clock = FakeClock()
    with Study(clock=clock, rng=Random(1)) as study:
        assert not study.catalog.problems
        for chapter in study.catalog.course_order():
            assert study.next_step()[:2] == ("lesson", chapter)
            session = check_of(study, chapter.id)
            session.advance().give_up()
            while live := session.advance():
                answer(live)
            assert session.first_tries == ["missed", "right", "right", "right"]
            assert len({live.question.template.id for live in session.asked}) == 4
        assert not study.take_notices()
    with Study(clock=clock) as study:
        assert [topic.learned_on for topic in study.standings()] == [study.today] * 12
        assert sum(topic.first_tries for topic in study.standings()) == 4 * 60
