"""Print one question, lab, lesson, market or note."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from quizapp.bank.index import kind_at, kind_of
from quizapp.bank.loading import load_template
from quizapp.bank.lookup import lab_values, locate, question_for, split_code
from quizapp.bank.question import Ask, Question
from quizapp.cli.output import JSON_WIDTH, say_json, say_lines, width
from quizapp.core.answers.key import AnyKey
from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural
from quizapp.core.values import Values, describe, written
from quizapp.pages.page import Page, stacked
from quizapp.pages.question import posed, solution, worked
from quizapp.solver.client import Solver
from quizapp.text.lines import Line, text_of
from quizapp.text.markdown import plain, plain_inline
from quizapp.text.placeholders import Prose


def pinned_question(code: str, settings: Iterable[str], solver: Solver, path: Path | None = None) -> Question:
    name, number = split_code(code)
    path = path or locate(name)
    if (kind := kind_at(path)) != "template":
        raise QuizError(f"`{name}` is a {kind}, not a question. See it with `quizapp show`.")
    return question_for(load_template(path), number, settings, solver, must_be_pinned=True)


def key_of(code: str, settings: Iterable[str], ask: int | None, solver: Solver) -> AnyKey:
    if kind_at(path := locate(split_code(code)[0])) != "note":
        question = pinned_question(code, settings, solver, path)
        return question.asks[pick_ask(question, ask)].key
    from quizapp.bank.notes.card import load_note

    if (key := load_note(path).key) is None:
        raise QuizError(f"`{code}` is a note whose answer is not one number, so only you can grade it.")
    return key


def pick_ask(question: Question, number: int | None) -> int:
    if number is not None and number > len(question.asks):
        raise QuizError(f"There is no ask {number}: {question.template.id} has {plural(len(question.asks), 'ask')}.")
    return question.template.main if number is None else number - 1


def values_json(values: Values) -> dict[str, str]:
    return {name: written(value) for name, value in values.items()}


def show_anything(
    code: str, settings: Iterable[str], no_answer: bool, plain_mode: bool, as_json: bool, solver: Solver
) -> None:
    page = Page(JSON_WIDTH if as_json else width(), linear=plain_mode)
    name, number = split_code(code)
    path = locate(name)
    if kind_at(path) == "note":
        if number is not None or settings:
            raise QuizError(f"`{name}` is a note, so it has no draws or values to set.")
        heading, lines, data = _note(page, path, no_answer)
    elif kind_of(path.name) != "template":
        if number is not None or no_answer or (settings and kind_of(path.name) != "lab"):
            raise QuizError(f"`{name}` is a {kind_of(path.name)}, so it has no draws, answers or values to set.")
        heading, lines, data = _reading(page, path, settings, solver)
    else:
        question = question_for(load_template(path), number, settings, solver)
        if as_json:
            say_json(_question_json(question, no_answer))
            return
        named = "" if no_answer else f" {question.template.title}\n{describe(question.values)}"
        heading, data = f"[{question.code}]{named}", {}
        lines = posed(page, question, with_answers=False) if no_answer else worked(page, question)
    if as_json:
        say_json({**data, "text": text_of(lines)})
    else:
        say_lines(stacked(page.text(heading.strip()), lines))


def _note(page: Page, path: Path, no_answer: bool) -> tuple[str, list[Line], dict[str, Any]]:
    from quizapp.bank.notes.card import load_note
    from quizapp.pages.cards import back, front

    card = load_note(path)
    data: dict[str, Any] = {"title": card.title, "tags": card.tags, "question": text_of(front(page, card))}
    if no_answer:
        return "", front(page, card), data
    solution = "\n\n".join(plain(Prose.note(answer).unfolded(), page.width) for answer in card.answers)
    return "", back(page, card), data | {"answer": card.key and str(card.key.answer), "solution": solution}


def _reading(page: Page, path: Path, settings: Iterable[str], solver: Solver) -> tuple[str, list[Line], dict[str, Any]]:
    from quizapp.bank.lab import load_lab
    from quizapp.bank.lesson import load_lesson
    from quizapp.pages.lessons import whole_lab, whole_lesson

    if kind_of(path.name) == "market":
        from quizapp.bank.market import open_market
        from quizapp.pages.trading.market_terms import whole_market

        opened = open_market(path, solver)
        return opened.file.title, whole_market(page, opened), {"id": opened.file.id, "title": opened.file.title}
    if kind_of(path.name) != "lab":
        lesson = load_lesson(path)
        return lesson.title, whole_lesson(lesson, solver)(page), {"title": lesson.title}
    lab = load_lab(path)
    values = lab_values(lab.inputs, settings)
    data = {"id": lab.id, "title": lab.title, "values": values_json(values)}
    return f"{lab.title}\n{describe(values)}", whole_lab(lab, values, solver)(page), data


def _question_json(question: Question, no_answer: bool) -> dict[str, Any]:
    asks = [_ask_json(ask, number == question.template.main, no_answer) for number, ask in enumerate(question.asks)]
    shown = {"code": question.code, "question": plain(question.text, JSON_WIDTH), "asks": asks}
    if no_answer:
        return shown
    return shown | {
        "title": question.template.title,
        "values": values_json(question.values),
        "hints": [plain_inline(hint) for hint in question.all_hints],
        "solution": text_of(solution(Page(JSON_WIDTH), question, question.asks)),
    }


def _ask_json(ask: Ask, main: bool, no_answer: bool) -> dict[str, Any]:
    key = ask.key
    shown = {"prompt": plain_inline(ask.prompt), "exact": False, "choices": {}, **key.describe(), "main": main}
    answered = {
        "answer": key.written(key.answer),
        "shown": key.shown,
        "traps": [{"answer": key.written(trap.answer), "message": trap.message} for trap in key.traps],
        "hints": [plain_inline(hint) for hint in ask.hints],
    }
    return shown if no_answer else shown | answered
