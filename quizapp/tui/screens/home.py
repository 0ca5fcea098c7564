"""Home: the next thing to do, the whole course at a glance, and the ways to train."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Chapter
from quizapp.core.learning.learned import TopicStanding
from quizapp.pages import home, today
from quizapp.pages.standing import chapter_row, topic_row, topic_summary
from quizapp.study.coach import Coach, mark_known
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import HELP, Frame
from quizapp.tui.widgets.bars import KeyBar
from quizapp.tui.widgets.menu import Menu, Row, text_row
from quizapp.tui.widgets.pane import Pane

_TALL = 34
_MODES = [
    *(("t", "Review"), ("p", "Practice"), ("m", "Mock"), ("s", "Sprint")),
    *(("r", "Trade"), ("n", "Plan"), ("g", "Progress"), ("o", "Notes")),
]


class HomeScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "sideways(-1)", priority=True),
        Binding("right", "sideways(1)", priority=True),
        Binding("tab", "cycle(1)"),
        Binding("shift+tab", "cycle(-1)"),
        Binding("c", "check"),
        Binding("l", "lesson"),
        Binding("p", "practice"),
        Binding("t", "review"),
        Binding("m", "mock"),
        Binding("k", "know"),
        Binding("f", "sheet"),
        Binding("s", "sprint"),
        Binding("r", "go('floor')"),
        Binding("o", "go('notes')"),
        Binding("n", "go('plan')"),
        Binding("g", "go('progress')"),
        Binding("q", "app.quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.next, self.topics, self.chapters = self._menus = Menu("next"), Menu("topics"), Menu("chapters")
        self._inside, self._glance, self._train = Pane("inside"), Pane("glance", "snug"), KeyBar("train", rows=2)
        self._standings: list[TopicStanding] = []
        self._listed: TopicStanding | None = None
        self._agenda: Sequence[NextStep] = ()
        for pane in (*self._menus, self._inside, self._glance):
            pane.add_class("box")
        self.next.border_title, self.topics.border_title = "Today", "Topics"
        for menu in self._menus:
            menu.when_moved, menu.past_end = self._follow, partial(self._past_end, menu)

    def content(self) -> ComposeResult:
        self.on_resize()
        lists = Horizontal(self.topics, self.chapters, self._inside, id="lists")
        yield Vertical(self.next, lists, self.body, self._glance, self._train, id="home")

    def on_resize(self) -> None:
        self._inside.display = self.wide
        self._glance.display = self.wide and self.app.size.height >= _TALL

    async def opened(self) -> None:
        self.set_focus(self.next)
        self.returned()

    def returned(self) -> None:
        study = self.study
        with self.shell.reporting():
            study.history.refresh()
        coach, chosen = Coach(study), self.chapter
        agenda, step = coach.agenda, coach.agenda.first
        self._standings = standings = study.standings()
        rows = [Row(partial(today.step_row, each), partial(self.go, each)) for each in agenda.items]
        extra = [Row(partial(today.step_row, step, is_extra=True), partial(self.go, step))] if step else []
        self.next.offer(rows or extra or [text_row("Add a question with `quizapp new`")], 0)
        self._agenda = agenda.items or [*filter(None, [step])]
        self.next.border_title = f"Today: {today.time_left(agenda)}"
        status = next((each for each in coach.outlooks if each.left_out), next(iter(coach.outlooks), None))
        self.next.border_subtitle = Content(today.schedule(status).text if status else "")
        step = next((each for each in (*agenda.items, step) if each and each.chapter), None)
        chosen = step.chapter if step and step.chapter and self.focused is self.next else chosen
        topic = [standing.topic.id for standing in standings].index(chosen.topic) if chosen else None
        self.topics.offer(
            [Row(partial(topic_row, each), partial(self._enter, self.chapters)) for each in standings], topic
        )
        self._list_chapters(self.standing.topic.chapters.index(chosen) if self.standing and chosen else None)
        self._train.offer(_MODES)
        self.top_bar.say(["Home"], home.headline(study, standings))
        self._glance.show(lambda page: home.at_a_glance(page, study))
        self._follow()

    @property
    def standing(self) -> TopicStanding | None:
        return self._standings[self.topics.cursor] if self._standings else None

    @property
    def chapter(self) -> Chapter | None:
        chapters = self.standing.topic.chapters if self.standing else []
        return chapters[self.chapters.cursor] if self.chapters.cursor < len(chapters) else None

    def _list_chapters(self, cursor: int | None) -> None:
        if standing := self.standing:
            rows = [
                Row(
                    partial(chapter_row, standing, each, is_known=each.chapter.id in self.study.progress.known),
                    partial(self.go, to.Chapter(each.chapter)),
                )
                for each in standing.chapters
            ]
            labs = [lab for chapter in standing.topic.chapters for lab in chapter.labs]
            rows += [text_row(""), text_row("Labs", style="muted")] * bool(labs)
            rows += [Row(partial(home.lab_row, lab), partial(self.go, to.Lab(lab))) for lab in labs]
            self.chapters.offer(rows, cursor)
            self.chapters.border_title = Content(standing.topic.title)
            names = {each.id for chapter in standing.topic.chapters for each in chapter.templates}
            self.body.show(lambda page: topic_summary(page, standing, len(names - self.study.progress.met)))
        self._listed = standing

    def _follow(self) -> None:
        if self._listed is not self.standing:
            self._list_chapters(0)
        topic, chapter = self.standing.topic if self.standing else None, self.chapter
        self._inside.show(lambda page: home.inside(page, topic, chapter, self.study.progress))
        keys = [("↑↓←→", "Browse"), ("/", "Search"), ("f2", "Theme")]
        if self.focused is self.next and self._pointed_at:
            keys = [("k", "I know this"), *keys[:2]]
        elif self.focused is self.topics:
            keys = [("f", "Formulas"), *keys[:2]]
        elif self.focused is self.chapters and chapter:
            keys = [
                ("l", "Lesson"),
                ("c", "Check"),
                ("k", "Not known" if chapter.id in self.study.progress.known else "I know this"),
                ("/", "Search"),
            ]
        self.key_bar.offer([("enter", "Continue" if self.focused is self.next else "Open"), *keys, HELP, ("q", "Quit")])

    def _enter(self, zone: Menu) -> None:
        self.set_focus(zone)
        self._follow()

    def _past_end(self, menu: Menu, by: int) -> None:
        self._enter(self.next if by < 0 else self.topics if menu is self.next else menu)

    def action_turn(self, pages: int) -> None:
        if isinstance(self.focused, Menu):
            self.focused.action_step(5 * pages)

    def action_sideways(self, by: int) -> None:
        self._enter(self.chapters if by > 0 else self.topics)

    def action_cycle(self, by: int) -> None:
        at = self._menus.index(self.focused) if self.focused in self._menus else 0
        self._enter(self._menus[(at + by) % len(self._menus)])

    async def action_back(self) -> None:
        self._enter(self.topics if self.focused is self.chapters else self.next)

    def action_check(self) -> None:
        if self.chapter:
            self.go(to.Check(self.chapter))

    def action_lesson(self) -> None:
        if self.chapter:
            self.go(to.Lesson(self.chapter))

    def action_sheet(self) -> None:
        self.go(to.Sheet(self.standing.topic if self.standing and self.focused is not self.next else None))

    def action_practice(self) -> None:
        topic = self.standing.topic.id if self.standing and self.focused is not self.next else None
        self.go(to.Practice(topic, self.chapter.id if self.chapter and self.focused is self.chapters else None))

    @property
    def _pointed_at(self) -> Chapter | None:
        if self.focused is not self.next:
            return self.chapter
        return self._agenda[self.next.cursor].chapter if self._agenda else None

    def action_know(self) -> None:
        if chapter := self._pointed_at:
            known = chapter.id not in self.study.progress.known
            mark_known(self.study, chapter, known)
            self.returned()
            if known:
                self.shell.tell(f"The agenda will skip {chapter.title}. To undo that, press k on it in the list.")

    def action_mock(self) -> None:
        self.go(to.Mock())

    def action_review(self) -> None:
        self.go(to.Review())

    def action_sprint(self) -> None:
        self.go(to.Sprint())

    def action_go(self, where: to.Named) -> None:
        self.go(where)
