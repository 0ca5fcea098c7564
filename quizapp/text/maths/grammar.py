"""The grammar of a formula: rows, groups, scripts and arguments."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from quizapp.text.marks import value_index
from quizapp.text.maths import symbols
from quizapp.text.maths.pairing import paired
from quizapp.text.maths.tokens import Token, Tokens
from quizapp.text.maths.tree import (
    Binomial,
    Fenced,
    Grid,
    Kind,
    Labelled,
    Node,
    Quotient,
    Row,
    Scripted,
    Slot,
    Symbol,
    depth_of,
    kind_of,
)

DEEPEST = 20
_ENDS_ROW = ("", "}", "&", "\\\\", "\\right")
_ROW_SPACING = re.compile(r"\[-?[0-9.]+ ?[a-z]{2}\]")
_TYPED_DOTS = re.compile(r"\.{3,}")
_SPACE = Symbol(" ", Kind.SPACE)


class TooDeepError(Exception):
    """The formula nests past the limit."""


class Grammar(ABC):
    def __init__(self, latex: str) -> None:
        self.tokens = Tokens(latex)
        self.problems: list[tuple[int, str]] = []
        self.depth = 0

    @abstractmethod
    def command(self, token: Token) -> Row:
        """Read whatever a command takes, once its name has been read."""

    def whole(self) -> Row:
        rows = self.grid("")
        row = rows[0][0] if len(rows) == 1 and len(rows[0]) == 1 else (Grid(rows, "aligned"),)
        # Plain brackets and scripts nest the tree without nesting the reader.
        if depth_of(row) > DEEPEST:
            raise TooDeepError
        return row

    def note(self, token: Token, problem: str) -> None:
        self.problems.append((token.offset, problem))

    @contextmanager
    def deeper(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > DEEPEST:
            raise TooDeepError
        yield
        self.depth -= 1

    def grid(self, end: str) -> tuple[tuple[Row, ...], ...]:
        rows: list[list[Row]] = [[self.row()]]
        while self.tokens.peek().text not in ("", end):
            token = self.tokens.take()
            if token.text == "&":
                rows[-1].append(self.row())
            elif token.text == "\\\\":
                self.tokens.match(_ROW_SPACING)
                rows.append([self.row()])
            else:
                opening = {"}": "{", "\\right": "\\left"}.get(token.text, token.text.replace("end", "begin", 1))
                self.note(token, f"{token.text} has no {opening} before it: add one, or remove the {token.text}")
                rows[-1][-1] += self.row()
        return tuple(tuple(row) for row in rows if any(row)) or (((),),)

    def row(self, until: str = "") -> Row:
        nodes: list[Node] = []
        while not self.at_end(until):
            token = self.tokens.peek()
            if token.text in ("^", "_"):
                self.script(nodes)
            elif token.text in ("\\over", "\\choose"):
                self.tokens.take()
                with self.deeper():
                    top, bottom = paired(nodes), self.row(until)
                return (Quotient(top, bottom) if token.text == "\\over" else Binomial(top, bottom),)
            elif new := self.term():
                if token.after_space and nodes and _keeps_space(nodes[-1], new[0]):
                    nodes.append(_SPACE)
                nodes += new
        return paired(nodes)

    def at_end(self, until: str = "") -> bool:
        text = self.tokens.peek().text
        return text in _ENDS_ROW or text == until or text.startswith("\\end{")

    def script(self, nodes: list[Node]) -> None:
        token = self.tokens.take()
        base = nodes.pop() if nodes else Symbol("")
        if isinstance(base, Labelled) and base.braced:
            label = self.argument(token)
            nodes.append(replace(base, above=label) if token.text == "^" else replace(base, below=label))
            return
        scripted = base if isinstance(base, Scripted) else Scripted(base)
        if scripted.upper if token.text == "^" else scripted.lower:
            self.note(token, f"two {token.text} in a row: use braces, as in x{token.text}{{a{token.text}b}}")
            nodes.append(base)
            scripted = Scripted(Symbol(""))
        number = self.tokens.number(grouped=False)
        script = (Symbol(number, Kind.NUMBER),) if number else self.argument(token)
        nodes.append(replace(scripted, upper=script) if token.text == "^" else replace(scripted, lower=script))

    def term(self) -> Row:
        if number := self.tokens.number():
            return (Symbol(number, Kind.NUMBER),)
        if self.tokens.match(_TYPED_DOTS):
            return (Symbol("…"),)
        token = self.tokens.peek()
        row = self.single()
        if token.text != "{":
            return row
        if len(row) == 1 and isinstance(row[0], Symbol) and row[0].kind in (Kind.COMMA, Kind.RELATION, Kind.BINARY):
            return (Symbol(row[0].text, Kind.STOP),)
        if len(row) == 1 and isinstance(row[0], Scripted) and row[0].upper and self.tokens.peek().text == "^":
            return (Fenced(row),)
        return row or (Symbol(""),)

    def argument(self, owner: Token) -> Row:
        # An operator can be a script, as in x^*, but after \frac{1} it means that a part was forgotten.
        cannot_start = "^_" if owner.text in ("^", "_", "\\not", "\\left", "\\right", "\\middle") else "^_+-=<>),"
        if self.at_end() or self.tokens.peek().text in cannot_start:
            self.note(owner, f"{owner.text} is missing an argument: give it in braces")
            return ()
        return self.single()

    def single(self) -> Row:
        token = self.tokens.take()
        if token.text == "{":
            with self.deeper():
                row = self.row()
            self.close_brace(token)
            return row
        if token.text.startswith("\\"):
            return self.command(token)
        if (index := value_index(token.text)) is not None:
            return (Slot(index),)
        return (Symbol(token.text, Kind.NUMBER) if token.text.isdigit() else symbols.typed(token.text),)

    def close_brace(self, opening: Token) -> None:
        if not self.tokens.accept("}"):
            self.note(opening, "a { is not closed: add }, or write \\{ for a visible brace")


def _keeps_space(before: Node, after: Node) -> bool:
    """LaTeX drops typed spaces, but beside a word or before a bar they say how the author wants it read."""
    return kind_of(before) is Kind.TEXT or kind_of(after) in (Kind.TEXT, Kind.BAR)
