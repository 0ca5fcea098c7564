"""What every topic, chapter and template of the course has."""

from pathlib import Path

import pytest

from quizapp import places
from quizapp.bank.lesson import load_lesson
from quizapp.bank.loading import load_template
from quizapp.bank.tracks import load_track
from quizapp.solver.client import Solver
from tests.course.built_in import CATALOG, CHAPTERS, LABS, TEMPLATES, TOPICS, by_id, shipped
from tests.course.standard import draws_of, in_the_file, on_its_draws

HEADINGS = [
    "What you will be able to do",
    "The intuition",
    "Why it works",
    "The formulas",
    "Worked example",
    "See it move",
    "Run it backwards",
    "Traps",
    "Say it in the interview",
    "Check yourself",
    "Recap",
]


def test_size():
    assert CATALOG.problems == []
    assert (len(TOPICS), len(CHAPTERS)) == (12, 60)
    assert len(TEMPLATES) >= 240
    assert sum(entry.level == 3 for entry in TEMPLATES) * 5 >= len(TEMPLATES)


@pytest.mark.parametrize("topic", TOPICS, ids=by_id)
def test_a_topic_is_introduced_and_has_two_labs(topic):
    assert topic.about.words
    assert sum(CATALOG.chapter_of_lab[lab.id].topic == topic.id for lab in LABS) >= 2


@pytest.mark.parametrize("chapter", CHAPTERS, ids=by_id)
def test_a_chapter_has_four_templates_and_a_whole_lesson_that_links_its_labs(chapter):
    assert len(shipped(chapter.templates)) >= 4
    parts = load_lesson(Path(chapter.lesson.path)).parts
    assert set(HEADINGS) <= {part.heading for part in parts}
    linked = {part.source.text for part in parts if part.kind == "lab"}
    assert {Path(lab.path).name for lab in shipped(chapter.labs)} <= linked


def test_every_file_meets_the_standard():
    assert [(entry.id, each) for entry in TEMPLATES for each in in_the_file(load_template(Path(entry.path)))] == []


@pytest.mark.slow
@pytest.mark.parametrize("topic", TOPICS, ids=by_id)
def test_every_draw_meets_the_standard(topic):
    templates = [load_template(Path(entry.path)) for each in topic.chapters for entry in shipped(each.templates)]
    with Solver() as solver:
        found = [(each.id, list(on_its_draws(each, list(draws_of(each, solver))))) for each in templates]
    assert [(name, shortfalls) for name, shortfalls in found if shortfalls] == []


def test_every_track_loads():
    names = [path.stem for path in places.built_in_bank().glob("tracks/*.txt")]
    assert len(names) >= 3
    assert all(load_track(name, CATALOG) for name in names)


@pytest.mark.parametrize("classic", ["birthday", "Monty Hall", "Kelly", "coupon collector"])
def test_search_finds_a_classic(classic):
    assert set(CATALOG.search.find(classic)[:3]) & set(TEMPLATES)
