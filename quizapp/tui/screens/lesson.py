"""A chapter's lesson."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from quizapp.bank.lesson import Part
from quizapp.core.course import Chapter
from quizapp.pages.lessons import lab_notes, lesson_sections
from quizapp.pages.page import Page
from quizapp.study.lessons import note_reading
from quizapp.text.lines import Line, Span
from quizapp.text.placeholders import Prose
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.menu import Menu, text_row


class LessonScreen(Frame):
    """A lesson opened `aside` is being looked up from a question, and leads back to it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab,n", "section(1)"),
        Binding("left,shift+tab,p", "section(-1)"),
        Binding("r", "reveal"),
        Binding("l", "lab(0)"),
        *(Binding(str(number), f"lab({number - 1})") for number in range(1, 10)),
        Binding("enter,c", "check"),
    ]

    def __init__(self, chapter: Chapter, parts: list[tuple[Part, Prose]], aside: bool) -> None:
        super().__init__()
        self._chapter, self._parts, self._aside = chapter, parts, aside
        self._headings = list(dict.fromkeys(part.heading for part, _ in self._parts if part.heading))
        self._starts: list[int] = []
        self._revealed = False
        self._hides_anything = bool(chapter.id) or any(part.kind == "hidden" for part, _ in parts)
        self._contents = Menu("contents")
        self._contents.can_focus = False

    def content(self) -> ComposeResult:
        yield Horizontal(self._contents, self.body, classes="spread")

    async def opened(self) -> None:
        self._opened_at = self.study.clock.seconds()
        rows = (text_row(name, partial(self._jump, at)) for at, name in enumerate(self._headings))
        self._contents.offer(list(rows))
        self.body.when_scrolled = self._show_place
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
        return lines + [[]] * (max(self._starts, default=0) + self.app.size.height - 3 - len(lines))

    @property
    def _leads_to_check(self) -> bool:
        return bool(self._chapter.checkable) and not self._aside

    @property
    def _section(self) -> int:
        return max(0, sum(start <= self.body.top for start in self._starts) - 1)

    def _show_place(self) -> None:
        at = self._section if self._starts else 0
        self._contents.highlighted = at if self._headings else None
        place = f"Section {at + 1} of {len(self._headings)}" if self._headings else ""
        topic = self.study.catalog.topics.get(self._chapter.topic)
        self.top_bar.say([*([topic.title] if topic else []), self._chapter.title], [Span(place, "muted")])
        self.key_bar.offer(
            [
                *[("enter", "Take the check")] * self._leads_to_check,
                ("←→", "Sections"),
                ("↑↓", "Scroll"),
                *[("r", "Hide" if self._revealed else "Reveal")] * self._hides_anything,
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

    def action_lab(self, number: int) -> None:
        if number < len(self._chapter.labs):
            self.go(to.Lab(self._chapter.labs[number]))

    async def action_check(self) -> None:
        await self.leave_for(to.Check(self._chapter) if self._leads_to_check else None)

    def closing(self) -> None:
        note_reading(self.study, self._chapter, self.study.clock.seconds() - self._opened_at)
