"""Taking placeholders, then comments, maths and pictures out of a text, so that Markdown sees none of them."""

import re
from bisect import bisect_right
from typing import NamedTuple

from quizapp.text import attachments, delimiters, pipes, tags, verbatim
from quizapp.text.folds import opening_tag
from quizapp.text.marks import formula_mark, safe, value_mark
from quizapp.text.maths.macros import Macros
from quizapp.text.placeholders import LONGEST, Caution, Located, TextError, scan
from quizapp.text.verbatim import Holds, Stretch, margin_at, unquoted

_COMMON = rf"{verbatim.OPENING}|{attachments.OPENING}|{delimiters.OPENING}|(?P<command>\\[A-Za-z]+)|\\\[\[|\\."
# Meant for other programs: front matter, Obsidian's block ids, kramdown's and GitBook's tags, the braces of 2{,}000.
_UNSEEN = (
    r"(?P<unseen>\A---\n[\w-]+:(?s:.*?)\n---$|\A\+\+\+\n(?s:.*?)\n\+\+\+$"
    r"|(?<!\S)\^(?=\d*[a-z])[a-z\d]{6}$|^\{:[^}\n]*\}$"
    r"|\{%-? *(?:end)?(?:hint|raw|tabs?|embed(?! +url))\b[^%\n]*%\}|\{(?=,\}\d)|(?<=\d\{,)\})"
)
_EMBEDDED = r"""\{% *embed +url="(?P<embedded_url>[^"\n]*)" *%\}"""
_IN_A_NOTE = rf"{_UNSEEN}|{_EMBEDDED}|{_COMMON}|(?<![\w\]])(?<!\w\(){attachments.WIKILINK}|{delimiters.BARE_OPENING}"
_SETTINGS = re.compile(r"(?:\n[ >]*(?:title|collapse|icon|color):.*)*")
_MEANT_AS_PLACEHOLDER = re.compile(r"(?<![\w\])])\[\[[A-Za-z_]\w*(?::[^]\s]+)?\]\]")
_DIAGRAMS = ("mermaid", "tikz", "plantuml", "dataview", "dataviewjs", "desmos-graph", "chart")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}


class Maths(NamedTuple):
    latex: str
    display: bool
    line: int
    typed: str


class Words(NamedTuple):
    """What stands for a picture or a link to a note."""

    text: str
    style: str
    typed: str


class Masked(NamedTuple):
    """The text with a mark in place of each placeholder and inset."""

    text: str
    insets: tuple[Maths | Words, ...]
    specs: tuple[str, ...]
    problems: tuple[tuple[int, str], ...]


def refused(problem: str) -> Masked:
    return Masked(f"Not shown: {problem}.", (), (), ((0, problem),))


def mask(source: str, is_note: bool = False) -> Masked:
    problems: list[tuple[int, str]] = []
    if len(source) > LONGEST:
        return refused(f"this text is longer than {LONGEST:,} characters: split it")
    try:
        found, escapes = ([], []) if is_note else scan(source)
    except TextError as error:
        found, escapes = [], []
        problems.append((error.line, str(error)))
    scanner = _Scanner(*_marked(source, found, escapes), is_note)
    text = scanner.scan()
    specs = tuple(each.placeholder.spec for each in found)
    return Masked(text, tuple(scanner.insets), specs, (*problems, *scanner.problems))


def _marked(source: str, found: list[Located], escapes: list[int]) -> tuple[str, list[int]]:
    """The text with its placeholders marked and its escapes undone, and where in it each line of the source starts."""
    parts: list[str] = []
    line_starts: list[int] = []
    position = length = 0
    cuts = [(each.start, each.end, value_mark(index)) for index, each in enumerate(found)]
    for start, end, mark in sorted([*cuts, *((at, at + 1, "") for at in (*escapes, len(source)))]):
        part = safe(source[position:start]) + mark
        line_starts += (length + line_end.end() for line_end in re.finditer("\n", part))
        length += len(part)
        line_starts += [length] * source.count("\n", start, end)
        parts.append(part)
        position = end
    return "".join(parts), line_starts


class _Scanner:
    def __init__(self, text: str, line_starts: list[int], is_note: bool) -> None:
        self.text, self.line_starts, self.is_note = text, line_starts, is_note
        self.insets: list[Maths | Words] = []
        self.problems: list[tuple[int, str]] = []
        self.macros = Macros()
        self.parts: list[str] = []
        self.copied = self.position = 0
        # For each replacement, where the text after it starts in the result and in the source.
        self.resumed = [(0, 0)]
        self.closing_fences: set[int] = set()

    def scan(self) -> str:
        # Looking at one character first spares trying every alternative on every letter.
        pattern = re.compile(rf"(?=^|[\\$`<%!^(\[{{}}])(?:{_IN_A_NOTE if self.is_note else _COMMON})", re.MULTILINE)
        while found := pattern.search(self.text, self.position):
            self.position = found.end()
            self.take(found)
        text = "".join(self.parts) + self.text[self.copied :]
        for position, problem in tags.faults(text):
            self.note(self.in_source(position), problem)
        mended, unclear = pipes.mended(text)
        starts = [0, *(line_end.end() for line_end in re.finditer("\n", text))] if unclear else []
        for row in unclear:
            problem = (
                "this row has more cells than its table, so the last ones are joined: write a bar in a cell as \\|"
            )
            self.note(self.in_source(starts[row]), problem)
        return mended

    def take(self, found: re.Match[str]) -> None:
        if found["verbatim"]:
            if found.start() in self.closing_fences:
                self.replace(found.start("fence"), found.end(), "</details>")
            elif stretch := verbatim.stretch_at(self.text, found):
                self.verbatim(found, stretch)
        elif found["attachment"]:
            self.attachment(found)
        elif found["maths"]:
            self.maths(found)
        elif self.is_note and found["command"] and (line := delimiters.bare_line_at(self.text, found, self.copied)):
            self.formula(line.inner.start, *line)
        elif found["command"]:
            self.note(
                found.start(),
                f"{found[0][:30]} is outside maths and would show as typed: put it in $...$, "
                "and write a dollar sign in maths as \\$",
            )
        elif self.is_note and found["page"]:
            self.inset(*found.span(), Words(attachments.link_text(found["page"]), "accent", found[0]))
        elif self.is_note and found["bare"]:
            if formula := delimiters.bare_formula_at(self.text, found):
                self.formula(found.start(), *formula)
        elif self.is_note and found["embedded_url"]:
            self.undrawn(found, f"[embedded: {found['embedded_url']}]")
        elif self.is_note and found["unseen"]:
            self.replace(*found.span(), "")

    def replace(self, start: int, end: int, replacement: str) -> None:
        start = max(start, self.copied)
        self.parts += self.text[self.copied : start], replacement
        self.resumed.append((self.resumed[-1][0] + start - self.copied + len(replacement), end))
        self.position = self.copied = end

    def inset(self, start: int, end: int, inset: Maths | Words) -> None:
        self.replace(start, end, formula_mark(len(self.insets)))
        self.insets.append(inset)

    def in_source(self, position: int) -> int:
        result, source = self.resumed[bisect_right(self.resumed, position, key=lambda pair: pair[0]) - 1]
        return source + position - result

    def line(self, position: int) -> int:
        return bisect_right(self.line_starts, position)

    def note(self, position: int, problem: str) -> None:
        self.problems.append((self.line(position), problem))

    def verbatim(self, found: re.Match[str], stretch: Stretch) -> None:
        if stretch.holds is Holds.MATHS:
            self.formula(stretch.start, stretch.inner, stretch.end, display=bool(found["fence"]))
        elif stretch.holds is Holds.PROSE:
            self.fenced_callout(found, stretch)
        elif stretch.holds is Holds.COMMENT:
            self.replace(stretch.start, stretch.end, "")
            if not stretch.closed:
                self.note(stretch.start, "this comment is not closed, so it hides the rest of the text: add -->")
        else:
            self.position = stretch.end
            if (language := (found["info"] or "").strip().lower()) in _DIAGRAMS:
                self.note(stretch.start, Caution(f"a {language} block cannot be drawn, so it is shown as code"))
            meant = _MEANT_AS_PLACEHOLDER.search(self.text, stretch.inner.start, stretch.inner.stop)
            if meant and stretch.holds is Holds.CODE and not self.is_note:
                fix = "for its value, take it out of the code, or open a block with ```text fill"
                self.note(meant.start(), Caution(f"{meant[0][:40]} is in code, which is shown as written: {fix}"))

    def fenced_callout(self, found: re.Match[str], stretch: Stretch) -> None:
        settings = _SETTINGS.match(self.text, found.end())
        assert settings
        kind = found["info"].strip().removeprefix("ad-")
        title = re.search("title:(.*)", settings[0])
        folded = kind.startswith("spoiler") or bool(re.search("collapse: *+(?!open|none|false)", settings[0]))
        self.replace(stretch.start, settings.end(), opening_tag(title[1] if title else kind.capitalize(), folded))
        self.closing_fences.add(stretch.inner.stop + 1)

    def attachment(self, found: re.Match[str]) -> None:
        if (picture := attachments.alt_and_address(found)) is None:
            self.position = found.start() + 1
        elif latex := attachments.formula_in(picture[1]):
            self.inset(*found.span(), Maths(latex, False, self.line(found.start()), found[0]))
        else:
            self.undrawn(found, attachments.described(*picture, embedded=bool(found["embed"])))

    def undrawn(self, found: re.Match[str], words: str) -> None:
        self.inset(*found.span(), Words(words, "muted", found[0]))
        self.note(found.start(), Caution(f"a terminal cannot draw this, so it is named: {words}"))

    def maths(self, found: re.Match[str]) -> None:
        if found[0] == "$" and self.text.startswith("`", found.end()):
            return
        if formula := delimiters.formula_at(self.text, found):
            self.formula(found.start(), *formula)
        elif delimiters.is_left_open(self.text, found):
            self.note(found.start(), f"{found[0]} is not closed: add {delimiters.closing_of(found[0])} where it ends")

    def formula(self, start: int, inner: slice, end: int, display: bool) -> None:
        latex, typed = self.text[inner], self.text[start:end]
        if "\n" in latex:
            margin = margin_at(self.text, start)[0]
            latex, typed = unquoted(latex, margin), unquoted(typed, margin)
        latex = re.sub("&[a-z]{2,3};", lambda entity: _ENTITIES.get(entity[0], entity[0]), latex)
        # LaTeX would raise the bracket alone, which nobody means.
        latex = re.sub(r"\^ *\(((?:[^(){}]|\([^(){}]*\))+)\)", r"^{\1}", latex)
        # Markdown would eat the backslash of \{, so people double it, and then double the others too.
        if not re.search(r"\\begin|\\substack|\n", latex):
            latex = re.sub(r"\\\\(?=[{}%,;]|[a-z]{2})", r"\\", latex)
        if display and self.text[end : end + 1] in (".", ",", ";"):
            latex, typed, end = latex + self.text[end] * ("\\end" not in latex), typed + self.text[end], end + 1
        self.inset(start, end, Maths(self.macros.expanded(latex), display, self.line(inner.start), typed))
