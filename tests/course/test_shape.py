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


def test_the_course_has_no_faulty_file_and_a_final_round_in_every_topic():
    assert CATALOG.problems == []
    assert {CATALOG.chapter_of[entry.id].topic for entry in TEMPLATES if entry.level == 4} == set(map(by_id, TOPICS))


def test_the_manual_counts_the_course_rightly():
    def by_level(templates):
        return " | ".join(str(sum(entry.level == level for entry in templates)) for level in (1, 2, 3, 4))

    root = Path(__file__).parents[2]
    page, readme = ((root / name).read_text(encoding="utf-8") for name in ("docs/course.md", "README.md"))
    headline = f"{len(TOPICS)} topics, {len(CHAPTERS)} chapters, {len(TEMPLATES)} templates and {len(LABS)} labs"
    formulas = sum(any(ask.key.typesets for ask in load_template(Path(each.path)).asks) for each in TEMPLATES)
    assert headline in page and headline in readme
    assert f"{formulas} templates also ask for a formula" in page
    assert f"| All | | {by_level(TEMPLATES)} |" in page
    for topic in TOPICS:
        chapters = [chapter for chapter in topic.chapters if chapter in CHAPTERS]
        templates = [entry for chapter in chapters for entry in shipped(chapter.templates)]
        assert f"| {topic.title} | {', '.join(each.title for each in chapters)} | {by_level(templates)} |" in page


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
