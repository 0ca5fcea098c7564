"""Merging exports."""

import json
import re
import tracemalloc

import pytest

from tests.learner import WRONG, answer, check_of, events_of, standing, take_check, write_chapter
from tests.store.stores import many_events, write_store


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
    "joined, the second cut": (lambda lines: [*lines, *lines[:-1]], ":21: the file ends after 9 of its 10 events"),
    "joined, the first cut": (lambda lines: [*lines[:5], *lines], ":6: the export above this line ends after 4 of"),
    "joined, the first only a heading": (lambda lines: [lines[0], *lines], ":12: a heading has no events of its own"),
    "a changed count": (lambda lines: [lines[0].replace(": 10", ": 1"), *lines[1:]], ":1: this line does not match"),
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
    "joined on Windows": lambda text: 2 * ("\ufeff" + text),
    "compacted and sorted": lambda text: "\n".join(
        json.dumps(json.loads(line), separators=",:", sort_keys=True) for line in text.splitlines()
    ),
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


def test_every_changed_digit_is_noticed(export, command, launch):
    heading, *_, last = export.read_text().splitlines()
    original = export.read_text()
    for line in (heading, last):
        for digit in re.finditer(r"\d", line):
            changed = f"{line[: digit.start()]}{(int(digit[0]) - 1) % 10}{line[digit.end() :]}"
            export.write_text(original.replace(line, changed))
            assert command("import", export).code == 1, changed
    assert events_of(launch()) == []


def test_both_sides_of_a_version_control_merge_import(export, command, tmp_path, move_to):
    sides = []
    for machine in ("ours", "theirs"):
        move_to(machine)
        command("import", export), command("plan", "--clear"), command("export", tmp_path / f"{machine}.jsonl")
        sides.append((tmp_path / f"{machine}.jsonl").read_text().splitlines())
    ours, theirs = sides
    export.write_text("\n".join([ours[0], theirs[0], *ours[1:], theirs[-1]]))
    move_to("third")
    assert command("import", export).out.startswith("Imported 12 new events")


def test_a_file_that_is_no_export_makes_no_store(command, store, tmp_path):
    (tmp_path / "notes").write_text("Dear diary")
    for name in ("notes", "missing", "."):
        result = command("import", tmp_path / name)
        assert (result.code, result.err.endswith("Nothing was imported.\n")) == (1, True)
    assert not store.parent.exists()


def test_memory_stays_flat_as_the_history_grows(bank, command, tmp_path, move_to, monkeypatch):
    monkeypatch.setattr("quizapp.store.integrity._ROWS_AT_ONCE", 200)

    def peak(*arguments):
        tracemalloc.start()
        try:
            assert command(*arguments).code == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peaks = {}
    for size in (10, 600, 2600):
        move_to(f"from-{size}")
        write_store(tmp_path / f"from-{size}", many_events(size))
        jsonl, sheet = tmp_path / f"{size}.jsonl", tmp_path / f"{size}.csv"
        peaks[size] = [peak("export", jsonl), peak("export", jsonl), peak("export", "--csv", sheet)]
        move_to(f"to-{size}")
        peaks[size].append(peak("import", jsonl))
    # Holding the events would take about a kilobyte for each.
    assert max(large - small for small, large in zip(peaks[600], peaks[2600], strict=True)) < 2000 * 200
