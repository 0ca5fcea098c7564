"""The line at the top of every screen, and the keys along the bottom."""

from collections.abc import Sequence

from textual import events

from quizapp.pages.page import Page, clock_text, spread
from quizapp.text.lines import Line, Span, cells, width_of
from quizapp.tui.widgets.pane import Pane

Keys = Sequence[tuple[str, str]]
_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "shift+tab": "⇧Tab",
    "space": "Space",
    "pagedown": "PgDn",
    "f2": "F2",
}
_CLICKED = {
    "?": "f1",
    "/": "ctrl+p",
    "!": "exclamation_mark",
    "*": "asterisk",
    "↑↓": "down",
    "↓": "down",
    "←→": "right",
    "↑↓←→": "down",
}
TICK_SECONDS = 0.25


def clock_span(seconds: float, hurry_at: float) -> Span:
    return Span(f" {clock_text(seconds)} ", "bold bad" if seconds <= hurry_at else "badge")


class TopBar(Pane):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__("top", "snug")
        self._said: object = None

    def say(self, trail: Sequence[str], status: Sequence[Span] = ()) -> None:
        *above, here = trail
        right = [*status, Span(" ")]

        def draw(page: Page) -> list[Line]:
            roomy = cells(" › ".join(trail) + "".join(span.text for span in right)) + 11 <= page.width
            left = [Span(" quizapp ", "badge"), Span(" "), *(Span(f"{name} › ", "muted") for name in above if roomy)]
            return [spread([*left, Span(here, "bold")], right, page.width)]

        if (trail, status) != self._said:
            self._said = (trail, status)
            self.show(draw)


class KeyBar(Pane):
    """As many keys as fit in its rows, each of which can be clicked."""

    ALLOW_SELECT = False

    def __init__(self, id: str = "keys", rows: int = 1) -> None:
        super().__init__(id, "snug")
        self._keys: Keys = ()
        self._rows = rows
        self._ends: list[tuple[int, int, str]] = []

    def offer(self, keys: Keys) -> None:
        if keys != self._keys:
            self._keys = keys
            self.show(self._draw)

    def _draw(self, page: Page) -> list[Line]:
        lines: list[Line] = [[]]
        self._ends = []
        for key, label in self._keys:
            name = _NAMES.get(key, key.replace("ctrl+", "^"))
            spans = [Span(f" {name} ", "key"), Span(f"{label} ")]
            if width_of([*lines[-1], *spans]) > page.width + 1:
                if len(lines) == self._rows:
                    continue
                lines.append([])
            lines[-1] += spans
            self._ends.append((len(lines) - 1, width_of(lines[-1]), key))
        return lines

    def on_click(self, event: events.Click) -> None:
        x, y = event.x - self.gutter.left, event.y - self.gutter.top
        if key := next((key for row, end, key in self._ends if row == y and x < end), None):
            self.app.simulate_key(_CLICKED.get(key, key))
