"""An arithmetic sprint."""

import math
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from quizapp.core.sprint.options import LETTERS
from quizapp.core.sprint.rules import COUNTDOWN_SECONDS, Feedback
from quizapp.core.sprint.settings import BLURBS, SprintSettings
from quizapp.pages.page import Page, stacked
from quizapp.pages.sprints import sprint_debrief, sprint_history, sprint_score
from quizapp.study.sprints import SprintSession
from quizapp.text.lines import Line, Span, inert, width_of, wrap
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.bars import TICK_SECONDS, clock_span
from quizapp.tui.widgets.pane import Build, Pane
from quizapp.tui.widgets.taking_turns import in_turn
from quizapp.tui.widgets.text_box import TextBox

_PICKS = f"1234{LETTERS}"


def _centred(*spans: Span) -> Build:
    safe = [Span(inert(span.text), span.style) for span in spans if span.text]
    return lambda page: [
        [Span(" " * ((page.width - width_of(line)) // 2)), *line] for line in (wrap(safe, page.width) if safe else [])
    ]


class SprintScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "skip"),
        Binding("r", "again"),
        Binding("l", "lesson"),
        Binding("d", "drill"),
    ]

    def __init__(self, settings: SprintSettings) -> None:
        super().__init__()
        self._settings = settings
        self._starts_at: float | None = None
        self._sum, self._feedback, self.typing = Pane("sum", "snug"), Pane("feedback", "snug"), TextBox()
        self._card = Vertical(self._sum, Horizontal(self.typing, id="entry"), id="card", classes="box active")
        self._running_view = Vertical(self._card, self._feedback, id="sprint")
        self.typing.when_changed = self._typed

    def content(self) -> ComposeResult:
        yield from (self._running_view, self.body)

    async def opened(self) -> None:
        self._count_down()
        self.set_interval(TICK_SECONDS, self._tick)

    def _count_down(self) -> None:
        self._starts_at, self.timed = self.study.clock.seconds() + COUNTDOWN_SECONDS, True
        self._running_view.display, self.body.display = True, False
        self.set_focus(self.typing, scroll_visible=False)
        self._card.border_title, self._card.border_subtitle = "Get ready", ""
        self._feedback.show(_centred(Span(BLURBS[self._settings.preset], "muted")))
        self.typing.put("")
        self.top_bar.say([self._settings.title])
        self.key_bar.offer([("enter", "Start now"), BACK])
        self._tick()

    def _begin(self) -> None:
        self.session, self._starts_at = SprintSession(self.study, self._settings), None
        self.sprint = sprint = self.session.sprint
        answering = ("1-4", "Answer") if sprint.options else ("enter", "Answer")
        self._card.border_subtitle = "the right number moves you on" * sprint.moves_on_typing
        self.key_bar.offer([*[answering, ("tab", "Skip")] * (not sprint.moves_on_typing), ("escape", "Stop")])
        self._show_sum(Span(""))

    def _show_sum(self, remark: Span, typed: str = "") -> None:
        self._card.border_title = f"Question {self.sprint.done + 1}"
        asked = self.sprint.sum
        options = [
            span
            for number, option in enumerate(self.sprint.options, 1)
            for span in (Span("   " * (number > 1) + f"[{number}] ", "key"), Span(asked.written(option), "bold"))
        ]
        self._sum.show(lambda page: stacked(_centred(Span(asked.text, "title"))(page), _centred(*options)(page)))
        self._feedback.show(_centred(remark))
        self.typing.put(typed)
        self._tick()

    def _tick(self) -> None:
        now = self.study.clock.seconds()
        if self._starts_at is not None:
            self._sum.show(_centred(Span(str(max(1, math.ceil(self._starts_at - now))), "title")))
            if now >= self._starts_at:
                in_turn(self, lambda: None if self._starts_at is None else self._begin())
        elif self.timed:
            sprint, count = self.sprint, self._settings.count
            place = f"{min(sprint.done + 1, count)} of {count} · " if count else ""
            status = [Span(f"{place}Score {sprint.score}  ", "bold"), clock_span(sprint.seconds_left(now), 10)]
            self.top_bar.say([self._settings.title], status)
            if sprint.over(now):
                in_turn(self, lambda: self._end() if self.timed and self.sprint is sprint else None)

    def _end(self) -> None:
        self.timed, saved = False, False
        with self.shell.reporting():
            self.session.leave()
            saved = True
        session = self.session

        def draw(page: Page) -> list[Line]:
            assert session.result
            return stacked(
                sprint_score(page, session.result, session.best_before),
                page.text("" if saved else "This result could not be saved.", "bad"),
                sprint_debrief(page, session.debrief),
                [*page.heading("Your record"), *sprint_history(page, session.record)],
            )

        self.set_focus(None)
        self._running_view.display, self.body.display = False, True
        self.top_bar.say([self._settings.title, "Results"])
        self.body.show(draw)
        # Not Enter, which a typist caught by the clock is about to press.
        drill = [("d", f"Drill {kind}") for kind in filter(None, [session.debrief.kind_to_drill])]
        self.key_bar.offer([("r", "Go again"), *drill * (not self._settings.only), ("l", "Lesson"), BACK, HELP])

    def _typed(self) -> None:
        typed = self.typing.value.lower()
        if self._starts_at is not None:
            self.typing.put("")
        elif not self.sprint.options:
            if self.sprint.typed(typed, self.session.now()):
                self._show_sum(Span(""))
        elif len(typed) == 1 and typed in _PICKS:
            self._tell(self.sprint.choose(_PICKS.index(typed) % len(LETTERS), self.session.now()))
        elif typed:
            self._show_sum(Span("press 1, 2, 3 or 4", "warn"))

    def _tell(self, feedback: Feedback) -> None:
        mark, style = {"right": ("✓ ", "good"), "wrong": ("✗ ", "bad"), "unread": ("", "warn")}[feedback.verdict]
        self._show_sum(Span(mark + feedback.message, style), self.typing.value * (feedback.verdict == "unread"))

    def action_enter(self) -> None:
        typed = self.typing.value
        if self._starts_at is not None:
            self._begin()
        elif typed.strip().lower() == "skip":
            self.action_skip()
        elif typed.strip():
            self._tell(self.sprint.submit(typed, self.session.now()))

    def action_skip(self) -> None:
        if self.timed and self._starts_at is None and (skipped := self.sprint.skip(self.session.now())):
            self._show_sum(Span(skipped, "muted"))

    def action_again(self) -> None:
        if not self.timed:
            self._count_down()

    def action_drill(self) -> None:
        if not self.timed and (kind := self.session.debrief.kind_to_drill):
            self._settings = self._settings.drilling(kind)
            self._count_down()

    def action_lesson(self) -> None:
        if not self.timed:
            self.go(to.Guide("mental-arithmetic"))

    async def action_back(self) -> None:
        if self.timed and self._starts_at is None:
            self._end()
        else:
            self._starts_at, self.timed = None, False
            await self.close()
