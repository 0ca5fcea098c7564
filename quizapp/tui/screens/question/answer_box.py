"""The box under a question: the waiting ask, what is typed, and how that is read."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from quizapp.pages import question as pages
from quizapp.pages.page import Page
from quizapp.study.live_question import LiveQuestion
from quizapp.study.words import command_in
from quizapp.text.lines import Line, Span, inert
from quizapp.text.placeholders import Prose
from quizapp.tui.turns import Job
from quizapp.tui.widgets.menu import Menu, Row
from quizapp.tui.widgets.pane import Pane
from quizapp.tui.widgets.text_box import TextBox

_MOST_LINES = 5
_FORMULA_LINES = 3


class _Typing(TextBox):
    def watch_has_focus(self, _has_focus: bool) -> None:
        """It is hidden whenever it lacks the focus, so there is nothing to restyle."""


class AnswerBox(Vertical):
    def __init__(self, live: LiveQuestion, submit: Job) -> None:
        super().__init__(id="answer-box", classes="box active")
        self._live, self._submit, self.warning = live, submit, ""
        self._prompt, self._reading = Pane("prompt", "snug"), Pane("reading", "snug")
        self._options, self.typing = Menu("options", wraps=True), _Typing("answer")
        self._options.can_focus = False
        self.typing.when_changed = self._typed

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self._options, self.typing, self._reading)

    def ask(self, live: LiveQuestion, typed: str = "") -> None:
        self._live, ask, count = live, live.ask, len(live.asks)
        counts = " · the one that counts" * live.at_main
        self.border_title = f"Part {live.at + 1} of {count}{counts}" if count > 1 else "Your answer"
        if live.held or live.is_revisited:
            self.border_title = Content(inert(f"You answered {live.held:.40}") if live.held else "A new answer")
        self.border_subtitle = Content(ask.key.expectation)
        self._prompt.show(lambda page: pages.prompt(page, ask))
        self._options.display = bool(ask.key.options)
        options = enumerate(ask.key.options)
        self._options.offer([Row(partial(_option, *option), partial(self._clicked, at)) for at, option in options])
        self.typing.put(typed)
        self._typed()

    def warn(self, warning: str) -> None:
        """It stands in for how the typing is read, until the typing changes."""
        self.warning = warning
        self._reading.show(self._draw_reading)

    def choose(self, by: int) -> None:
        at = self._options.highlighted
        start = at if at is not None else -1 if by > 0 else 0
        self.typing.put(f"#{(start + by) % len(self._options.rows) + 1}")
        self._typed()

    def _clicked(self, at: int) -> object:
        self.typing.put(f"#{at + 1}")
        return self._submit()

    def _typed(self) -> None:
        if self._live.is_waiting:
            self._options.highlighted = self._live.ask.key.picked(self.typing.value)
            self.warn("")

    def _draw_reading(self, page: Page) -> list[Line]:
        if not self._live.is_waiting:
            return []
        # The same height whatever is typed, so that the box does not jump.
        least = _FORMULA_LINES if self._live.ask.key.typesets else 1
        lines = self._how_it_reads(page)[:_MOST_LINES]
        return lines + [[]] * (least - len(lines))

    def _how_it_reads(self, page: Page) -> list[Line]:
        live, typed = self._live, self.typing.value
        if self.warning:
            return page.text(self.warning, "warn")
        if not typed.strip():
            return page.text("Type its number, click it, or choose with ↑ and ↓." * bool(live.ask.key.options), "muted")
        if command := command_in(typed, live):
            return page.text(f"Enter: {command.replace('_', ' ')}", "muted")
        preview = live.preview(typed)
        if preview.latex and len(typeset := page.prose(Prose(f"$${preview.latex}$$"))) <= _MOST_LINES:
            return typeset
        text = Span(inert(preview.text), "maths" if preview.readable else "muted")
        caution = Span(f" · {preview.caution}" * bool(preview.caution), "warn")
        return page.labelled(Span("Read as " * preview.readable, "muted"), text, caution)


def _option(label: str, text: str, _: int) -> Line:
    return [pages.option_label(label), Span(text)]
