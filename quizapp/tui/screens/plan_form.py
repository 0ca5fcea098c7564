"""Plan for one interview or several."""

from dataclasses import replace
from datetime import date, timedelta
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.bank.tracks import track_files
from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, NumberInput, TextInput
from quizapp.core.learning.plan import (
    MINUTES_LIMITS,
    MOST_DAYS_AHEAD,
    Interview,
    Plan,
    plan_in_force,
    read_interview_date,
)
from quizapp.core.values import Value
from quizapp.pages.page import Page, stacked
from quizapp.pages.today import plan_page, schedule
from quizapp.study.coach import Coach, save_plan
from quizapp.study.study import Study
from quizapp.text.lines import Line
from quizapp.tui.screens.form import Form, one_of

NO_DATE = "none"
_LONGEST_NAME = 40


def date_input(today: date, day: date | None) -> TextInput:
    def read(typed: str) -> str:
        return NO_DATE if typed.strip().lower() in ("", "no", NO_DATE) else str(read_interview_date(typed, today))

    def step(value: Value, by: int) -> str:
        ahead = 14 if value == NO_DATE else (date.fromisoformat(str(value)) - today).days + by
        return str(today + timedelta(days=max(0, min(MOST_DAYS_AHEAD, ahead))))

    return TextInput("Interview", str(day or NO_DATE), "such as Jan 14, 3 weeks, or none", read, step)


def plan_inputs(
    today: date, plan: Plan, day: date | None, track: str, label: str = "Track"
) -> dict[str, Input | TextInput]:
    return {
        "interview": date_input(today, day),
        "minutes": NumberInput("Minutes a day", plan.minutes, *MINUTES_LIMITS, 5, True),
        "track": one_of(label, {name: name for name in track_files() or [track]}, track),
    }


def as_entered(form: Form, plan: Plan, replacing: Interview | None = None, name: str = "") -> Plan:
    plan = replace(plan.without(replacing), minutes=form.number("minutes"), track=form.text("track"))
    if form.text("interview") == NO_DATE:
        return plan
    return plan.with_interview(Interview(date.fromisoformat(form.text("interview")), form.text("track"), name))


def _name(typed: str) -> str:
    if len(typed) > _LONGEST_NAME:
        raise QuizError(f"use at most {_LONGEST_NAME} characters")
    return typed.strip()


class PlanForm(Form):
    """It edits one interview at a time. `_in_hand` is None for one that is being added."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+x", "clear", priority=True), Binding("ctrl+n", "another")]

    def __init__(self, study: Study) -> None:
        self._today, self._plan = study.today, plan_in_force(study.progress, study.today)
        self._in_hand = self._plan.interviews[0] if self._plan.interviews else None
        more = [("ctrl+n", "Next or new"), ("ctrl+x", "Remove")] * bool(self._in_hand)
        super().__init__("Plan", self._inputs(), [("enter", "Save"), *more])

    def _inputs(self) -> dict[str, Input | TextInput]:
        day, track, name = self._in_hand or (self._today + timedelta(weeks=4), self._plan.track, "")
        named = TextInput("With", name, "a firm or a round, if you like", _name)
        return {**plan_inputs(self._today, self._plan, day, track), "name": named}

    @property
    def _entered(self) -> Plan:
        return as_entered(self, self._plan, self._in_hand, self.text("name"))

    def describe(self, page: Page) -> list[Line]:
        outlooks = Coach(self.study, self._entered).outlooks
        own = next(
            (each for each in outlooks if each.interview not in self._plan.without(self._in_hand).interviews), None
        )
        others = [line for each in outlooks if each is not own for line in page.text(*schedule(each))]
        undated = page.text("With no date, each day simply takes what helps most on the track.")
        return stacked(others and [*page.heading("Also planned"), *others], plan_page(page, own) if own else undated)

    async def start(self) -> None:
        save_plan(self.study, self._entered)
        await self.close()

    def action_another(self) -> None:
        """Keep this one, and go on to the next, or after the last to a new one."""
        if not self.fields.error:
            interviews = self._plan.interviews
            later = interviews[interviews.index(self._in_hand) + 1 :] if self._in_hand else interviews
            self._plan, self._in_hand = self._entered, later[0] if later else None
            save_plan(self.study, self._plan)
            for name, each in self._inputs().items():
                self.fields.fields[name].reset(each)
            self.fields.take_focus()
            self.returned()

    async def action_clear(self) -> None:
        rest = self._plan.without(self._in_hand)
        save_plan(self.study, rest if rest.interviews else None)
        await self.close()
