"""What every screen can count on: the learner's study, keys in order, messages, and a way to any other screen."""

import asyncio
import contextlib
import gc
import time
from collections.abc import Iterator
from functools import partial

from textual import events
from textual.app import App
from textual.driver import Driver

from quizapp.core.errors import QuizError
from quizapp.study.study import Study
from quizapp.text.lines import inert
from quizapp.tui.destinations import Destination
from quizapp.tui.painting import PaintedOnce
from quizapp.tui.turns import Turns

_NOTICE_SECONDS = 20
_PAUSE_SECONDS = 0.05
_READING_SECONDS = 1.5
# How long a key to quit waits for the keys before it, which may be stuck on the solver.
_QUIT_SECONDS = 0.5


class Shell(App[None]):
    def __init__(self, study: Study, driver: type[Driver] | None) -> None:
        super().__init__(driver)
        self.study, self.turns = study, Turns(self._paint)
        self._told_at = 0.0

    def go(self, destination: Destination) -> None:
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.turns.add(partial(self._deliver, event))
            if isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q") and not self._is_selecting:
                asyncio.get_running_loop().call_later(_QUIT_SECONDS, self.exit)
        else:
            await super().on_event(event)

    @property
    def _is_selecting(self) -> bool:
        return bool(self.screen.selections or getattr(self.focused, "has_selection", False))

    async def _deliver(self, event: events.Key | events.Paste) -> None:
        # A message covers part of the screen, so a key clears it, unless it is too new to have been read.
        if self._told_at and time.monotonic() - self._told_at > _READING_SECONDS:
            self._told_at = 0.0
            self.clear_notifications()
        self.app_focus = True
        if isinstance(self.screen, PaintedOnce):
            self.screen.hold_paint()
        type_in = getattr(self.focused, "type_in", None)
        if isinstance(event, events.Paste):
            if type_in:
                type_in(event.text.strip())
        elif (
            type_in
            and event.is_printable
            and self.focused
            and self.focused.check_consume_key(event.key, event.character)
        ):
            type_in(event.character)
        elif not await self._check_bindings(event.key, priority=True):
            await self._check_bindings(event.key)

    async def _paint(self) -> None:
        if self.screen_stack and isinstance(self.screen, PaintedOnce):
            await self.screen.paint()
        # Left to come when it will, a collection falls on a key, which is when objects are made.
        if gc.get_count()[0] > gc.get_threshold()[0] // 2 and not self.is_headless:
            oldest = 2 if gc.get_count()[2] >= gc.get_threshold()[2] else 1
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, gc.collect, oldest)

    def action_copy_or_quit(self) -> None:
        if not self._is_selecting:
            self.exit()
            return
        self.copy_to_clipboard(self.screen.get_selected_text() or getattr(self.focused, "selected_text", ""))
        self.screen.clear_selection()
        getattr(self.focused, "action_end", lambda: None)()
        self.notify("Copied.", timeout=_READING_SECONDS)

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
