"""A mock interview's paper, clock and results."""

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import MockSettings
from quizapp.study.mock import MockSession
from quizapp.study.practice import practice
from tests.learner import answer, events_of, write_chapter


def test_the_paper_keeps_to_its_topics_and_level(bank, launch):
    write_chapter(bank, "a", 3, "one", level=3), write_chapter(bank, "b", 3, "one"), write_chapter(bank, "c", 3, "two")
    study = launch()
    mock = MockSession(study, MockSettings("Mock", 5, 10, topics=("one",), level=2))
    questions = [mock.advance().question for _ in range(5)]
    assert {question.template.id for question in questions} == {"b-1", "b-2", "b-3"}
    assert len({(question.template.id, question.values["n"]) for question in questions}) == 5
    with pytest.raises(QuizError, match="No question matches"):
        MockSession(study, MockSettings("Mock", 5, 10, level=1))


def test_a_skipped_question_comes_round_with_its_own_time(bank, launch, clock):
    write_chapter(bank, "a")
    mock = MockSession(launch(), MockSettings("Mock", 2, 10))
    skipped = mock.advance()
    clock.advance(seconds=10)
    second = mock.advance()
    clock.advance(seconds=100)
    answer(second)
    assert mock.advance() is skipped
    clock.advance(seconds=5)
    answer(skipped)
    assert mock.advance() is None
    mock.leave()
    assert [each.attempt.seconds for each in mock.asked] == [15, 100]
    assert mock.study.progress.mocks == [{"title": "Mock", "questions": 2, "right": 2, "seconds": 115}]


def test_running_out_of_time_keeps_the_answers_and_blames_only_chapters_that_were_reached(bank, launch, clock):
    for name in "abc":
        write_chapter(bank, name, 1)
    mock = MockSession(launch(), MockSettings("Mock", 3, 1))
    missed = answer(mock.advance(), right=False)
    clock.advance(seconds=61)
    assert mock.advance() is None
    mock.leave()
    assert (len(mock.asked), mock.seconds_used) == (1, 60)
    assert [chapter.id for chapter in mock.weakest] == [missed.attempt.dealt.chapter]
    assert launch().progress.modes["mock"][:2] == (1, 0)


def test_numbers_whose_working_was_shown_at_the_end_are_not_dealt_next(bank, launch):
    write_chapter(bank, "a", 1, variants=4)
    study = launch()
    mock = MockSession(study, MockSettings("Mock", 3, 10))
    answer(mock.advance())
    mock.advance(), mock.advance()
    mock.leave()
    seen = [*mock.asked, practice(study, "a").advance()]
    assert sorted(each.question.values["n"] for each in seen) == [1, 2, 3, 4]


def test_a_mock_with_no_answer_is_not_scored(bank, launch):
    write_chapter(bank, "a")
    mock = MockSession(launch(), MockSettings("Mock", 3, 10))
    mock.advance()
    mock.leave()
    assert [event.kind for event in events_of(mock.study)] == ["dealt"]
