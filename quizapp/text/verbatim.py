"""Finding code and comments, in which nothing that looks like a placeholder, a formula or a tag is one."""

import re
from enum import Enum, auto
from typing import NamedTuple

# What may stand before a block on its line: indentation, quote marks and list markers.
MARGIN = r"(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*+"
# Part of a pattern, which needs MULTILINE and must itself step over backslash escapes.
OPENING = (
    rf"(?P<verbatim>^(?P<margin>{MARGIN})(?P<fence>`{{3,}}+(?=[^`\n]*$)|~{{3,}}+(?!.*~~))(?P<info>.*)"
    r"|`+|<!--|%%|<(?P<element>pre|code|script|style)(?: [^<>]{0,500})?>)"
)

_NEXT = re.compile(rf"\\.|{OPENING}", re.MULTILINE)
_SPAN_END = re.compile(r"`+|\n[ \t>]*(?:\n|(?:[-*+]|\d+\.|#+) |\|)")


class Holds(Enum):
    CODE = auto()
    FILLED_CODE = auto()
    MATHS = auto()
    PROSE = auto()  # Obsidian's plugins put callouts and spoilers in fences
    COMMENT = auto()


class Stretch(NamedTuple):
    holds: Holds
    start: int
    inner: slice
    end: int
    closed: bool = True


def stretch_at(text: str, opening: re.Match[str]) -> Stretch | None:
    """What a match of OPENING starts. None if it is only punctuation."""
    token, start, after = opening.group(), opening.start(), opening.end()
    if opening["fence"]:
        return _fenced(text, opening)
    if token[0] == "`":
        end = next((end for end in _SPAN_END.finditer(text, after) if end.group() == token or end[0][0] == "\n"), None)
        if end is None or end.group() != token:
            return None
        if text[start - 1 : start] == text[end.end() : end.end() + 1] == "$":
            return Stretch(Holds.MATHS, start - 1, slice(after, end.start()), end.end() + 1)
        return Stretch(Holds.CODE, start, slice(after, end.start()), end.end())
    if name := opening["element"]:
        end = re.compile(rf"</{name}>|<{name}\b").search(text, after)
        if end is None or end[0][1] != "/":
            return None
        return Stretch(
            Holds.CODE if name in ("pre", "code") else Holds.COMMENT, start, slice(after, end.start()), end.end()
        )
    closing = "%%" if token == "%%" else "-->"
    if (at := text.find(closing, after)) >= 0:
        return Stretch(Holds.COMMENT, start, slice(after, at), at + len(closing))
    return None if token == "%%" else Stretch(Holds.COMMENT, start, slice(after, len(text)), len(text), closed=False)


def _fenced(text: str, opening: re.Match[str]) -> Stretch:
    fence, words, after = opening["fence"], opening["info"].lower().split(), opening.end()
    # A fence in a quote ends with the quote.
    last = r"\Z|(?=\n(?![ \t]*>))" if ">" in opening["margin"] else r"\Z"
    closing = re.compile(rf"\n[ \t>]*{fence[0]}{{{len(fence)},}}[ \t]*$|{last}", re.MULTILINE).search(text, after)
    assert closing
    language = words[0] if words else ""
    if language == "math":
        holds = Holds.MATHS
    elif language.startswith(("ad-", "spoiler")):
        holds = Holds.PROSE
    else:
        holds = Holds.FILLED_CODE if "fill" in words else Holds.CODE
    return Stretch(holds, opening.start("fence"), slice(after, closing.start()), closing.end())


def blanked(text: str) -> str:
    """The text, at the same length and with the same lines, with a filler in place of code."""
    parts: list[str] = []
    position = copied = 0
    while found := _NEXT.search(text, position):
        position = found.end()
        if found["verbatim"] and (stretch := stretch_at(text, found)):
            parts += text[copied : stretch.inner.start], re.sub("[^\n]", "\0", text[stretch.inner])
            copied, position = stretch.inner.stop, stretch.end
    return "".join(parts) + text[copied:]


def continuing(margin: str) -> str:
    """The margin of the lines that carry on a block."""
    return re.sub(r"[^>]", " ", margin)


def unquoted(text: str, margin: str) -> str:
    """The text without the quote marks that its later lines have only because of this margin."""
    return re.sub(rf"\n(?: *> ?){{1,{margin.count('>')}}}", "\n", text) if ">" in margin else text


def margin_at(text: str, position: int) -> re.Match[str]:
    found = re.compile(MARGIN).match(text, text.rfind("\n", 0, position) + 1, position)
    assert found
    return found
