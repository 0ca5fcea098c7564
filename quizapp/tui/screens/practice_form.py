"""Choose what to practise."""

from collections.abc import Iterable
from typing import TypeVar

from quizapp.bank.catalog import Catalog
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning.mock import at_level
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, stacked
from quizapp.study.practice import PracticeSession
from quizapp.text.lines import Line
from quizapp.tui.screens.form import LEVELS, Form, one_of

Named = TypeVar("Named", Topic, Chapter, Entry)


def _by_title(things: Iterable[Named]) -> dict[str, Named | None]:
    named: dict[str, Named | None] = {"All": None}
    for thing in things:
        named[f"{thing.title} ({thing.id})" if thing.title in named else thing.title] = thing
    return named


class PracticeForm(Form):
    def __init__(self, catalog: Catalog, topic_id: str | None, chapter_id: str | None) -> None:
        self._catalog = catalog
        topic, chapter = catalog.topics.get(topic_id or ""), catalog.chapters.get(chapter_id or "")
        self._topics = _by_title(catalog.topics.values())
        self._chapters = _by_title(self._within(topic, None))
        self._templates = _by_title(at_level(self._within(topic, chapter), None))
        inputs = {
            "topic": one_of("Topic", self._topics, topic),
            "chapter": one_of("Chapter", self._chapters, chapter),
            "level": one_of("Level", LEVELS),
            "template": one_of("Question", self._templates),
        }
        super().__init__("Practice", inputs)

    def _within(self, topic: Topic | None, chapter: Chapter | None) -> list[Chapter]:
        return [chapter] if chapter else topic.chapters if topic else self._catalog.course_order()

    def changed(self, name: str) -> None:
        topic = self._topics[self.text("topic")]
        if name == "topic":
            self._chapters = _by_title(self._within(topic, None))
            self.fields.replace("chapter", one_of("Chapter", self._chapters))
        if name != "template":
            chapters = self._within(topic, self._chapters[self.text("chapter")])
            self._templates = _by_title(at_level(chapters, LEVELS[self.text("level")]))
            self.fields.replace("template", one_of("Question", self._templates))

    def _entries(self) -> list[Entry]:
        chosen = self._templates[self.text("template")]
        entries = [chosen] if chosen else [entry for entry in self._templates.values() if entry]
        if not entries:
            raise QuizError("There is no question here at that level.")
        return entries

    def describe(self, page: Page) -> list[Line]:
        count = page.text(f"{plural(len(self._entries()), 'question')}, with new numbers every time, until you stop.")
        return stacked(
            count, page.text("Practice feeds your reviews and figures. Only checks count toward Learned.", "muted")
        )

    def start(self) -> None:
        title = next((text for text in map(self.text, ("chapter", "topic")) if text != "All"), "Practice")
        self.quiz.go.session(PracticeSession(self.study, title, self._entries()))
