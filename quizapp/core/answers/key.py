"""What every kind of ask has: it reads, grades, shows and verifies itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, cast

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.errors import QuizError
from quizapp.core.values import Number, Value, Values

Verdict = Literal["right", "wrong", "unread"]
Answer = TypeVar("Answer")


class NotAnAnswer(QuizError):
    """A file's expression gave something that its kind of ask cannot grade against."""


class Conditions(NamedTuple):
    """`blind` is for where no reply may depend on the answer, so that nothing is sent back to be typed again."""

    numbers_only: bool = False
    blind: bool = False


USUAL = Conditions()


class Trap(NamedTuple):
    answer: Any
    message: str


class Grade(NamedTuple):
    verdict: Verdict
    message: str = ""  # why it is unread, or a remark on it
    trap: Trap | None = None
    value: Value = None  # what was read, in the form that the key's answer has
    loss: float | None = None


class Preview(NamedTuple):
    """How typed text is read, or why it is not. It never depends on the answer or the traps."""

    readable: bool
    text: str
    latex: str = ""
    caution: str = ""


@dataclass(frozen=True)
class Key(ABC, Generic[Answer]):
    """A template holds a key with no answer yet, and `solved` fills it in for one draw."""

    answer: Answer
    unit: str = ""
    traps: tuple[Trap, ...] = field(default=(), kw_only=True)

    # Which kind a template's main ask is by default, lowest first.
    precedence: ClassVar[int]
    decides_checks: ClassVar[bool] = True
    # Whether a grade's message says something of the answer, and so must wait for the last ask.
    remarks_tell: ClassVar[bool] = False
    # Whether what is typed is previewed as a formula, which takes more room.
    typesets: ClassVar[bool] = False

    def grade(self, typed: str, conditions: Conditions = USUAL) -> Grade:
        try:
            return self._grade(typed, conditions)
        except Unreadable as cause:
            return Grade("unread", str(cause))

    def preview(self, typed: str, conditions: Conditions = USUAL) -> Preview:
        try:
            return self._preview(typed, conditions) if typed.strip() else Preview(True, "")
        except Unreadable as cause:
            return Preview(False, str(cause))

    @abstractmethod
    def _grade(self, typed: str, conditions: Conditions) -> Grade: ...

    @abstractmethod
    def _preview(self, typed: str, conditions: Conditions) -> Preview: ...

    @abstractmethod
    def accepts(self, value: Answer) -> bool:
        """Whether a value, in the form that the answer has, is right."""

    def passes(self, other: "Key[Any]") -> bool:
        """Whether someone who remembered the other's answer would be right here."""
        return self.grade(other.model_answer).verdict == "right" or (
            type(other) is type(self) and self.accepts(other.answer)
        )

    # Showing

    @property
    @abstractmethod
    def expectation(self) -> str:
        """What to type, such as "in dollars"."""

    @abstractmethod
    def show(self, value: Answer) -> str:
        """A trap's value, or the answer."""

    @property
    def shown(self) -> str:
        return self.show(self.answer)

    @property
    def model_answer(self) -> str:
        """Text that is graded right."""
        return self.shown

    @property
    def other_form(self) -> str:
        """What is worth showing beside the answer, such as the fraction beside a decimal."""
        return ""

    @property
    def latex(self) -> str:
        return ""

    @property
    def options(self) -> Sequence[tuple[str, str]]:
        """What there is to pick from: what to type for each, and its text."""
        return ()

    def picked(self, typed: str) -> int | None:
        """Which of the options the text names."""
        return None

    @property
    def mean(self) -> Number | None:
        """What random trials of this ask would average, if the answer is such a thing."""
        return None

    def written(self, value: Answer) -> str:
        """A value for scripts, with nothing rounded."""
        return str(value)

    def describe(self) -> dict[str, Any]:
        """For scripts: all but the answer and the traps."""
        return {"kind": type(self).__name__.removesuffix("Key").lower(), "unit": self.unit}

    # From a file

    def expression(self, code: str) -> str:
        """What the solver must evaluate for an `answer`, a `check` or a trap."""
        return code

    def describing(self, code: str) -> str | None:
        """A further expression that the solver must evaluate before the answer can be shown."""
        return None

    @abstractmethod
    def value_of(self, result: Value) -> Answer:
        """What `expression` gave, in the form that an answer has. Raises NotAnAnswer."""

    def solved(self, answer: Answer, traps: tuple[Trap, ...], labels: Mapping[str, str], description: Value) -> Self:
        """Raises NotAnAnswer for an answer that is impossible."""
        return replace(self, answer=answer, traps=traps)

    def beside(self, check: Answer) -> Iterator[tuple[Values, Value, Value]]:
        """The answer and its `check` as plain values to compare, each pair with where it comes from."""
        yield {}, cast(Value, self.answer), cast(Value, check)

    def flaws(self) -> Iterator[tuple[str, bool]]:
        """What `quizapp check` should say of this draw, and whether each is only a warning."""
        if self.grade(self.model_answer).verdict != "right":
            yield f"the shown answer {self.shown} would be graded wrong; change the unit or `exact`", False


AnyKey = Key[Any]
