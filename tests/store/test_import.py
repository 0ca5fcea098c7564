"""Merging exports."""

import json
import re

import pytest

from tests.learner import WRONG, answer, check_of, events_of, standing, take_check, write_chapter


@pytest.fixture
def move_to(launch, tmp_path, monkeypatch):
    def move(machine):
        launch.close()
        monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / machine))

    return move


@pytest.fixture
def export(bank, launch, command, tmp_path, move_to):
    """A finished check, from another machine."""
    write_chapter(bank, "a"), write_chapter(bank, "b")
    move_to("other")
    take_check(launch(), "a", misses=1)
    command("export", tmp_path / "export.jsonl")
    move_to("progress")
    return tmp_path / "export.jsonl"


def test_a_and_b_merged_with_a_and_c_is_three_attempts_however_often(bank, command, launch, move_to, tmp_path, clock):
    write_chapter(bank, "a")
    command("practice", typing=[WRONG])
    command("export", tmp_path / "a")
    for machine in ("b", "c"):
        clock.advance(hours=1)
        move_to(f"machine-{machine}")
        command("import", tmp_path / "a")
        command("practice", typing=[WRONG])
        command("export", tmp_path / machine)
    merged = []
    for machine in ("b", "c"):
        move_to(f"machine-{machine}")
        for file in "bcbca":
            said = command("import", tmp_path / file).out
        assert said.startswith("Imported 0 new events")
        merged.append(launch().progress)
    assert merged[0] == merged[1]
    assert merged[0].attempts == 3


def test_chapters_done_on_two_machines_make_a_topic_learned_once(export, command, launch):
    take_check(launch(), "b")
    command("import", export), command("import", export)
    study = launch()
    assert standing(study).learned_on
    assert sum(event.kind == "learned" for event in events_of(study)) == 1


def test_a_check_carried_on_by_two_machines_counts_four_first_tries(bank, command, launch, move_to, tmp_path, clock):
    write_chapter(bank, "a")
    answer(check_of(launch(), "a").advance())
    check_of(launch(), "a").advance()
    command("export", tmp_path / "begun")
    take_check(launch(), "a", misses=2)
    command("export", tmp_path / "finished")
    clock.advance(hours=1)
    move_to("other")
    command("import", tmp_path / "begun")
    take_check(launch(), "a")
    command("import", tmp_path / "finished")
    [chapter] = standing(launch()).chapters
    assert (chapter.done, chapter.under_way, chapter.first_tries, chapter.first_tries_right) == (True, False, 4, 3)


def unsealed(text):
    return re.sub(r', "checksum": "\w+"', "", text)


def last_changed(**fields):
    return lambda lines: [*lines[:-1], json.dumps(json.loads(unsealed(lines[-1])) | fields)]


FAULTS = {
    "half a line": (lambda lines: [*lines[:-1], lines[-1][:50]], ":11: this line is not a whole JSON object"),
    "a line short": (lambda lines: lines[:-1], ":10: the file ends after 9 of its 10 events"),
    "conflict": (lambda lines: [*lines[:4], "<<<<<<< HEAD", *lines[4:]], ":5: this is a merge-conflict marker"),
    "newer": (lambda lines: [lines[0].replace('"version": 2', '"version": 3'), *lines[1:]], ":1: this export was"),
    "no heading": (lambda lines: lines[1:], ":1: this is not the first line of a quizapp export"),
    "empty": (lambda lines: [], " is empty"),
    "deep": (lambda lines: [*lines, "[" * 100_000], ":12: "),
    "long": (lambda lines: [*lines, "x" * 2**21], ":12: the line is longer than the limit"),
    "no offset": (last_changed(at="2027-03-01T18:00:00"), ":11: `at`: "),
    "fifth place": (last_changed(place=5), ":11: an event in a check needs"),
    "odd verdict": (last_changed(verdict="maybe"), ":11: `verdict`: "),
    "odd field": (last_changed(colour="red"), ":11: `colour`: "),
    "odd values": (last_changed(values={"n": {}}), ":11: a value is a number"),
    "half a character": (last_changed(typed="\ud800"), ":11: `typed`: "),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_line_is_named_and_nothing_is_stored(export, command, store, fault):
    command("practice", typing=[WRONG])
    before = store.read_bytes()
    change, message = FAULTS[fault]
    export.write_text("\n".join(change(export.read_text().splitlines())))
    result = command("import", export)
    assert (result.code, result.err.startswith(f"{export}{message}")) == (1, True), result.err
    assert result.err.endswith("Nothing was imported.\n")
    assert store.read_bytes() == before


FORMS = {
    "from Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "loosely spaced": lambda text: "\n" + text.replace("\n", " \n\n").strip(),
    "joined to itself": lambda text: text + text,
    "in another order": lambda text: "\n".join([text.splitlines()[0], *text.splitlines()[:0:-1]]),
    "with empty details": lambda text: unsealed(text).replace('"mode"', '"details": {}, "mode"'),
}


@pytest.mark.parametrize("form", FORMS)
def test_an_export_as_people_save_it_gives_the_same_history(export, command, tmp_path, form):
    original = export.read_text()
    export.write_bytes(FORMS[form](original).encode())
    assert command("import", export).out.startswith("Imported 10 new events")
    command("export", tmp_path / "again")
    assert (tmp_path / "again").read_text() == original
