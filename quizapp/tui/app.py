"""The application: its themes, its keys, and how it reports a fault."""

import asyncio
import contextlib
import gc
import signal
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver

from quizapp import places
from quizapp.core.errors import QuizError
from quizapp.study.study import Study
from quizapp.text.lines import inert
from quizapp.tui.navigation import Navigation
from quizapp.tui.screens.home import HomeScreen
from quizapp.tui.theme import DARK, LIGHT, themes

_NOTICE_SECONDS = 20
_READING_SECONDS = 1.5
_WARM_UP_AFTER_SECONDS = 0.3


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from quizapp.tui.driver import TerminalDriver

    return TerminalDriver


class QuizApp(App[None]):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("question_mark,f1", "help"),
        Binding("ctrl+p,slash", "search"),
        Binding("f2", "switch_theme"),
    ]

    def __init__(self, study: Study, first: Callable[["QuizApp"], None] | None = None) -> None:
        super().__init__(_driver())
        self.study, self._first = study, first
        self._told_at = 0.0
        self.go = Navigation(self)
        self._theme_file = places.progress_folder() / "light-theme"
        for theme in themes():
            self.register_theme(theme)
        self.theme = LIGHT if self._theme_file.exists() else DARK

    async def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for stop in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(stop, self.exit)
        await self.push_screen(HomeScreen())
        if self._first:
            self._first(self)
        if problems := self.study.catalog.problems:
            more = f"\n`quizapp check` lists all {len(problems)} problems." if len(problems) > 1 else ""
            self.tell(f"A file was left out. {problems[0]}{more}")
        self.set_timer(_WARM_UP_AFTER_SECONDS, self._warm_up)

    async def _warm_up(self) -> None:
        """Get ready for the first question while the learner reads the home screen."""
        self.study.solver.start()
        for module in ("quizapp.tui.screens.question.screen", "fsrs"):
            await asyncio.to_thread(import_module, module)
        if not self.is_headless:
            # All that has been loaded stays for good, and a collector that went through it would be felt as a pause.
            gc.freeze()

    async def on_event(self, event: events.Event) -> None:
        # A message covers part of the screen, so a key clears it, unless it is too new to have been read.
        if isinstance(event, events.Key) and self._told_at and time.monotonic() - self._told_at > _READING_SECONDS:
            self._told_at = 0.0
            self.clear_notifications()
        await super().on_event(event)

    def tell(self, message: object, is_error: bool = False) -> None:
        self._told_at = time.monotonic()
        text = inert(str(message))[:1500]
        self.notify(text, severity="error" if is_error else "warning", timeout=_NOTICE_SECONDS, markup=False)

    @contextlib.contextmanager
    def reporting(self) -> Iterator[None]:
        """A fault in a file or the store ends the action with a message, and never the app."""
        try:
            yield
        except QuizError as error:
            self.tell(error, is_error=True)
        for notice in self.study.take_notices():
            self.tell(notice)

    def action_help(self) -> None:
        self.go.help()

    def action_search(self) -> None:
        self.go.search()

    def action_switch_theme(self) -> None:
        self.theme = LIGHT if self.theme == DARK else DARK
        with contextlib.suppress(OSError):
            self._theme_file.parent.mkdir(parents=True, exist_ok=True)
            self._theme_file.touch() if self.theme == LIGHT else self._theme_file.unlink()
