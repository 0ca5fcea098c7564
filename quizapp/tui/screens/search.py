"""Any chapter, question, lab or mode, by any of its words."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.bank.catalog import Catalog
from quizapp.core.course import Chapter, Entry
from quizapp.core.numbers import plural
from quizapp.pages.page import fitted
from quizapp.text.lines import Line, Span, cells
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row
from quizapp.tui.widgets.text_box import TextBox

Found = tuple[str, str, to.Destination]
_MOST_HITS = 40
_MODES: list[Found] = [
    ("Review", "What is due today", to.Review()),
    ("Placement", "Find your level", "place"),
    ("Practice", "Any topic, chapter or question, at any level", to.Practice()),
    ("Mock interview", "From a phone screen to a final round, against the clock", to.Mock()),
    ("Arithmetic sprint", "Two minutes, 80 in 8, or sequences", to.Sprint()),
    ("Trading floor", "Make a market, judged on skill and not luck", "floor"),
    ("Betting game", "Size your stakes on a board of odds", to.Trade("betting")),
    ("Taking game", "Hit or lift a dealer's quote", to.Trade("taking")),
    ("Mental arithmetic", "A lesson on the quick ways", to.Guide("mental-arithmetic")),
    ("Sheet", "The formulas and recaps, for the night before", to.Sheet()),
    ("Estimation", "Ranges for ten unknown quantities, and your calibration", to.Estimation()),
    ("Notes", "Your own, by tag or by any word. Ctrl+Y jots one down", "notes"),
    ("Flags and stars", "What you have disputed, stopped, starred or remarked on", "flags"),
    ("Plan", "What fits before your interview", "plan"),
    ("Progress", "Stats: your map, weeks, traps and past misses", "progress"),
    ("Theme", "Switch between light and dark", "theme"),
    ("Help", "Keys and rules", "help"),
    ("Quit", "Everything is already saved", "quit"),
]


def _described(catalog: Catalog, things: Iterable[Chapter | Entry]) -> Iterator[Found]:
    for thing in things:
        if isinstance(thing, Chapter):
            yield thing.title, f"Chapter in {catalog.topics[thing.topic].title}", to.Chapter(thing)
        elif thing.is_note:
            yield thing.title, " #".join(["Your note", *thing.tags]), to.Cards("Notes", [thing.id])
        elif catalog.is_market(thing):
            yield thing.title, "Market to make", to.Trade(thing.id)
        elif thing.level:
            yield thing.title, f"Level {thing.level} question in {catalog.chapter_of[thing.id].title}", to.Drill(thing)
        else:
            yield thing.title, f"Lab in {catalog.chapter_of_lab[thing.id].title}", to.Lab(thing)


def _label(title: str, note: str, title_width: int, width: int) -> Line:
    return [*fitted([Span(title)], min(title_width, width * 11 // 20)), Span(f"  {note}", "muted")]


class SearchScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+p", "back")]

    def __init__(self) -> None:
        super().__init__()
        self._typing = TextBox()
        self._typing.when_changed = self._search
        self._box = Vertical(self._typing, id="search-box", classes="box active")
        self._box.border_title = "Find a chapter, question, lab, note or mode"
        self.menu.can_focus = False

    def content(self) -> ComposeResult:
        yield Vertical(self._box, self.menu, classes="column")

    async def opened(self) -> None:
        self.top_bar.say(["Search"])
        self.key_bar.offer([("enter", "Open"), ("↑↓", "Choose"), BACK])
        self.set_focus(self._typing)
        self._search()

    def _search(self) -> None:
        query, catalog = self._typing.value.strip(), self.study.catalog
        modes = [found for found in _MODES if f" {query.lower()}" in f" {found[0]}".lower()]
        matches = [*modes, *_described(catalog, catalog.search.find(query)[:_MOST_HITS] if query else ())][:_MOST_HITS]
        found = matches or list(_described(catalog, catalog.search.nearest(query)))
        width = max((cells(title) for title, _, _ in found), default=0)
        self.menu.offer(
            [Row(partial(_label, title, note, width), partial(self.leave_for, go)) for title, note, go in found], 0
        )
        count = f"the best {len(found)}" if len(found) == _MOST_HITS else plural(len(found), "match", "matches")
        told = count if matches else "no match; these are the nearest titles"
        self._box.border_subtitle = told if query else "type any of its words"
