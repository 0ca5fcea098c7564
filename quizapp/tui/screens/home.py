"""Home: the next thing to do, the whole course at a glance, and the ways to train."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from quizapp.core.course import Chapter
from quizapp.core.learning.learned import TopicStanding
from quizapp.pages import home
from quizapp.pages.standing import chapter_row, topic_row, topic_summary
from quizapp.text.lines import Span
from quizapp.tui.screens.frame import HELP, Frame
from quizapp.tui.widgets.bars import KeyBar
from quizapp.tui.widgets.menu import Menu, Row
from quizapp.tui.widgets.pane import Pane

_TALL = 34


class HomeScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "pick"),
        Binding("left", "sideways(-1)"),
        Binding("right", "sideways(1)"),
        Binding("tab", "cycle(1)"),
        Binding("shift+tab", "cycle(-1)"),
        Binding("c", "check"),
        Binding("l", "lesson"),
        Binding("p", "practice"),
        Binding("t", "go('review')"),
        Binding("m", "go('mock')"),
        Binding("s", "go('sprint')"),
        Binding("n", "go('plan')"),
        Binding("g", "go('progress')"),
        Binding("q", "app.quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.next, self.topics, self.chapters = self._menus = Menu("next"), Menu("topics"), Menu("chapters")
        self._inside, self._glance, self._train = Pane("inside"), Pane("glance"), KeyBar("train")
        self._zone = self.next
        self._left = False
        self._standings: list[TopicStanding] = []
        titles = {self.next: "Next", self.topics: "Topics", self._train: "Train"}
        for pane in (*self._menus, self._inside, self._glance, self._train):
            pane.add_class("box").border_title = titles.get(pane, "")
        for menu in self._menus:
            menu.on_clicked = partial(self._clicked, menu)

    def content(self) -> ComposeResult:
        self.on_resize()
        self._reload()
        lists = Horizontal(self.topics, self.chapters, self._inside, id="lists")
        yield Vertical(self.next, lists, self.body, self._glance, self._train, id="home")

    def on_resize(self) -> None:
        self._inside.display = self.wide
        self._glance.display = self.wide and self.app.size.height >= _TALL

    def on_screen_resume(self) -> None:
        if self._left:
            self._reload()

    def on_screen_suspend(self) -> None:
        self._left = True

    def _reload(self) -> None:
        study, go = self.study, self.quiz.go
        with self.quiz.reporting():
            study.history.refresh()
        step = study.next_step()
        self._standings = standings = study.standings()
        text = step.text if step else "Add a question with `quizapp new`"
        self.next.offer([Row(partial(home.next_row, text), partial(go.step, step) if step else None)])
        topic_ids = [standing.topic.id for standing in standings]
        follow = topic_ids.index(step.chapter.topic) if step and step.chapter and self._zone is self.next else None
        self.topics.offer(
            [Row(partial(topic_row, each), partial(self._enter, self.chapters)) for each in standings], follow
        )
        self._show_topic(step.chapter if step and follow is not None else self.chapter)
        due, outlook = len(study.review_queue()), study.outlook()
        today = f"Today ({due} due)" if due else "Today"
        plan = f"Plan ({outlook.days}d)" if outlook else "Plan"
        self._train.offer(
            [("t", today), ("p", "Practice"), ("m", "Mock"), ("s", "Sprint"), ("n", plan), ("g", "Progress")]
        )
        self.top_bar.say(["Home"], home.headline(study, standings))
        self._glance.show(lambda page: home.at_a_glance(page, study))

    @property
    def standing(self) -> TopicStanding | None:
        return self._standings[self.topics.cursor] if self._standings else None

    @property
    def chapter(self) -> Chapter | None:
        chapters = self.standing.topic.chapters if self.standing else []
        return chapters[self.chapters.cursor] if self.chapters.cursor < len(chapters) else None

    def _show_topic(self, chosen: Chapter | None = None) -> None:
        if standing := self.standing:
            go, chapters = self.quiz.go, standing.topic.chapters
            rows = [
                Row(partial(chapter_row, standing, each), partial(go.chapter, each.chapter))
                for each in standing.chapters
            ]
            labs = [
                Row(partial(home.lab_row, lab), partial(go.lab, lab)) for chapter in chapters for lab in chapter.labs
            ]
            gap = [Row(lambda _: []), Row(lambda _: [Span("Labs", "muted")])] if labs else []
            staying = self._zone is self.chapters
            self.chapters.offer(
                [*rows, *gap, *labs], chapters.index(chosen) if chosen in chapters else None if staying else 0
            )
            self.chapters.border_title = Content(standing.topic.title)
            self.body.show(lambda page: topic_summary(page, standing))
        self._enter(self._zone)

    def _enter(self, zone: Menu) -> None:
        self._zone = zone
        for menu in self._menus:
            menu.active = menu is zone
            menu.set_class(menu.active, "active")
            menu.redraw()
        topic, chapter = self.standing.topic if self.standing else None, self.chapter
        self._inside.show(lambda page: home.inside(page, topic, chapter, self.study.progress))
        keys = [("↑↓←→", "Browse"), ("/", "Search"), ("f2", "Theme")]
        if zone is self.chapters and chapter:
            keys = [("l", "Lesson"), ("c", "Straight to the check"), ("/", "Search")]
        self.key_bar.offer([("enter", "Continue" if zone is self.next else "Open"), *keys, HELP, ("q", "Quit")])

    def _clicked(self, menu: Menu) -> None:
        self._zone = menu
        self._show_topic()
        if menu is not self.topics:
            menu.pick()

    def action_move(self, lines: int) -> None:
        zone = self._zone
        if zone is self.next:
            self._enter(self.topics if lines > 0 else zone)
        elif not zone.step(lines):
            self._enter(self.next if lines < 0 else zone)
        else:
            self._show_topic()

    def action_turn(self, pages: int) -> None:
        self.action_move(5 * pages)

    def action_sideways(self, by: int) -> None:
        self._enter(self.chapters if by > 0 else self.topics)

    def action_cycle(self, by: int) -> None:
        self._enter(self._menus[(self._menus.index(self._zone) + by) % len(self._menus)])

    def action_back(self) -> None:
        self._enter(self.topics if self._zone is self.chapters else self.next)

    def action_pick(self) -> None:
        self._zone.pick()

    def action_check(self) -> None:
        if self.chapter:
            self.quiz.go.check(self.chapter)

    def action_lesson(self) -> None:
        if self.chapter:
            self.quiz.go.lesson(self.chapter)

    def action_practice(self) -> None:
        topic = self.standing.topic.id if self.standing and self._zone is not self.next else None
        self.quiz.go.practice(topic, self.chapter.id if self.chapter and self._zone is self.chapters else None)

    def action_go(self, where: str) -> None:
        getattr(self.quiz.go, where)()
