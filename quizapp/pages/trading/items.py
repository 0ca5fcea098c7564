"""Dice and cards on the table."""

from collections.abc import Sequence

from quizapp.core.numbers import plural
from quizapp.core.trading.pack import DICE, SUITS, Pack
from quizapp.pages.page import Page
from quizapp.text.lines import Line, Span

# The three rows of each face.
_PIPS = ("   | o |   ", "o  |   |  o", "o  | o |  o", "o o|   |o o", "o o| o |o o", "o o|o o|o o")


def _tile(pack: Pack, shown: Sequence[int], at: int, style: str) -> list[Line]:
    inner, ink = 5 if pack.is_deck else 7, "bold"
    if at >= len(shown):
        rows, ink = ["░" * inner] * 3, style
    elif pack.is_deck:
        # Suits count for nothing, so any will do that does not show one card twice.
        face, suit = pack.face(shown[at]), (shown[at] + shown[:at].count(shown[at])) % SUITS
        rows, ink = [f"{face:<5}", f"{'♠♥♣♦'[suit]:^5}", f"{face:>5}"], "bold bad" if suit % 2 else "bold"
    elif pack == DICE:
        rows = [f" {' '.join(row.replace('o', '●'))} " for row in _PIPS[shown[at] - 1].split("|")]
    else:
        rows = [" " * inner, f"{shown[at]:^7}", " " * inner]
    middle = ([Span("│", style), Span(row, ink), Span("│ ", style)] for row in rows)
    return [[Span(f"╭{'─' * inner}╮ ", style)], *middle, [Span(f"╰{'─' * inner}╯ ", style)]]


def tiles_width(pack: Pack, count: int) -> int:
    return count * (8 if pack.is_deck else 10)


def on_the_table(page: Page, pack: Pack, count: int, shown: Sequence[int], inside: int = 0, new: int = 0) -> list[Line]:
    """The first items are `shown`, and the last `new` of those have just turned over. An insider saw the last few."""
    if page.linear or tiles_width(pack, count) > page.width + 1:
        hidden = count - len(shown)
        face_down = f" Hidden: {plural(hidden, pack.noun(), pack.noun(2))}" + f", {inside} seen by the insider" * bool(
            inside
        )
        return page.labelled(
            Span("Showing: "), Span(pack.listed(shown), "bold"), Span("." + f"{face_down}." * bool(hidden))
        )
    styles = [
        "warn"
        if at >= count - inside
        else "faint"
        if at >= len(shown)
        else "accent"
        if at >= len(shown) - new
        else "muted"
        for at in range(count)
    ]
    tiles = [_tile(pack, shown, at, style) for at, style in enumerate(styles)]
    lines = [[span for row in rows for span in row] for rows in zip(*tiles, strict=True)]
    if inside:
        label = "the insider's" if inside > 1 else "insider"
        lines.append(
            [Span(" " * tiles_width(pack, count - inside)), Span(label.center(tiles_width(pack, inside) - 1), "warn")]
        )
    return lines
