"""Lines of text that scroll, and can be selected. They reach the screen as segments, never as markup."""

from collections.abc import Callable, Iterable

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from quizapp.pages.page import Page
from quizapp.text.lines import Line, Span, cells, text_of
from quizapp.tui.theme import style_of

Build = Callable[[Page], list[Line]]
Top = int | Callable[[], int] | None


def segments(line: Iterable[Span], theme: str, base: Style | None = None) -> list[Segment]:
    return [Segment(text, (base or Style.null()) + style_of(roles, theme)) for text, roles in line if text]


class Pane(ScrollView, can_focus=False, inherit_bindings=False):
    """With the class `snug` it has no scroll bar, and with `height: auto` it is as tall as its lines."""

    ALLOW_SELECT = True
    DEFAULT_CSS = """
    Pane { overflow: hidden auto; scrollbar-size-vertical: 1; scrollbar-gutter: stable; }
    Pane.snug { overflow: hidden hidden; scrollbar-gutter: auto; }
    """

    def __init__(self, id: str, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._build: Build = lambda _: []
        self._built: tuple[Page, list[Line]] | None = None
        self._wanted_top: Top = None
        self.when_scrolled: Callable[[], None] = lambda: None

    def show(self, build: Build, top: Top = 0) -> None:
        """`top` is the first line to show: a number, a function to ask once the lines are built, or None to stay."""
        self._build, self._built = build, None
        self._wanted_top = self._wanted_top if top is None else top
        if self.is_attached and self.text_selection:
            self.screen.clear_selection()
        self._fit()

    def show_again(self) -> None:
        """What it is built from has changed."""
        self.show(self._build, top=None)

    def _page_for(self, width: int) -> Page:
        margin = 0 if self.has_class("snug") else 2
        return Page(max(20, width - margin), chart_height=max(9, min(24, (self.app.size.height - 3) * 2 // 3)))

    @property
    def page(self) -> Page:
        return self._page_for(self.size.width)

    @property
    def room(self) -> int:
        """How many of the lines are in view."""
        return self.size.height

    def _lines_on(self, page: Page) -> list[Line]:
        if self._built is None or self._built[0] != page:
            self._built = (page, self._build(page))
        return self._built[1]

    @property
    def lines(self) -> list[Line]:
        return self._lines_on(self.page)

    @property
    def top(self) -> int:
        return self.scroll_offset.y

    def _fit(self) -> None:
        if self.is_attached and self.size.width:
            height = len(self.lines)
            if self.styles.height and self.styles.height.is_auto:
                self.refresh(layout=height != self.size.height)
            if height > self.room or self.virtual_size.height > self.room:
                self.virtual_size = Size(0, height)
            if self._wanted_top is not None:
                self.scroll_to(
                    y=self._wanted_top() if callable(self._wanted_top) else self._wanted_top,
                    animate=False,
                    force=True,
                    immediate=True,
                )
            self.refresh()
        elif self.is_attached:
            self.refresh(layout=True)

    def on_resize(self) -> None:
        self._fit()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines_on(self._page_for(width)))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.when_scrolled()

    def go_to(self, line: int) -> None:
        self._wanted_top = None
        self.scroll_to(y=line, animate=False, force=True, immediate=True)

    def move(self, lines: int = 0, pages: int = 0) -> None:
        self.go_to(self.top + lines + pages * max(1, self.room - 2))

    def on_mouse_scroll_down(self) -> None:
        self._wanted_top = None

    on_mouse_scroll_up = on_scroll_to = on_mouse_scroll_down

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selection.extract(text_of(self.lines)), "\n"

    def render_line(self, y: int) -> Strip:
        at, lines, width, base = y + self.top, self.lines, self.size.width, self.rich_style
        if at >= len(lines):
            return Strip.blank(width, base)
        strip = Strip(segments(lines[at], self.app.theme, base))
        if (selection := self.text_selection) and (span := selection.get_span(at)):
            text = strip.text
            start, end = cells(text[: span[0]]), cells(text if span[1] < 0 else text[: span[1]])
            style = self.screen.get_component_rich_style("screen--selection")
            chosen = Strip(Segment.apply_style(strip.crop(start, end), post_style=style))
            strip = Strip.join([strip.crop(0, start), chosen, strip.crop(end)])
        return strip.adjust_cell_length(width, base).apply_offsets(0, at)
