"""A chapter's lesson, and the heading of a topic."""

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

from quizapp.bank.files.document import Section, read_document
from quizapp.bank.files.schema import FolderKeys
from quizapp.bank.files.toml_block import TomlBlock
from quizapp.bank.filling import refuse_bad_placeholders, solve_texts
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose

PartKind = Literal["text", "hidden", "lab"]
_SPOKEN, _SELF_CHECK = "say it in the interview", "check yourself"
_LAB_LINK = re.compile(r"\[[^\[\]]+\]\(<?([^()<>]+\.lab\.md)>?\)")


class Part(NamedTuple):
    """A run of a section: text, an answer that is hidden until asked for, or the file name of a lab."""

    heading: str
    kind: PartKind
    source: Source

    @property
    def is_spoken(self) -> bool:
        return self.kind != "lab" and Section(self.heading, 0, self.source).name == _SPOKEN


@dataclass(frozen=True)
class Lesson:
    path: Path
    id: str | None
    id_line: int
    title: str
    code: Source
    parts: tuple[Part, ...]

    def solve(self, solver: Solver) -> list[tuple[Part, Prose]]:
        texts = solve_texts(self.path, self.code, {}, (part.source for part in self.parts), solver)
        return list(zip(self.parts, texts, strict=True))


def load_lesson(path: Path) -> Lesson:
    """Read a `lesson.md`, or a `topic.md`, which is a lesson of one paragraph."""
    document = read_document(path)
    settings = TomlBlock(document)
    keys = settings.read(FolderKeys)
    sections = (Section("", 1, document.introduction), *document.sections)
    parts = tuple(part for section in sections for part in _parts(section))
    refuse_bad_placeholders(path, (part.source for part in parts))
    return Lesson(path, keys.id, settings.line("id"), keys.title or document.title, document.code, parts)


def _parts(section: Section) -> list[Part]:
    lines = section.body.text.split("\n")
    hides_quotes = section.name in (_SPOKEN, _SELF_CHECK)
    hides_all = section.name == _SPOKEN and not any(line.startswith(">") for line in lines)
    kinds: list[PartKind] = []
    for line in lines:
        # In Markdown a quote runs on to the next blank line, with or without its mark.
        quoted = line.startswith(">") or (bool(line) and kinds[-1:] == ["hidden"])
        kinds.append(
            "lab" if _LAB_LINK.fullmatch(line) else "hidden" if hides_all or (hides_quotes and quoted) else "text"
        )
    parts = []
    for kind, run in groupby(range(len(lines)), key=kinds.__getitem__):
        numbers = [number for number in run if lines[number]]
        if kind == "lab":
            names = ((unquote(_LAB_LINK.sub(r"\1", lines[number])), number) for number in numbers)
            parts += [Part(section.heading, kind, Source(name, section.body.line + number)) for name, number in names]
        elif numbers:
            text = "\n".join(lines[numbers[0] : numbers[-1] + 1])
            parts.append(Part(section.heading, kind, Source(text, section.body.line + numbers[0])))
    return parts
