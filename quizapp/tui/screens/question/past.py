"""A finished question, reopened with the numbers that were asked. Nothing is recorded."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.study.live_question import LiveQuestion
from quizapp.text.lines import Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import HELP
from quizapp.tui.screens.question.working import WorkingScreen


class PastQuestionScreen(WorkingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back"), Binding("a", "again")]

    def __init__(self, live: LiveQuestion, trail: list[str], position: str) -> None:
        super().__init__(live)
        self.top_bar.say(trail, [Span(position, "muted")])

    def on_resize(self) -> None:
        self.show_result(with_working=True)
        self.key_bar.offer(
            [("enter", "Back"), ("↑↓", "Scroll"), *self.working_keys(), ("a", "Practise it"), ("l", "Lesson"), HELP]
        )

    def action_again(self) -> None:
        if entry := self.study.catalog.templates.get(self.live.question.template.id):
            self.go(to.Drill(entry))
