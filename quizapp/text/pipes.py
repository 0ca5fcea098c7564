"""Mending a table's rows, in which Markdown takes every bar for the edge of a cell and drops the cells left over."""

import re

from quizapp.text.verbatim import MARGIN, blanked

_RULE = re.compile(r"[ >]*+(?=.*\|)\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *")
_ENDS_TABLE = re.compile(r"[ >]*(?:$|#+ |```|~~~|[-*+] |\d+[.)] )")
_ROW = re.compile(rf"({MARGIN}\|?)(.*?)((?<!\\)\|)?")
_BAR = re.compile(r"(?<!\\)\|")
_ENCLOSED = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}|`[^`]*`")


def mended(text: str) -> tuple[str, list[int]]:
    """The text with bars inside cells escaped, and the lines on which it is unclear which bars those are."""
    if "|" not in text:
        return text, []
    lines, views = text.split("\n"), blanked(text).split("\n")
    unclear: list[int] = []
    last = 0
    for number, view in enumerate(views):
        if number <= last or not _RULE.fullmatch(view) or "|" not in views[number - 1]:
            continue
        bars, last = _parts(view)[1].count("|"), number
        while last + 1 < len(lines) and not _ENDS_TABLE.match(views[last + 1]):
            last += 1
        for row in (number - 1, *range(number + 1, last + 1)):
            lines[row], is_clear = _row(lines[row], bars)
            unclear += [] if is_clear else [row]
    return "\n".join(lines), unclear


def _parts(line: str) -> tuple[str, str, str]:
    found = _ROW.fullmatch(line.rstrip())
    assert found
    return found[1], found[2], found[3] or ""


def _row(line: str, wanted: int) -> tuple[str, bool]:
    opening, inside, closing = _parts(line)
    bars = [bar.start() for bar in _BAR.finditer(inside)]
    while len(bars) > wanted and not inside[bars[-1] + 1 :].strip():
        inside = inside[: bars.pop()]
    if len(bars) <= wanted:
        return opening + inside + closing, True
    enclosed = {at for group in _ENCLOSED.finditer(inside) for at in range(*group.span())}
    free = [at for at in bars if at not in enclosed]
    spaced = [at for at in bars if inside[at - 1 : at + 2] == " | "]
    choices = (free, spaced, [at for at in spaced if at not in enclosed])
    edges = next((choice for choice in choices if len(choice) == wanted), None)
    kept = (free if len(free) >= wanted else bars)[:wanted] if edges is None else edges
    return opening + _BAR.sub(lambda bar: "|" if bar.start() in kept else "\\|", inside) + closing, edges is not None
