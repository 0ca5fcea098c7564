"""A template as its file states it, before any values are drawn."""

from dataclasses import dataclass
from pathlib import Path

from quizapp.bank.filling import expressions_in
from quizapp.core.answers.key import AnyKey
from quizapp.core.values import Values
from quizapp.core.variants import Variants
from quizapp.solver.wire import Source


@dataclass(frozen=True)
class AskTemplate:
    """`key` is of the ask's kind, with no answer yet. `labels` are texts that the key shows, such as its choices."""

    prompt: Source
    key: AnyKey
    answer: Source
    check: Source | None
    simulate: Source | None
    outcome: str
    labels: dict[str, Source]
    traps: tuple[tuple[Source, Source], ...]
    hints: tuple[Source, ...]
    working: Source

    def solving(self, source: Source) -> Source:
        """What the solver evaluates for the answer, the check or a trap."""
        return source._replace(text=self.key.expression(source.text))

    @property
    def describing(self) -> Source | None:
        text = self.key.describing(self.answer.text)
        return None if text is None else self.answer._replace(text=text)


@dataclass(frozen=True)
class Template:
    path: Path
    id: str
    id_line: int
    title: str
    level: int
    tags: tuple[str, ...]
    variants: Variants
    require: Source | None
    avoid: Source | None
    taught: tuple[Values, ...]
    taught_line: int
    code: Source
    asks: tuple[AskTemplate, ...]
    main: int
    question: Source
    hints: tuple[Source, ...]
    solution: Source

    @property
    def posing_texts(self) -> list[Source]:
        """The texts that pose the question, whose numbers are never rounded."""
        return [self.question, *(text for ask in self.asks for text in (ask.prompt, *ask.labels.values()))]

    @property
    def _teaching_texts(self) -> list[Source]:
        return [*self.hints, self.solution, *(text for ask in self.asks for text in (*ask.hints, ask.working))]

    @property
    def _trap_texts(self) -> list[Source]:
        return [message for ask in self.asks for _, message in ask.traps]

    @property
    def texts(self) -> list[Source]:
        return [*self.posing_texts, *self._teaching_texts, *self._trap_texts]

    @property
    def essentials(self) -> list[Source]:
        """What a draw cannot do without."""
        answers = (source for ask in self.asks for source in (ask.solving(ask.answer), ask.describing) if source)
        return [*answers, *expressions_in(*self.posing_texts, *self._teaching_texts)]

    @property
    def expressions(self) -> list[Source]:
        """All that a draw evaluates."""
        traps = (ask.solving(trap) for ask in self.asks for trap, _ in ask.traps)
        return [*self.essentials, *traps, *expressions_in(*self._trap_texts)]
