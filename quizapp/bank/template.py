"""A template as its file states it, before any values are drawn."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from quizapp import cache, places
from quizapp.bank.files.document import read_text, split_document
from quizapp.bank.filling import expressions_in
from quizapp.core.values import Values
from quizapp.core.variants import Variants
from quizapp.solver.wire import Source


@dataclass(frozen=True)
class AskTemplate:
    prompt: Source
    answer: Source
    check: Source | None
    simulate: Source | None
    unit: str
    exact: bool
    choices: dict[str, Source]
    traps: tuple[tuple[Source, Source], ...]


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
    taught: tuple[Values, ...]
    taught_line: int
    code: Source
    asks: tuple[AskTemplate, ...]
    main: int
    question: Source
    hints: tuple[Source, ...]
    solution: Source

    @property
    def asking_texts(self) -> list[Source]:
        """The texts that pose the question, whose numbers are never rounded."""
        return [self.question, *(text for ask in self.asks for text in (ask.prompt, *ask.choices.values()))]

    @property
    def texts(self) -> list[Source]:
        messages = (message for ask in self.asks for _, message in ask.traps)
        return [*self.asking_texts, *self.hints, *messages, self.solution]

    @property
    def expressions(self) -> list[Source]:
        """All that a draw evaluates."""
        answers = (answer for ask in self.asks for answer in (ask.answer, *(trap for trap, _ in ask.traps)))
        return [*answers, *expressions_in(*self.texts)]


def load_template(path: Path) -> Template:
    """The file as it is now. It is parsed again whenever its text differs at all, and otherwise is the same object."""
    return _parsed(path, read_text(path))


@lru_cache(maxsize=32)
def _parsed(path: Path, text: str) -> Template:
    # Importing pydantic takes longer than all the rest of `quizapp grade`, so what it has passed is kept.
    file = places.cache_file("template", path)
    known_text, fields = cache.load(file, (AskTemplate, Source, Variants, Fraction)) or (None, {})
    if known_text == text:
        return Template(path=path, **fields)
    from quizapp.bank.files.template_file import parse_template

    template = parse_template(split_document(path, text))
    cache.save(file, (text, {name: value for name, value in vars(template).items() if name != "path"}))
    return template
