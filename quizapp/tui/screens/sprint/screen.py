"""An arithmetic sprint."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from quizapp.core.sprint.settings import TITLES, SprintSettings
from quizapp.pages.page import Page, stacked
from quizapp.pages.training import sprint_history, sprint_score
from quizapp.study.sprints import SprintSession
from quizapp.text.lines import Line, Span, width_of
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.bars import TICK_SECONDS, clock_span
from quizapp.tui.widgets.pane import Build, Pane
from quizapp.tui.widgets.taking_turns import in_turn
from quizapp.tui.widgets.text_box import TextBox


def _centred(text: Span) -> Build:
    return lambda page: [[Span(" " * ((page.width - width_of(line)) // 2)), *line] for line in page.text(*text)]


class SprintScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "skip"), Binding("r", "again")]

    def __init__(self, settings: SprintSettings) -> None:
        super().__init__()
        self._settings, self._remark = settings, Span("")
        self._sum, self._feedback, self.typing = Pane("sum", "snug"), Pane("feedback", "snug"), TextBox()
        self._card = Vertical(self._sum, Horizontal(self.typing, id="entry"), id="card", classes="box active")
        self._running_view = Vertical(self._card, self._feedback, id="sprint")
        self.typing.when_changed = self._typed

    def content(self) -> ComposeResult:
        yield from (self._running_view, self.body)

    async def opened(self) -> None:
        self._begin()
        self.set_interval(TICK_SECONDS, self._tick)

    def _begin(self) -> None:
        self.session = SprintSession(self.study, self._settings)
        self.sprint, self.timed = self.session.sprint, True
        self._running_view.display, self.body.display = True, False
        self.set_focus(self.typing, scroll_visible=False)
        moves_on = self.sprint.moves_on_typing
        self._card.border_subtitle = "the right number moves you on" if moves_on else "Enter answers"
        self.key_bar.offer([*[("enter", "Answer"), ("tab", "Skip")] * (not moves_on), ("escape", "Stop")])
        self._show_sum(Span(""))

    def _show_sum(self, remark: Span, typed: str = "") -> None:
        self._remark = remark
        self._card.border_title = f"Question {self.sprint.done + 1}"
        self._sum.show(_centred(Span(self.sprint.sum.text, "title")))
        self._feedback.show(_centred(remark))
        self.typing.put(typed)
        self._tick()

    def _tick(self) -> None:
        sprint, count, now = self.sprint, self._settings.count, self.session.now()
        if self.timed:
            place = f"{min(sprint.done + 1, count)} of {count} · " if count else ""
            status = [Span(f"{place}Score {sprint.score}  ", "bold"), clock_span(sprint.seconds_left(now), 10)]
            self.top_bar.say([TITLES[self._settings.preset]], status)
            if sprint.over(now):
                in_turn(self, lambda: self._end() if self.timed and self.sprint is sprint else None)

    def _end(self) -> None:
        self.timed, saved = False, False
        with self.shell.reporting():
            self.session.leave()
            saved = True
        session, last = self.session, self._remark

        def draw(page: Page) -> list[Line]:
            assert session.result
            return stacked(
                sprint_score(page, session.result, session.best_before),
                page.text("" if saved else "This result could not be saved.", "bad"),
                page.text(last.text if last.style == "bad" else "", "bad"),
                [*page.heading("Your record"), *sprint_history(page, session.record)],
            )

        self.set_focus(None)
        self._running_view.display, self.body.display = False, True
        self.top_bar.say([TITLES[self._settings.preset], "Results"])
        self.body.show(draw)
        # Not Enter, which a typist caught by the clock is about to press.
        self.key_bar.offer([("r", "Go again"), BACK, HELP])

    def _typed(self) -> None:
        if self.sprint.typed(self.typing.value, self.session.now()):
            self._show_sum(Span(""))

    def action_enter(self) -> None:
        typed = self.typing.value
        if typed.strip().lower() == "skip":
            self.action_skip()
        elif typed.strip():
            verdict, message = self.sprint.submit(typed, self.session.now())
            mark, style = {"right": ("✓ ", "good"), "wrong": ("✗ ", "bad"), "unread": ("", "warn")}[verdict]
            self._show_sum(Span(mark + message, style), typed * (verdict == "unread"))

    def action_skip(self) -> None:
        if self.timed and (skipped := self.sprint.skip(self.session.now())):
            self._show_sum(Span(skipped, "muted"))

    def action_again(self) -> None:
        if not self.timed:
            self._begin()

    async def action_back(self) -> None:
        if self.timed:
            self._end()
        else:
            await self.close()
