"""Split a Markdown file into its title, its toml and python blocks, and its sections."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.problems import fault
from quizapp.solver.wire import Source
from quizapp.text.lines import inert

MOST_BYTES = 256 * 1024
_FENCE = re.compile(r" {0,3}(`{3,}+|~{3,}+)\s*+([^`\s]*+)[^`]*")
_HEADING = re.compile(r" {0,3}(#{1,2})(?!#)(\s*)(\S.*)")
_ITEM = re.compile(r" {0,2}(?:\d{1,3}[.)]|[-*+])\s+(.*)")
_LANGUAGES = {"toml": "toml", "python": "python", "py": "python", "python3": "python"}
_KNOWN_SECTIONS = {"question", "hint", "solution", "result", "try"}


class Section(NamedTuple):
    heading: str
    line: int
    body: Source

    @property
    def name(self) -> str:
        return _section_name(self.heading)


@dataclass(frozen=True)
class Document:
    path: Path
    title: str
    settings: Source | None
    code: Source
    introduction: Source
    sections: tuple[Section, ...]


def _section_name(heading: str) -> str:
    return heading.lower().strip("*_: ").removesuffix("s")


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise fault(path, 1, "this is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > MOST_BYTES:
            raise fault(path, 1, f"the file is larger than the limit of {MOST_BYTES // 1024} KB")
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault(path, line, "the file is not in the UTF-8 encoding; save it as UTF-8") from None
    except OSError as error:
        raise fault(path, 1, f"the file cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise fault(path, 1, "the file holds NUL bytes, so it is not UTF-8 text; save it as UTF-8")
    return unicodedata.normalize("NFC", text)


def read_document(path: Path) -> Document:
    return split_document(path, read_text(path))


def split_document(path: Path, text: str) -> Document:
    lines = [line.rstrip() for line in text.split("\n")]
    title = ""
    blocks: dict[str, Source] = {}
    headings: list[tuple[str, int]] = []
    at = 0
    while at < len(lines):
        if fence := _FENCE.fullmatch(lines[at]):
            end = _end_of_fence(path, lines, at, fence[1])
            if not headings and (language := _LANGUAGES.get(fence[2].lower())):
                if language in blocks:
                    raise fault(path, at + 1, f"this is a second {language} block; join it to the first")
                blocks[language] = Source(textwrap.dedent("\n".join(lines[at + 1 : end])), at + 2)
                lines[at : end + 1] = [""] * (end + 1 - at)
            at = end
        elif heading := _HEADING.fullmatch(lines[at]):
            words = re.sub(r"(?<=\s)#+$", "", heading[3]).strip()
            if heading[1] == "#" and not title and not headings:
                title, lines[at] = inert(words), ""
            elif (heading[1] == "##" and heading[2]) or _section_name(words) in _KNOWN_SECTIONS:
                headings.append((inert(words), at))
        at += 1
    ends = [*(start for _, start in headings), len(lines)]
    sections = (
        Section(words, start + 1, between(lines, start + 1, end))
        for (words, start), end in zip(headings, ends[1:], strict=True)
    )
    code = blocks.get("python", Source("", 1))
    return Document(path, title, blocks.get("toml"), code, between(lines, 0, ends[0]), tuple(sections))


def require_title_and_settings(document: Document) -> None:
    if document.settings is None:
        raise fault(document.path, 1, "there is no ```toml block above the first ## heading; it holds the id")
    if not document.title:
        raise fault(document.path, 1, "there is no title; start the file with a line such as `# A die with one reroll`")


def _end_of_fence(path: Path, lines: list[str], start: int, marks: str) -> int:
    for at in range(start + 1, len(lines)):
        if (fence := _FENCE.fullmatch(lines[at])) and fence[1].startswith(marks):
            if fence[2]:
                break
            return at
    raise fault(path, start + 1, f"this block is never closed; end it with a line of {marks}")


def between(lines: list[str], start: int, end: int) -> Source:
    while start < end and not lines[start]:
        start += 1
    return Source("\n".join(lines[start:end]).rstrip(), start + 1)


def list_items(body: Source) -> tuple[Source, ...]:
    """The items of a list, or the paragraphs of text that is not one."""
    items: list[tuple[list[str], int]] = []
    after_gap = True
    for number, line in enumerate(body.text.split("\n"), body.line):
        if item := _ITEM.fullmatch(line):
            items.append(([item[1]], number))
        elif line and (not items or (after_gap and not line[0].isspace())):
            items.append(([line.strip()], number))
        elif items:
            items[-1][0].append(line.strip())
        after_gap = not line
    return tuple(Source("\n".join(lines).rstrip(), number) for lines, number in items)
