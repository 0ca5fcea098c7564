"""Draws questions with fresh numbers and a new answer, and keeps them from giving away one that is still open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from quizapp.bank.catalog import Catalog
from quizapp.bank.drawing import draw_fresh, draw_numbered, reraise
from quizapp.bank.loading import load_template
from quizapp.bank.problems import FileError, fault
from quizapp.bank.question import Question
from quizapp.bank.template import Template
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.values import values_from_key
from quizapp.solver.client import Solver
from quizapp.study.work import Work, slowly

_ANSWERS_AVOIDED = 2


class Order(NamedTuple):
    """All that a draw depends on, beside its file. `seen` holds the values dealt so far."""

    entry: Entry
    seen: tuple[str, ...]
    still_open: tuple[Event, ...]
    deals_taught: bool


class WouldGiveAway(QuizError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} would give away a question that you still have open. Answer that one first.")


class Dealer:
    """It keeps in `failed` the templates whose last draw did not work."""

    def __init__(
        self, catalog: Catalog, solver: Solver, rng: Random, notice: Callable[[object], None], failed: set[str]
    ) -> None:
        self._catalog, self._solver, self._notice = catalog, solver, notice
        # Each draw has a generator of its own, so that making one early changes nothing.
        self._seed = rng.getrandbits(64)
        self._prepared: dict[Order, Question] = {}
        self._failed = failed
        self._hopeless: dict[str, Template] = {}

    def draw(self, order: Order) -> Work[Question | None]:
        """From the file as it is now. A broken file gives a notice and None."""
        passed_over: list[FileError] = []
        try:
            question = yield from slowly(partial(self._from_the_file, order, passed_over.append))
        except FileError as error:
            self._failed.add(order.entry.id)
            self._notice(f"Skipped a broken question. {error.problems[0]}")
            return None
        except WouldGiveAway as refusal:
            self._notice(refusal)
            return None
        for fault_passed in passed_over:
            self._notice(fault_passed)
        if question:
            self._failed.discard(order.entry.id)
        return question

    def prepare(self, orders: Sequence[Order]) -> None:
        """Make draws that may be wanted next. Any fault is left for the real draw to meet and report."""
        self._prepared = {}
        for order in orders:
            with suppress(QuizError):
                if order.entry.path not in self._hopeless:
                    self._prepared[order] = self._fresh(load_template(Path(order.entry.path)), order, reraise)

    def _from_the_file(self, order: Order, on_error: Callable[[FileError], None]) -> Question | None:
        template = load_template(Path(order.entry.path))
        # A file that ran into a limit would make the learner wait again, so it rests until it is edited.
        if self._hopeless.get(order.entry.path) is template:
            return None
        if (ready := self._prepared.pop(order, None)) and ready.template is template:
            return ready
        try:
            return self._fresh(template, order, on_error)
        except FileError as error:
            if error.at_limit:
                self._hopeless[order.entry.path] = template
            raise

    def _fresh(self, template: Template, order: Order, on_error: Callable[[FileError], None]) -> Question:
        _, seen, still_open, deals_taught = order
        guarded = self._again(template, [each.values or "{}" for each in still_open if each.template == template.id])
        unlike = [*guarded, *self._again(template, seen[: -_ANSWERS_AVOIDED - 1 : -1])]
        barred, rng = () if deals_taught else template.taught, Random(f"{self._seed} {template.id} {len(seen)}")
        question = draw_fresh(template, seen, barred, rng, self._solver, on_error, unlike)
        # A retry has been through the working, so there is no first try left to spoil.
        first_tries = [values_from_key(each.values or "{}") for each in still_open if not each.retry]
        if any(question.gives_away(each) for each in guarded if each.values in first_tries):
            raise WouldGiveAway("Another try at that question")
        return question

    def _again(self, template: Template, dealt: Sequence[str]) -> list[Question]:
        """Those of these past draws that the file can still make."""
        questions = []
        for values in dealt:
            try:
                questions.append(self._with_values(template, values))
            except FileError as error:
                if error.at_limit:
                    raise
        return questions

    def _with_values(self, template: Template, written: str) -> Question:
        values = values_from_key(written)
        if values.keys() != template.variants.vary.keys():
            raise fault(template.path, template.id_line, "the names in `vary` have changed since it was asked")
        return draw_numbered(template, 0, self._solver, values)

    def as_dealt(self, dealt: Event) -> Work[Question]:
        """A question from the log, with the numbers that were asked."""
        entry = self._catalog.templates.get(dealt.template or "")
        if entry is None:
            raise QuizError(f"The question `{dealt.template}` is no longer in the bank.")
        question = yield from slowly(lambda: self._with_values(load_template(Path(entry.path)), dealt.values or "{}"))
        return replace(question, code=dealt.code or entry.id)

    def refuse_giveaway(self, question: Question, still_open: Sequence[Event]) -> Work[None]:
        for dealt in still_open:
            with suppress(FileError):
                if dealt.template == question.template.id and question.gives_away((yield from self.as_dealt(dealt))):
                    raise WouldGiveAway("That")
