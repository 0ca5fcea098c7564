"""What every screen with a finished question on it has: the verdict, the working, and ways to look into them."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from quizapp.bank.simulation import simulation_of
from quizapp.core.course import LEVELS
from quizapp.pages import question as pages
from quizapp.pages.flags import beside_working
from quizapp.pages.page import Page, spread, stacked
from quizapp.study.flags import subject_of, toggle_star
from quizapp.study.live_question import LiveQuestion
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.flagging import FlagScreen
from quizapp.tui.screens.frame import Frame
from quizapp.tui.widgets.bars import Keys
from quizapp.tui.widgets.pane import Pane


class WorkingScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+l,ctrl+o,l", "lesson"),
        Binding("b", "simulate"),
        Binding("exclamation_mark", "flag"),
        Binding("asterisk", "star"),
    ]

    def __init__(self, live: LiveQuestion) -> None:
        super().__init__()
        self.live = live
        self.beside = Pane("beside")
        self.beside.display = False
        self._laid_out: tuple[LiveQuestion, int, Page, list[Line]] | None = None

    def content(self) -> ComposeResult:
        yield Horizontal(self.beside, Vertical(self.body, *self.under_body(), id="main"), classes="spread")

    def under_body(self) -> ComposeResult:
        return ()

    def question_lines(self, page: Page) -> list[Line]:
        question, template = self.live.question, self.live.question.template
        if self.live.anonymous:
            return page.prose(question.text)
        title = [Span(template.title, "title")]
        code = [Span(f"{LEVELS[template.level]} · " * (page.width > 90) + question.code, "muted")]
        fits = len(template.title + code[0].text) < page.width
        heading = [spread(title, code, page.width)] if fits else page.text(*title[0]) + page.text(*code[0])
        return stacked(heading, page.prose(question.text))

    def working_lines(self, page: Page) -> list[Line]:
        """Kept, since a long one takes more than a frame to lay out."""
        live = self.live
        if self._laid_out is None or self._laid_out[:3] != (live, len(live.asks), page):
            self._laid_out = (live, len(live.asks), page, pages.working(page, live.question, live.asks))
        return self._laid_out[3]

    def show_result(self, with_working: bool, coming: str = "") -> None:
        """Where it does not all fit, it opens on the verdict and the working, with the question above them."""
        live, body = self.live, self.body

        def posed(page: Page) -> list[Line]:
            return stacked(self.question_lines(page), pages.prompts(page, live.asks))

        def verdict(page: Page) -> list[Line]:
            headline, after = pages.headline(live.attempt), Span(f"  ·  next, {coming}" * bool(coming), "muted")
            banner = page.labelled(Span("▌ ", headline.style), headline, after)
            flags = beside_working(page, self.study.progress.flags.on(live.question.template.id))
            return banner + pages.results(page, live.asks, live.attempt) + flags

        def working(page: Page) -> list[Line]:
            return self.working_lines(page) if with_working else []

        self.beside.display = with_working and self.wide
        if self.beside.display:
            self.beside.show(lambda page: stacked(posed(page), verdict(page)), top=10**6)
            body.show(working)
        else:
            body.show(
                lambda page: stacked(posed(page), verdict(page), working(page)), lambda: len(posed(body.page)) + 1
            )

    def working_keys(self) -> Keys:
        return [("b", "I don't believe it")] * bool(self._simulated_asks) + [("!", "Flag")]

    @property
    def _is_told(self) -> bool:
        return not (self.live.is_waiting or self.live.anonymous)

    def returned(self) -> None:
        if self._is_told:
            self.body.show_again()
            self.beside.show_again()

    async def action_flag(self) -> None:
        if self._is_told:
            question = self.live.question
            await self.open(FlagScreen(subject_of(question, self.live.attempt), question.template.title))

    def action_star(self) -> None:
        if self._is_told:
            toggle_star(self.study, subject_of(self.live.question, self.live.attempt))
            self.returned()

    @property
    def _simulated_asks(self) -> list[int]:
        return [at for at in range(len(self.live.asks)) if simulation_of(self.live.question, at)]

    def action_lesson(self) -> None:
        chapter = self.study.catalog.chapter_of.get(self.live.question.template.id)
        if chapter and not self.live.anonymous:
            self.go(to.Lesson(chapter, aside=True))

    async def action_simulate(self) -> None:
        from quizapp.tui.screens.question.simulation import AnswerSimulationScreen

        if self._is_told and self._simulated_asks:
            await self.open(AnswerSimulationScreen(self.live, self._simulated_asks))
