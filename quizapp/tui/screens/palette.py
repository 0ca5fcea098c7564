"""The command palette: any chapter, question, lab or mode, by any of its words.

Textual's own palette crashes on PgUp with no results, and a quick second Esc also closes the screen under it.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from textual import events

from quizapp.core.course import Chapter
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span, cells
from quizapp.tui.screens.frame import BACK
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.board import boxed
from quizapp.tui.widgets.menu import Row
from quizapp.tui.widgets.typing_line import TypingLine

if TYPE_CHECKING:
    from quizapp.tui.app import QuizApp

Found = tuple[str, str, Callable[[], object]]
_MOST_HITS = 40


def _commands(app: "QuizApp") -> list[Found]:
    go = app.go
    return [
        ("Today", "Review what is due", go.review),
        ("Practice", "Any topic, chapter or question, at any level", go.practice),
        ("Mock interview", "A phone screen or an online test, against the clock", go.mock),
        ("Arithmetic sprint", "Two minutes, 80 in 8, or sequences", go.sprint),
        ("Plan", "What fits before your interview", go.plan),
        ("Progress", "Stats: your map, weeks, traps and past misses", go.progress),
        ("Theme", "Switch between light and dark", app.action_switch_theme),
        ("Help", "Keys and rules", go.help),
        ("Quit", "Everything is already saved", app.exit),
    ]


def _matches(app: "QuizApp", query: str) -> Iterator[Found]:
    catalog, go = app.study.catalog, app.go
    yield from (found for found in _commands(app) if f" {query.lower()}" in f" {found[0]}".lower())
    for thing in catalog.search(query):
        if isinstance(thing, Chapter):
            yield thing.title, f"Chapter in {catalog.topics[thing.topic].title}", partial(go.chapter, thing)
        elif thing.level:
            yield (
                thing.title,
                f"Level {thing.level} question in {catalog.chapter_of[thing.id].title}",
                partial(go.drill, thing),
            )
        else:
            yield thing.title, f"Lab in {catalog.chapter_of_lab[thing.id].title}", partial(go.lab, thing)


def _label(title: str, note: str, title_width: int, width: int) -> Line:
    return [*fitted([Span(title)], min(title_width, width * 11 // 20)), Span(f"  {note}", "muted")]


class PaletteScreen(MenuScreen):
    def __init__(self) -> None:
        super().__init__()
        self._typing = TypingLine()

    def on_mount(self) -> None:
        self.top_bar.say(["Search"])
        self.key_bar.offer([("enter", "Open"), ("↑↓", "Choose"), BACK])
        self.offer(self._draw, [])
        self._search()

    def _search(self) -> None:
        found = list(islice(_matches(self.quiz, self._typing.text.strip()), _MOST_HITS))
        width = max((cells(title) for title, _, _ in found), default=0)
        rows = [Row(partial(_label, title, note, width), partial(self.leave_for, go)) for title, note, go in found]
        self.menu.offer(rows, 0)
        self.body.show(self._draw)

    def _draw(self, page: Page) -> list[Line]:
        found = len(self.menu.rows)
        count = f"the first {found}" if found == _MOST_HITS else plural(found, "match", "matches")
        note = count if self._typing.text else "type any of its words"
        return boxed([self._typing.spans(page.width - 4)], page.width, "Find a chapter, question, lab or mode", note)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable:
            self._typing.insert(event.character or "")
        elif not self._typing.edit(event.key):
            return
        event.stop()
        self._search()

    def on_paste(self, event: events.Paste) -> None:
        self._typing.insert(event.text)
        self._search()
