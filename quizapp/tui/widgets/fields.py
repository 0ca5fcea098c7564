"""Inputs, one to a line: step them with the arrow keys, or type over them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, ListInput, TextInput, as_typed
from quizapp.core.values import Value
from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span, cells, inert
from quizapp.tui.widgets.pane import Pane
from quizapp.tui.widgets.taking_turns import in_turn
from quizapp.tui.widgets.text_box import TextBox

_BOX_WIDTHS = (12, 26)


class Field(TextBox):
    """Until it is being edited, its text is selected, so that typing replaces it and the arrows step it.

    While what is typed cannot be read, `current` is what it was before the typing began.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "sideways(-1)"),
        Binding("right", "sideways(1)"),
        Binding("shift+left", "sideways(-10)"),
        Binding("shift+right", "sideways(10)"),
        Binding("backspace", "rub_out"),
    ]

    def __init__(self, input: Input | TextInput, changed: Callable[[], object]) -> None:
        super().__init__()
        self.input, self.error = input, ""
        self.current: Value = input.default
        self._before: Value = input.default
        self._changed, self.when_changed = changed, self._read

    def on_mount(self) -> None:
        self.settle()

    @property
    def has_selection(self) -> bool:
        return False

    @property
    def _is_editing(self) -> bool:
        return self.selected_text != self.value or not self.value

    def settle(self) -> None:
        if not self.error:
            self._before = self.current
            self.put(inert(as_typed(self.current)))
            self.select_all()

    def reset(self, input: Input | TextInput) -> None:
        self.input, self.current, self.error = input, input.default, ""
        self.settle()

    def step(self, steps: int) -> None:
        self.current, self.error = self.input.stepped(self.current, steps), ""
        self.settle()
        in_turn(self, self._changed)

    def action_sideways(self, steps: int) -> None:
        if not self._is_editing or not self.value or (steps > 0 and self.cursor_at_end):
            self.step(steps)
        else:
            (self.action_cursor_right if steps > 0 else self.action_cursor_left)(select=abs(steps) > 1)

    def type_in(self, text: str) -> None:
        if len(text) > 1:
            self.select_all()
        super().type_in(text)

    def action_rub_out(self) -> None:
        if not self._is_editing:
            self.action_end()
        self.action_delete_left()

    def _read(self) -> object:
        try:
            self.current, self.error = self.input.read(self.value), ""
        except QuizError as error:
            self.current, self.error = self._before, str(error)
        return self._changed()


class Fields(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "vertically(-1)"),
        Binding("down", "vertically(1)"),
        Binding("shift+tab", "move(-1)"),
        Binding("tab", "move(1)"),
    ]

    def __init__(self, inputs: Mapping[str, Input | TextInput], changed: Callable[[str], object]) -> None:
        super().__init__(id="fields")
        self.fields = {name: Field(each, partial(self._changed, name)) for name, each in inputs.items()}
        self.objection = ""  # To the values taken together; shown beside the field in hand.
        self._tell = changed
        self.past_top: Callable[[], None] | None = None
        self._labels, self._notes = Pane("labels", "snug"), Pane("notes", "snug")
        self._overflow = Pane("overflow", "snug")

    def compose(self) -> ComposeResult:
        inputs = [field.input for field in self.fields.values()]
        self._labels.styles.width = min(48, max((cells(each.label) for each in inputs), default=0)) + 4
        texts = (as_typed(value) for each in inputs for value in getattr(each, "options", [each.default]))
        boxes = Vertical(*self.fields.values(), id="boxes")
        boxes.styles.width = max(_BOX_WIDTHS[0], min(_BOX_WIDTHS[1], max(map(cells, texts), default=0) + 3))
        row = Horizontal(self._labels, boxes, self._notes)
        row.styles.height = len(inputs)
        yield from (row, self._overflow)
        self.redraw()

    @property
    def values(self) -> dict[str, Value]:
        return {name: field.current for name, field in self.fields.items()}

    @property
    def error(self) -> str:
        return next((f"{field.input.label}: {field.error}" for field in self.fields.values() if field.error), "")

    @property
    def in_hand(self) -> Field | None:
        return next((field for field in self.fields.values() if field is self.screen.focused), None)

    def take_focus(self, at: int = 0) -> None:
        fields = list(self.fields.values())
        if fields:
            self.screen.set_focus(fields[at % len(fields)])
        for field in fields:
            field.settle()
        self.redraw()

    def action_move(self, by: int) -> None:
        at = list(self.fields.values()).index(self.in_hand) + by if self.in_hand else 0
        if at < 0 and self.past_top:
            self.past_top()
        else:
            self.take_focus(at)

    def action_vertically(self, by: int) -> None:
        if len(self.fields) == 1 and self.in_hand:
            self.in_hand.step(-by)
        else:
            self.action_move(by)

    def on_click(self, event: events.Click) -> None:
        row = event.screen_y - self._labels.region.y
        if 0 <= row < len(self.fields) and not self.query_one("#boxes").region.contains_point(event.screen_offset):
            in_turn(self, partial(self.take_focus, row))

    def on_descendant_focus(self) -> None:
        self.redraw()

    def _changed(self, name: str) -> object:
        self.redraw()
        return self._tell(name)

    def redraw(self) -> None:
        self._labels.show(self._draw_labels)
        self._notes.show(self._draw_notes)
        self._overflow.show(self._draw_overflow)

    def _draw_labels(self, _: Page) -> list[Line]:
        width = self._labels.size.width - 3
        return [
            [*fitted([Span(field.input.label, "" if here else "muted")], width), Span(" ◂" * here, "key")]
            for field in self.fields.values()
            for here in [field is self.in_hand]
        ]

    def _draw_notes(self, page: Page) -> list[Line]:
        lines = []
        for field in self.fields.values():
            here, allowed = field is self.in_hand, field.input.allowed
            error = field.error or self.objection * here
            fits = not isinstance(field.input, ListInput) or cells(allowed) <= page.width - 3
            note = Span(inert(f"✗ {error}"), "bad") if error else Span(inert(allowed) * (here and fits), "muted")
            lines.append(fitted([Span(" ▸ " if here else "   ", "key"), note], page.width))
        return lines

    def _draw_overflow(self, page: Page) -> list[Line]:
        """An error in full, where there is no room for it beside its field."""
        error = (self.in_hand and self.in_hand.error) or self.objection
        return page.text(error, "bad") if cells(error) + 5 > self._notes.size.width else []
