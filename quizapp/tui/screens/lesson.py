"""A chapter's lesson."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from quizapp.bank.lesson import load_lesson
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.pages.lessons import lab_notes, lesson_sections
from quizapp.pages.page import Page
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.menu import Menu, Row


class LessonScreen(Frame):
    """A lesson opened `aside` is being looked up from a question, and leads back to it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab,n", "section(1)"),
        Binding("left,shift+tab,p", "section(-1)"),
        Binding("r", "reveal"),
        Binding("l", "lab(0)"),
        Binding("enter,c", "check"),
    ]

    def __init__(self, study: Study, chapter: Chapter, aside: bool) -> None:
        super().__init__()
        if chapter.lesson is None:
            raise QuizError(f"{chapter.title} has no lesson.")
        self._chapter, self._aside = chapter, aside
        self._parts = load_lesson(Path(chapter.lesson.path)).solve(study.solver)
        self._headings = list(dict.fromkeys(part.heading for part, _ in self._parts if part.heading))
        self._starts: list[int] = []
        self._revealed = False
        self._contents = Menu("contents")

    def content(self) -> ComposeResult:
        yield Horizontal(self._contents, self.body, classes="spread")

    def on_mount(self) -> None:
        rows = (Row(partial(_heading_row, name), partial(self._jump, at)) for at, name in enumerate(self._headings))
        self._contents.offer(list(rows))
        self.body.on_scrolled = self._show_place
        self.body.show(self._draw)
        self._show_place()

    def on_resize(self) -> None:
        self._contents.display = self.app.size.width >= 110

    def _draw(self, page: Page) -> list[Line]:
        labs = self._chapter.labs
        notes = lab_notes(labs, "press l to open it" if len(labs) == 1 else "press {number} to open it")
        hidden = None if self._revealed else "Say your answer first, then press r to see ours."
        lines = page.text(self._chapter.title, "title")
        self._starts = []
        for heading, section in lesson_sections(page, self._parts, notes, hidden):
            self._starts += [len(lines) + 1] if heading else []
            lines += [[], *section]
        if self._leads_to_check:
            lines += [
                [],
                *page.labelled(Span("Enter ", "key"), Span("takes the check: four questions, with new numbers.")),
            ]
        # Room for the last section to reach the top, like any other.
        return lines + [[]] * (max(self._starts, default=0) + self.body.size.height - len(lines))

    @property
    def _leads_to_check(self) -> bool:
        return bool(self._chapter.templates) and not self._aside

    @property
    def _section(self) -> int:
        return max(0, sum(start <= self.body.top for start in self._starts) - 1)

    def _show_place(self) -> None:
        at = self._section if self._starts else 0
        self._contents.offer(self._contents.rows, at)
        place = f"Section {at + 1} of {len(self._headings)}" if self._headings else ""
        self.top_bar.say(
            [self.study.catalog.topics[self._chapter.topic].title, self._chapter.title], [Span(place, "muted")]
        )
        self.key_bar.offer(
            [
                *[("enter", "Take the check")] * self._leads_to_check,
                ("←→", "Sections"),
                ("↑↓", "Scroll"),
                ("r", "Hide" if self._revealed else "Reveal"),
                *[("l", "Lab")] * bool(self._chapter.labs),
                BACK,
                HELP,
            ]
        )

    def _jump(self, section: int) -> None:
        self.body.go_to(self._starts[section] if section else 0)

    def action_section(self, by: int) -> None:
        if self._starts:
            inside = by < 0 and self.body.top > self._starts[self._section]
            self._jump(max(0, min(len(self._starts) - 1, self._section + by + inside)))

    def action_reveal(self) -> None:
        self._revealed = not self._revealed
        self.body.show(self._draw, top=None)
        self._show_place()

    def on_key(self, event: events.Key) -> None:
        if event.key in "123456789":
            self.action_lab(int(event.key) - 1)

    def action_lab(self, number: int) -> None:
        if number < len(self._chapter.labs):
            self.quiz.go.lab(self._chapter.labs[number])

    def action_check(self) -> None:
        self.action_back()
        if self._leads_to_check:
            self.quiz.go.check(self._chapter)


def _heading_row(heading: str, _: int) -> Line:
    return [Span(heading)]
