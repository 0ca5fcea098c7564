"""Lessons and labs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from quizapp.bank.lab import Lab, LabView
from quizapp.bank.lesson import Lesson, Part
from quizapp.core.course import Entry
from quizapp.core.values import Values
from quizapp.pages.page import Page, stacked
from quizapp.pages.trials import precisely
from quizapp.solver.client import Solver
from quizapp.text.lines import Line, Span
from quizapp.text.placeholders import Prose


def lesson_sections(
    page: Page, parts: Sequence[tuple[Part, Prose]], labs: Mapping[str, Sequence[Span]], hidden_note: str | None
) -> list[tuple[str, list[Line]]]:
    """Each heading with its lines. `labs` says what to show for a lab's file, and with no note nothing is hidden."""
    sections: dict[str, list[list[Line]]] = {}
    for part, prose in parts:
        blocks = sections.setdefault(part.heading, [page.heading(part.heading)] if part.heading else [])
        if part.kind == "lab":
            name = Path(part.source.text).name
            blocks.append(page.labelled(Span("Lab: ", "bold accent"), *labs.get(name, [Span(name)])))
        elif part.kind == "hidden" and hidden_note:
            blocks.append(page.labelled(Span("" if page.linear else "│ ", "faint"), Span(hidden_note, "muted italic")))
        else:
            blocks.append(page.prose(prose if hidden_note else prose.unfolded()))
    return [(heading, stacked(*blocks)) for heading, blocks in sections.items()]


def whole_lesson(lesson: Lesson, solver: Solver) -> Callable[[Page], list[Line]]:
    parts = lesson.solve(solver)
    return lambda page: stacked(*(lines for _, lines in lesson_sections(page, parts, {}, None)))


def lab_notes(labs: Sequence[Entry], how_to_open: str) -> dict[str, list[Span]]:
    """`how_to_open` may hold {id} and {number}."""
    return {
        Path(lab.path).name: [
            Span(lab.title, "bold"),
            Span(f"  {how_to_open.format(id=lab.id, number=number)}", "muted"),
        ]
        for number, lab in enumerate(labs, 1)
    }


def suggestions(page: Page, view: LabView) -> list[Line]:
    return [*page.heading("Try"), *page.items(view.suggestions, "• ")] if view.suggestions else []


def whole_lab(lab: Lab, values: Values, solver: Solver) -> Callable[[Page], list[Line]]:
    """Solved now, to be laid out at any width."""
    view, game = lab.view(values, solver), lab.game
    rows = (
        [(each.name, precisely(game.number(each.answer, values, solver), game.unit)) for each in game.strategies]
        if game
        else []
    )
    return lambda page: stacked(
        page.prose(view.introduction),
        page.prose(view.results),
        page.table(("Strategy", "True average"), rows) if rows else [],
        suggestions(page, view),
    )
