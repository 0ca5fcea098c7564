"""Any picture: drawn if it fits, and otherwise told in words, as it is for a screen reader."""

from collections.abc import Callable
from typing import Any

from quizapp.core.pictures import Board, Lattice, Paths, Picture, Region, States, Tree
from quizapp.text.canvas import one_line
from quizapp.text.lines import Line, Span, width_of, wrap
from quizapp.text.pictures.boards import draw_board, tell_board
from quizapp.text.pictures.paths import draw_paths, tell_paths
from quizapp.text.pictures.regions import draw_region, tell_region
from quizapp.text.pictures.states import draw_states, tell_states
from quizapp.text.pictures.trees import draw_lattice, draw_tree, tell_lattice, tell_tree

# What a terminal of 80 by 24 leaves for text.
COLUMNS, ROWS = 74, 22

# Telling gives each line's depth and words.
_FORMS: dict[type, tuple[Callable[[Any, int], list[Line]], Callable[[Any], list[tuple[int, str]]]]] = {
    Tree: (draw_tree, tell_tree),
    Lattice: (draw_lattice, tell_lattice),
    States: (draw_states, tell_states),
    Paths: (draw_paths, tell_paths),
    Region: (draw_region, tell_region),
    Board: (draw_board, tell_board),
}


def draw_picture(picture: Picture, width: int, linear: bool = False) -> list[Line]:
    draw, tell = _FORMS[type(picture)]
    title = wrap([Span(one_line(picture.title), "bold")], width) if picture.title else []
    lines = [] if linear else draw(picture, width)
    if lines and (spare := width - max(map(width_of, lines))) >= 0:
        return title + [[Span(" " * min(2, spare)), *line] if line else [] for line in lines]
    for depth, words in tell(picture):
        indent = " " * min(2 * depth, width // 3)
        title += wrap([Span(words)], width, indent, indent + "  " * words.startswith("- "))
    return title


def misfit(picture: Picture) -> str:
    """Why the picture would not show in a standard terminal, if it would not."""
    lines = _FORMS[type(picture)][0](picture, COLUMNS)
    if (width := max(map(width_of, lines), default=0)) > COLUMNS:
        return f"this picture is {width} columns wide, so it would be told in words: shorten it to {COLUMNS}"
    return f"this picture is {len(lines)} rows tall: draw less, to fit {ROWS}" if len(lines) > ROWS else ""
