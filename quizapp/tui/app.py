"""The application: its start, its themes, and the keys that work everywhere."""

import asyncio
import contextlib
import gc
import signal
import sys
from functools import partial
from importlib import import_module
from typing import ClassVar, cast

from textual.binding import Binding, BindingType

from quizapp import places
from quizapp.study.study import Study
from quizapp.tui.destinations import Destination
from quizapp.tui.driver import TerminalDriver
from quizapp.tui.navigation import screen_for
from quizapp.tui.screens.frame import Frame
from quizapp.tui.screens.home import HomeScreen
from quizapp.tui.shell import Shell
from quizapp.tui.theme import DARK, LIGHT, themes

_WARM_UP_AFTER_SECONDS = 0.3


class QuizApp(Shell):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "copy_or_quit", priority=True),
        Binding("ctrl+q", "quit", priority=True),
        Binding("question_mark,f1", "help"),
        Binding("slash,ctrl+p", "search"),
        Binding("ctrl+y,f4", "note", priority=True),
        Binding("f2", "switch_theme"),
    ]

    def __init__(self, study: Study, first: Destination | None = None) -> None:
        super().__init__(study, TerminalDriver)
        self.turns.add(partial(self._start, first))
        self._theme_file = places.progress_folder() / "light-theme"
        for theme in themes():
            self.register_theme(theme)
        if self._theme_file.exists():
            self.theme = LIGHT
        else:
            # Textual starts out dark, and assigning a theme would have it parse every style twice.
            self.set_reactive(Shell.theme, DARK)
            self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for stop in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(stop, self.exit)
        self.run_worker(self.turns.run(self.reporting))

    async def _start(self, first: Destination | None) -> None:
        home = HomeScreen()
        await self.push_screen(home)
        await home.opened()
        if first is not None:
            self.go(first)
        if problems := self.study.catalog.problems:
            more = f"\n`quizapp check` lists all {len(problems)} problems." if len(problems) > 1 else ""
            self.tell(f"A file was left out. {problems[0]}{more}")
        self.set_timer(_WARM_UP_AFTER_SECONDS, self._warm_up)

    def on_unmount(self) -> None:
        # Or the program would wait for a slow draw before it ended.
        self.study.solver.close()

    async def _warm_up(self) -> None:
        """Get ready for the first question while the learner reads the home screen."""
        self.study.solver.start()
        for module in ("quizapp.tui.screens.mock.screen", "fsrs"):
            await asyncio.to_thread(import_module, module)
        if not self.is_headless:
            # All that has been loaded stays for good, and a collector that went through it would be felt as a pause.
            gc.freeze()

    def go(self, destination: Destination) -> None:
        async def open_it() -> None:
            if destination == "theme":
                self.action_switch_theme()
            elif destination == "quit":
                self.exit()
            else:
                await cast(Frame, self.screen).open(await screen_for(destination, self.study))

        self.turns.add(open_it)

    def action_help(self) -> None:
        self.go("help")

    @property
    def _is_timed(self) -> bool:
        return any(getattr(screen, "timed", False) for screen in self.screen_stack)

    def action_search(self) -> None:
        if self._is_timed:
            self.tell("Search waits until the clock has stopped.")
        else:
            self.go("search")

    async def action_note(self) -> None:
        """The key that opens the form also saves it."""
        if save := getattr(self.screen, "save_note", None):
            await save()
        elif self._is_timed:
            self.tell("Notes wait until the clock has stopped.")
        elif not any(hasattr(screen, "save_note") for screen in self.screen_stack):
            self.go("note")

    def action_switch_theme(self) -> None:
        self.theme = LIGHT if self.theme == DARK else DARK
        with contextlib.suppress(OSError):
            self._theme_file.parent.mkdir(parents=True, exist_ok=True)
            self._theme_file.touch() if self.theme == LIGHT else self._theme_file.unlink()
