"""Print one question, lab or lesson."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from quizapp.bank.index import kind_of
from quizapp.bank.lab import Lab
from quizapp.bank.lesson import load_lesson
from quizapp.bank.lookup import find_file, lab_values, question_for, split_code
from quizapp.bank.question import Ask, Question
from quizapp.cli.output import JSON_WIDTH, say_json, say_lines, width
from quizapp.core.errors import QuizError
from quizapp.core.grading import shown_answer
from quizapp.core.numbers import plural
from quizapp.core.values import Values, describe, written
from quizapp.pages.page import Page, stacked
from quizapp.pages.question import posed, worked
from quizapp.pages.reading import lesson_sections, whole_lab
from quizapp.solver.client import Solver
from quizapp.text.lines import text_of
from quizapp.text.markdown import plain, plain_inline


def pinned_question(code: str, settings: Iterable[str], solver: Solver, must_be_pinned: bool) -> Question:
    solver.start()
    name, number = split_code(code)
    found = find_file(name)
    if isinstance(found, Lab):
        raise QuizError(f"`{name}` is a lab, not a question. See it with `quizapp show {name}`.")
    return question_for(found, number, settings, solver, must_be_pinned)


def pick_ask(question: Question, number: int | None) -> int:
    if number is not None and number > len(question.asks):
        raise QuizError(f"There is no ask {number}: {question.template.id} has {plural(len(question.asks), 'ask')}.")
    return question.template.main if number is None else number - 1


def values_json(values: Values) -> dict[str, str]:
    return {name: written(value) for name, value in values.items()}


def show_anything(code: str, settings: Iterable[str], no_answer: bool, plain_mode: bool, as_json: bool) -> None:
    page = Page(JSON_WIDTH if as_json else width(), linear=plain_mode)
    name, number = split_code(code)
    with Solver() as solver:
        solver.start()
        if kind_of(Path(name).name) in ("lesson", "topic"):
            lesson = load_lesson(Path(name))
            heading = lesson.title
            lines = stacked(*(lines for _, lines in lesson_sections(page, lesson.solve(solver), {}, None)))
            data: dict[str, Any] = {"text": text_of(lines)}
        elif isinstance(found := find_file(name), Lab):
            values = lab_values(found, settings)
            heading = f"{found.title}\n{describe(values)}".strip()
            lines = whole_lab(found, values, solver)(page)
            data = {"id": found.id, "title": found.title, "values": values_json(values), "text": text_of(lines)}
        else:
            question = question_for(found, number, settings, solver)
            heading = f"[{question.code}]" + ("" if no_answer else f" {found.title}\n{describe(question.values)}")
            lines = posed(page, question, with_answers=False) if no_answer else worked(page, question)
            data = _question_json(question, no_answer) if as_json else {}
    if as_json:
        say_json(data)
    else:
        say_lines(stacked(page.text(heading.strip()), lines))


def _question_json(question: Question, no_answer: bool) -> dict[str, Any]:
    asks = [_ask_json(ask, number == question.template.main, no_answer) for number, ask in enumerate(question.asks)]
    shown = {"code": question.code, "question": plain(question.text, JSON_WIDTH), "asks": asks}
    if no_answer:
        return shown
    return shown | {
        "title": question.template.title,
        "values": values_json(question.values),
        "hints": [plain_inline(hint) for hint in question.hints],
        "solution": plain(question.solution, JSON_WIDTH),
    }


def _ask_json(ask: Ask, main: bool, no_answer: bool) -> dict[str, Any]:
    key = ask.key
    shown = {"prompt": plain_inline(ask.prompt), "unit": key.unit, "exact": key.exact, "main": main}
    answered = {
        "answer": str(key.answer),
        "shown": shown_answer(key),
        "traps": [{"answer": str(trap.answer), "message": trap.message} for trap in key.traps],
    }
    return {**shown, "choices": dict(key.choices), **({} if no_answer else answered)}
