"""Set up an arithmetic sprint, beside the record for those settings."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from quizapp.core.inputs import Input, NumberInput, TextInput
from quizapp.core.sprint.settings import (
    BLURBS,
    KINDS,
    PRESETS,
    SECONDS_LIMITS,
    TITLES,
    SprintSettings,
    parse_ranges,
    write_ranges,
)
from quizapp.pages.page import Page, stacked
from quizapp.pages.sprints import sprint_history
from quizapp.study.sprints import sprint_record
from quizapp.text.lines import Line
from quizapp.tui import destinations as to
from quizapp.tui.screens.form import Form, one_of
from quizapp.tui.screens.sprint.screen import SprintScreen

_EVERY_KIND = "of every kind"
_PRESETS = {title: preset for preset, title in TITLES.items()}


def _details(settings: SprintSettings) -> dict[str, Input | TextInput]:
    def ranges(label: str, default: str) -> TextInput:
        note = "a range for each of the two numbers" if settings.uses_ranges else "not used for sequences"
        return TextInput(label, default, note, lambda typed: write_ranges(parse_ranges(typed)))

    return {
        "only": one_of("Sums", {_EVERY_KIND: None} | {kind: kind for kind in KINDS[settings.preset]}, settings.only),
        "seconds": NumberInput("Seconds", settings.seconds, *SECONDS_LIMITS, 15, True),
        "add": ranges("Add", write_ranges(settings.add)),
        "multiply": ranges("Multiply", write_ranges(settings.multiply)),
    }


class SprintForm(Form):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+l", "lesson")]

    def __init__(self, settings: SprintSettings | None) -> None:
        self._base = settings or PRESETS["classic"]
        inputs = {"preset": one_of("Kind", _PRESETS, self._base.preset), **_details(self._base)}
        super().__init__("Arithmetic sprint", inputs, [("enter", "Start"), ("ctrl+l", "Lesson")])

    def changed(self, name: str) -> None:
        if name == "preset":
            self._base = PRESETS[_PRESETS[self.text("preset")]]
            for detail, input in _details(self._base).items():
                self.fields.fields[detail].reset(input)

    @property
    def _settings(self) -> SprintSettings:
        add, multiply = parse_ranges(self.text("add")), parse_ranges(self.text("multiply"))
        only = None if self.text("only") == _EVERY_KIND else self.text("only")
        return replace(self._base, seconds=self.number("seconds"), add=add, multiply=multiply, only=only)

    def describe(self, page: Page) -> list[Line]:
        record = sprint_history(page, sprint_record(self.study, self._settings))
        return stacked(page.text(BLURBS[self._base.preset]), [*page.heading("Your record"), *record])

    async def start(self) -> None:
        await self.open(SprintScreen(self._settings))

    def action_lesson(self) -> None:
        self.go(to.Guide("mental-arithmetic"))
