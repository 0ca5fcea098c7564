"""How a widget acts: in its turn among the keys, and only if its screen is still the one in front."""

from typing import cast

from textual.widget import Widget

from quizapp.tui.shell import Shell
from quizapp.tui.turns import Job


def in_turn(widget: Widget, job: Job) -> None:
    if widget.is_attached:
        app, screen = cast(Shell, widget.app), widget.screen
        app.turns.add(lambda: job() if app.screen_stack[-1:] == [screen] else None)
