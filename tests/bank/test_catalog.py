"""Dropping files into the banks."""

import json
import os

import pytest

from quizapp import places
from quizapp.bank.catalog import load_catalog
from quizapp.bank.tracks import load_track
from quizapp.core.errors import QuizError
from tests import child
from tests.bank.files import LAB, lesson, run, template, write

pytestmark = pytest.mark.usefixtures("built_in")


def place_of(name):
    catalog = load_catalog()
    assert catalog.problems == []
    return catalog.chapter_of[name].topic, catalog.chapter_of[name].id


@pytest.fixture(params=["built-in", "own", "extra"])
def bank(request, built_in, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    (tmp_path / "extra").mkdir()
    monkeypatch.setenv("QUIZAPP_BANK", os.pathsep.join([str(tmp_path / "empty"), str(tmp_path / "extra")]))
    return {"built-in": built_in, "own": places.user_bank(), "extra": tmp_path / "extra"}[request.param]


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("loose.md", ("my-bank", "my-questions")),
        ("dice/loose.md", ("my-bank", "my-questions")),
        ("Last Week/a.md", ("my-bank", "last-week")),
        ("de\u0301s/a.md", ("my-bank", "dés")),
        ("7-cards/2-poker hands/a.md", ("cards", "poker-hands")),
        ("dice/rolls/a.md", ("dice", "rolls")),
        ("dice/rolls/deeper/A.MD", ("dice", "rolls")),
        ("dice/sums/a.md", ("dice", "sums")),
        ("cards/rolls/a.md", ("cards", "cards-rolls")),
    ],
)
def test_a_dropped_file_appears_at_the_next_start(bank, name, place):
    assert list(load_catalog().templates) == ["double"]
    write(bank / name, template())
    assert place_of("my-t") == place
    assert place_of("double") == ("dice", "rolls")


def test_folders_are_ordered_by_number_with_the_users_own_last(built_in):
    for name in ("loose.md", "10-ten/a/a.md", "2-two/b/b.md"):
        write(built_in / name, template(f"my-{name[0]}"))
    assert list(load_catalog().topics) == ["dice", "two", "ten", "my-bank"]


@child.needs_links
def test_litter_is_ignored():
    write(places.user_bank() / "a.md", template())
    for name in ("a.md~", "a.md.bak", ".a.md.swp", "#a.md#", ".#a.md", "._a.md", "~$a.md", ".git/b.md", "README.md"):
        write(places.user_bank() / name, b"\xff litter")
    (places.user_bank() / "loop").symlink_to(places.user_bank())
    assert place_of("my-t") == ("my-bank", "my-questions")


def test_a_bank_named_twice_or_within_another_loads_once(built_in, monkeypatch):
    monkeypatch.setenv("QUIZAPP_BANK", os.pathsep.join([str(built_in), str(built_in / "01-dice")]))
    assert place_of("double") == ("dice", "rolls")


@pytest.mark.parametrize(
    ("name", "text"), [("a.md", template("double")), ("x/lesson.md", lesson("rolls"))], ids=["template", "lesson"]
)
def test_of_two_files_with_one_id_the_second_is_named_and_skipped(built_in, name, text):
    second = write(places.user_bank() / name, text)
    catalog = load_catalog()
    [problem] = catalog.problems
    assert str(problem).startswith(f"{second}:4: skipped: duplicate id")
    assert str(built_in) in problem.message
    assert str(second) not in (catalog.templates["double"].path, catalog.chapters["rolls"].lesson.path)
    for arguments in ((), (second,)):
        code, output = run("check", *arguments)
        assert (code, output.count(str(problem))) == (1, 1)


def test_a_copy_is_skipped_and_not_its_original():
    original = write(places.user_bank() / "dice.md", template())
    write(places.user_bank() / "dice copy.md", template())
    assert load_catalog().templates["my-t"].path == str(original)


@child.needs_links
def test_what_cannot_be_read_is_named_and_the_rest_loads(tmp_path, monkeypatch):
    own = places.user_bank()
    write(own / "broken.md", "# Nothing\n```toml\n```")
    write(own / "notepad.md.txt", template("my-notepad"))
    write(own / "good.md", template())
    (own / "gone.md").symlink_to(tmp_path / "nowhere")
    monkeypatch.setenv("QUIZAPP_BANK", str(tmp_path / "missing"))
    catalog = load_catalog()
    assert list(catalog.templates) == ["double", "my-t"]
    assert {problem.path.name for problem in catalog.problems} == {"broken.md", "notepad.md.txt", "gone.md", "missing"}


def test_a_moved_and_reworded_template_keeps_its_place_in_a_check():
    old = write(places.user_bank() / "week/a.md", template(ask="answer = 7"))
    run("learn", "week", "--plain", typed="7\n7\n")
    old.unlink()
    write(places.user_bank() / "3-week/b.md", template(ask="answer = 7", question="In other words, [[n]]."))
    assert "In other words" in run("learn", "week", "--plain", typed="7\n7\n")[1]
    [chapter] = json.loads(run("stats", "--json")[1])["topics"][-1]["chapters"]
    assert (chapter["id"], chapter["done"], chapter["first_tries_right"]) == ("week", True, 4)


def test_search_ignores_accents_and_puts_titles_first():
    write(places.user_bank() / "a.md", template("my-a", question="The urn of Pólya holds [[n]]."))
    write(places.user_bank() / "b.md", template("my-polya"))
    write(places.user_bank() / "c.lab.md", LAB)
    catalog = load_catalog()
    assert [thing.id for thing in catalog.search.find("polya")] == ["my-polya", "my-a"]
    assert [thing.id for thing in catalog.search.find("URN pól")] == ["my-a", "my-polya"]
    assert [thing.id for thing in catalog.search.find("grow")] == ["my-lab"]
    assert [thing.id for thing in catalog.search.find("polyas")] == ["my-polya", "my-a"]


def test_a_track_orders_chapters_and_names_a_slip():
    write(places.user_bank() / "week/a.md", template())
    write(places.user_bank() / "tracks/mine.txt", "week  # first\n*\n")
    write(places.user_bank() / "tracks/bad.txt", "dice\nweak\n")
    assert [chapter.id for chapter in load_track("mine", load_catalog())] == ["week", "rolls"]
    with pytest.raises(QuizError, match=r"bad\.txt:2: .*did you mean `week`"):
        load_track("bad", load_catalog())
