"""Styled lines of terminal text: what every renderer produces and every screen paints."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias


class Span(NamedTuple):
    """Text and its space-separated roles.

    The roles: bold italic code maths title heading subheading muted faint accent good bad warn series1-4 band.
    """

    text: str
    style: str = ""


Line: TypeAlias = list[Span]

# Holds two words together while wrapping, and comes out as a plain space.
GLUE = "\u00a0"

_LINE_ENDS = re.compile("\r\n|[\u2028\u2029]")
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# All but Latin, Greek, scripts, arrows, operators, rules and braille: what the app draws with, each one cell wide.
_PERHAPS_NOT_NARROW = re.compile(
    "[^ -~\u00a0-\u00ac\u00ae-\u02ff\u0391-\u03c9\u1d2c-\u1d6a\u2010-\u2027\u2070-\u209c\u2190-\u22ff\u239b-\u23ad"
    "\u2500-\u25fc\u2713\u2717\u2800-\u28ff]"
)
_GAPS = re.compile("( +|\n)")


def inert(text: str) -> str:
    """Text that cannot move the cursor, recolour the terminal or reorder what is around it."""
    return _UNSAFE.sub("", _LINE_ENDS.sub("\n", text)).replace("\t", "    ")


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii() or not _PERHAPS_NOT_NARROW.search(text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def width_of(line: Iterable[Span]) -> int:
    return cells("".join([span.text for span in line]))


def text_of(lines: Iterable[Sequence[Span]]) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)


def merged(spans: Iterable[Span]) -> Line:
    """The same text in as few spans as its styles allow, with glue as plain spaces."""
    runs: list[tuple[list[str], str]] = []
    for text, style in spans:
        if runs and runs[-1][1] == style:
            runs[-1][0].append(text)
        elif text:
            runs.append(([text], style))
    return [Span("".join(texts).replace(GLUE, " "), style) for texts, style in runs]


def wrap(
    spans: Iterable[Span], width: int, indent: str | Sequence[Span] = "", hanging: str | Sequence[Span] | None = None
) -> list[Line]:
    """Fill lines of at most `width` cells. `indent` starts the first, and `hanging` (or as many spaces) the rest."""
    line, spans = _margin(indent), list(spans)
    whole = "".join([span.text for span in spans])
    if "\n" not in whole and whole == whole.strip(" ") and width_of(line) + cells(whole) <= width:
        return [merged(line + spans)]
    later = _margin(" " * width_of(line) if hanging is None else hanging)
    lines: list[Line] = []
    room, empty = width - width_of(line), True
    for gap, word in _words(spans):
        if not word and gap is None:
            lines.append(line)
            line, room, empty = list(later), width - width_of(later), True
            continue
        size = width_of(word)
        if not empty and gap is not None and width_of(gap) + size <= room:
            line += gap + word
            room -= width_of(gap) + size
            continue
        for piece in [word] if size <= room and empty else _cut(word, room if empty else None, width - width_of(later)):
            if not empty:
                lines.append(line)
                line, room = list(later), width - width_of(later)
            line += piece
            room, empty = room - width_of(piece), False
    return [merged(line) for line in (*lines, line)]


def chop(spans: Sequence[Span], width: int) -> list[Line]:
    """Cut a line into lengths of at most `width` cells, keeping every space."""
    return [merged(piece) for piece in _cut(list(spans), None, width)]


def _margin(margin: str | Sequence[Span]) -> Line:
    return [Span(margin)] if isinstance(margin, str) else list(margin)


def _words(spans: Iterable[Span]) -> Iterator[tuple[Line | None, Line]]:
    """Each word with the spaces before it. A newline is (None, [])."""
    gap: Line = []
    word: Line = []
    for text, style in spans:
        for part in filter(None, _GAPS.split(text)):
            if part[0] not in " \n":
                word.append(Span(part, style))
                continue
            if word:
                yield gap, word
                gap, word = [], []
            if part == "\n":
                yield None, []
                gap = []
            else:
                gap.append(Span(part, style))
    if word:
        yield gap, word


def _cut(word: Line, first_room: int | None, later_room: int) -> list[Line]:
    room = later_room if first_room is None else first_room
    if width_of(word) <= room:
        return [word]
    pieces: list[Line] = [[]]
    previous = ""
    for text, style in word:
        for character in text:
            # An emoji selector has no width alone, but widens the character before it.
            size = max(cells(character), cells(previous + character) - cells(previous))
            if size > room and pieces[-1]:
                pieces.append([])
                room = later_room
            pieces[-1].append(Span(character, style))
            room -= size
            previous = character if cells(character) else previous
    return pieces
