"""A session's questions, one after another."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from quizapp.core.errors import QuizError
from quizapp.pages import question as pages
from quizapp.pages.page import Page, stacked
from quizapp.pages.standing import place_marks
from quizapp.study.live_question import AnsweredElsewhere, LiveQuestion, OutOfTime
from quizapp.study.session import Session
from quizapp.study.words import Command, command_in
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.question.answer_box import AnswerBox
from quizapp.tui.screens.question.ending import EndScreen
from quizapp.tui.screens.question.working import WorkingScreen
from quizapp.tui.turns import off_loop
from quizapp.tui.widgets.bars import Keys

_END = 10**6
# By then the screen is drawn, and nobody has read it yet.
_READING_SECONDS = 0.03


class QuestionScreen(WorkingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("ctrl+t", "hint"),
        Binding("ctrl+r,ctrl+g", "pass"),
        Binding("ctrl+n,s", "swap"),
        Binding("w", "working"),
        Binding("f", "follow_ups"),
    ]

    def __init__(self, session: Session, live: LiveQuestion) -> None:
        super().__init__(live)
        self.session, self.box = session, AnswerBox(live, self.action_enter)
        self._wants_working = False

    def under_body(self) -> ComposeResult:
        yield self.box

    async def opened(self) -> None:
        self.show_ask()

    def closing(self) -> None:
        self.session.leave()

    def on_resize(self) -> None:
        if self.finished:
            self.redraw()

    @property
    def finished(self) -> bool:
        return not self.live.is_waiting

    def show_ask(self, typed: str = "") -> None:
        """The question has moved on to another ask, or to its end."""
        self.box.display = not self.finished
        self.set_focus(None if self.finished else self.box.typing, scroll_visible=False)
        if not self.finished:
            self.box.ask(self.live, typed)
        self.set_timer(_READING_SECONDS, lambda: self.in_background(self._look_ahead))
        self.redraw()

    async def _look_ahead(self) -> None:
        if self.live.policy.shows_working and self.finished:
            with suppress(QuizError):
                await off_loop(self.session.preparing())
        elif self.live.policy.shows_working and not self.wide:
            self.working_lines(self.body.page)

    def redraw(self) -> None:
        attempt = self.live.attempt
        if self.finished and not self.live.policy.shows_working:
            # Seen only until the next question is dealt.
            self.body.show(lambda page: page.text("Your answer is saved."))
        elif self.finished:
            self.show_result(self._wants_working or attempt.missed_any, self.session.retry_note)
        else:
            self.beside.display = False
            self.body.show(
                self._so_far, top=_END if attempt.hints or any(each.asked for each in attempt.answers) else 0
            )
        self.show_status()
        self.key_bar.offer(self.result_keys() if self.finished else self.asking_keys())

    def _so_far(self, page: Page) -> list[Line]:
        live = self.live
        answered = pages.answered_so_far(page, live.asks, live.attempt, live.policy.feedback)
        # A remark is about the answer before this question, and would be taken for the verdict on a later one.
        remark = self.session.remark * (not live.held and not any(each.asked for each in live.attempt.answers))
        aside = remark or self.session.greeting * (len(self.session.asked) == 1)
        return stacked(
            page.text(aside, "italic accent"),
            self.question_lines(page),
            answered,
            page.items(live.hints_taken, "Hint {}: ", "bold warn"),
        )

    def show_status(self) -> None:
        marks = place_marks(self.session.places, self.live.attempt.dealt.place)
        self.top_bar.say(self.session.trail, [Span(self.session.position + "  " * bool(marks), "muted"), *marks])

    def asking_keys(self) -> Keys:
        live = self.live
        return [
            ("enter", "Answer"),
            *[("ctrl+t", f"Hint ({live.hints_left})")] * bool(live.hints_left),
            ("ctrl+r", ("Give up" if live.policy.give_up_cost else "I don't know") if live.at_main else "Skip part"),
            *[("ctrl+n", "Another")] * self.session.can_swap,
            BACK,
            *[("ctrl+l", "Lesson")] * (not live.anonymous),
            HELP,
        ]

    def result_keys(self) -> Keys:
        if not self.live.policy.shows_working:
            return [("enter", "Go on"), BACK, HELP]
        return [
            ("enter", "Try again" if self.session.will_retry else "Next"),
            ("↑↓", "Scroll") if self._wants_working or self.live.attempt.missed_any else ("w", "Working"),
            *[("f", "Follow-ups")] * self.live.has_follow_ups,
            *self.working_keys(),
            *[("s", "Swap it")] * (self.session.will_retry and self.session.can_swap),
            BACK,
            ("l", "Lesson"),
            HELP,
        ]

    def action_move(self, lines: int) -> None:
        if not self.finished and self.live.ask.key.options:
            self.box.choose(lines)
        else:
            super().action_move(lines)

    async def action_enter(self) -> None:
        typed = self.box.typing.value
        if self.finished:
            await self.advance()
        elif command := command_in(typed, self.live):
            self.box.ask(self.live)
            await self.obey(command)
        elif typed.strip():
            await self._act(lambda: _unless_read(self.live, typed))

    async def obey(self, command: Command) -> None:
        if command == "hint":
            await self._act(self.live.ask_for_hint, "Type hint again to take it.")
        elif command == "give_up":
            await self._act(self.live.ask_to_give_up, "Type give up again to do so.")
        elif command == "skip":
            await self._act(self.live.skip_part)
        elif action := {
            "swap": "swap",
            "lesson": "lesson",
            "help": "app.help",
            "search": "app.search",
            "quit": "back",
        }.get(command):
            await self.run_action(action)

    async def _act(self, action: Callable[[], str | None], how_to_confirm: str = "") -> None:
        """`action` moves the question on, or gives the reason why it has not."""
        before = self.live.turn
        try:
            reason = action()
        except (AnsweredElsewhere, OutOfTime):
            await self.advance()
            raise
        if reason:
            self.box.warn(f"{reason} {how_to_confirm}")
        elif before == self.live.turn:
            self.box.warn("")
            self.redraw()
        else:
            await self.settled()

    async def settled(self) -> None:
        self.show_ask()
        if self.finished and not self.live.policy.shows_working:
            await self.go_on()

    async def go_on(self) -> None:
        await self.advance()

    def action_follow_ups(self) -> None:
        if self.live.has_follow_ups:
            self.live.take_follow_ups()
            self.show_ask()

    async def advance(self, swap: bool = False) -> None:
        if live := await off_loop(self.session.advancing(swap)):
            self.live, self._wants_working = live, False
            self.show_ask()
        else:
            await self.give_way_to(self.ending())

    def ending(self) -> Frame:
        return EndScreen(self.session)

    async def action_hint(self) -> None:
        await self._act(self.live.ask_for_hint, "Press Ctrl+T again to take it.")

    async def action_pass(self) -> None:
        if not self.finished:
            await self._act(
                self.live.ask_to_give_up if self.live.at_main else self.live.skip_part, "Press it again to do so."
            )

    async def action_swap(self) -> None:
        if self.session.can_swap:
            await self.advance(swap=True)

    def action_working(self) -> None:
        if self.finished:
            self._wants_working = True
            self.redraw()


def _unless_read(live: LiveQuestion, typed: str) -> str:
    result = live.submit(typed)
    return f"Not read: {result.message}. That costs no try." * (result.verdict == "unread" and bool(result.message))
