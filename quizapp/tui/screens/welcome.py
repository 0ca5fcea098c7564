"""The first launch: straight to the first lesson, or say what you are preparing for and find your level."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from quizapp.core.learning.plan import Plan
from quizapp.pages.page import Page, stacked
from quizapp.study.coach import Coach, save_plan
from quizapp.study.study import Study
from quizapp.text.lines import Line
from quizapp.tui.screens.form import Form
from quizapp.tui.screens.frame import HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.screens.plan_form import as_entered, plan_inputs
from quizapp.tui.widgets.menu import Menu, text_row


class WelcomeScreen(Form):
    def __init__(self, study: Study) -> None:
        inputs = plan_inputs(study.today, Plan(), None, Plan().track, "Role")
        super().__init__("Welcome", {name: inputs[name] for name in ("track", "interview", "minutes")})
        self._beginning = Menu("beginning")
        self._beginning.add_class("box").border_title = "New to all this?"
        self._beginning.past_end = lambda _: self.action_move(1)
        self._beginning.when_moved = self._offer_keys
        self.fields.past_top = self._to_beginning

    def content(self) -> ComposeResult:
        self.fields.add_class("box").border_title = "Or say what you are preparing for"
        yield Vertical(self._beginning, self.fields, id="settings")
        yield self.body

    async def opened(self) -> None:
        step = Coach(self.study).agenda.first
        self._beginning.offer([text_row(step.text if step else "Look around", partial(self.leave_for, step), "bold")])
        self._to_beginning()
        self.returned()

    def _to_beginning(self) -> None:
        self.set_focus(self._beginning)
        self.fields.redraw()
        self._offer_keys()

    def _offer_keys(self) -> None:
        filling_in = [("enter", "Save"), ("↑↓", "Setting"), ("←→", "Change, or type")]
        keys = filling_in if self.fields.in_hand else [("enter", "Start the lesson"), ("↓", "Set up")]
        self.key_bar.offer([*keys, ("escape", "Home"), HELP])

    def action_move(self, lines: int) -> None:
        self.fields.take_focus()
        self._offer_keys()

    def describe(self, page: Page) -> list[Line]:
        return stacked(
            page.text("quizapp trains you for trading and quant-research interviews, with new numbers on every try."),
            page.text(
                "Give your role, date and time, and it plans each day to fit. Then a short placement test finds your "
                "level, so that you skip what you know. You can change all this later, under Plan.",
                "muted",
            ),
        )

    async def start(self) -> None:
        save_plan(self.study, as_entered(self, Plan()))
        await self.give_way_to(PlacementOffer())


class PlacementOffer(MenuScreen):
    async def opened(self) -> None:
        coach = Coach(self.study)
        step = coach.agenda.first
        about = f"Placement is {coach.placement_size} questions that follow your answers. You can leave and resume."
        rows = [
            text_row("Find my level", partial(self.leave_for, "place")),
            *([text_row(f"Skip it: {step.text}", partial(self.leave_for, step))] if step else []),
            text_row("Home", partial(self.leave_for, None)),
        ]
        self.offer(lambda page: stacked(page.text("Your plan is saved", "title"), page.text(about)), rows)
        self.top_bar.say(["Welcome"])
        self.key_bar.offer([("enter", "Go"), ("↑↓", "Choose"), ("escape", "Home"), HELP])
