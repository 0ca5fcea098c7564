"""Plan for an interview date."""

from datetime import date, timedelta
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.tracks import track_files
from quizapp.core.inputs import Input, NumberInput, TextInput
from quizapp.core.learning.plan import (
    DEFAULT_MINUTES,
    DEFAULT_TRACK,
    MINUTES_LIMITS,
    MOST_DAYS_AHEAD,
    Plan,
    plan_in_force,
    read_interview_date,
)
from quizapp.core.values import Value
from quizapp.pages.page import Page
from quizapp.pages.training import plan_page
from quizapp.study.study import Study
from quizapp.text.lines import Line
from quizapp.tui.screens.form import Form, one_of


class PlanForm(Form):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+x", "clear", priority=True)]

    def __init__(self, study: Study) -> None:
        today = study.today
        stored = plan_in_force(study.progress, today)
        plan = stored or Plan(today + timedelta(weeks=4), DEFAULT_MINUTES, DEFAULT_TRACK)

        def step(value: Value, by: int) -> str:
            ahead = (date.fromisoformat(str(value)) - today).days + by
            return str(today + timedelta(days=max(0, min(MOST_DAYS_AHEAD, ahead))))

        inputs: dict[str, Input | TextInput] = {
            "interview": TextInput(
                "Interview",
                str(plan.interview),
                "a date such as Jan 14, or 3 weeks",
                lambda typed: str(read_interview_date(typed, today)),
                step,
            ),
            "minutes": NumberInput("Minutes a day", plan.minutes, *MINUTES_LIMITS, 5, True),
            "track": one_of("Track", {name: name for name in track_files() or [plan.track]}, plan.track),
        }
        super().__init__("Plan", inputs, [("enter", "Save"), *[("ctrl+x", "No plan")] * bool(stored)])

    @property
    def _plan(self) -> Plan:
        return Plan(date.fromisoformat(self.text("interview")), self.number("minutes"), self.text("track"))

    def describe(self, page: Page) -> list[Line]:
        return plan_page(page, self.study.outlook_for(self._plan))

    async def start(self) -> None:
        self.study.set_plan(self._plan)
        await self.close()

    async def action_clear(self) -> None:
        self.study.set_plan(None)
        await self.close()
