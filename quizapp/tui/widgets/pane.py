"""Lines of text that scroll.

It paints only the visible lines and draws its own scroll bar, so that new content never costs a layout pass. Text
reaches the screen as segments, never as markup.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span
from quizapp.tui.theme import style_of

Build = Callable[[Page], list[Line]]
_WHEEL_LINES = 3
_THUMB, _TRACK = Span("┃", "muted"), Span("│", "faint")


class Pane(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str, gutter: int = 2) -> None:
        super().__init__(id=id)
        self._build: Build = lambda _: []
        self._built: tuple[Page, list[Line]] | None = None
        self._gutter_width = gutter
        self._top: int | Callable[[], int] = 0
        self._strips: list[Strip] = []
        self.on_scrolled: Callable[[], None] = lambda: None

    def show(self, build: Build, top: int | Callable[[], int] | None = 0) -> None:
        """`top` is the first line to show: a number, a function to ask once the lines are built, or None to stay."""
        self._build, self._built = build, None
        self._top = self._top if top is None else top
        self.refresh()

    @property
    def page(self) -> Page:
        size = self.size
        return Page(max(20, size.width - self._gutter_width), chart_height=max(9, min(24, size.height * 2 // 3)))

    @property
    def room(self) -> int:
        """How many of the lines are in view."""
        return self.size.height

    @property
    def lines(self) -> list[Line]:
        page = self.page
        if self._built is None or self._built[0] != page:
            self._built = (page, self._build(page))
        return self._built[1]

    @property
    def top(self) -> int:
        lowest = max(0, len(self.lines) - self.room)
        return max(0, min(lowest, self._top() if callable(self._top) else self._top))

    def go_to(self, line: int) -> None:
        self._top = line
        self.refresh()
        self.on_scrolled()

    def move(self, lines: int = 0, pages: int = 0) -> None:
        self.go_to(self.top + lines + pages * max(1, self.room - 2))

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.move(_WHEEL_LINES)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.move(-_WHEEL_LINES)

    def frame(self) -> list[Line]:
        """All that is to be painted."""
        return window(self.lines, self.top, self.room, self.size.width if self._gutter_width else None)

    def strips(self, lines: Iterable[Line]) -> list[Strip]:
        width, base, theme = self.size.width, self.rich_style, self.app.theme
        return [_strip(tuple(line), width, base, theme) for line in lines]

    def render_lines(self, crop: Region) -> list[Strip]:
        lines = self.frame()
        self._strips = self.strips([*lines, *[[]] * (self.size.height - len(lines))])
        if self.styles.gutter.totals != (0, 0) or self.app.no_color or not self.screen.is_active:
            return super().render_lines(crop)
        # With no border, padding or filter to add, Textual's pass over every segment would change nothing.
        return [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]

    def render_line(self, y: int) -> Strip:
        return self._strips[y]


def window(lines: list[Line], top: int, height: int, width: int | None) -> list[Line]:
    """The lines in view. Given a width, its last column is a scroll bar if there are more."""
    visible = lines[top : top + height]
    if width is None or not 0 < height < len(lines):
        return visible
    length = max(1, height * height // len(lines))
    start = round(top * (height - length) / (len(lines) - height))
    return [[*fitted(line, width - 1), _THUMB if 0 <= y - start < length else _TRACK] for y, line in enumerate(visible)]


@lru_cache(maxsize=512)
def _strip(line: tuple[Span, ...], width: int, base: Style, theme: str) -> Strip:
    segments = [Segment(text, base + style_of(roles, theme)) for text, roles in line if text]
    return Strip(segments).adjust_cell_length(width, base)
