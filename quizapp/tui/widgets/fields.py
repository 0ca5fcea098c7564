"""Inputs, one to a line: step them with the arrow keys, or type over them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from textual import events

from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, TextInput, as_typed
from quizapp.core.values import Value
from quizapp.pages.page import Page, fitted
from quizapp.text.lines import Line, Span, cells, inert
from quizapp.tui.widgets.pane import Pane

_MOST_TYPED = 60
_STEPS = {"left": -1, "right": 1, "shift+left": -10, "shift+right": 10}
_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}


@dataclass
class Field:
    """While what is typed cannot be read, `value` is what it was `before` the typing began."""

    input: Input | TextInput
    value: Value
    typed: str | None = None
    before: Value = None
    error: str = ""


class Fields(Pane):
    def __init__(self, inputs: Mapping[str, Input | TextInput], on_change: Callable[[str], None]) -> None:
        super().__init__("fields", gutter=0)
        self.fields = {name: Field(each, each.default) for name, each in inputs.items()}
        self.cursor = 0
        self.active = True
        self.objection = ""  # To the values taken together; shown beside the field in hand.
        self._on_change = on_change
        self.styles.height = len(self.fields)
        self.redraw()

    @property
    def values(self) -> dict[str, Value]:
        return {name: field.value for name, field in self.fields.items()}

    @property
    def error(self) -> str:
        return next((f"{field.input.label}: {field.error}" for field in self.fields.values() if field.error), "")

    def replace(self, name: str, input: Input | TextInput) -> None:
        self.fields[name] = Field(input, input.default)

    def redraw(self) -> None:
        self.show(self._draw)

    def take_key(self, event: events.Key) -> bool:
        """Whether the key was for a field. Keys are taken here in order, so fast typing is never shuffled."""
        if not self.fields:
            return False
        name, field = list(self.fields.items())[self.cursor]
        key = event.key
        if len(self.fields) == 1:
            key = {"up": "right", "down": "left"}.get(key, key)
        if key in _MOVES:
            field.typed = field.typed if field.error else None
            self.cursor = (self.cursor + _MOVES[key]) % len(self.fields)
        elif key in _STEPS:
            field.value, field.typed, field.error = field.input.stepped(field.value, _STEPS[key]), None, ""
            self._on_change(name)
        elif key == "backspace":
            self._type(name, (as_typed(field.value) if field.typed is None else field.typed)[:-1])
        elif key == "enter" and field.typed is not None and not field.error:
            field.typed = None
        elif event.is_printable and event.character != "?":
            self._type(name, (field.typed or "") + (event.character or ""))
        else:
            return False
        self.redraw()
        return key != "enter"

    def paste(self, text: str) -> None:
        if self.fields and self.active:
            self._type(list(self.fields)[self.cursor], " ".join(text.split()))
            self.redraw()

    def _type(self, name: str, typed: str) -> None:
        field = self.fields[name]
        if field.typed is None:
            field.before = field.value
        field.typed = inert(typed)[:_MOST_TYPED]
        try:
            if len(typed) > _MOST_TYPED:
                raise QuizError(f"use at most {_MOST_TYPED} characters")
            field.value, field.error = field.input.read(field.typed), ""
        except QuizError as error:
            field.value, field.error = field.before, str(error)
        self._on_change(name)

    def on_click(self, event: events.Click) -> None:
        self.cursor = max(0, min(event.y - self.gutter.top, len(self.fields) - 1))
        self.redraw()

    def _draw(self, page: Page) -> list[Line]:
        texts = [
            inert(as_typed(each.value)) if each.typed is None else f"{each.typed}▏" for each in self.fields.values()
        ]
        label_width = min(
            page.width * 3 // 5, max((cells(each.input.label) for each in self.fields.values()), default=0)
        )
        if self.objection or self.error:
            label_width = min(label_width, page.width // 3)
        value_width = min(page.width - label_width - 10, max([9, *map(cells, texts)]))
        lines = []
        for at, (field, text) in enumerate(zip(self.fields.values(), texts, strict=True)):
            here = self.active and at == self.cursor
            box = [
                Span(part, f"{roles} bold chosen" if here else "bold")
                for part, roles in fitted([Span(f" {text}")], value_width + 2)
            ]
            fits = cells(field.input.allowed) <= page.width - label_width - value_width - 9
            allowed = field.input.allowed if here and fits else ""
            error = field.error or self.objection * (at == self.cursor)
            note = Span(inert(f"✗ {error}"), "bad") if error else Span(inert(allowed), "muted")
            label = fitted([Span(field.input.label, "" if here else "muted")], label_width)
            before, after = ("  ◂ ", " ▸ ") if here else ("    ", "   ")
            lines.append(fitted([*label, Span(before, "key"), *box, Span(after, "key"), note], page.width))
        return lines
