"""What every screen has: the two bars, a body that scrolls, and a way back."""

from collections.abc import Callable, Coroutine
from typing import ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.worker import Worker

from quizapp.study.study import Study
from quizapp.tui.destinations import Destination
from quizapp.tui.painting import PaintedOnce
from quizapp.tui.shell import Shell
from quizapp.tui.widgets.bars import KeyBar, TopBar
from quizapp.tui.widgets.pane import Pane

BACK, HELP = ("escape", "Back"), ("?", "Help")
WIDE = 120


class Frame(PaintedOnce, inherit_bindings=False):
    """Its actions run one at a time, in the order typed, and may wait on the solver."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "turn(-1)", priority=True),
        Binding("pagedown", "turn(1)", priority=True),
        Binding("space", "turn(1)"),
        Binding("home", "move(-1000000)"),
        Binding("end", "move(1000000)"),
    ]
    # Whether a clock is running, so that the learner should not be led away.
    timed = False

    def __init__(self) -> None:
        super().__init__()
        self.top_bar, self.key_bar, self.body = TopBar(), KeyBar(), Pane("body")

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def study(self) -> Study:
        return self.shell.study

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.content()
        yield self.key_bar

    def content(self) -> ComposeResult:
        yield self.body

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A change of theme has already reached every open screen.
        event.refresh_styles = False

    async def opened(self) -> None:
        """It has just been mounted, and no key has reached it yet."""

    def returned(self) -> None:
        """The screen that was over it has closed."""

    def closing(self) -> None:
        """It is about to close."""

    def go(self, destination: Destination) -> None:
        self.shell.go(destination)

    async def open(self, screen: "Frame") -> None:
        await self.app.push_screen(screen)
        await screen.opened()

    async def give_way_to(self, screen: "Frame") -> None:
        with self.shell.reporting():
            self.closing()
        await self.app.switch_screen(screen)
        await screen.opened()

    async def close(self) -> None:
        if self.app.screen is self and len(self.app.screen_stack) > 2:
            with self.shell.reporting():
                self.closing()
            app = self.app
            await app.pop_screen()
            cast(Frame, app.screen).returned()

    async def leave_for(self, destination: Destination | None) -> None:
        shell = self.shell
        await self.close()
        if destination is not None:
            shell.go(destination)

    def in_background(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """For work that keys do not wait on. It replaces any that this screen started before."""
        _: Worker[None] = self.run_worker(work, exclusive=True)

    async def action_back(self) -> None:
        await self.close()

    def action_move(self, lines: int) -> None:
        self.body.move(lines)

    def action_turn(self, pages: int) -> None:
        self.body.move(pages=pages)
