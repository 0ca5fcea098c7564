"""Where the parts of a question go: the answer box under it, and the working under it or beside it."""

from collections.abc import Iterable

from quizapp.bank.question import Question
from quizapp.pages import question as pages
from quizapp.pages.page import Page, stacked
from quizapp.text.lines import Line
from quizapp.tui.screens.question.view import QuestionView
from quizapp.tui.widgets.board import Board

_END = 10**6
_START_OF_WORKING = 6


class QuestionBoard(Board):
    def ask(self, view: QuestionView) -> None:
        attempt = view.live.attempt
        self.pin(box=view.box)
        self.show(view.so_far, top=_END if attempt.hints or attempt.answers else 0)

    def reveal(self, view: QuestionView, will_retry: bool, with_working: bool, wide: bool) -> None:
        result_height = 0

        def result(page: Page) -> list[Line]:
            nonlocal result_height
            lines = stacked(view.question(page), view.verdict(page, will_retry))
            result_height = len(lines)
            return lines

        def first_line() -> int:
            """The question stays in view only if the start of the working does too."""
            fits = result_height + _START_OF_WORKING * with_working <= self.room
            return 0 if fits else len(view.question(self.page)) + 1

        if with_working and wide:
            self.pin(beside=result)
            self.show(view.working)
        else:
            self.pin()
            self.show(lambda page: stacked(result(page), view.working(page) if with_working else []), first_line)

    def prepare_working(self, view: QuestionView, wide: bool) -> None:
        view.working(self.page_for(2 if wide else 1))
        pages.results(self.page_for(1), view.live.asks, view.live.attempt)

    def prepare_questions(self, questions: Iterable[Question | None]) -> None:
        page = self.page_for(1)
        for question in filter(None, questions):
            page.prose(question.text)
            pages.prompt(page, question.asks[0])
