"""One table says what an event may be, and nothing else gets into the log."""

import json
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NotRequired, TypedDict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizapp.core.learning import progress
from quizapp.core.learning.events import KINDS, Count, Event, Kind
from quizapp.store.errors import StoreError
from quizapp.store.exports import read_export
from quizapp.store.history import History
from quizapp.store.transfer import export
from tests import child
from tests.learner import events_of, take_check, write_chapter

DEALT = Event("dealt", mode="practice", question="q", template="a-1", code="a-1@1", values='{"n": 1}')
ANSWER = DEALT._replace(kind="answer", ask=1, typed="1", verdict="right", decides=True, closes=True)
MOCK = {"title": "Test", "questions": 2, "right": 1, "seconds": 3.5}
UNSOUND = {
    "`kind`": Event("shrug"),
    "needs `topic`": Event("learned"),
    "needs `ask`": DEALT._replace(kind="skipped"),
    "needs `details`": Event("mock"),
    "has no `details`": DEALT._replace(details=MOCK),
    "`details`: it needs `title`": Event("mock", details={"questions": 2, "right": 1, "seconds": 3.5}),
    "`details`: `colour`": Event("mock", details=MOCK | {"colour": "red"}),
    "`details`: `right`": Event("mock", details=MOCK | {"right": "1"}),
    "`interview`": Event("plan", details={"interview": "soon", "minutes": 30, "track": "trader"}),
    "`mode`": DEALT._replace(mode="doodle"),
    "`values`": DEALT._replace(values='{"n": 1.5}'),
    "`values`: it should be names": DEALT._replace(values='{"n": %s}' % ("[" * 99 + "]" * 99)),
    "`level`": DEALT._replace(level=5),
    "`confidence`": ANSWER._replace(confidence=1.5),
    "`score`": ANSWER._replace(score=float("nan")),
    "`seconds`": ANSWER._replace(seconds=Fraction(1, 2)),
    "`hints`": ANSWER._replace(hints=True),
    "`typed`": ANSWER._replace(typed="\ud800"),
    "in a check": DEALT._replace(check="c"),
    "longer than the limit": ANSWER._replace(note="x" * 500_000),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_an_event_that_does_not_fit_its_kind_is_refused(launch, fault):
    study = launch()
    with pytest.raises(StoreError, match=fault):
        study.record(UNSOUND[fault])
    assert events_of(launch()) == []


def test_every_optional_field_comes_back_from_the_store_and_from_an_export(launch, tmp_path):
    study = launch()
    extras = {"note": "Read as 0.5.", "score": 0.0, "level": 4, "confidence": 0.8}
    recorded = [study.record(event) for event in (DEALT._replace(kind="skipped", ask=1), ANSWER._replace(**extras))]
    export(study.history, tmp_path / "export", as_csv=False)
    assert events_of(launch()) == list(read_export(tmp_path / "export")) == recorded


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from([*KINDS, "wrong", "{}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3) | st.integers(), inner, max_size=2),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.sampled_from([DEALT, ANSWER, Event("mock", details=MOCK)]), st.sampled_from(Event._fields), ANYTHING)
def test_whatever_is_recorded_can_be_verified_exported_and_imported(tmp_path_factory, clock, event, name, value):
    folder = tmp_path_factory.mktemp("store")
    history = History(folder, clock.now)
    try:
        with history.writing():
            recorded = [history.record(event._replace(**{name: value}))]
    except StoreError:
        recorded = []
    export(history, folder / "export", as_csv=False)
    assert list(read_export(folder / "export")) == recorded
    history.log.close()


class Move(TypedDict):
    side: Literal["buy", "sell"]
    quotes: list[tuple[Count, Count]]
    remark: NotRequired[str | None]


def test_a_new_kind_is_one_entry(launch, command, tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "move", Kind(("question", "details"), Move))
    move = Event("move", question="q", details={"side": "buy", "quotes": [(6, 8)]})
    launch().record(move)
    for details in ({"side": "hold", "quotes": []}, {"side": "buy", "quotes": [(6,)]}, move.details | {"remark": 1}):
        with pytest.raises(StoreError, match="`details`"):
            launch().record(move._replace(details=details))
    command("export", tmp_path / "export")
    assert json.loads((tmp_path / "export").read_text().splitlines()[1])["details"]["quotes"] == [[6, 8]]
    assert "1 already here" in command("import", tmp_path / "export").out


def test_the_values_dealt_for_a_template_come_oldest_first(launch):
    study = launch()
    deals = [study.record(DEALT._replace(values=f'{{"n": {number}}}')) for number in range(4)]
    study.record(ANSWER), study.record(DEALT._replace(template="other"))
    assert study.history.log.values_dealt("a-1") == [each.values for each in deals]
    assert study.history.log.values_dealt("never") == []


@dataclass
class Streak:
    days: Counter


def test_new_state_in_progress_is_cached_with_no_list_to_edit(launch, monkeypatch):
    monkeypatch.setattr(Streak, "__module__", progress.__name__)
    monkeypatch.setattr(progress, "Streak", Streak, raising=False)
    study = launch()
    study.record(DEALT)
    study.progress.streak = Streak(Counter("aab"))
    assert launch().progress.streak == Streak(Counter("aab"))


def test_a_warm_start_does_not_load_pydantic(bank, launch, monkeypatch):
    write_chapter(bank, "a")
    take_check(launch(), "a")
    launch.close()
    # A file that has only just been written is not trusted to the bank's cache.
    monkeypatch.delenv("QUIZAPP_BANK")
    child.run("stats")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = child.run("stats").stderr
    assert ("quizapp.store.history" in loaded, "pydantic" in loaded) == (True, False)
