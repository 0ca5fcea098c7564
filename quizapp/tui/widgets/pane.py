"""Lines of text that scroll.

It paints only the visible lines and draws its own scroll bar, so that new content never costs a layout pass. Text
reaches the screen as segments, never as markup.
"""

from collections.abc import Callable

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from quizapp.pages.page import Page
from quizapp.text.lines import Line, Span
from quizapp.tui.theme import style_of

Build = Callable[[Page], list[Line]]
_WHEEL_LINES = 3


class Pane(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str, gutter: int = 2) -> None:
        super().__init__(id=id)
        self._build: Build = lambda _: []
        self._built: tuple[Page, list[Line]] | None = None
        self._gutter_width = gutter
        self._top: int | Callable[[], int] = 0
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
    def lines(self) -> list[Line]:
        page = self.page
        if self._built is None or self._built[0] != page:
            self._built = (page, self._build(page))
        return self._built[1]

    @property
    def top(self) -> int:
        lowest = max(0, len(self.lines) - self.size.height)
        return max(0, min(lowest, self._top() if callable(self._top) else self._top))

    def go_to(self, line: int) -> None:
        self._top = line
        self.refresh()
        self.on_scrolled()

    def move(self, lines: int = 0, pages: int = 0) -> None:
        self.go_to(self.top + lines + pages * max(1, self.size.height - 2))

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.move(_WHEEL_LINES)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.move(-_WHEEL_LINES)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Worked out once for the whole repaint, not for each line.
        lines, top, (width, height) = self.lines, self.top, self.size
        thumb = range(0)
        if self._gutter_width and len(lines) > height > 0:
            length = max(1, height * height // len(lines))
            start = round(top * (height - length) / (len(lines) - height))
            thumb = range(start, start + length)
        self._frame = (lines[top : top + height], thumb, width, self.rich_style)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        visible, thumb, width, base = self._frame
        theme = self.app.theme
        line = visible[y] if y < len(visible) else []
        strip = Strip([Segment(text, base + style_of(roles, theme)) for text, roles in line if text])
        if not thumb:
            return strip.adjust_cell_length(width, base)
        bar = Span("┃", "muted") if y in thumb else Span("│", "faint")
        return Strip(
            [*strip.adjust_cell_length(width - 1, base), Segment(bar.text, base + style_of(bar.style, theme))], width
        )
