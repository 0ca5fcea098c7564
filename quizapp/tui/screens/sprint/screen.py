"""An arithmetic sprint. Keys are taken as they come, with no input widget between, so that none is dropped."""

from textual import events

from quizapp.core.errors import QuizError
from quizapp.core.sprint.rules import TITLES, Sprint, SprintSettings
from quizapp.pages.page import Page, stacked
from quizapp.pages.training import sprint_history, sprint_score
from quizapp.study.sprints import save_sprint, sprint_record
from quizapp.study.study import Study
from quizapp.text.lines import Line, Span, inert, width_of
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.bars import TICK_SECONDS, clock_span
from quizapp.tui.widgets.board import boxed

_MOST_TYPED = 24
_CARD_WIDTH = 52


class SprintScreen(Frame):
    def __init__(self, study: Study, settings: SprintSettings) -> None:
        super().__init__()
        self._study, self._now = study, study.clock.seconds
        self._begin(settings)

    def _begin(self, settings: SprintSettings) -> None:
        self.sprint = Sprint(settings, self._study.rng, self._now())
        self.ended = False
        self.add_class("timed")
        self._typed, self._feedback = "", Span("")
        self.body.show(self._draw)
        enter = [] if self.sprint.moves_on_typing else [("enter", "Answer"), ("tab", "Skip")]
        self.key_bar.offer([*enter, ("escape", "Stop")])

    def on_mount(self) -> None:
        self.set_interval(TICK_SECONDS, self._tick)
        self._tick()

    def on_unmount(self) -> None:
        if not self.ended:
            try:
                save_sprint(self._study, self.sprint)
            except QuizError as error:
                self._study.notice(error)

    def _tick(self) -> None:
        sprint, settings = self.sprint, self.sprint.settings
        if self.ended:
            return
        count = f"{min(sprint.done + 1, settings.count)} of {settings.count} · " if settings.count else ""
        self.top_bar.say(
            [TITLES[settings.preset]],
            [Span(f"{count}Score {sprint.score}  ", "bold"), clock_span(sprint.seconds_left(self._now()), 10)],
        )
        if sprint.over(self._now()):
            self._end()

    def _end(self) -> None:
        self.ended = True
        self.remove_class("timed")
        self.top_bar.say([TITLES[self.sprint.settings.preset], "Results"])
        study, settings = self._study, self.sprint.settings
        best, result, saved = sprint_record(study, settings).best, self.sprint.result(self._now()), False
        with self.quiz.reporting():
            save_sprint(study, self.sprint)
            saved = True
        record, last = sprint_record(study, settings), self._feedback

        def draw(page: Page) -> list[Line]:
            unsaved = page.text("" if saved else "This result could not be saved.", "bad")
            missed = page.text(last.text if last.style == "bad" else "", "bad")
            return stacked(
                sprint_score(page, result, best),
                unsaved,
                missed,
                [*page.heading("Your record"), *sprint_history(page, record)],
            )

        self.body.show(draw)
        # Not Enter, which a typist caught by the clock is about to press.
        self.key_bar.offer([("r", "Go again"), BACK, HELP])

    def _draw(self, page: Page) -> list[Line]:
        def centred(lines: list[Line], page: Page) -> list[Line]:
            return [[Span(" " * ((page.width - width_of(line)) // 2)), *line] for line in lines]

        sprint, width = self.sprint, min(_CARD_WIDTH, page.width)
        card = Page(width - 4)
        box = [Span(f" {self._typed}▏".ljust(14), "bold chosen")]
        inside = centred([[], *card.text(sprint.sum.text, "title"), [], box, []], card)
        how = "the right number moves you on" if sprint.moves_on_typing else "Enter answers"
        lines = [*boxed(inside, width, f"Question {sprint.done + 1}", how), [], *page.text(*self._feedback)]
        return [[]] * max(0, self.body.size.height // 2 - 6) + centred(lines, page)

    def on_key(self, event: events.Key) -> None:
        if self.ended:
            if event.key == "r":
                self._begin(self.sprint.settings)
                self._tick()
            return
        sprint, now = self.sprint, self._now()
        if event.key == "enter":
            self._submit(now)
        elif event.key == "tab":
            if skipped := sprint.skip(now):
                self._typed, self._feedback = "", Span(skipped, "muted")
        elif event.key == "backspace" or event.is_printable:
            typed = self._typed[:-1] if event.key == "backspace" else self._typed + inert(event.character or "")
            self._typed = typed[:_MOST_TYPED]
            if sprint.typed(self._typed, now):
                self._typed, self._feedback = "", Span("")
        else:
            return
        event.stop()
        self.body.show(self._draw)
        self._tick()

    def _submit(self, now: float) -> None:
        if self._typed.strip():
            verdict, message = self.sprint.submit(self._typed, now)
            mark, style = {"right": ("✓ ", "good"), "wrong": ("✗ ", "bad"), "unread": ("", "warn")}[verdict]
            self._typed, self._feedback = self._typed * (verdict == "unread"), Span(mark + message, style)

    def action_back(self) -> None:
        super().action_back() if self.ended else self._end()
