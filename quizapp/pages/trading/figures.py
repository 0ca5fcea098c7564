"""How the games write numbers, marks and rows of figures."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizapp.core.numbers import fixed, rounded, short, true_minus
from quizapp.pages.page import Page
from quizapp.text.lines import Line, Span, width_of


def number(value: Fraction | float, places: int = 1) -> str:
    """Whole numbers stay whole."""
    return true_minus(fixed(value, 0 if value == int(value) else places, group_from=1000))


def exact(value: Fraction | int) -> str:
    return true_minus(short(value))


def signed(value: Fraction | float, places: int = 1) -> str:
    return "+" * (rounded(value, places) > 0) + true_minus(fixed(value, places, group_from=1000))


def share(value: Fraction | float) -> str:
    return true_minus(fixed(100 * value, 0)) + "%"


def rate(log_growth: float, places: int = 2) -> str:
    return signed(100 * log_growth, places) + "%" if math.isfinite(log_growth) else "−∞"


def held(position: Fraction | int) -> str:
    return f"{'long' if position > 0 else 'short'} {exact(abs(Fraction(position)))}" if position else "flat"


def tone(value: Fraction | float) -> str:
    return "good" if value > 0 else "bad" if value < 0 else "muted"


def mark(gain: Fraction | float, best: Fraction | float) -> Span:
    """As in chess, by the share of the best gain that a move gave up."""
    lost, size = float(best - gain), abs(float(best))
    grades = ((0.005, "★", "good"), (0.1, "✓", "good"), (0.35, "?!", "warn"), (1, "?", "warn"))
    return next((Span(glyph, style) for most, glyph, style in grades if lost <= most * size), Span("??", "bad"))


def remark(page: Page, marked: Span, sentence: str) -> list[Line]:
    label = Span("" if page.linear else f"{marked.text:<3}", f"bold {marked.style}")
    return page.labelled(label, Span(true_minus(sentence)))


def columns(rows: Sequence[Sequence[Span | str]], aligns: str) -> list[Line]:
    """The first row is of headings. `aligns` has < or > for each column."""
    cells = [
        [each if isinstance(each, Span) else Span(each, "" if at else "muted") for each in row]
        for at, row in enumerate(rows)
    ]
    widths = [max(width_of([cell]) for cell in column) for column in zip(*cells, strict=True)]
    return [
        [
            Span(f"{text:{align}{width}}  ", style)
            for (text, style), align, width in zip(row, aligns, widths, strict=True)
        ]
        for row in cells
    ]


def in_words(page: Page, rows: Sequence[Sequence[Span | str]]) -> list[Line]:
    """The rows of `columns` as sentences, for a screen reader or a narrow window."""
    headings, *others = [[each.text if isinstance(each, Span) else each for each in row] for row in rows]
    sentences = (
        ", ".join(f"{name.lower()} {text}".strip() for name, text in zip(headings, row, strict=True) if text)
        for row in others
    )
    return [line for sentence in sentences for line in page.labelled(Span(""), Span(sentence + "."))]


def grid(page: Page, rows: Sequence[Sequence[Span | str]], aligns: str) -> list[Line]:
    lines = columns(rows, aligns)
    return in_words(page, rows) if page.linear or width_of(lines[0]) > page.width + 2 else lines


def ledger(page: Page, rows: Sequence[tuple[str, Span, str]]) -> list[Line]:
    """A name, a figure and a note on each line."""
    if page.linear:
        return [line for name, figure, note in rows for line in page.text(f"{name}: {figure.text}, {note}.")]
    names, figures = max(len(name) for name, _, _ in rows), max(len(figure.text) for _, figure, _ in rows)
    return [
        [Span(f"{name:<{names}}  "), Span(f"{figure.text:>{figures}}  ", f"bold {figure.style}"), *first]
        if not at
        else [Span(" " * (names + figures + 4)), *first]
        for name, figure, note in rows
        for at, first in enumerate(Page(max(10, page.width - names - figures - 4)).text(note, "muted"))
    ]


def terms(page: Page, rows: Mapping[str, str]) -> list[Line]:
    """Each name with its text, if it has any."""
    labels = {name: Span(f"{name}: " if page.linear else f"{name:<10}", "accent") for name in rows if rows[name]}
    return [line for name, label in labels.items() for line in page.labelled(label, Span(rows[name]))]
