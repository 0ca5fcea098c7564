"""A lab: inputs to change, and results that follow from them."""

from dataclasses import dataclass
from pathlib import Path

from quizapp.bank.files.document import list_items, read_document, require_title_and_settings
from quizapp.bank.files.lab_schema import InputKeys, LabKeys
from quizapp.bank.files.toml_block import TomlBlock
from quizapp.bank.filling import refuse_bad_placeholders, solve_texts
from quizapp.bank.game import Game, load_game
from quizapp.bank.problems import blame, blaming, fault, nearest
from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, ListInput, NumberInput
from quizapp.core.values import Value, Values
from quizapp.solver.client import CodeError, Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose


class BrokenRule(QuizError):
    """Inputs that are each in range, but do not go together."""


@dataclass(frozen=True)
class Verification:
    answer: Source
    check: Source
    simulate: Source | None


@dataclass(frozen=True)
class LabView:
    introduction: Prose
    results: Prose
    suggestions: tuple[Prose, ...]


@dataclass(frozen=True)
class Lab:
    path: Path
    id: str
    id_line: int
    title: str
    inputs: dict[str, Input]
    rules: tuple[tuple[Source, str], ...]
    code: Source
    introduction: Source
    results: Source
    suggestions: tuple[Source, ...]
    verifications: tuple[Verification, ...]
    game: Game | None

    @property
    def defaults(self) -> dict[str, Value]:
        return {name: field.default for name, field in self.inputs.items()}

    @property
    def texts(self) -> list[Source]:
        return [self.introduction, self.results, *self.suggestions]

    def view(self, values: Values, solver: Solver) -> LabView:
        for rule, message in self.rules:
            with blaming(self.path, values):
                [holds] = solver.admit(self.code, rule, [values])
            if isinstance(holds, CodeError):
                raise blame(self.path, holds, values)
            if not holds:
                raise BrokenRule(message)
        introduction, results, *suggestions = solve_texts(self.path, self.code, values, self.texts, solver)
        return LabView(introduction, results, tuple(suggestions))


def load_lab(path: Path) -> Lab:
    document = read_document(path)
    require_title_and_settings(document)
    settings = TomlBlock(document)
    keys = settings.read(LabKeys)
    bodies: dict[str, Source] = {}
    for section in document.sections:
        if section.name in bodies:
            raise fault(path, section.line, f"this is a second `## {section.heading}`; join it to the first")
        if section.name not in ("result", "try"):
            fix = nearest(section.heading, ["results", "try"])
            raise fault(path, section.line, f"unknown section `## {section.heading}`; {fix}")
        bodies[section.name] = section.body
    if "result" not in bodies and keys.game is None:
        raise fault(path, 1, "there is no `## Results` section")
    lab = Lab(
        path=path,
        id=keys.id,
        id_line=settings.line("id"),
        title=document.title,
        inputs={name: _input(name, field) for name, field in keys.input.items()},
        rules=tuple(
            (settings.source(rule.holds, "rule", at, "holds"), rule.message) for at, rule in enumerate(keys.rule)
        ),
        code=document.code,
        introduction=document.introduction,
        results=bodies.get("result", Source("", 1)),
        suggestions=list_items(bodies["try"]) if "try" in bodies else (),
        verifications=tuple(
            Verification(
                settings.source(verify.answer, "verify", at, "answer"),
                settings.source(verify.check, "verify", at, "check"),
                settings.optional(verify.simulate, "verify", at, "simulate"),
            )
            for at, verify in enumerate(keys.verify)
        ),
        game=load_game(keys.game, settings, document.code) if keys.game else None,
    )
    refuse_bad_placeholders(path, [*lab.texts, *(lab.game.texts if lab.game else ())])
    return lab


def _input(name: str, keys: InputKeys) -> Input:
    label = keys.label or name.replace("_", " ").capitalize()
    if keys.values:
        return ListInput(label, keys.default, keys.values)
    all_whole = all(isinstance(number, int) for number in (keys.default, keys.low, keys.step))
    whole = all_whole if keys.whole is None else keys.whole
    return NumberInput(label, keys.default, keys.low, keys.high, keys.step, whole)
