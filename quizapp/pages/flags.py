"""Flags, beside a working and as a report."""

from collections.abc import Sequence
from itertools import zip_longest

from quizapp.core.learning.flags import MARKS, Flag
from quizapp.core.values import describe, values_from_key
from quizapp.pages.page import Page
from quizapp.text.lines import Line, Span, inert

_BESIDE = {
    "wrong": "You flagged the key as wrong",
    "ambiguous": "You flagged it as ambiguous",
    "stop": "You asked to stop showing it",
    "remark": "Your remark",
    "star": "Starred",
}


def beside_working(page: Page, flags: Sequence[Flag]) -> list[Line]:
    lines = []
    for flag in {each.mark: each for each in flags}.values():
        sign = "" if page.linear else "★ " if flag.mark == "star" else "⚑ "
        label = Span(sign + _BESIDE[flag.mark] + (": " if flag.remark else ""), "warn")
        lines += page.labelled(Span(""), label, Span(inert(flag.remark)))
    return lines


def report(flag: Flag, title: str) -> list[str]:
    """Lines that are not wrapped, to be pasted."""
    lines = [f"{MARKS[flag.mark]}: {title} ({flag.day})", f"  Code: {flag.code or flag.subject}"]
    if values := describe(values_from_key(flag.values)):
        lines.append(f"  Values: {values}")
    for number, (typed, key) in enumerate(zip_longest(flag.typed, flag.key, fillvalue=""), 1):
        part = f"Part {number}. " * (len(flag.key) > 1)
        lines.append(f"  {part}Typed: {typed or 'nothing'}" + f"   Key: {key}" * bool(key))
    return [inert(line) for line in (*lines, *[f"  Remark: {flag.remark}"] * bool(flag.remark))]
