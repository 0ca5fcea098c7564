"""Linear systems and Markov chains, solved exactly."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from quizapp.solver.exact import as_whole, divide

Moves = Callable[[Any], Iterable[tuple[Any, Hashable]] | None]
_MOST_STATES = 20_000


def solve(matrix: Sequence[Sequence[Any]], right: Sequence[Any]) -> list[Any]:
    """The x with matrix · x = right."""
    if any(len(row) != len(matrix) for row in matrix) or len(right) != len(matrix):
        raise ValueError("solve needs a square matrix and one right-hand value for each row")
    return _eliminate([dict(enumerate(row)) for row in matrix], list(right))


def _eliminate(rows: list[dict[int, Any]], right: list[Any]) -> list[Any]:
    """Gaussian elimination on sparse rows, which is what chains give."""
    rows = [{column: entry for column, entry in row.items() if entry} for row in rows]
    size = len(rows)
    for column in range(size):
        holding = [index for index in range(column, size) if column in rows[index]]
        if not holding:
            raise ValueError("the equations have no single solution")
        best = max(holding, key=lambda index: abs(rows[index][column]))
        pivot = rows[best]
        for index in holding:
            if index != best:
                row = rows[index]
                factor = divide(row[column], pivot[column])
                for other, entry in pivot.items():
                    row[other] = row.get(other, 0) - factor * entry
                    if other == column or not row[other]:
                        del row[other]
                right[index] -= factor * right[best]
        rows[column], rows[best] = rows[best], rows[column]
        right[column], right[best] = right[best], right[column]
    unknowns: list[Any] = [0] * size
    for column in reversed(range(size)):
        known = sum(entry * unknowns[other] for other, entry in rows[column].items() if other != column)
        unknowns[column] = divide(right[column] - known, rows[column][column])
    return unknowns


def _explore(start: Hashable, moves: Moves) -> tuple[list[Any], list[dict[int, Any]]]:
    """Every state within reach, and for each the chance of moving to each other."""
    states, numbers = [start], {start: 0}
    chances: list[dict[int, Any]] = []
    for state in states:
        row: dict[int, Any] = {}
        for chance, following in moves(state) or ():
            if chance:
                if following not in numbers:
                    numbers[following] = len(states)
                    states.append(following)
                row[numbers[following]] = row.get(numbers[following], 0) + chance
        if row and abs(sum(row.values()) - 1) > 1e-9:
            raise ValueError(f"the chances of the moves from {state} add up to {sum(row.values())}, not 1")
        if len(states) > _MOST_STATES:
            raise ValueError(f"the chain has more than {_MOST_STATES} states")
        chances.append(row)
    return states, chances


def chain_value(start: Hashable, moves: Moves, final: Callable[[Any], Any] = lambda _: 0, each: Any = 0) -> Any:
    """The mean of `final(last state)` plus `each` for every move. A state with no moves is a last state."""
    states, chances = _explore(start, moves)
    rows = [{**{to: -chance for to, chance in row.items()}, at: 1 - row.get(at, 0)} for at, row in enumerate(chances)]
    right = [
        (each(state) if callable(each) else each) if row else final(state)
        for state, row in zip(states, chances, strict=True)
    ]
    return as_whole(_eliminate(rows, right)[0])


def stationary(start: Hashable, moves: Moves) -> dict[Any, Any]:
    """The long-run share of time in each state."""
    states, chances = _explore(start, moves)
    rows: list[dict[int, Any]] = [{at: -1} for at in range(len(states))]
    for at, row in enumerate(chances):
        for to, chance in (row or {at: 1}).items():
            rows[to][at] = rows[to].get(at, 0) + chance
    rows[-1] = dict.fromkeys(range(len(states)), 1)
    return dict(zip(states, _eliminate(rows, [0] * (len(states) - 1) + [1]), strict=True))
