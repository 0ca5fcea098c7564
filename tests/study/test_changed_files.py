"""Templates that break, go or move while there is history on them."""

import pytest

from quizapp.core.errors import QuizError
from quizapp.study.practice import practice
from tests.learner import answer, check_of, events_of, standing, take_check, write_chapter, write_template

HARMS = {
    "removed": lambda path: path.unlink(),
    "unreadable": lambda path: path.write_text("# Half a file\n\n```toml\nid = \n"),
    "unsolvable": lambda path: write_template(path.parent, path.stem, answer="n / 0"),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("restart", [True, False])
def test_an_open_question_that_is_harmed_is_replaced_and_no_try_is_lost(bank, launch, harm, restart):
    write_chapter(bank, "a", 5)
    study = launch()
    template = check_of(study, "a").advance().question.template
    HARMS[harm](template.path)
    session = take_check(launch() if restart else study, "a")
    assert len({each.question.template.id for each in session.asked} - {template.id}) == 4
    assert session.first_tries == ["right"] * 4


@pytest.mark.parametrize("harm", HARMS)
def test_a_miss_stands_when_its_template_is_replaced(bank, launch, harm):
    write_chapter(bank, "a")
    HARMS[harm](answer(check_of(launch(), "a").advance(), right=False).question.template.path)
    assert take_check(launch(), "a").first_tries == ["missed", "right", "right", "right"]


def test_a_chapter_of_broken_files_names_them_and_records_nothing(bank, launch):
    write_chapter(bank, "a", 2, answer="n / 0")
    study = launch()
    with pytest.raises(QuizError, match=r"(?s)No question in A can be asked.*a-1\.md:\d+"):
        check_of(study, "a").advance()
    assert not events_of(study)


def test_practice_passes_over_a_value_that_divides_by_zero(bank, launch):
    write_chapter(bank, "a", 1, variants=3, answer="6 / (n - 2)")
    session = practice(launch(), "a")
    assert {answer(session.advance()).question.values["n"] for _ in range(6)} == {1, 3}
    assert session.first_tries == ["right"] * 6
    assert "n=2" in session.study.take_notices()[0]


def test_renaming_and_rewording_keep_the_history_and_the_open_question(bank, launch):
    folder = write_chapter(bank, "a")
    session = check_of(launch(), "a")
    answer(session.advance())
    waiting = session.advance().question
    for path in list(folder.iterdir()):
        path.write_text(path.read_text().replace("The number is", "Take"))
        path.rename(folder / f"renamed-{path.name}")
    folder.rename(folder.with_name("7-a"))
    resumed = take_check(launch(), "a")
    assert (resumed.asked[0].question.code, resumed.asked[0].question.values) == (waiting.code, waiting.values)
    assert (len(resumed.asked), resumed.first_tries) == (3, ["right"] * 4)


def test_an_open_question_keeps_its_numbers_when_vary_changes(bank, launch):
    write_chapter(bank, "a", 1, variants=1000)
    values = check_of(launch(), "a").advance().question.values
    write_chapter(bank, "a", 1, variants=1)
    assert check_of(launch(), "a").advance().question.values == values


def test_a_chapter_moved_during_its_last_question_makes_its_new_topic_learned(bank, launch):
    folder = write_chapter(bank, "a")
    session = check_of(launch(), "a")
    for _ in range(3):
        answer(session.advance())
    session.advance()
    folder.parent.rename(bank / "renamed")
    assert standing(take_check(launch(), "a").study, "renamed").learned_on


def test_history_of_a_removed_template_stays_and_is_never_due(bank, launch, clock):
    folder = write_chapter(bank, "a")
    before = events_of(take_check(launch(), "a").study)
    (folder / "a-1.md").unlink()
    clock.advance(days=30)
    study = launch()
    assert events_of(study) == before
    assert sorted(study.review_queue()) == ["a-2", "a-3", "a-4"]
    assert standing(study).first_tries_right == 4
