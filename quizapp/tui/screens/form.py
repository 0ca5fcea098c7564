"""A few settings, what they come to, and Enter to go ahead."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Vertical

from quizapp.core.course import LEVELS
from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, ListInput, TextInput
from quizapp.pages.page import Page
from quizapp.text.lines import Line
from quizapp.tui.screens.frame import BACK, HELP, Frame
from quizapp.tui.widgets.bars import Keys
from quizapp.tui.widgets.fields import Fields

LEVEL_NAMES = {"Any": None} | {f"{level} {name}": level for level, name in LEVELS.items()}


def one_of(label: str, options: Mapping[str, object], chosen: object = None) -> ListInput:
    """A list of names, starting at the one whose meaning is `chosen`, or else at the first."""
    default = next((name for name, meaning in options.items() if meaning == chosen), next(iter(options)))
    return ListInput(label, default, tuple(options))


class Form(Frame):
    def __init__(self, title: str, inputs: Mapping[str, Input | TextInput], keys: Keys = (("enter", "Start"),)) -> None:
        super().__init__()
        self.fields = Fields(inputs, self._changed)
        self.top_bar.say([title])
        self.key_bar.offer([*keys, ("↑↓", "Setting"), ("←→", "Change, or type"), BACK, HELP])

    def content(self) -> ComposeResult:
        self.fields.add_class("box").border_title = "Settings"
        yield Vertical(self.fields, id="settings")
        yield self.body

    def text(self, name: str) -> str:
        return str(self.fields.values[name])

    def number(self, name: str) -> int:
        return int(self.text(name))

    async def opened(self) -> None:
        self.fields.take_focus()
        self.returned()

    def returned(self) -> None:
        self.body.show(self._describe)

    def _changed(self, name: str) -> None:
        self.changed(name)
        self.fields.redraw()
        self.body.show(self._describe)

    def _describe(self, page: Page) -> list[Line]:
        try:
            return self.describe(page)
        except QuizError as error:
            return page.text(str(error), "bad")

    async def action_enter(self) -> None:
        if error := self.fields.error:
            self.body.show(lambda page: page.text(error, "bad"))
        else:
            await self.start()

    def changed(self, name: str) -> None:
        """Bring the other fields into line with this one."""

    def describe(self, page: Page) -> list[Line]:
        raise NotImplementedError

    async def start(self) -> None:
        raise NotImplementedError
