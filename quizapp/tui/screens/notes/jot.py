"""Jot a note down. What is typed is kept as a draft until it is saved."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from quizapp.bank.notes.writing import Draft
from quizapp.study.notes import jot, keep_draft, kept_draft
from quizapp.text.lines import Span
from quizapp.tui.screens.frame import Frame
from quizapp.tui.widgets.text_field import TextField


class JotScreen(Frame):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "enter"),
        Binding("tab", "field(1)"),
        Binding("shift+tab", "field(-1)"),
        Binding("ctrl+r", "discard"),
    ]

    def __init__(self) -> None:
        super().__init__()
        draft = kept_draft()
        self._fields = (
            TextField("question", "Question", draft.question, "Type or paste it. Markdown and $maths$ are drawn."),
            TextField(
                "answer", "Answer, if you have one", draft.answer, "A number is graded. Words you grade yourself."
            ),
            TextField("tags", "Tags", ", ".join(draft.tags), "Such as the firm. Put commas between them."),
        )
        for field in self._fields:
            field.when_changed = self._changed
        self._is_kept, self._warned = True, False
        self._say("Your draft, as you left it" * (draft != Draft()))

    def content(self) -> ComposeResult:
        yield Vertical(*self._fields, classes="column")

    async def opened(self) -> None:
        for field in self._fields:
            field.move_cursor(field.document.end)
        self._enter(0)

    @property
    def _draft(self) -> Draft:
        question, answer, tags = (field.text for field in self._fields)
        return Draft(question, answer, (tags,) if tags else ())

    @property
    def _at(self) -> int:
        return self._fields.index(self.focused) if self.focused in self._fields else 0

    def _say(self, status: str) -> None:
        self.top_bar.say(["New note"], [Span(status, "warn")])

    def _changed(self) -> None:
        self._is_kept, self._warned = keep_draft(self._draft), False
        self._say("" if self._is_kept else "The draft cannot be kept on disk")

    def _enter(self, at: int) -> None:
        self.set_focus(self._fields[at])
        last = self._fields[at] is self._fields[-1]
        first = [("enter", "Save")] if last else [("enter", "Next"), ("ctrl+y", "Save")]
        self.key_bar.offer([*first, ("ctrl+n", "New line"), ("escape", "Keep for later"), ("ctrl+r", "Discard")])

    def action_field(self, by: int) -> None:
        self._enter((self._at + by) % len(self._fields))

    async def action_enter(self) -> None:
        if self._at + 1 < len(self._fields):
            self._enter(self._at + 1)
        else:
            await self.save_note()

    async def save_note(self) -> None:
        if not self._draft.question.strip():
            self._enter(0)
        path = jot(self.study, self._draft)
        keep_draft(Draft())
        self.shell.notify(f"Saved for tomorrow's review, as {path.name}", timeout=4, markup=False)
        await self.close()

    def _is_sure(self, warning: str) -> bool:
        self._warned = not self._warned
        self._say(warning)
        return not self._warned

    async def action_discard(self) -> None:
        if self._draft == Draft() or self._is_sure("Press Ctrl+R again to throw this away"):
            keep_draft(Draft())
            await self.close()

    async def action_back(self) -> None:
        self._is_kept = keep_draft(self._draft)
        if self._is_kept or self._is_sure("The draft cannot be kept. Press Esc again to lose it"):
            await self.close()
