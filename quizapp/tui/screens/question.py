"""The one question screen, for checks, practice, review, mocks and past misses."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from quizapp.bank.simulation import simulation_of
from quizapp.core.grading import expectation
from quizapp.pages import question as pages
from quizapp.pages.page import Page, spread, stacked
from quizapp.pages.standing import place_marks
from quizapp.study.asking import AnsweredElsewhere, Asking
from quizapp.study.sessions import CheckSession, Looking, Session
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.screens.ending import EndScreen
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.answer_box import AnswerBox
from quizapp.tui.widgets.bars import Keys
from quizapp.tui.widgets.pane import Pane

_COLUMN = 104
_LEVELS = ("warm-up", "interview", "hard")


class QuestionScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "hint"),
        Binding("ctrl+g", "give_up"),
        Binding("ctrl+n,s", "swap"),
        Binding("ctrl+o,l", "lesson"),
        Binding("enter", "enter"),
        Binding("w", "working"),
        Binding("b", "simulate"),
        Binding("a", "again"),
    ]

    def __init__(self, session: Session, asking: Asking) -> None:
        super().__init__()
        self.session, self.asking = session, asking
        self.box = AnswerBox(self.action_enter)
        self._prompt, self._reading, self._side = Pane("prompt", gutter=0), Pane("reading", gutter=0), Pane("side")
        self._entry = Vertical(self._prompt, self.box, self._reading, id="asking", classes="box active")
        self._columns = Horizontal(Vertical(self.body, self._entry, id="left"), self._side, classes="spread")
        self._wants_working = self._warned = False
        self._chosen: int | None = None
        self._verdict_line = 0

    def content(self) -> ComposeResult:
        yield self._columns

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw(keep_typing=True)

    @property
    def finished(self) -> bool:
        return self.asking.attempt.closed

    @property
    def _shows_working(self) -> bool:
        return self.finished and (
            self._wants_working or self.asking.attempt.missed_any or isinstance(self.session, Looking)
        )

    @property
    def scrolled(self) -> Pane:
        return self._side if self._side.display else self.body

    def redraw(self, keep_typing: bool = False) -> None:
        if not keep_typing:
            self.box.value, self._chosen, self._warned = "", None, False
        beside = self._shows_working and self.wide
        self._side.display, self._entry.display, self.box.accepting = beside, not self.finished, not self.finished
        self._columns.styles.max_width = 170 if beside else _COLUMN
        if self.finished:
            self.set_focus(None)
            self.body.styles.height = "1fr"
            self.body.show(self._result, top=lambda: self._verdict_line)
            self._side.show(lambda page: pages.working(page, self.asking.question))
        else:
            self._pose()
        self.show_status()
        self.key_bar.offer(self.result_keys() if self.finished else self.asking_keys())

    def _pose(self) -> None:
        """The answer box sits just under the question, and stays in view when the question is long."""
        ask, attempt = self.asking.ask, self.asking.attempt
        width, height = min(_COLUMN, self.app.size.width), self.app.size.height
        prompt_height = min(len(self._prompt_lines(Page(max(20, width - 6)))), max(1, height - 9))
        room = max(1, height - 6 - prompt_height)
        self.body.styles.height = min(room, len(self._so_far(Page(max(20, width - 4)))) + 2)
        self._prompt.styles.height = prompt_height
        self._prompt.show(self._prompt_lines)
        self.body.show(self._so_far, top=10**6 if attempt.hints or attempt.answers else 0)
        count = len(self.asking.asks)
        main = " · decides" if attempt.ask == self.asking.question.template.main else ""
        self._entry.border_title = f"Part {attempt.ask + 1} of {count}{main}" if count > 1 else "Your answer"
        self._entry.border_subtitle = Content(expectation(ask.key))
        self.set_focus(self.box)
        self._show_reading()

    def _prompt_lines(self, page: Page) -> list[Line]:
        if self.finished:
            return []
        return pages.prompt(page, self.asking.ask) + pages.choices(page, self.asking.ask.key, self._chosen)

    def _question(self, page: Page) -> list[Line]:
        question, template = self.asking.question, self.asking.question.template
        code = [
            Span(f"{_LEVELS[template.level - 1]} · " if page.width > 90 else "", "muted"),
            Span(question.code, "muted"),
        ]
        heading = [] if self.asking.anonymous else [spread([Span(template.title, "title")], code, page.width)]
        return stacked(heading, page.prose(question.text))

    def _so_far(self, page: Page) -> list[Line]:
        asking = self.asking
        answered = pages.answered_so_far(page, asking.asks, asking.attempt, asking.gives_feedback)
        return stacked(self._question(page), answered, pages.hints_taken(page, asking.question, asking.attempt))

    def _result(self, page: Page) -> list[Line]:
        asking, question = self.asking, self._question(page)
        after = Span("  ·  next, the same question with new numbers" * self.session.will_retry, "muted")
        verdict = [
            *page.labelled(Span("▌ ", pages.headline(asking.attempt).style), pages.headline(asking.attempt), after)
        ]
        verdict = stacked(verdict, pages.results(page, asking.asks, asking.attempt))
        # The question stays in view if the start of the working does too.
        needed = len(question) + len(verdict) + (8 if self._shows_working and not self.wide else 1)
        self._verdict_line = 0 if needed <= self.body.size.height else len(question) + 1
        working = pages.working(page, asking.question) if self._shows_working and not self.wide else []
        return stacked(question, verdict, working)

    def show_status(self) -> None:
        session, asking = self.session, self.asking
        chapter = self.study.catalog.chapter_of.get(asking.question.template.id)
        trail = [session.title]
        if isinstance(session, CheckSession):
            trail = [self.study.catalog.topics[session.chapter.topic].title, session.title]
        elif chapter and not asking.anonymous and chapter.title != session.title:
            trail.append(chapter.title)
        marks = place_marks(session.check, asking.attempt.dealt.place) if isinstance(session, CheckSession) else []
        self.top_bar.say(trail, [Span(session.position + "  " * bool(marks), "muted"), *marks])

    def asking_keys(self) -> Keys:
        hints = [("ctrl+t", f"Hint ({self.asking.hints_left})")] * bool(self.asking.hints_left)
        swap = [("ctrl+n", "Another")] * (self.session.may_swap and not self.asking.attempt.answers)
        lesson = [("ctrl+o", "Lesson")] * (not self.asking.anonymous)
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
        return [at for at in range(len(self.asking.question.asks)) if simulation_of(self.asking.question, at)]

    def on_input_changed(self) -> None:
        if not self.finished:
            self._show_reading()

    def _show_reading(self) -> None:
        readable, reading = self.asking.preview(self.box.value)
        if self.asking.ask.key.choices:
            self._chosen = self.asking.choice_in(self.box.value)
            self._prompt.show(self._prompt_lines)
            reading = reading or "Type its number, or choose with ↑ and ↓."
        self.note(
            Span("Read as " * bool(readable and self.box.value.strip()), "muted"),
            Span(inert(reading), "maths" if readable else "muted"),
        )

    def note(self, *spans: Span) -> None:
        lines = Page(max(20, min(_COLUMN, self.app.size.width) - 6)).labelled(Span(""), *spans)[:3]
        self._reading.styles.height = len(lines)
        self._reading.show(lambda _: lines)

    def action_move(self, lines: int) -> None:
        choices = () if self.finished else self.asking.ask.key.choices
        if choices and abs(lines) == 1:
            start = self._chosen if self._chosen is not None else -1 if lines > 0 else 0
            self._chosen = (start + lines) % len(choices)
            self.box.value = f"#{self._chosen + 1}"
            self.box.action_end()
        else:
            super().action_move(lines)

    def action_enter(self) -> None:
        if not self.is_active:
            return
        if self.finished:
            self.advance()
        elif self.box.value.strip():
            self._settle(self.box.value)

    def action_give_up(self) -> None:
        if not self.finished:
            self._settle(None)

    def _settle(self, typed: str | None) -> None:
        with self.quiz.reporting():
            try:
                result = None if typed is None else self.asking.submit(typed)
                if result is None:
                    self.asking.give_up()
            except AnsweredElsewhere:
                self.advance()
                raise
            if result and result.verdict == "unread":
                self.note(Span(inert(f"Not read: {result.message}. That costs no try."), "warn"))
            else:
                self.settled()

    def settled(self) -> None:
        self.redraw()

    def advance(self, swap: bool = False) -> None:
        with self.quiz.reporting():
            if asking := self.session.advance(swap):
                self.asking, self._wants_working = asking, False
                self.redraw()
            else:
                self.end()

    def end(self) -> None:
        if isinstance(self.session, Looking):
            self.action_back()
        else:
            self.app.switch_screen(EndScreen(self.session))

    def action_swap(self) -> None:
        if self.session.may_swap and (self.finished or not self.asking.attempt.answers):
            self.advance(swap=True)

    def action_hint(self) -> None:
        if self.finished or not self.asking.hints_left:
            return
        if self.asking.hint_cost and not self._warned:
            self._warned = True
            self.note(Span(f"{self.asking.hint_cost} Press ^t again to take it.", "warn"))
            return
        with self.quiz.reporting():
            self.asking.take_hint()
            self.redraw(keep_typing=True)

    def action_working(self) -> None:
        if self.finished:
            self._wants_working = True
            self.redraw()

    def action_lesson(self) -> None:
        chapter = self.study.catalog.chapter_of.get(self.asking.question.template.id)
        if chapter and not self.asking.anonymous:
            self.quiz.go.lesson(chapter, aside=True)

    def action_again(self) -> None:
        entry = self.study.catalog.templates.get(self.asking.question.template.id)
        if entry and isinstance(self.session, Looking):
            self.quiz.go.drill(entry)

    def action_simulate(self) -> None:
        from quizapp.tui.screens.trials import DoubtScreen

        if self.finished and self._simulated_asks:
            self.app.push_screen(DoubtScreen(self.asking, self._simulated_asks))
