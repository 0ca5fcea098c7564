"""The one question screen, for checks, practice, review, mocks and past misses."""

import contextlib
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from quizapp.bank.simulation import simulation_of
from quizapp.core.errors import QuizError
from quizapp.pages.standing import place_marks
from quizapp.study.check import CheckSession
from quizapp.study.live_question import AnsweredElsewhere, LiveQuestion
from quizapp.study.sessions import Looking, Session
from quizapp.text.lines import Span
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.screens.question.board import QuestionBoard
from quizapp.tui.screens.question.ending import EndScreen
from quizapp.tui.screens.question.view import QuestionView
from quizapp.tui.widgets.bars import Keys
from quizapp.tui.widgets.typing_line import MOST_CHARACTERS, TypingLine


class QuestionScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "hint"),
        Binding("ctrl+g", "give_up"),
        Binding("ctrl+n,s", "swap"),
        Binding("ctrl+o,l", "lesson"),
        Binding("w", "working"),
        Binding("b", "simulate"),
        Binding("a", "again"),
    ]

    body: QuestionBoard

    def __init__(self, session: Session, live: LiveQuestion) -> None:
        super().__init__()
        self.session, self.view, self.body = session, QuestionView(live), QuestionBoard()
        self._wants_working = self._told_hint_cost = False

    def on_resize(self) -> None:
        self.redraw()

    @property
    def live(self) -> LiveQuestion:
        return self.view.live

    @property
    def finished(self) -> bool:
        return self.live.attempt.closed

    @property
    def _shows_working(self) -> bool:
        wanted = self._wants_working or self.live.attempt.missed_any or isinstance(self.session, Looking)
        return self.finished and wanted

    def redraw(self) -> None:
        if self.finished:
            self.body.reveal(self.view, self.session.will_retry, self._shows_working, self.wide)
        else:
            self.body.ask(self.view)
        self.show_status()
        self.key_bar.offer(self.result_keys() if self.finished else self.asking_keys())
        self.when_idle(self._get_ready)

    def _get_ready(self) -> None:
        """Lay out whatever the next key will show, while the learner thinks or reads."""
        if not self.finished:
            self.body.prepare_working(self.view, self.wide)
        if self.finished or not self.live.gives_feedback:
            # A fault here will come up again, and be reported, when the question is really dealt.
            with contextlib.suppress(QuizError):
                self.body.prepare_questions(self.session.upcoming())

    def show_status(self) -> None:
        session, live = self.session, self.live
        chapter = self.study.catalog.chapter_of.get(live.question.template.id)
        trail = [session.title]
        if isinstance(session, CheckSession):
            trail = [self.study.catalog.topics[session.chapter.topic].title, session.title]
        elif chapter and not live.anonymous and chapter.title != session.title:
            trail.insert(0 if session.title == live.question.template.title else 1, chapter.title)
        marks = place_marks(session.check, live.attempt.dealt.place) if isinstance(session, CheckSession) else []
        self.top_bar.say(trail, [Span(session.position + "  " * bool(marks), "muted"), *marks])

    def asking_keys(self) -> Keys:
        hints = [("ctrl+t", f"Hint ({self.live.hints_left})")] * bool(self.live.hints_left)
        swap = [("ctrl+n", "Another")] * (self.session.may_swap and not self.live.attempt.answers)
        lesson = [("ctrl+o", "Lesson")] * (not self.live.anonymous)
        return [("enter", "Answer"), *hints, ("ctrl+g", "Give up"), *swap, BACK, *lesson, HELP]

    def result_keys(self) -> Keys:
        looking = isinstance(self.session, Looking)
        return [
            ("enter", "Back" if looking else "Try again" if self.session.will_retry else "Next"),
            ("↑↓", "Scroll") if self._shows_working else ("w", "Working"),
            *[("b", "I don't believe it")] * bool(self._simulated_asks),
            *[("s", "Swap it")] * (self.session.will_retry and self.session.may_swap),
            *[("a", "Practise it")] * looking,
            BACK,
            ("l", "Lesson"),
            HELP,
        ]

    @property
    def _simulated_asks(self) -> list[int]:
        return [at for at in range(len(self.live.question.asks)) if simulation_of(self.live.question, at)]

    def on_key(self, event: events.Key) -> None:
        """Keys are taken here and not by bindings, which run later, so that fast typing keeps its order."""
        if event.key == "enter":
            self.action_enter()
        elif self.finished:
            return
        elif event.is_printable and event.character != "?":
            self._type(event.character or "")
        elif self.view.typing.edit(event.key):
            self.warn("")
        else:
            return
        event.stop()

    def on_paste(self, event: events.Paste) -> None:
        if not self.finished:
            self._type(event.text.strip())

    def _type(self, text: str) -> None:
        self.warn(
            "" if self.view.typing.insert(text) else f"An answer can be at most {MOST_CHARACTERS} characters long."
        )

    def warn(self, warning: str) -> None:
        self.view.warning = warning
        self.body.pin(box=self.view.box)

    def action_move(self, lines: int) -> None:
        choices = () if self.finished else self.live.ask.key.options
        if choices:
            start = self.view.chosen if self.view.chosen is not None else -1 if lines > 0 else 0
            self.view.typing = TypingLine(f"#{(start + lines) % len(choices) + 1}")
            self.warn("")
        else:
            super().action_move(lines)

    def action_enter(self) -> None:
        if not self.is_active:
            return
        if self.finished:
            self.advance()
        elif self.view.typing.text.strip():
            self._settle(self.view.typing.text)

    def action_give_up(self) -> None:
        if not self.finished:
            self._settle(None)

    def _settle(self, typed: str | None) -> None:
        with self.quiz.reporting():
            try:
                result = None if typed is None else self.live.submit(typed)
                if result is None:
                    self.live.give_up()
            except AnsweredElsewhere:
                self.advance()
                raise
            if result and result.verdict == "unread":
                self.warn(f"Not read: {result.message}. That costs no try.")
            else:
                self.view = QuestionView(self.live)
                self.settled()

    def settled(self) -> None:
        self.redraw()

    def advance(self, swap: bool = False) -> None:
        with self.quiz.reporting():
            if live := self.session.advance(swap):
                self.view, self._wants_working, self._told_hint_cost = QuestionView(live), False, False
                self.redraw()
            else:
                self.end()

    def end(self) -> None:
        if isinstance(self.session, Looking):
            self.action_back()
        else:
            self.app.switch_screen(EndScreen(self.session))

    def action_swap(self) -> None:
        if self.session.may_swap and (self.finished or not self.live.attempt.answers):
            self.advance(swap=True)

    def action_hint(self) -> None:
        if self.finished or not self.live.hints_left:
            return
        if self.live.hint_cost and not self._told_hint_cost:
            self._told_hint_cost = True
            self.warn(f"{self.live.hint_cost} Press Ctrl+T again to take it.")
            return
        with self.quiz.reporting():
            self.live.take_hint()
            self.view.warning = ""
            self.redraw()

    def action_working(self) -> None:
        if self.finished:
            self._wants_working = True
            self.redraw()

    def action_lesson(self) -> None:
        chapter = self.study.catalog.chapter_of.get(self.live.question.template.id)
        if chapter and not self.live.anonymous:
            self.quiz.go.lesson(chapter, aside=True)

    def action_again(self) -> None:
        entry = self.study.catalog.templates.get(self.live.question.template.id)
        if entry and isinstance(self.session, Looking):
            self.quiz.go.drill(entry)

    def action_simulate(self) -> None:
        from quizapp.tui.screens.question.simulation import AnswerSimulationScreen

        if self.finished and self._simulated_asks:
            self.app.push_screen(AnswerSimulationScreen(self.live, self._simulated_asks))
