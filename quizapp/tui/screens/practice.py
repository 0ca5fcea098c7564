"""Choose what to practise: everything, a topic, a chapter or one question."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from quizapp.core.course import LEVELS, Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import at_level
from quizapp.core.numbers import plural
from quizapp.pages.home import template_row
from quizapp.study.practice import PracticeSession
from quizapp.text.lines import Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.menu import Menu, Row, text_row


class PracticeScreen(Frame):
    """The first row of each list is all of it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "sideways(1)"),
        Binding("left,shift+tab", "sideways(-1)"),
        *(Binding(str(level), f"level({level})") for level in (0, *LEVELS)),
        Binding("0-4", "level(-1)"),
    ]

    def __init__(self, topic_id: str | None, chapter_id: str | None) -> None:
        super().__init__()
        self._topics, self._chapters, self._questions = self._menus = (
            Menu("topics"),
            Menu("chapters"),
            Menu("questions"),
        )
        self._wanted = (topic_id, chapter_id)
        self._level: int | None = None
        self._listed: tuple[Topic | None, Chapter | None, int | None] | None = None
        for menu, title in zip(self._menus, ("Topic", "Chapter", "Question"), strict=True):
            menu.add_class("box").border_title = title
            menu.when_moved = self._follow

    def content(self) -> ComposeResult:
        yield Horizontal(self._topics, Vertical(self._chapters, self._questions, id="within"), id="lists")
        yield self.body

    async def opened(self) -> None:
        topics, (topic_id, chapter_id) = self.study.catalog.topics, self._wanted
        rows = [text_row(title, self._start) for title in ("Everything", *(each.title for each in topics.values()))]
        self._topics.offer(rows, [None, *topics].index(topic_id))
        self._follow()
        self._chapters.highlighted = [None, *(each.id for each in self._in_topic)].index(chapter_id)
        self.set_focus(self._chapters if chapter_id else self._topics)
        self.key_bar.offer([("enter", "Start"), ("↑↓←→", "Choose"), ("0-4", "Level"), BACK, HELP])
        self._follow()

    @property
    def _topic(self) -> Topic | None:
        return [None, *self.study.catalog.topics.values()][self._topics.cursor]

    @property
    def _in_topic(self) -> list[Chapter]:
        return self._topic.chapters if self._topic else self.study.catalog.course_order()

    @property
    def _chapter(self) -> Chapter | None:
        return [None, *self._in_topic][self._chapters.cursor]

    @property
    def _entries(self) -> list[Entry]:
        entries = at_level([self._chapter] if self._chapter else self._in_topic, self._level)
        return entries[self._questions.cursor - 1 :][:1] if self._questions.cursor else entries

    def _follow(self) -> None:
        if self._listed is None or self._listed[0] != self._topic:
            titles = ("All", *(each.title for each in self._in_topic))
            self._chapters.offer([text_row(title, self._start) for title in titles], 0)
        if self._listed != (listed := (self._topic, self._chapter, self._level)):
            self._listed, progress = listed, self.study.progress
            # Hundreds of questions are better found by searching.
            entries = (
                at_level([self._chapter] if self._chapter else self._in_topic, self._level) if any(listed[:2]) else []
            )
            rows = [Row(partial(template_row, entry, progress), self._start) for entry in entries]
            self._questions.offer([text_row("All", self._start), *rows], 0)
        level = f"Level {self._level}, {LEVELS[self._level]}" if self._level else "Any level"
        self.top_bar.say(["Practice"], [Span(level, "bold")])
        note = f"{plural(len(self._entries), 'question')}, until you stop. Only checks count toward Learned."
        self.body.show(lambda page: page.text(note, "muted"))

    def action_sideways(self, by: int) -> None:
        at = self._menus.index(self.focused) if self.focused in self._menus else 0
        self.set_focus(self._menus[(at + by) % len(self._menus)])

    def action_level(self, level: int) -> None:
        self._level = (level if level >= 0 else ((self._level or 0) + 1) % (len(LEVELS) + 1)) or None
        self._follow()

    def action_turn(self, pages: int) -> None:
        if isinstance(self.focused, Menu):
            self.focused.action_step(pages * max(1, self.focused.size.height - 1))

    def _start(self) -> None:
        if not self._entries:
            raise QuizError("There is no question here at that level.")
        named = self._entries[0] if self._questions.cursor else self._chapter or self._topic
        self.go(to.Questions(PracticeSession(self.study, named.title if named else "Practice", self._entries)))
