"""Every later version must open what each format wrote. Never rewrite the fixtures of a released format."""

import json
import re
import shutil

import pytest

from quizapp.core.learning.events import KINDS, Event
from quizapp.store.migrations import MIGRATIONS
from quizapp.store.schema import FORMAT_VERSION
from tests.child import ROOT
from tests.learner import answer, check_of, events_of, write_chapter
from tests.store.renew_fixtures import renew
from tests.store.stores import FIXTURES, FORMAT_1


@pytest.fixture(
    params=[
        f"format-{number}/{name}"
        for number in range(1, FORMAT_VERSION + 1)
        for name in ("progress.sqlite3", "history.jsonl")
    ]
)
def opened(request, bank, command, store, clock):
    """Two days of history, which also hold a template, `gone`, that the bank lacks."""
    write_chapter(bank, "a"), write_chapter(bank, "b", topic="other")
    clock.advance(days=1, hours=1)
    if request.param.endswith("sqlite3"):
        store.parent.mkdir()
        shutil.copyfile(FIXTURES / request.param, store)
    else:
        assert command("import", FIXTURES / request.param).code == 0
    return (FIXTURES / request.param).parent


def test_the_figures_are_the_same(opened, command):
    figures = json.loads(command("stats", "--json").out)
    # Chapter b has one miss, which is too little to call it the weakest.
    assert (figures["attempts"], figures["streak"], figures["weakest"]) == (10, 2, "a")
    topics = [
        (each["id"], each["learned_on"], each["first_tries"], each["first_tries_right"]) for each in figures["topics"]
    ]
    assert topics == [("other", None, 1, 0), ("sums", "2027-03-01", 4, 3)]
    modes = {mode: (score["tries"], score["right"], score["seconds"]) for mode, score in figures["modes"].items()}
    assert modes == {"check": (5, 3, 80), "practice": (1, 0, 20), "review": (1, 1, 20), "mock": (2, 1, 40)}
    assert [(trap["template"], trap["times"]) for trap in figures["traps"]] == [("a-1", 1)]
    assert [(mock["right"], mock["questions"]) for mock in figures["mocks"]] == [(1, 2)]
    assert [sprint["score"] for sprint in figures["sprints"]] == [-1]
    assert "18 days until 2027-03-20, at 45 minutes a day" in command("plan").out
    assert command("stats").code == 0


def test_the_open_check_resumes_with_its_hint(opened, launch):
    session = check_of(launch(), "b")
    live = answer(session.advance())
    assert (live.question.code, live.question.values) == ("b-2@8457", {"n": 3})
    assert session.first_tries == ["missed", "hinted"]


def events_in(export):
    events = map(json.loads, export.read_text().splitlines()[1:])
    return [{name: value for name, value in event.items() if name != "checksum"} for event in events]


def test_every_event_is_kept_whole(opened, command, tmp_path):
    command("export", tmp_path / "again")
    now = events_in(tmp_path / "again")
    assert now == events_in(opened / "history.jsonl")
    assert len({event["kind"] for event in now}) >= 8
    assert any(event.get("template") == "gone" for event in now)


def test_every_earlier_format_has_its_migration():
    assert list(MIGRATIONS) == list(range(1, FORMAT_VERSION))


def test_renewing_the_fixtures_drops_no_event(tmp_path):
    renew(tmp_path)
    renewed = events_in(tmp_path / "history.jsonl")
    for folder in (FORMAT_1, FIXTURES / f"format-{FORMAT_VERSION}"):
        assert all(event in renewed for event in events_in(folder / "history.jsonl"))


def test_the_manual_names_every_field_and_kind_and_its_example_imports(command, launch, tmp_path):
    manual = (ROOT / "progress" / "README.md").read_text(encoding="utf-8")
    assert not [name for name in (*Event._fields, *KINDS) if f"`{name}`" not in manual]
    (tmp_path / "example").write_text(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    command("import", tmp_path / "example")
    assert [event.kind for event in events_of(launch())] == ["dealt", "answer"]
