"""Marked points, and the numbers and keys that paths and regions share."""

from collections.abc import Iterator
from fractions import Fraction

from quizapp.core.numbers import decimal, short, true_minus
from quizapp.core.pictures import Named, Point
from quizapp.text.canvas import one_line
from quizapp.text.lines import Line, Span, cells

MARK_STYLE = "bold bad"
_GLYPHS = "◆■▲▼◇□△▽◈▣◉◎"


def number(value: float) -> str:
    """A float that stands for a simple fraction, as 0.333… does, is shown as one."""
    simple = Fraction(value).limit_denominator(1000)
    return true_minus(short(simple) if abs(simple - Fraction(value)) <= 1e-12 * abs(value) else decimal(value))


def place(point: Point) -> str:
    return f"({number(point[0])}, {number(point[1])})"


def with_glyphs(marks: Named) -> Iterator[tuple[str, str, tuple[Point, ...]]]:
    """Each mark's glyph, name and points. A name of one character is its own glyph."""
    spare = iter(_GLYPHS)
    for name, points in marks:
        name = one_line(name)
        yield name if cells(name) == 1 else next(spare), name, points


def marks_key(marks: Named) -> list[Line]:
    return [
        [Span(glyph + " ", MARK_STYLE), Span(name), Span(f" {place(points[0])}" if len(points) == 1 else "", "muted")]
        for glyph, name, points in with_glyphs(marks)
        if name not in ("", glyph) and points
    ]


def tell_marks(marks: Named) -> list[tuple[int, str]]:
    return [
        (0, f"- {one_line(name) or 'Marked'}: at {', '.join(map(place, points))}.") for name, points in marks if points
    ]
