"""The line at the top of every screen, and the keys along the bottom."""

from collections.abc import Sequence

from textual import events

from quizapp.pages.page import Page, clock_text, spread
from quizapp.text.lines import Line, Span, cells
from quizapp.tui.widgets.pane import Pane

Keys = Sequence[tuple[str, str]]
_NAMES = {"enter": "Enter", "escape": "Esc", "tab": "Tab", "space": "Space", "pagedown": "PgDn", "f2": "F2"}
_CLICKED = {"?": "f1", "/": "ctrl+p", "↑↓": "down", "←→": "right", "↑↓←→": "down"}
TICK_SECONDS = 0.25


def clock_span(seconds: float, hurry_at: float) -> Span:
    return Span(f" {clock_text(seconds)} ", "bold bad" if seconds <= hurry_at else "badge")


class TopBar(Pane):
    def __init__(self) -> None:
        super().__init__("top", gutter=0)

    def say(self, trail: Sequence[str], status: Sequence[Span] = ()) -> None:
        *above, here = trail
        right = [*status, Span(" ")]

        def draw(page: Page) -> list[Line]:
            roomy = cells(" › ".join(trail) + "".join(span.text for span in right)) + 11 <= page.width
            left = [Span(" quizapp ", "badge"), Span(" "), *(Span(f"{name} › ", "muted") for name in above if roomy)]
            return [spread([*left, Span(here, "bold")], right, page.width)]

        self.show(draw)


class KeyBar(Pane):
    """As many keys as fit, each of which can be clicked."""

    def __init__(self, id: str = "keys") -> None:
        super().__init__(id, gutter=0)
        self._keys: Keys = ()
        self._ends: list[tuple[int, str]] = []

    def offer(self, keys: Keys) -> None:
        if keys != self._keys:
            self._keys = keys
            self.show(self._draw)

    def _draw(self, page: Page) -> list[Line]:
        line: Line = []
        self._ends = []
        used = 0
        for key, label in self._keys:
            name = _NAMES.get(key, key.replace("ctrl+", "^"))
            used += cells(f" {name} {label}")
            if used <= page.width:
                line += [Span(f" {name} ", "key"), Span(f"{label} ")]
                self._ends.append((used, key))
            used += 1
        return [line]

    def on_click(self, event: events.Click) -> None:
        if key := next((key for end, key in self._ends if event.x - self.gutter.left <= end), None):
            self.app.simulate_key(_CLICKED.get(key, key))
