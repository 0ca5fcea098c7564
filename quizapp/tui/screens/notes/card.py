"""Cards, one after another."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.core.learning.attempt import Outcome
from quizapp.pages import cards as pages
from quizapp.pages.flags import beside_working
from quizapp.pages.page import Page
from quizapp.study.cards import CardRun, LiveCard
from quizapp.study.flags import toggle_star
from quizapp.study.words import command_in
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.destinations import Destination
from quizapp.tui.screens.flagging import FlagScreen
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.notes.editing import edit, make_template
from quizapp.tui.turns import off_loop
from quizapp.tui.widgets.bars import Keys
from quizapp.tui.widgets.pane import Pane
from quizapp.tui.widgets.text_box import TextBox

_LINES_KEPT_ABOVE = 4


class CardScreen(Frame):
    """`then` is where to go after the last."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("ctrl+r", "reveal"),
        Binding("ctrl+n", "advance"),
        Binding("1,n", "grade('missed')"),
        Binding("2", "grade('hinted')"),
        Binding("3,y", "grade('right')"),
        Binding("e", "edit"),
        Binding("t", "make_template"),
        Binding("exclamation_mark", "flag"),
        Binding("asterisk", "star"),
    ]

    def __init__(self, run: CardRun, live: LiveCard, then: Destination | None) -> None:
        super().__init__()
        self._run, self.live, self._then = run, live, then
        self._typing, self._status, self._warning = TextBox("answer"), Pane("reading", "snug"), ""
        self._typing.when_changed = lambda: self._warn("")
        self._box = Vertical(self._typing, self._status, id="answer-box", classes="box active")

    def content(self) -> ComposeResult:
        yield Vertical(self.body, self._box, classes="column")

    async def opened(self) -> None:
        self._show()

    def returned(self) -> None:
        self._warn("")

    @property
    def _is_typed(self) -> bool:
        return self.live.card.key is not None and not self.live.revealed

    def _show(self) -> None:
        live, card = self.live, self.live.card
        self._typing.display = self._is_typed
        self.set_focus(self._typing if self._is_typed else None, scroll_visible=False)
        self._box.border_title = live.kind
        self._box.border_subtitle = card.key.expectation if card.key and self._is_typed else ""
        if live.revealed and card.answers:
            top = lambda: pages.first_new_line(self.body.page, card) - _LINES_KEPT_ABOVE  # noqa: E731
            self.body.show(lambda page: pages.back(page, card), top)
        else:
            self.body.show(lambda page: (pages.back if live.revealed else pages.front)(page, card))
        tags = " ".join(f"#{tag}" for tag in card.tags[:3])[:30]
        self.top_bar.say([self._run.title], [Span(f"{tags}  ", "faint"), Span(self._run.position, "muted")])
        self.key_bar.offer(self._keys())
        self._warn("")

    def _keys(self) -> Keys:
        live = self.live
        if self._is_typed:
            return [("enter", "Answer"), ("ctrl+r", "Give up"), ("ctrl+n", "Skip"), BACK, HELP]
        own = [("e", "Edit"), ("t", "Template")] * bool(live.note)
        if not live.revealed:
            return [("enter", "Reveal"), ("ctrl+n", "Skip"), *own, ("!", "Flag"), BACK, HELP]
        first = [("enter", "Next")] if live.outcome else [("1", "No"), ("2", "Partly"), ("3", "Yes")]
        return [*first, *own, ("!", "Flag"), ("*", "Star"), BACK, HELP]

    def _warn(self, warning: str) -> None:
        self._warning = warning
        self._status.show(self._status_lines)

    def _status_lines(self, page: Page) -> list[Line]:
        live, key = self.live, self.live.card.key
        if self._warning:
            return page.text(self._warning, "warn")
        if key and self._is_typed:
            preview = key.preview(self._typing.value)
            read_as = Span("Read as " * bool(preview.readable and preview.text), "muted")
            return page.labelled(read_as, Span(inert(preview.text), "maths" if preview.readable else "muted")) or [[]]
        if not live.revealed:
            return page.text("Answer it aloud or on paper, and then press Enter.")
        asked = "Did you know it?" if live.card.answers else "This note has no answer to hide. Did you know it?"
        grading = pages.verdict(page, live) or page.text(f"{asked}  1 no, 2 partly, 3 yes", "bold")
        return [*grading, *beside_working(page, self.study.progress.flags.on(live.id))[:6]]

    async def action_enter(self) -> None:
        typed = self._typing.value
        if self.live.outcome:
            await self.action_advance()
        elif not self._is_typed or command_in(typed) in ("give_up", "reveal"):
            self.action_reveal()
        elif command_in(typed) == "skip":
            await self.action_advance()
        elif typed.strip():
            result = self.live.submit(typed)
            self._show()
            self._warn(f"Not read: {result.message}. That costs no try." * (result.verdict == "unread"))

    def action_reveal(self) -> None:
        if not self.live.revealed:
            self.live.reveal()
            self._show()

    async def action_grade(self, outcome: Outcome) -> None:
        if self.live.revealed and not self.live.outcome:
            self.live.grade(outcome)
            await self.action_advance()

    async def action_advance(self) -> None:
        if live := await off_loop(self._run.advancing()):
            self.live = live
            self._typing.put("")
            self._show()
            return
        if len(self._run.shown) > 1 and self._run.summary:
            self.shell.notify(self._run.summary, timeout=3)
        await self.leave_for(self._then)

    def action_edit(self) -> None:
        if self.live.note:
            edit(self.shell, Path(self.live.note.path))
            self.live.reload()
            self._show()

    def action_make_template(self) -> None:
        if self.live.note and self._warning:
            self._warn("")
            make_template(self.shell, self.live.note)
        elif self.live.note:
            self._warn("Press t again to make a template of this note, and open it in your editor.")

    async def action_flag(self) -> None:
        await self.open(FlagScreen(self.live.subject, self.live.card.title))

    def action_star(self) -> None:
        toggle_star(self.study, self.live.subject)
        self._warn("")
