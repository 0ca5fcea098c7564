"""The command palette: any chapter, question, lab or mode, by any of its words."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, cast

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from quizapp.core.course import Chapter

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


def _label(title: str, note: str) -> Content:
    return Content.assemble((title, "bold"), (f"  {note}", "$text-muted not bold"))


class Finder(Provider):
    async def discover(self) -> Hits:
        for title, note, action in _commands(cast("QuizApp", self.app)):
            yield DiscoveryHit(_label(title, note), action, title)

    async def search(self, query: str) -> Hits:
        for rank, (title, note, action) in enumerate(
            islice(_matches(cast("QuizApp", self.app), query[:200]), _MOST_HITS)
        ):
            yield Hit(1 - rank / (2 * _MOST_HITS), _label(title, note), action, title)


def open_palette(app: "QuizApp") -> None:
    # A search in a mock would give the question's title away, and one in a sprint would spend its clock.
    if not any(isinstance(screen, CommandPalette) or screen.has_class("timed") for screen in app.screen_stack):
        app.push_screen(CommandPalette([Finder], placeholder="Find a chapter, a question, a lab or a mode"))
