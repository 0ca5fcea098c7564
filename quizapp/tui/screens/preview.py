"""A file as a learner would see it, redrawn and checked whenever it is saved."""

import asyncio
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.drawing import draw_numbered
from quizapp.bank.index import kind_at
from quizapp.bank.lab import load_lab
from quizapp.bank.lesson import load_lesson
from quizapp.bank.loading import load_template
from quizapp.bank.market import open_market
from quizapp.bank.notes.card import load_note
from quizapp.bank.problems import FileError, Problem
from quizapp.bank.verify.runner import Report, verify_file
from quizapp.cache import signature
from quizapp.core.errors import QuizError
from quizapp.core.numbers import plural
from quizapp.core.values import describe
from quizapp.pages.cards import both_sides
from quizapp.pages.lessons import whole_lab, whole_lesson
from quizapp.pages.page import Page, stacked
from quizapp.pages.question import worked
from quizapp.pages.trading.market_terms import market_for_its_author
from quizapp.solver.client import CannotStart, Solver
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.screens.frame import HELP, Frame
from quizapp.tui.widgets.pane import Build

_POLL_SECONDS = 0.2


def _drawn(path: Path, number: int, solver: Solver) -> Build:
    kind = kind_at(path)
    if kind == "note":
        return partial(both_sides, card=load_note(path))
    if kind == "template":
        question = draw_numbered(load_template(path), number, solver)
        about = f"{question.code}  {describe(question.values)}"
        return lambda page: stacked(
            [*page.text(question.template.title, "title"), *page.text(about, "muted")], worked(page, question)
        )
    if kind == "lab":
        lab = load_lab(path)
        title, draw = lab.title, whole_lab(lab, lab.defaults, solver)
    elif kind == "market":
        opened = open_market(path, solver)
        title, draw = opened.file.title, partial(market_for_its_author, opened=opened)
    else:
        lesson = load_lesson(path)
        title, draw = lesson.title, whole_lesson(lesson, solver)
    return lambda page: stacked(page.text(title, "title"), draw(page))


class PreviewScreen(Frame):
    """The last draw that worked stays on screen, under any errors."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,right,enter", "draw(1)"),
        Binding("p,left", "draw(-1)"),
        Binding("q,escape", "app.quit"),
    ]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._number = path, 1000
        self._saved: tuple[int, ...] | None = None
        self._drawing: Build = lambda _: []
        self._errors: tuple[Problem, ...] = ()
        self.report: Report | None = None
        self._solver = Solver()

    async def opened(self) -> None:
        self.key_bar.offer([("n", "Another draw"), ("p", "The one before"), ("↑↓", "Scroll"), ("q", "Quit"), HELP])
        self.set_interval(_POLL_SECONDS, self._watch)
        self._watch()

    def on_unmount(self) -> None:
        self._solver.close()

    def _watch(self) -> None:
        try:
            saved = signature(self._path.stat())
        except OSError:
            saved = ()
        if saved != self._saved:
            self._saved, self.report = saved, None
            self.action_draw(0)

    def action_draw(self, by: int) -> None:
        """A new solver cuts short whatever the old one is stuck on."""
        self._number = max(0, self._number + by)
        self._solver.close()
        self._solver = Solver()
        self.in_background(partial(self._refresh_from_file, self._solver))

    async def _refresh_from_file(self, solver: Solver) -> None:
        try:
            self._drawing, self._errors = await asyncio.to_thread(_drawn, self._path, self._number, solver), ()
        except CannotStart as error:
            self.shell.tell(error, is_error=True)
            return
        except QuizError as error:
            self._errors = error.problems if isinstance(error, FileError) else (Problem(self._path, 1, str(error)),)
        self._redraw()
        if self.report is None:
            self.report = await asyncio.to_thread(verify_file, self._path, solver)
            self._redraw()

    def _redraw(self) -> None:
        report = self.report
        found = report.problems if report else ()
        # The checker finds a fault in the draw too, in other words.
        known = {problem.line for problem in found if not problem.warning}
        problems = [*(error for error in self._errors if error.line not in known), *found]
        errors = sum(not problem.warning for problem in problems)
        if errors or report is None:
            status = Span(f"✗ {plural(errors, 'error')}", "bold bad") if errors else Span("Checking…", "muted")
        elif report.kind == "note":
            status = Span("A note, with no errors", "bold good")
        elif report.unchecked:
            status = Span(f"No errors, {len(report.unchecked)} unchecked", "warn")
        else:
            status = Span("✓ Proved" + f" on {plural(report.variants, 'variant')}" * bool(report.variants), "bold good")

        def draw(page: Page) -> list[Line]:
            told = (
                page.text(str(each._replace(path=Path(each.path.name))), "warn" if each.warning else "bad")
                for each in problems
            )
            return stacked(*told, self._drawing(page))

        self.top_bar.say(["Preview", inert(self._path.name)], [status])
        self.body.show(draw, top=0 if errors else None)
