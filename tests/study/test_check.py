"""A chapter's check: its four places, first tries, hints, swaps and resuming."""

import pytest

from quizapp.core.errors import QuizError
from quizapp.study.live_question import AnsweredElsewhere
from tests.learner import WRONG, answer, check_of, events_of, take_check, write_chapter, write_template


def templates_of(session):
    return [live.question.template.id for live in session.asked]


@pytest.mark.parametrize("templates", [1, 2, 3, 4, 7])
def test_a_check_is_four_fresh_questions_from_as_many_templates_as_it_can(bank, launch, templates):
    write_chapter(bank, "a", templates)
    session = take_check(launch(), "a")
    assert len(set(templates_of(session))) == min(4, templates)
    assert len({(each.question.template.id, each.question.values["n"]) for each in session.asked}) == 4
    assert session.first_tries == ["right"] * 4


def test_a_check_runs_from_warm_up_to_hard(bank, launch):
    for name, level in zip("abcd", (3, 2, 1, 2), strict=True):
        write_template(bank / "sums" / "mixed", name, level=level)
    assert [each.question.template.level for each in take_check(launch(), "mixed").asked] == [1, 2, 2, 3]


def test_a_miss_brings_the_template_back_with_new_numbers_and_a_retry_is_no_first_try(bank, launch):
    write_chapter(bank, "a")
    session = check_of(launch(), "a")
    missed = answer(session.advance(), right=False)
    retry = answer(session.advance())
    assert retry.question.template.id == missed.question.template.id
    assert retry.question.values != missed.question.values
    assert session.first_tries == ["missed"]
    assert session.advance().attempt.dealt.place == 2


@pytest.mark.parametrize("main", [1, 2])
@pytest.mark.parametrize("main_right", [True, False])
def test_the_main_ask_decides(bank, launch, main, main_right):
    write_chapter(bank, "a", asks=2, main=main)
    session = check_of(launch(), "a")
    live = session.advance()
    for part in (1, 2):
        live.submit(str(live.question.values["n"]) if (part == main) == main_right else WRONG)
    assert session.first_tries == ["right" if main_right else "missed"]
    assert live.attempt.missed_any
    assert session.advance().attempt.dealt.place == 1 + main_right


def test_a_hint_costs_the_first_try_but_the_place_is_done(bank, launch):
    write_chapter(bank, "a")
    session = check_of(launch(), "a")
    live = session.advance()
    assert "costs this first try" in live.ask_for_hint() and not live.attempt.hints
    assert not live.ask_for_hint()
    answer(live)
    assert session.first_tries == ["hinted"]
    assert session.advance().attempt.dealt.place == 2


def test_a_hint_or_giving_up_after_the_main_ask_costs_nothing(bank, launch):
    write_chapter(bank, "a", asks=2)
    session = check_of(launch(), "a")
    live = session.advance()
    live.submit(str(live.question.values["n"]))
    assert not live.ask_for_hint() and not live.ask_to_give_up()
    assert (live.attempt.hints, live.attempt.closed) == (1, True)
    assert session.first_tries == ["right"]


def test_giving_up_is_a_miss_even_before_the_main_ask(bank, launch):
    write_chapter(bank, "a", asks=2, main=2)
    session = check_of(launch(), "a")
    session.advance().give_up()
    assert session.first_tries == ["missed"]
    assert session.advance().attempt.dealt.retry


def test_unread_input_costs_no_try(bank, launch):
    write_chapter(bank, "a")
    session = check_of(launch(), "a")
    live = session.advance()
    assert live.submit("no idea").verdict == "unread"
    answer(live)
    assert (session.first_tries, session.study.progress.attempts) == (["right"], 1)


def test_a_swap_takes_two_misses_and_the_miss_stands(bank, launch):
    write_chapter(bank, "a", 5)
    session = check_of(launch(), "a")
    answer(session.advance(), right=False)
    answer(session.advance(swap=True), right=False)
    answer(session.advance(swap=True))
    while live := session.advance():
        answer(live)
    first, second, *others = templates_of(session)
    assert first == second
    assert len({first, *others}) == 5
    assert session.first_tries == ["missed", "right", "right", "right"]


def test_a_lone_template_cannot_be_swapped(bank, launch):
    write_chapter(bank, "a", 1)
    session = check_of(launch(), "a")
    for _ in range(3):
        answer(session.advance(), right=False)
    assert not session.can_swap


def test_quitting_deals_no_new_question_and_erases_neither_a_hint_nor_an_answer(bank, launch):
    write_chapter(bank, "a", asks=2, main=2)
    before = check_of(launch(), "a").advance()
    before.take_hint()
    before.submit(WRONG)
    session = check_of(launch(), "a")
    after = session.advance()
    assert (after.question.code, after.question.values) == (before.question.code, before.question.values)
    assert (after.attempt.hints, after.attempt.ask) == (1, 1)
    answer(after)
    assert session.first_tries == ["hinted"]
    assert [event.kind for event in events_of(session.study)] == ["dealt", "hint", "answer", "answer"]


def test_quitting_at_the_working_resumes_at_the_retry(bank, launch):
    write_chapter(bank, "a")
    missed = answer(check_of(launch(), "a").advance(), right=False)
    session = check_of(launch(), "a")
    dealt = session.advance().attempt.dealt
    assert (dealt.template, dealt.place, dealt.retry) == (missed.question.template.id, 1, True)
    assert session.first_tries == ["missed"]


def test_the_first_of_two_windows_counts_and_both_answers_are_kept(bank, launch):
    write_chapter(bank, "a")
    one, two = check_of(launch(), "a"), check_of(launch(beside=True), "a")
    first, second = one.advance(), two.advance()
    answer(first, right=False)
    with pytest.raises(AnsweredElsewhere):
        answer(second)
    assert (two.first_tries, two.study.progress.attempts) == (["missed"], 2)
    assert two.study.progress.modes["check"].tries == 1


def test_a_hint_in_one_window_costs_the_first_try_in_another(bank, launch):
    write_chapter(bank, "a")
    one, two = check_of(launch(), "a"), check_of(launch(beside=True), "a")
    first, second = one.advance(), two.advance()
    first.take_hint()
    answer(second)
    assert two.first_tries == ["hinted"]


def test_a_chapter_with_only_a_lesson_has_no_check(bank, launch):
    folder = bank / "sums" / "reading"
    folder.mkdir(parents=True)
    (folder / "lesson.md").write_text('# Reading\n\n```toml\nid = "reading"\n```\n\nWords.\n')
    with pytest.raises(QuizError, match="no questions yet"):
        check_of(launch(), "reading")
