"""The many ways to fold an answer away, all rewritten as <details> or, within a line, <spoiler>."""

import re

from quizapp.text.verbatim import MARGIN, blanked, continuing

_CALLOUT = re.compile(rf"({MARGIN})\[!([^][\n|]{{1,40}})(?:\|[^]\n]*)?\]([-+]?)(.*)")
_SPOILER_LINE = re.compile(rf"({MARGIN})(?<=>)!(?!\[)(?!.*!<)(.*)")
_INDENTED = re.compile(r"""( *)(\?\?\?\+?|!!!) +([\w-]+)[\w -]*(?:"(.*)")? *""")
_CONTAINER = re.compile(r"( *)(:{3,}) *(?:details|spoiler)\b(.*)")
_NEW_BLOCK = re.compile(r" *(?:$|#+ |[-*+] |\d+[.)] |---|```|~~~|</?details)")
_QUOTE_MARKS = re.compile("[ >]*")
_SPOILER = re.compile(
    r">!(?P<reddit>(?:(?!>!).)+?)!<|\[spoiler\](?P<forum>(?s:(?!\[spoiler\]).)+?)\[/spoiler\]"
    # ||x|| is also a norm, so it is a spoiler only where an answer is expected.
    r"|(?:^[ >]*+(?=\|\|[^|\n]+\|\| *$)"
    r"|(?:\b(?:answer|ans|solution|hint|spoiler)(?: is)?|^\**A(?=\**:)|\?)[*_: \n]{1,9})"
    r"(?P<chat>\|\|[^|\n]+\|\|)",
    re.IGNORECASE | re.MULTILINE,
)
_PERHAPS = re.compile(r"\[!|>!|\?\?\?|!!!|:::|\|\||\[spoiler", re.IGNORECASE)
_DEEPEST = 30


def as_tags(text: str) -> str:
    if not _PERHAPS.search(text):
        return text
    return _spoilers(_Lines(text).rewritten())


def opening_tag(title: str, folded: bool = True) -> str:
    return f"<details{'' if folded else ' open'}><summary>{title.strip()}</summary>"


def _spoilers(text: str) -> str:
    parts: list[str] = []
    copied = 0
    for found in _SPOILER.finditer(blanked(text)):
        start, end = found.span("chat" if found["chat"] else 0)
        inner = text[start + 2 : end - 2] if found["chat"] else text[slice(*found.span(found.lastgroup or 0))]
        parts += text[copied:start], f"<spoiler>{inner}</spoiler>"
        copied = end
    return "".join(parts) + text[copied:]


class _Lines:
    """Each kind of fold loses its marks, so that one inside it is then met as if it stood alone."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.is_code = [view.startswith("\0") for view in blanked(text).split("\n")]
        self.closings: dict[int, str] = {}

    def rewritten(self) -> str:
        for number in range(len(self.lines)):
            line = "" if self.is_code[number] else self.lines[number]
            if (found := _CALLOUT.fullmatch(line)) and 0 < found[1].count(">") <= _DEEPEST:
                self.callout(number, *found.groups())
            elif (found := _SPOILER_LINE.fullmatch(line)) and found[1].count(">") <= _DEEPEST:
                self.lines[number] = found[1] + " " + found[2]
                self.quoted(number, found[1], "Spoiler", first_is_text=True)
            elif found := _INDENTED.fullmatch(line):
                self.indented(number, *found.groups(""))
            elif found := _CONTAINER.fullmatch(line):
                self.container(number, *found.groups())
        return "\n".join(line + self.closings.get(number, "") for number, line in enumerate(self.lines))

    def close(self, number: int, margin: str) -> None:
        self.closings[number] = f"\n{continuing(margin)}</details>{self.closings.get(number, '')}"

    def callout(self, number: int, margin: str, kind: str, sign: str, title: str) -> None:
        title, kind = title.strip(), kind.strip().capitalize()
        if sign == "-":
            self.quoted(number, margin, title or kind)
        else:
            words = title if title.lower().startswith(kind.lower()) else f"{kind}: {title}" if title else kind
            self.lines[number] = f"{margin}<strong>{words}</strong><br>"

    def quoted(self, number: int, margin: str, title: str, first_is_text: bool = False) -> None:
        depth, outer, last = margin.count(">"), margin[: margin.rindex(">")], number
        own_mark = re.compile(rf"^((?:[^>]*>){{{depth - 1}}}[^>]*)>(?:!(?!\[))? ?")
        first = own_mark.sub("", self.lines[number]) if first_is_text else ""
        while last + 1 < len(self.lines):
            line = self.lines[last + 1]
            marks = _QUOTE_MARKS.match(line)
            assert marks
            is_header = not self.is_code[last + 1] and _CALLOUT.fullmatch(line)
            if marks[0].count(">") < depth + bool(is_header):
                # As in any quote, a paragraph runs on to the next blank line with or without its mark.
                if is_header or _NEW_BLOCK.match(line, marks.end()) or not self.lines[last].strip(" >"):
                    break
            else:
                self.lines[last + 1] = own_mark.sub(r"\1", line)
            last += 1
        self.lines[number] = outer + opening_tag(title) + first
        self.close(last, outer)

    def indented(self, number: int, margin: str, sign: str, kind: str, title: str) -> None:
        last = number
        for later in range(number + 1, len(self.lines)):
            if self.lines[later].strip():
                if not self.lines[later].startswith(margin + "    "):
                    break
                self.lines[later], last = self.lines[later][4:], later
        if last > number:
            self.lines[number] = margin + opening_tag(title or kind.capitalize(), folded=sign == "???")
            self.close(last, margin)

    def container(self, number: int, margin: str, colons: str, title: str) -> None:
        self.lines[number] = margin + opening_tag(title.strip(" []"))
        for later in range(number + 1, len(self.lines)):
            if self.lines[later].strip() == colons:
                self.lines[later] = margin + "</details>"
                break
