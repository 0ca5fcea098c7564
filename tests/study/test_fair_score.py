"""A new answer on every try, nothing given away, and Learned only where it was earned."""

import shutil

import pytest

from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import MockSettings
from quizapp.study.coach import Coach, save_plan
from quizapp.study.looking_back import past_misses, recall
from quizapp.study.mock import MockSession
from quizapp.study.practice import practice
from quizapp.study.review import ReviewSession
from quizapp.study.work import finish
from tests.learner import TRAP, WRONG, answer, check_of, standing, take_check, write_chapter, write_template

STARTS = {
    "check": lambda study: check_of(study, "a"),
    "practice": lambda study: practice(study, "a"),
    "review": lambda study: ReviewSession(study, beyond_cap=True),
    "mock": lambda study: MockSession(study, MockSettings("Mock", 1, 5)),
}


def done(study):
    return {name for name, record in study.records().items() if record.finished}


def lesson(folder, name, broken=""):
    (folder / "lesson.md").write_text(f'# Lesson\n\n```toml\nid = "{name}"\n{broken}\n```\n\nWords.\n')


@pytest.mark.parametrize("formula", ["1 + (n == 20)", "1000 + n + 500 * (n > 17)"], ids=["the same", "within 1%"])
def test_the_next_draw_never_accepts_the_last_answer_in_any_mode_or_after_a_restart(bank, launch, clock, formula):
    write_chapter(bank, "a", 1, variants=20, answer=formula)
    last = None
    for mode in [*STARTS] * 4:
        clock.advance(days=3)
        question = answer(STARTS[mode](launch()).advance(), right=False).question
        assert last is None or question.main_key.grade(last).verdict == "wrong", mode
        last = question.main_key.shown


def test_a_template_whose_answer_never_changes_is_still_dealt(bank, launch):
    write_chapter(bank, "a", 1, answer="7")
    assert take_check(launch(), "a", misses=2).first_tries == ["missed", "missed", "right", "right"]


def test_a_new_answer_is_not_worth_the_numbers_that_the_lesson_taught(bank, launch):
    write_chapter(bank, "a", 1, variants=3, answer="1 + (n == 3)", settings="taught = [{ n = 3 }]")
    assert {live.question.values["n"] for live in take_check(launch(), "a").asked} == {1, 2}


def test_a_part_missed_in_an_open_check_question_is_not_yet_a_past_miss_or_a_known_trap(bank, launch):
    write_chapter(bank, "a", asks=2, main=2)
    check_of(launch(), "a").advance().submit(TRAP)
    study = launch()
    assert (past_misses(study), study.progress.traps) == ([], {})
    with pytest.raises(QuizError, match="give away"):
        finish(recall(study, study.history.log.misses(1)[0]))
    answer(check_of(study, "a").advance())
    [miss] = past_misses(study)
    assert finish(recall(study, miss)).attempt.answers[0].typed == TRAP and study.progress.traps


def test_an_old_miss_with_the_open_questions_answer_stays_shut(bank, launch):
    write_chapter(bank, "a", 1, variants=1)
    study = launch()
    practice(study, "a").advance().give_up()
    check_of(study, "a").advance()
    with pytest.raises(QuizError, match="give away"):
        finish(recall(study, *past_misses(study)))


def test_practice_never_deals_the_answer_of_an_open_check_question(bank, launch):
    write_chapter(bank, "a", 1, variants=3)
    waiting = check_of(launch(), "a").advance().question
    session = practice(launch(), "a")
    assert all(answer(session.advance()).question.values != waiting.values for _ in range(8))
    with pytest.raises(QuizError, match="give away"):
        practice(launch(), waiting.code).advance()


def test_a_part_that_does_not_count_can_be_skipped_and_giving_up_a_first_try_is_confirmed(bank, launch):
    write_chapter(bank, "a", asks=3, main=2)
    session = check_of(launch(), "a")
    session.advance().skip_part()
    session = check_of(launch(), "a")
    live = session.advance()
    with pytest.raises(QuizError, match="counts"):
        live.skip_part()
    assert "costs this first try" in live.ask_to_give_up()
    live.submit("nonsense")
    assert live.ask_to_give_up() and not live.attempt.closed
    live.submit(live.ask.key.shown)
    live.skip_part()
    assert session.first_tries == ["right"] and live.attempt.closed


def test_a_hint_is_not_erased_by_having_the_question_replaced(bank, launch):
    path = write_chapter(bank, "a", 1) / "a-1.md"
    check_of(launch(), "a").advance().take_hint()
    path.write_text(path.read_text().replace("vary.n", "vary.extra = [1]\nvary.n"))
    session = check_of(launch(), "a")
    answer(session.advance())
    assert session.first_tries == ["hinted"]


@pytest.mark.parametrize(
    "edits", [{"vary.n": "vary.m", "[[n]]": "[[m]]", '"n"': '"m"'}, {"vary.n": "vary.extra = [1, 2]\nvary.n"}]
)
def test_an_open_question_whose_names_have_changed_is_replaced_with_a_notice(bank, launch, edits):
    path = write_chapter(bank, "a", 1) / "a-1.md"
    before = check_of(launch(), "a").advance().attempt.dealt
    for old, new in edits.items():
        path.write_text(path.read_text().replace(old, new))
    study = launch()
    after = check_of(study, "a").advance().attempt.dealt
    assert after.question != before.question and (after.check, after.place) == (before.check, 1)
    assert "The open question was replaced" in study.take_notices()[0]


def test_a_record_stays_with_its_chapter_when_another_takes_its_name(bank, launch):
    write_template(bank / "stats-notes" / "basics", "first")
    take_check(launch(), "basics")
    write_template(bank / "algebra" / "basics", "second")
    study = launch()
    assert done(study) == {"stats-notes-basics"}
    assert [standing(study, topic).learned for topic in ("algebra", "stats-notes")] == [False, True]
    take_check(study, "basics", misses=4)
    shutil.rmtree(bank / "algebra")
    assert launch().records()["basics"].first_tries == ["right"] * 4


def test_a_chapter_does_not_inherit_the_record_of_one_that_has_gone(bank, launch):
    write_template(bank / "old" / "basics", "first")
    take_check(launch(), "basics")
    shutil.rmtree(bank / "old")
    write_template(bank / "new" / "basics", "second")
    assert done(launch()) == set()


def test_a_lesson_that_takes_a_chapters_id_does_not_take_its_record(bank, launch):
    lesson(write_chapter(bank, "b"), "mine")
    take_check(launch(), "mine")
    lesson(write_chapter(bank, "a"), "mine")
    assert done(launch()) == {"b"}


@pytest.mark.parametrize("harm", ["typo", "duplicate", "ending"])
def test_a_broken_file_never_helps_to_earn_learned(bank, launch, harm):
    write_chapter(bank, "a")
    path = write_chapter(bank, "b", 1) / "b-1.md"
    whole = path.read_text()
    if harm == "ending":
        path.rename(f"{path}.txt")
    else:
        path.write_text(whole.replace("level =", "levle =") if harm == "typo" else whole.replace('"b-1"', '"a-1"'))
    study = launch()
    take_check(study, "a")
    assert not standing(study).learned and "mend" in standing(study).needs
    assert Coach(study).agenda.first.action == "practice"
    path.write_text(whole)
    assert not standing(launch()).learned


def test_breaking_a_chapter_that_went_badly_does_not_take_its_misses_away(bank, launch):
    write_chapter(bank, "a")
    path = write_chapter(bank, "b", 1) / "b-1.md"
    take_check(launch(), "b", misses=4)
    take_check(launch(), "a")
    path.write_text(path.read_text().replace("level =", "levle ="))
    assert not standing(launch()).learned


def test_a_lesson_that_swallows_a_topic_does_not_finish_it(bank, launch):
    for name in "ab":
        write_chapter(bank, name)
    take_check(launch(), "a")
    lesson(bank / "sums", "all-in-one")
    assert done(launch()) == set()


@pytest.mark.parametrize("broken", ["title = ", "id", "\0"])
@pytest.mark.parametrize("passed_while_broken", [True, False])
def test_a_check_outlasts_the_breaking_or_mending_of_its_lesson(bank, launch, broken, passed_while_broken):
    folder = write_chapter(bank, "a")

    def put(is_broken):
        lesson(folder, "named", broken * is_broken)
        if is_broken and broken == "id":
            (folder / "lesson.md").write_text('# Lesson\n\n```toml\nid "named"\n```\n')

    put(passed_while_broken)
    study = launch()
    take_check(study, *study.catalog.chapters)
    put(not passed_while_broken)
    study = launch()
    assert done(study) == set(study.catalog.chapters) and standing(study).first_tries_right == 4


def test_a_check_follows_its_folder_through_a_rename(bank, launch):
    folder = write_chapter(bank, "a")
    answer(check_of(launch(), "a").advance(), right=False)
    folder.rename(folder.with_name("renamed"))
    assert take_check(launch(), "renamed").first_tries == ["missed", "right", "right", "right"]


def test_a_check_deals_a_warm_up_two_at_interview_level_and_a_hard_one_and_prefers_the_unmet(bank, launch):
    for level, count in {1: 2, 2: 4, 3: 2, 4: 3}.items():
        for number in range(count):
            write_template(bank / "sums" / "a", f"l{level}-{number}", level=level)
    first, second = ([live.question.template for live in take_check(launch(), "a").asked] for _ in range(2))
    assert [each.level for each in first] == [each.level for each in second] == [1, 2, 2, 3]
    assert len({each.id for each in first + second}) == 8


def test_a_chapter_with_only_final_round_questions_is_checked_on_them_but_never_on_an_estimate(bank, launch):
    write_chapter(bank, "a", 2, level=4)
    for chapter in "ab":
        path = write_template(bank / "sums" / chapter, f"guess-{chapter}")
        path.write_text(path.read_text().replace("main =", "interval = true\nmain ="))
    study = launch()
    assert {live.question.template.id for live in take_check(study, "a").asked} == {"a-1", "a-2"}
    assert standing(study).learned


@pytest.mark.parametrize("tried_today", [True, False])
def test_a_clock_that_was_a_year_ahead_cannot_hide_a_template(bank, launch, clock, tried_today):
    write_chapter(bank, "a", 1)
    clock.advance(days=365)
    answer(practice(launch(), "a").advance())
    clock.advance(days=-365)
    if tried_today:
        answer(practice(launch(), "a").advance(), right=False)
        assert launch().review_queue() == []
        clock.advance(days=1)
    assert launch().review_queue() == ["a-1"]


def test_a_long_mock_left_early_schedules_only_what_was_answered_and_keeps_its_score(bank, launch, clock):
    write_chapter(bank, "a", 12)
    study = launch()
    mock = MockSession(study, MockSettings("Mock", 60, 60))
    mock.advance()
    missed = [mock.advance() for _ in range(2) if not mock.current.submit(WRONG).message]
    study.solver = type("Idle", (), {"close": lambda _: None})()
    study.__exit__()
    clock.advance(days=1)
    study = launch()
    assert len(missed) == len(study.review_queue()) == 2
    assert [(each["right"], each["questions"]) for each in study.progress.mocks] == [(0, 60)]


def test_the_solver_never_runs_while_the_log_is_locked(bank, launch):
    write_chapter(bank, "a")
    study, other = launch(), launch(beside=True)
    for start in ("practice", "check", "mock"):
        work = STARTS[start](study).advancing()
        call = next(work)
        save_plan(other, None)
        with pytest.raises(StopIteration):
            work.send(call())


def test_a_check_that_moves_on_elsewhere_during_a_draw_is_not_dealt_twice(bank, launch):
    write_chapter(bank, "a")
    work = check_of(launch(), "a").advancing()
    drawn = next(work)()
    elsewhere = check_of(launch(beside=True), "a").advance()
    with pytest.raises(StopIteration) as end:
        work.send(work.send(drawn)())
    assert end.value.value.attempt.dealt == elsewhere.attempt.dealt


@pytest.mark.parametrize("edited", [False, True])
def test_a_question_drawn_early_is_recorded_only_when_dealt_and_never_outlives_its_file(bank, launch, edited):
    write_chapter(bank, "a", 1)
    study = launch()
    session = practice(study, "a")
    missed = answer(session.advance(), right=False).question
    before = study.history.log.totals()
    finish(session.preparing())
    [early] = study.dealer._prepared.values()
    assert study.history.log.totals() == before
    write_chapter(bank, "a", 1, answer="100 * n" if edited else "n")
    question = session.advance().question
    assert (question is early, question.main_key.answer) == (not edited, question.values["n"] * (100 if edited else 1))
    assert question.values != missed.values
