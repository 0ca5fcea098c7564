"""Rectangles of text that line up on a baseline."""

from collections.abc import Sequence
from typing import NamedTuple

from quizapp.text.lines import cells

# The top, middle and bottom of each bracket that can grow.
_TALL = {
    "(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩", "}": "⎫⎪⎭",
    "⌊": "⎢⎢⎣", "⌋": "⎥⎥⎦", "⌈": "⎡⎢⎢", "⌉": "⎤⎥⎥", "|": "│││", "‖": "║║║",
}  # fmt: skip
_BRACE_POINTS = {"{": "⎨", "}": "⎬"}


class Box(NamedTuple):
    """Every row is `width` cells wide. `baseline` is the row that the formula runs along."""

    rows: tuple[str, ...]
    width: int
    baseline: int = 0

    @property
    def tall(self) -> bool:
        return len(self.rows) > 1


def flat(text: str) -> Box:
    return Box((text,), cells(text))


def beside(*boxes: Box) -> Box:
    width = sum(box.width for box in boxes)
    if all(len(box.rows) == 1 and not box.baseline for box in boxes):
        return Box(("".join(box.rows[0] for box in boxes),), width)
    above = max(box.baseline for box in boxes)
    below = max(len(box.rows) - box.baseline for box in boxes)
    columns = [
        (" " * box.width,) * (above - box.baseline)
        + box.rows
        + (" " * box.width,) * (below - len(box.rows) + box.baseline)
        for box in boxes
    ]
    return Box(tuple(map("".join, zip(*columns, strict=True))), width, above)


def padded(box: Box, width: int, align: str) -> Box:
    spare = width - box.width
    left = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return Box(tuple(" " * left + row + " " * (spare - left) for row in box.rows), width, box.baseline)


def stacked(boxes: Sequence[Box], baseline: int, align: str = "centre") -> Box:
    width = max(box.width for box in boxes)
    return Box(tuple(row for box in boxes for row in padded(box, width, align).rows), width, baseline)


def over(top: Box, bottom: Box) -> Box:
    return stacked([top, flat("─" * (max(top.width, bottom.width) + 2)), bottom], len(top.rows))


def fenced(body: Box, left: str, right: str) -> Box:
    return beside(_bracket(left, body), body, _bracket(right, body))


def framed(body: Box) -> Box:
    rule = "─" * (body.width + 2)
    return Box((f"╭{rule}╮", *(f"│ {row} │" for row in body.rows), f"╰{rule}╯"), body.width + 4, body.baseline + 1)


def brace(width: int, above: bool) -> Box:
    left, point, right = tuple("╭┴╮" if above else "╰┬╯")
    return flat(left + point.center(width - 2, "─") + right if width > 2 else point.center(width, "─"))


def _bracket(bracket: str, body: Box) -> Box:
    if not body.tall or bracket not in _TALL:
        return flat(bracket)
    top, middle, bottom = tuple(_TALL[bracket])
    rows = [top, *[middle] * (len(body.rows) - 2), bottom]
    if bracket in _BRACE_POINTS and len(rows) > 2:
        rows[(len(rows) - 1) // 2] = _BRACE_POINTS[bracket]
    return Box(tuple(rows), 1, body.baseline)
