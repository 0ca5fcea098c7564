"""A board of cells."""

from quizapp.core.pictures import Board
from quizapp.text.canvas import one_line
from quizapp.text.lines import Line, cells, width_of
from quizapp.text.pictures.sheet import SQUARE, Sheet

_RULED_ROWS = 9


def draw_board(board: Board, width: int) -> list[Line]:
    """Ruled where there is room, and otherwise one line for each row."""
    if len(board.cells) <= _RULED_ROWS and max(map(width_of, lines := _drawn(board, ruled=True))) <= width:
        return lines
    return _drawn(board, ruled=False)


def _drawn(board: Board, ruled: bool) -> list[Line]:
    texts = {
        (row, column): one_line(text)
        for row, line in enumerate(board.cells)
        for column, text in enumerate(line)
        if text is not None
    }
    top, side, shaded = list(map(one_line, board.top)), list(map(one_line, board.side)), set(board.shaded)
    inside = max(1, *map(cells, (*texts.values(), *top))) + (2 if ruled else 1)
    across, down = inside + ruled, 1 + ruled
    sheet = Sheet()
    for (row, column), text in texts.items():
        left, middle = column * across, row * down
        text = text or ("" if ruled or (row, column) in shaded else "·")
        sheet.write(left, middle, "░" * inside if (row, column) in shaded else "", "muted")
        sheet.write(left + (inside - cells(text) + 1) // 2, middle, text, "muted" if text == "·" else "bold")
        west, east, north, south = left - 1, left + inside, middle - 1, middle + 1
        walls = {
            (row, column - 1): ((west, north), (west, south)),
            (row, column + 1): ((east, north), (east, south)),
            (row - 1, column): ((west, north), (east, north)),
            (row + 1, column): ((west, south), (east, south)),
        }
        for neighbour, wall in walls.items():
            if ruled and not (board.joined and text and texts.get(neighbour) == text):
                sheet.line(*wall, pen=SQUARE)
    for column, text in enumerate(top):
        sheet.write(column * across + (inside - cells(text) + 1) // 2, -down, text, "accent")
    for row, text in enumerate(side):
        sheet.write(-1 - ruled - cells(text), row * down, text, "accent")
    return sheet.lines()


def tell_board(board: Board) -> list[tuple[int, str]]:
    rows, columns = len(board.cells), len(board.cells[0])
    told = [(0, f"A board, {rows} by {columns}, from the top left.{' Like neighbours form one tile.' * board.joined}")]
    if board.top:
        told.append((0, f"- Columns: {', '.join(map(one_line, board.top))}"))
    for row, line in enumerate(board.cells):
        words = (_told(text, (row, column) in board.shaded) for column, text in enumerate(line))
        told.append((0, f"- Row {one_line(board.side[row]) if board.side else row + 1}: {', '.join(words)}"))
    return told


def _told(text: str | None, shaded: bool) -> str:
    if text is None:
        return "no cell"
    return one_line(text) + " (shaded)" * shaded if text else "shaded" if shaded else "empty"
