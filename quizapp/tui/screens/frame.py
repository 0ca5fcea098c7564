"""What every screen has: the two bars, a body that scrolls, and a way back."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.timer import Timer
from textual.worker import Worker

from quizapp.study.study import Study
from quizapp.tui.widgets.bars import KeyBar, TopBar
from quizapp.tui.widgets.pane import Pane

if TYPE_CHECKING:
    from quizapp.tui.app import QuizApp

BACK, HELP = ("escape", "Back"), ("?", "Help")
WIDE = 120
_IDLE_SECONDS = 0.03


class Frame(Screen[None]):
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

    def __init__(self) -> None:
        super().__init__()
        self.top_bar, self.key_bar, self.body = TopBar(), KeyBar(), Pane("body")
        self._idle_timer: Timer | None = None

    @property
    def quiz(self) -> "QuizApp":
        return cast("QuizApp", self.app)

    @property
    def study(self) -> Study:
        return self.quiz.study

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    def when_idle(self, work: Callable[[], None]) -> None:
        """Do something once this frame has reached the terminal, unless other work is asked for first."""
        if self._idle_timer:
            self._idle_timer.stop()
        self._idle_timer = self.set_timer(_IDLE_SECONDS, work)

    def in_background(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """It replaces any work that this screen started before."""
        _: Worker[None] = self.run_worker(work, exclusive=True)

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield from self.content()
        yield self.key_bar

    def content(self) -> ComposeResult:
        yield self.body

    def action_back(self) -> None:
        if self.is_active and len(self.app.screen_stack) > 2:
            self.app.pop_screen()

    def action_move(self, lines: int) -> None:
        self.body.move(lines)

    def action_turn(self, pages: int) -> None:
        self.body.move(pages=pages)
