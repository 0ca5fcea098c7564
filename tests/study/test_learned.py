"""When a topic is Learned."""

import os
import tempfile
from dataclasses import dataclass, field
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizapp.core.learning.mock import MockSettings
from quizapp.study.coach import Coach
from quizapp.study.mock import MockSession
from quizapp.study.practice import practice
from quizapp.study.review import ReviewSession
from tests.learner import answer, check_of, standing, take_check, write_chapter


@pytest.mark.parametrize(("misses", "learned"), [((0, 0), True), ((1, 1), True), ((0, 2), True), ((1, 2), False)])
def test_three_quarters_of_the_pooled_first_tries_are_enough(bank, launch, misses, learned):
    write_chapter(bank, "a"), write_chapter(bank, "b")
    study = launch()
    take_check(study, "a", misses[0])
    assert not standing(study).learned
    take_check(study, "b", misses[1])
    assert standing(study).learned == learned
    assert (standing(study).first_tries, standing(study).first_tries_right) == (8, 8 - sum(misses))


def test_a_retake_mends_a_bad_start_but_only_once_it_is_finished(bank, launch):
    write_chapter(bank, "a")
    study = launch()
    take_check(study, "a", misses=4)
    assert "retake A, to get 3 more first tries right" in standing(study).needs
    answer(check_of(study, "a").advance())
    assert (standing(study).first_tries, standing(study).first_tries_right) == (4, 0)
    take_check(study, "a")
    assert standing(study).learned


def test_repeating_an_easy_chapter_cannot_cover_for_a_hard_one(bank, launch):
    write_chapter(bank, "easy"), write_chapter(bank, "hard")
    study = launch()
    take_check(study, "hard", misses=3)
    for _ in range(3):
        take_check(study, "easy")
    assert (standing(study).learned, standing(study).first_tries) == (False, 8)
    assert Coach(study).agenda.first.text == "Retake the check in Hard"


def test_learned_keeps_its_date_through_a_bad_retake_and_later_chapters_show_as_new(bank, launch, clock):
    write_chapter(bank, "a")
    take_check(launch(), "a")
    clock.advance(days=3)
    take_check(launch(), "a", misses=4)
    write_chapter(bank, "b")
    topic = standing(launch())
    assert topic.needs == "Learned on 1 Mar 2027. 1 new chapter since."
    assert list(map(topic.label, topic.chapters)) == ["done", "new"]


def test_a_chapter_without_templates_is_not_waited_for(bank, launch):
    folder = write_chapter(bank, "a").with_name("reading")
    folder.mkdir()
    (folder / "lesson.md").write_text('# Reading\n\n```toml\nid = "reading"\n```\n\nWords.\n')
    topic = standing(take_check(launch(), "a").study)
    assert (len(topic.chapters), topic.learned) == (2, True)


def test_practice_review_and_mocks_have_their_own_figures(bank, launch, clock):
    write_chapter(bank, "a")
    study = launch()
    for start in (lambda: practice(study, "a"), lambda: ReviewSession(study)):
        session = start()
        for _ in range(4):
            answer(session.advance())
        clock.advance(days=30)
    answer(MockSession(study, MockSettings("Mock", 1, 5)).advance())
    assert (standing(study).first_tries, standing(study).learned) == (0, False)
    assert {mode: score.right for mode, score in study.progress.modes.items()} == {
        "practice": 4,
        "review": 4,
        "mock": 1,
    }


@dataclass
class ModelChapter:
    """The rule again, as plainly as it can be put."""

    finished: list | None = None
    tries: list = field(default_factory=list)
    solved: int = 0
    hinted: bool = False

    def decide(self, right):
        if len(self.tries) == self.solved:
            self.tries.append(right and not self.hinted)
        self.solved, self.hinted = self.solved + right, False
        if self.solved == 4:
            self.finished, self.tries, self.solved = self.tries, [], 0

    @property
    def counted(self):
        return self.finished or self.tries


MOVES = ["right"] * 9 + ["wrong", "wrong", "hint", "give up", "swap", "restart", "practise"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from(MOVES)), min_size=20, max_size=50))
def test_any_run_of_moves_agrees_with_a_simple_model(bank, launch, tmp_path, moves):
    write_chapter(bank, "a", 5), write_chapter(bank, "b", 2)
    with patch.dict(os.environ, QUIZAPP_PROGRESS=tempfile.mkdtemp(dir=tmp_path)):
        study, model, learned = launch(), {"a": ModelChapter(), "b": ModelChapter()}, False
        for name, move in moves:
            chapter, session = model[name], check_of(study, name)
            if move == "restart":
                study = launch()
            elif move == "practise":
                answer(practice(study, name).advance(), right=False)
            elif move == "swap":
                session.advance(swap=True)
            elif move == "hint":
                session.advance().take_hint()
                chapter.hinted = True
            else:
                live = session.advance()
                live.give_up() if move == "give up" else answer(live, move == "right")
                chapter.decide(move == "right")
            pooled = model["a"].counted + model["b"].counted
            learned |= all(each.finished for each in model.values()) and sum(pooled) >= 6
            topic = standing(study)
            assert (topic.learned, topic.learned_on is not None) == (learned, learned)
            assert [(each.done, each.first_tries, each.first_tries_right) for each in topic.chapters] == [
                (bool(each.finished), len(each.counted), sum(each.counted)) for each in model.values()
            ]
