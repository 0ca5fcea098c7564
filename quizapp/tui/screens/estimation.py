"""Estimation: choose how it is scored, then give ten ranges."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.estimation.quantity import Quantity
from quizapp.core.estimation.rules import PRESETS, read_ends
from quizapp.core.learning.events import Scoring
from quizapp.pages import estimation as pages
from quizapp.pages.calibration import record
from quizapp.pages.page import Page, stacked
from quizapp.study.estimating import AlreadyEstimated, Estimating, unfinished
from quizapp.study.words import command_in
from quizapp.text.lines import Line, Span, inert
from quizapp.tui import destinations as to
from quizapp.tui.screens.form import Form, one_of
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.pane import Pane
from quizapp.tui.widgets.text_box import TextBox

_SCORINGS = {preset.title: scoring for scoring, preset in PRESETS.items()}
_LESSON = ("ctrl+l", "Lesson")
_GUIDE = to.Guide("estimation")


class EstimationForm(Form):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+l", "lesson")]

    def __init__(self, scoring: Scoring, seed: int | None) -> None:
        super().__init__("Estimation", {"scoring": one_of("Scoring", _SCORINGS, scoring)})
        self.key_bar.offer([("enter", "Start"), _LESSON, ("←→", "Scoring"), ("pagedown", "More"), BACK, HELP])
        self._seed = seed

    @property
    def _scoring(self) -> Scoring:
        return _SCORINGS[self.text("scoring")]

    def describe(self, page: Page) -> list[Line]:
        left = unfinished(self.study, self._scoring, self._seed)
        seeded = f"Enter deals the ten of seed {self._seed}." * (self._seed is not None)
        coming = f"Enter takes up the sitting that you left, at number {len(left.estimates) + 1}." if left else seeded
        past = record(page, self.study.progress.estimates, self._scoring)
        return stacked(
            page.text(PRESETS[self._scoring].rule),
            page.text(coming, "bold"),
            [*page.heading("Your record"), *(past or page.text("Nothing yet. Ctrl+L opens the lesson.", "muted"))],
        )

    def action_lesson(self) -> None:
        self.go(_GUIDE)

    async def start(self) -> None:
        session, self._seed = Estimating(self.study, self._scoring, self._seed), None
        await self.open(EstimationScreen(session))


class EstimationScreen(Frame):
    """It shows the quantity that waits, or the result of one, or the summary. ← and → page through the results."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("left", "browse(-1)"),
        Binding("right", "browse(1)"),
        Binding("r", "again"),
        Binding("ctrl+l", "lesson"),
    ]

    def __init__(self, session: Estimating) -> None:
        super().__init__()
        self.session = session
        self._result_of: Quantity | None = None
        self.typing, self._reading = TextBox("answer"), Pane("reading", "snug")
        self._box = Vertical(self.typing, self._reading, id="answer-box", classes="box active")
        self.typing.when_changed = self._preview

    def content(self) -> ComposeResult:
        yield Vertical(self.body, self._box, classes="column")

    async def opened(self) -> None:
        self._show_next()

    def _arrange(self, place: str, asking: bool, *keys: tuple[str, str]) -> None:
        sitting = self.session.sitting
        score = f"{sitting.hits} of {len(sitting.estimates)} hit · {PRESETS[sitting.scoring].score_name}"
        self.top_bar.say(["Estimation", place], [Span(f"{score} {sitting.score:.2f}" * bool(sitting.estimates))])
        self.key_bar.offer([*keys, _LESSON, BACK, HELP])
        self._box.display = asking
        self.set_focus(self.typing if asking else None, scroll_visible=False)

    def _place(self, quantity: Quantity) -> str:
        return f"{self.session.quantities.index(quantity) + 1} of {len(self.session.quantities)}"

    def _show_next(self) -> None:
        session, self._result_of = self.session, None
        if quantity := session.advance():
            self._arrange(self._place(quantity), True, ("enter", "Answer"))
            self._box.border_title = f"Give {pages.wanted(quantity, session.sitting)}"
            self.body.show(lambda page: page.text(quantity.ask, "bold"))
            self.typing.put("")
            self._preview()
            return

        def draw(page: Page) -> list[Line]:
            past = record(page, self.study.progress.estimates, session.sitting.scoring)
            heading = page.heading("Your record")
            return stacked(pages.summary(page, session.quantities, session.sitting), past and [*heading, *past])

        self._arrange("Results", False, ("r", "Ten more"), ("←→", "Look back"), ("pagedown", "More"))
        self.body.show(draw)

    def _show_result(self, quantity: Quantity) -> None:
        self._result_of, sitting = quantity, self.session.sitting
        is_over = all(each.id in sitting.estimates for each in self.session.quantities)
        self._arrange(self._place(quantity), False, ("enter", "Results" if is_over else "Next"), ("←→", "Look back"))
        self.body.show(lambda page: stacked(page.text(quantity.ask, "bold"), pages.result(page, quantity, sitting)))

    def _preview(self, trouble_style: str = "muted") -> None:
        typed, quantity = self.typing.value, self.session.waiting
        if not quantity:
            return
        reading = [Span("Low to high, such as 200 to 1.5k, or 2 to 5 million", "muted")]
        if typed.strip():
            try:
                low, high = read_ends(typed, quantity)
                reading = [Span("Read as ", "muted"), Span(pages.ends(quantity, float(low), float(high)), "maths")]
            except Unreadable as error:
                reading = [Span(inert(str(error)), trouble_style)]
        self._reading.show(lambda page: page.labelled(Span(""), *reading))

    async def action_enter(self) -> None:
        quantity, command = self.session.waiting, command_in(self.typing.value)
        if self._result_of or not quantity:
            self._show_next()
        elif command == "quit":
            await self.close()
        elif command in ("lesson", "help"):
            self.typing.put("")
            self._preview()
            self.go(_GUIDE)
        else:
            try:
                self.session.answer(self.typing.value)
            except Unreadable:
                self._preview("warn")
                return
            except AlreadyEstimated as error:
                self.shell.tell(error)
            self._show_result(quantity)

    def action_browse(self, by: int) -> None:
        answered = [each for each in self.session.quantities if each.id in self.session.sitting.estimates]
        if self._result_of:
            self._show_result(answered[(answered.index(self._result_of) + by) % len(answered)])
        elif answered and not self.session.waiting:
            self._show_result(answered[0 if by > 0 else -1])

    def action_again(self) -> None:
        if not self.session.waiting:
            self.session = Estimating(self.study, self.session.sitting.scoring)
            self._show_next()

    def action_lesson(self) -> None:
        self.go(_GUIDE)
