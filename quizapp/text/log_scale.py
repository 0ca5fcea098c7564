"""A range and a point, drawn over a logarithmic scale."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import ceil, floor, log10

from quizapp.text.lines import Line, Span, cells

Label = Callable[[float], str]
_MARGIN = 0.25
_MOST_TICKS = 9
_LEAST_MARGIN_DECADES = 0.1
_IN_A_DECADE = (range(10, 100), range(10, 100, 2), range(10, 100, 5), range(10, 100, 10), (10, 20, 50), (10, 30))


def _tick_sets(left: float, right: float) -> Iterator[list[float]]:
    """Round values to mark, from the finest set to the coarsest."""
    powers = range(floor(left), ceil(right) + 1)
    for leads in _IN_A_DECADE if len(powers) <= _MOST_TICKS else ():
        yield [float(f"{lead}e{power - 1}") for power in powers for lead in leads]
    for every in (1, 2, 3, 5, 10, 20, 50, 100):
        yield [float(f"1e{power}") for power in powers if power % every == 0]


def _row(pieces: Iterable[tuple[int, Span]]) -> Line:
    line: Line = []
    end = 0
    for start, span in pieces:
        line += Span(" " * (start - end)), span
        end = start + cells(span.text)
    return line


def draw_range(low: float, high: float, point: float, label: Label, width: int, style: str) -> list[Line]:
    """The point is drawn over the range if, and only if, the range holds it."""
    least, most = log10(min(low, point)), log10(max(high, point))
    margin = max(_MARGIN * (most - least), _LEAST_MARGIN_DECADES)
    left, right = least - margin, most + margin

    def column(value: float) -> int:
        return round((log10(value) - left) / (right - left) * (width - 1))

    def centred(text: str, at: int) -> int:
        return max(0, min(width - cells(text), at - cells(text) // 2))

    def have_room(ticks: dict[float, str]) -> bool:
        placed = [(centred(text, column(value)), text) for value, text in ticks.items()]
        return all(start + cells(text) + 2 <= following for (start, text), (following, _) in pairwise(placed))

    in_view = ([at for at in ticks if left <= log10(at) <= right] for ticks in _tick_sets(left, right))
    labelled = ({at: label(at) for at in ticks} for ticks in in_view if len(ticks) <= _MOST_TICKS)
    ticks = next(filter(have_room, labelled), {})
    start, end, at = column(low), column(high), column(point)
    at = min(at, start - 1) if point < low else max(at, end + 1) if point > high else at
    marked = set(map(column, ticks))
    above = [(at, Span("▼", f"bold {style}"))]
    above.insert(at < width // 2, (at + 2 if at < width // 2 else at - 6, Span("truth", style)))
    bar = "┣" + "━" * (end - start - 1) + "┫" if end > start else "┃"
    you = [(start - 4, Span("you", "accent"))] if start >= 4 else []
    return [
        _row(above),
        _row([*you, (start, Span(bar, "accent"))]),
        [Span("".join("┬" if each in marked else "─" for each in range(width)), "faint")],
        _row((centred(text, column(value)), Span(text, "muted")) for value, text in ticks.items()),
    ]
