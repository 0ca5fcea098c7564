"""Taking placeholders and then maths out of a text, so that Markdown sees neither."""

import re
from bisect import bisect_right
from typing import NamedTuple

from quizapp.text.lines import inert
from quizapp.text.marks import MARK, VALUE_MARKS, formula_mark, value_mark
from quizapp.text.placeholders import TextError, locate

LONGEST = 150_000

_NEXT = re.compile(r"^[ >]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})|\\[A-Za-z]+|\\.|`+|\$\$?", re.MULTILINE)
_BLANK_LINE = r"\n[ >]*\n"
_INLINE_END = re.compile(rf"\\.|[$`]|{_BLANK_LINE}|\n *(?:[-*+]|\d+\.|#+) |\n *\|(?=[ $])")
_DISPLAY_END = re.compile(rf"\\.|\$\$|{_BLANK_LINE}")
_CODE_END = re.compile(rf"`+|{_BLANK_LINE}")
_AMOUNT = re.compile(rf"\.?[0-9]|[{VALUE_MARKS}]")
_QUOTED_LINE = re.compile(r"\n *>[ >]*")
_QUOTE = re.compile(r" *>")


class Maths(NamedTuple):
    latex: str
    display: bool
    line: int


class Masked(NamedTuple):
    """The text with a mark in place of each placeholder and formula."""

    text: str
    formulas: tuple[Maths, ...]
    specs: tuple[str, ...]
    problems: tuple[tuple[int, str], ...]


def mask(source: str) -> Masked:
    problems: list[tuple[int, str]] = []
    if len(source) > LONGEST:
        problem = f"this text is longer than {LONGEST:,} characters: split it"
        return Masked(f"Not shown: {problem}.", (), (), ((0, problem),))
    try:
        placeholders = locate(source)
    except TextError as error:
        placeholders = []
        problems.append((error.line, str(error)))
    parts: list[str] = []
    line_starts: list[int] = []
    position = length = 0
    for index, (start, end) in enumerate([*((p.start, p.end) for p in placeholders), (len(source), len(source))]):
        part = MARK.sub("\ufffd", inert(source[position:start])) + (value_mark(index) if end > start else "")
        line_starts += (length + found.end() for found in re.finditer("\n", part))
        length += len(part)
        line_starts += [length] * source.count("\n", start, end)
        parts.append(part)
        position = end
    scanner = _Scanner("".join(parts), line_starts)
    text = scanner.scan()
    specs = tuple(found.placeholder.spec for found in placeholders)
    return Masked(text, tuple(scanner.formulas), specs, (*problems, *scanner.problems))


class _Scanner:
    def __init__(self, text: str, line_starts: list[int]) -> None:
        self.text, self.line_starts = text, line_starts
        self.formulas: list[Maths] = []
        self.problems: list[tuple[int, str]] = []

    def scan(self) -> str:
        parts: list[str] = []
        position = copied = 0
        while found := _NEXT.search(self.text, position):
            token, position = found.group(), found.end()
            if found["fence"]:
                position = self.after_fence(found["fence"], position)
            elif token[0] == "`":
                position = self.after_code(token, position)
            elif token[0] == "$" and (end := self.closing(token, position)) is not None:
                parts += self.text[copied : found.start()], formula_mark(len(self.formulas))
                self.formulas.append(Maths(self.latex(position, end), token == "$$", self.line(position)))
                position = copied = end + len(token)
            elif token == "$$":
                self.note(position, "$$ is not closed: add $$ before the next blank line")
            elif token[0] == "\\" and token[1:].isalpha():
                self.note(
                    position,
                    f"{token[:30]} is outside maths and would show as typed: put it in $...$, with no space just "
                    "inside either $, and write a dollar sign in maths as \\$",
                )
        return "".join(parts) + self.text[copied:]

    def line(self, position: int) -> int:
        return bisect_right(self.line_starts, position)

    def note(self, position: int, problem: str) -> None:
        self.problems.append((self.line(position), problem))

    def latex(self, start: int, end: int) -> str:
        line = self.line(start)
        quoted = "\n" in self.text[start:end] and _QUOTE.match(self.text, self.line_starts[line - 1] if line else 0)
        return _QUOTED_LINE.sub("\n", self.text[start:end]) if quoted else self.text[start:end]

    def after_fence(self, fence: str, position: int) -> int:
        closing = re.compile(rf"\n[ >]*{fence[0]}{{{len(fence)},}} *$", re.MULTILINE).search(self.text, position)
        return closing.end() if closing else len(self.text)

    def after_code(self, ticks: str, position: int) -> int:
        for found in _CODE_END.finditer(self.text, position):
            if found.group() == ticks:
                return found.end()
            if found.group()[0] == "\n":
                break
        return position

    def closing(self, opening: str, start: int) -> int | None:
        """Where the maths that starts here ends. Only the very next dollar sign can end it."""
        ends = _DISPLAY_END if opening == "$$" else _INLINE_END
        end = next((found for found in ends.finditer(self.text, start) if found.group()[0] != "\\"), None)
        if end is None or end.group() != opening:
            return None
        inside, after = self.text[start : end.start()], self.text[end.end() : end.end() + 2]
        return end.start() if opening == "$$" or _is_maths(inside, after) else None


def _is_maths(inside: str, after: str) -> bool:
    """Whether what lies between two dollar signs is a formula, or the words between two amounts of money."""
    if not inside or inside[0].isspace() or inside[-1].isspace() or (len(inside) > 1 and inside[-1] in "(“‘"):
        return False
    starts_as_money = _AMOUNT.match(inside)
    if _AMOUNT.match(after):
        return not starts_as_money and (inside.startswith("\\") or len(inside) == 1)
    next_opens_maths = after[:1].isalpha() or after[:1] in ("\\", "(", "-")
    return not (starts_as_money and next_opens_maths and inside[-1] in "[-–—−+×=/*_,;:|\"'")
