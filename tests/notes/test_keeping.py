"""Saving notes, finding them, and what becomes of their history."""

import json
import sys
from pathlib import Path

import pytest

from quizapp import places
from quizapp.study.cards import CardRun
from quizapp.study.coach import Coach
from quizapp.study.deck import Deck
from quizapp.study.work import finish
from tests.learner import standing, take_check, write_chapter

LESSON = (
    '# Adding\n```toml\nid = "adding"\n```\n```python\nsix = 2 * 3\n```\n\n'
    '## Say it in the interview\n\n"Why is it even?"\n\n> Because it is [[six]].\n'
)


def review(study, outcome="right"):
    run = CardRun.due(study)
    while live := finish(run.advancing()):
        live.reveal()
        live.grade(outcome)
    return [live.id for live in run.shown]


def only_note(study):
    [note] = study.catalog.notes.values()
    return note


def test_a_jotted_note_is_in_tomorrows_review_and_is_graded(command, clock):
    saved = command("note", "Mean of a die?", "--answer", "3.5", "--tag", "Jane Street", "--tag", "dice")
    text = Path(saved.out.strip()).read_text()
    assert text == "---\ntags: [jane-street, dice]\n---\n\nMean of a die?\n\n## Answer\n\n3.5\n"
    assert "next review is tomorrow" in command("review").out
    clock.advance(days=1)
    assert json.loads(command("today", "--json").out)["items"][0]["title"] == "Review 1 card due today"
    out = command("review", typing=["oops", "7/2"]).out
    assert "3.5" not in out.partition("Not read")[0]
    assert "Right." in out
    assert json.loads(command("stats", "--json").out)["due"] == 0


def test_words_are_graded_by_the_learner_and_a_miss_returns_sooner(command, clock, launch):
    for name in ("Known", "Forgotten"):
        command("note", f"{name}?", "--answer", "By symmetry.")
    clock.advance(days=1)
    out = command("review", typing=["", "perhaps", "no", "", "yes"]).out
    assert "symmetry" not in out.partition("Press Enter")[0]
    clock.advance(days=1)
    study = launch()
    assert [study.catalog.notes[name].title for name in Deck(study).cards()] == ["Forgotten?"]


@pytest.mark.parametrize("question", ["Same?", "lesson", "README", "???", "../../up", "x" * 500, "期望" * 99, "a.lab"])
def test_saving_never_overwrites_and_always_makes_a_note(command, launch, question):
    paths = [Path(command("note", question, "--answer", answer).out.strip()) for answer in "12"]
    assert [path.read_text(encoding="utf-8").split()[-1] for path in paths] == ["1", "2"]
    assert {note.path for note in launch().catalog.notes.values()} == set(map(str, paths))


def test_a_note_is_saved_even_if_the_history_is_damaged(command, store):
    store.parent.mkdir(parents=True)
    store.write_bytes(b"not a database" * 100)
    saved = command("note", "Kept?")
    assert Path(saved.out.strip()).read_text() == "Kept?\n"
    assert "The note is saved" in saved.err


def test_a_note_that_cannot_be_saved_says_why(command, write):
    assert "needs a question" in command("note", " ").err
    write("notes", "a file where the folder should be")
    assert "Nothing could be saved" in command("note", "Why?").err


def test_a_big_folder_joins_a_few_a_day_and_a_jotted_note_goes_first(command, write, launch, clock):
    for number in range(60):
        write(f"vault/part {number % 7}/note {number}.md", f"Why {number}?" + "\n\nAnswer: Because." * (number >= 50))
    first = review(study := launch())
    assert [study.catalog.notes[name].sides for name in first] == [2, 2, 2]
    assert review(launch()) == []
    command("note", "Jotted?")
    clock.advance(days=1)
    second = review(study := launch())
    assert (len(second), study.catalog.notes[second[0]].title) == (4, "Jotted?")
    for _ in range(12):
        clock.advance(days=1)
        deck = Deck(study := launch())
        due = deck.due
        assert deck.coming_due(3)[0][0] == due == len(review(study, "missed")) <= 15
    assert due == 15


def test_notes_change_nothing_of_the_course_or_of_readiness(bank, write, launch, command):
    write_chapter(bank, "adding")
    write_chapter(places.user_bank(), "mine", topic="")

    def figures():
        stats = json.loads(command("stats", "--json").out)
        return [stats[name] for name in ("topics", "readiness", "attempts", "modes")], Coach(launch()).placement_size

    before = figures()
    for name in ("loose.md", "mine/beside.md", "mine/under/it.md", "vault/a/b.md", "sums/extra/c.md"):
        write(name, "Why?\n\n## Answer\n\nBecause.")
    write("vault/a/latin.md", "caf\xe9".encode("latin-1"))
    write("vault/" + "deep/" * 10 + "d.md", "Too deep")
    assert len(review(launch())) == 3
    assert figures() == before
    take_check(study := launch(), "adding")
    assert standing(study).learned
    listed = json.loads(command("list", "--json").out)
    chapters = {each["id"]: each["notes"] for topic in listed["topics"] for each in topic["chapters"]}
    assert {name: len(notes) for name, notes in chapters.items()} == {"adding": 0, "mine": 1, "my-notes": 4}
    assert "UTF-8" in listed["problems"][-1]


def test_notes_are_found_by_tag_and_by_folder(command, write):
    write("a.md", "---\ntags: [Jane Street]\n---\nFirst?")
    write("b.md", "Second? #optiver\n\n`#code`")
    write("Optiver/c.md", "Third?")

    def titles(tag):
        return sorted(note["title"] for note in json.loads(command("notes", tag, "--json").out)["notes"])

    assert (titles("jane-street"), titles("#optiver")) == (["a"], ["b", "c"])
    assert command("search", "jane").out.split()[1:] == ["note", "a"]


@pytest.mark.parametrize("last", ["(Zanzibar).", "Zanzíbar's"])
def test_search_reads_a_long_note_to_its_end(command, write, last):
    write("a.md", f"{'Many words come first. ' * 2000}{last}")
    assert command("search", "zanzibar").out.split()[1:] == ["note", "a"]


def test_a_word_like_note_does_not_find_every_note(command, write):
    write("a.md", "First?")
    write("b.md", "How many nodes?")
    for word, titles in (("nope", []), ("node", ["b"])):
        assert [note["title"] for note in json.loads(command("notes", word, "--json").out)["notes"]] == titles


def test_check_names_what_a_note_cannot_show_and_a_broken_template(command, write):
    write("a.md", "---\ntags: x\n---\n\nWhy $\\nosuch{x}$?\n")
    write("b.md", '# B\n\n``toml\nid = "b"\n[[ask]]\nanswer = "1"\n')
    checked = command("check", places.user_bank())
    assert checked.code == 1
    assert "a.md:5:" in checked.out
    assert "b.md:1: there is no ```toml block" in checked.out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a/die.md", "Wholly new."),
        ("b/die.md", "# Die\nMean?"),
        ("b/renamed.md", "# Die\nMean?"),
        ("b/renamed.md", "# Die\nMean, edited?"),
    ],
)
def test_history_and_flags_follow_an_edit_or_a_move(write, launch, command, name, text):
    path = write("a/die.md", "# Die\nMean?")
    [before] = review(launch())
    command("flag", before, "star")
    memory = launch().progress.memories[before]
    path.unlink()
    write(name, text)
    note = only_note(study := launch())
    assert (study.progress.memories[note.id], study.progress.flags.marked("star")) == (memory, [note.id])
    assert Deck(study).due == 0


def test_an_id_depends_only_on_the_place_in_the_bank(write, launch):
    write("Vault/Po\u0301lya urn.md", "Why?")
    assert only_note(launch()).id == "note-p-lya-urn-0f0b3dc8"


def test_a_copy_or_a_stranger_takes_no_history(write, launch):
    path = write("die.md", "Mean?")
    review(launch())
    write("copy.md", "Mean?")
    assert Deck(launch()).due == 1
    path.unlink()
    write("copy.md", "Something else")
    study = launch()
    assert only_note(study).id not in study.progress.memories


def test_a_promoted_note_keeps_its_text_and_its_history(command, write, launch, clock):
    text = "# Die\n\nSee [[Dice|dice]]: E[[X]]?\n\n## Setup\n\nIt is fair.\n\n## Answer\n\n3.5\n\nPair the faces.\n"
    path = write("die.md", text)
    command("review", typing=["1"])
    name = only_note(launch()).id
    assert "die--2.md" in command("promote", path).out
    assert path.read_text() == text
    assert command("check", places.user_bank()).code == 0
    clock.advance(days=1)
    study = launch()
    assert (study.review_queue(), study.catalog.notes) == ([name], {})
    shown = command("show", f"{name}@1").out
    assert all(part in shown for part in ("See dice: E[[X]]?", "It is fair.", "Answer: 3.5", "Pair the faces."))


def test_a_note_with_no_number_stays_until_its_template_is_filled_in(command, write, launch):
    write("why.md", "Why?\n\n## Answer\n\nBy symmetry.")
    template = Path(command("promote", "symmetry").out.split("\n")[0].removeprefix("Wrote "))
    assert "answer` is missing" in command("check", template).out
    name = only_note(launch()).id
    template.write_text(template.read_text().replace('# answer = ""', 'answer = "2"'))
    assert list(launch().catalog.templates) == [name]


def test_edit_opens_the_editor_with_no_shell(command, write, monkeypatch, tmp_path):
    path = write("it's $(odd) `x`.md", "Why?")
    (tmp_path / "editor.py").write_text("import sys\nopen(sys.argv[1], 'a').write(' Edited.')")
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" {tmp_path / "editor.py"}')
    assert command("edit", path).code == 0
    assert path.read_text() == "Why? Edited."
    monkeypatch.setenv("VISUAL", "no-such-editor")
    assert str(path) in command("edit", path).err


def test_a_lessons_prompt_comes_back_once_its_chapter_is_done(bank, launch, command, clock):
    for name in ("adding", "halving", "doubling"):
        (write_chapter(bank, name) / "lesson.md").write_text(LESSON.replace("adding", name))
    study = launch()
    assert Deck(study).cards() == []
    for name in ("adding", "halving", "doubling"):
        take_check(study, name)
    assert Deck(study).cards() == []
    clock.advance(days=1)
    assert len(Deck(study).cards()) == 2
    asked, _, told = command("review", typing=["", "yes", "", "partly"]).out.partition("Press Enter")
    assert "Why is it even?" in asked
    assert "Because" not in asked
    assert "Because it is 6." in told
    assert Deck(launch()).cards() == []
    clock.advance(days=1)
    assert "explain:halving" in Deck(launch()).cards()


def test_a_note_deleted_while_the_app_is_open_is_passed_over(write, launch):
    path = write("a.md", "First?")
    write("b.md", "Second?")
    study = launch()
    path.unlink()
    assert len(review(study)) == 1
    assert "no such file" in study.take_notices()[0]
    assert Deck(study).due == 0
