"""A rectangle with one or two parts shaded."""

from collections import Counter
from collections.abc import Sequence

from quizapp.core.numbers import magnitude, rational, rounded
from quizapp.core.pictures import Point, Region
from quizapp.text.canvas import one_line, packed
from quizapp.text.lines import Line, Span, cells, width_of
from quizapp.text.pictures.marks import MARK_STYLE, marks_key, number, tell_marks, with_glyphs
from quizapp.text.pictures.sheet import SQUARE, Sheet

# By the sum of 1 for the top left quarter, 2 for the top right, 4 for the bottom left and 8 for the bottom right.
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_STYLES = {"0": "", "1": "series1", "2": "series2", "3": "series3"}
_NARROWEST = 15


def _shades(region: Region) -> dict[str, str]:
    """The glyph for each kind of sample. Whatever is solid also gets smooth edges."""
    found = set("".join(region.samples))
    if "3" not in found:
        return {"0": " ", "1": "█", "2": "░"}
    return {"0": " ", "1": "▒" if "2" in found else "░", "2": "░", "3": "█"}


def _key(region: Region, shades: dict[str, str]) -> list[Line]:
    names = dict(zip("12", map(one_line, region.names), strict=False))
    if "3" in shades:
        found = set("".join(region.samples))
        names = {kind: f"only {name}" for kind, name in names.items() if kind in found} | {
            "3": " and ".join(names.values())
        }
    return [[Span(shades[kind] * 2 + " ", _STYLES[kind]), Span(name)] for kind, name in names.items() if name]


def draw_region(region: Region, width: int) -> list[Line]:
    x_ticks, y_ticks = (_with_middle(ticks) for ticks in (region.x_ticks, region.y_ticks))
    gutter = max(len(number(tick)) for tick in y_ticks)
    rows, across = len(region.samples) // 2, len(region.samples[0])
    columns = max(_NARROWEST, min(across // 2, width - gutter - 3 - len(number(x_ticks[-1])) // 2))
    sheet, shades = Sheet(), _shades(region)
    for row in range(rows):
        for column in range(columns):
            picks = [(4 * column + half) * across // (4 * columns) for half in (1, 3)]
            quarters = [region.samples[2 * row + down][pick] for down in (0, 1) for pick in picks]
            sheet.write(column, row, *_shade(quarters, shades))
    sheet.box(-1, -1, columns, rows, SQUARE)
    _draw_ticks(sheet, x_ticks, y_ticks, columns, rows)
    for glyph, _, points in with_glyphs(region.marks):
        for x, y in points:
            sheet.write(_cell(x, x_ticks, columns), rows - 1 - _cell(y, y_ticks, rows), glyph, MARK_STYLE)
    x_label, y_label = one_line(region.x_label), one_line(region.y_label)
    sheet.write(-1, -2, f"↑ {y_label}" if y_label else "", "muted")
    room = width - gutter - columns - 5
    if x_label and cells(x_label) + 2 <= room:
        sheet.write(columns + 2, rows, f"{x_label} →", "muted")
    elif x_label:
        sheet.write(max(-1, columns - cells(x_label) - 1), rows + 2, f"{x_label} →", "muted")
    key = [*_key(region, shades), *marks_key(region.marks)]
    if len(key) > rows or any(width_of(entry) > room for entry in key):
        return [*sheet.lines(), *packed(key, width)]
    for row, entry in enumerate(key):
        for at, span in enumerate(entry):
            sheet.write(columns + 3 + width_of(entry[:at]), row * (2 if 2 * len(key) < rows else 1), *span)
    return sheet.lines()


def _shade(quarters: list[str], shades: dict[str, str]) -> tuple[str, str]:
    solid = next(kind for kind, glyph in shades.items() if glyph == "█")
    if solid in quarters and set(quarters) <= {solid, "0"}:
        return _QUARTERS[sum(1 << bit for bit, kind in enumerate(quarters) if kind == solid)], _STYLES[solid]
    counts = Counter(quarters)
    kind = max(counts, key=lambda kind: (counts[kind], kind))
    return shades[kind], _STYLES[kind]


def _with_middle(ticks: tuple[float, ...]) -> tuple[float, ...]:
    return (ticks[0], (ticks[0] + ticks[1]) / 2, ticks[1]) if len(ticks) == 2 else ticks


def _cell(value: float, ticks: Sequence[float], count: int) -> int:
    """The two ends are on the frame, at −1 and `count`."""
    if value in (ticks[0], ticks[-1]):
        return -1 if value == ticks[0] else count
    return min(count - 1, int((value - ticks[0]) / (ticks[-1] - ticks[0]) * count))


def _draw_ticks(sheet: Sheet, x_ticks: Sequence[float], y_ticks: Sequence[float], columns: int, rows: int) -> None:
    """A tick whose label would touch another is left out, but never an end."""
    for tick in (y_ticks[0], *y_ticks[:0:-1]):
        row, text = rows - 1 - _cell(tick, y_ticks, rows), number(tick)
        if (-3, row) not in sheet.cells:
            sheet.write(-2 - len(text), row, text, "muted")
            sheet.write(-1, row, "┤" if 0 <= row < rows else "", "muted")
    for tick in (x_ticks[0], *x_ticks[:0:-1]):
        column, text = _cell(tick, x_ticks, columns), number(tick)
        first = column - (len(text) - 1) // 2
        if all((at, rows + 1) not in sheet.cells for at in range(first - 1, first + len(text) + 1)):
            sheet.write(first, rows + 1, text, "muted")
            sheet.write(column, rows, "┬" if 0 <= column < columns else "", "muted")


def tell_region(region: Region) -> list[tuple[int, str]]:
    x, y = one_line(region.x_label) or "x", one_line(region.y_label) or "y"
    sides = [f"from {number(ticks[0])} to {number(ticks[-1])}" for ticks in (region.x_ticks, region.y_ticks)]
    told = [(0, f"A rectangle, with {x} {sides[0]} across and {y} {sides[1]} up.")]
    places = 3 - magnitude(rational(region.y_ticks[-1] - region.y_ticks[0]))

    def stretch(ends: Point) -> str:
        return "from {} to {}".format(*(number(float(rounded(end, places))) for end in ends))

    for index, name in enumerate(map(one_line, region.names)):
        told.append((0, f"Shaded, {name}:" if name else "Shaded:"))
        for at, shadings in region.slices:
            where = f"{y} " + " and ".join(map(stretch, shadings[index])) if shadings[index] else "nothing"
            told.append((0, f"- where {x} is {number(at)}: {where}"))
    return told + tell_marks(region.marks)
