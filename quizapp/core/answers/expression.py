"""Parses a list of tokens by the usual precedence, and refuses what could be meant two ways."""

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.tokens import CONSTANTS, COUNTS, FUNCTIONS, MAX_NESTING, OF_TWO, SCALES, Token, sign
from quizapp.core.answers.tree import Node, applied

_NUMERALS = ("number", "mixed")
_LETTERS = (*CONSTANTS, "name")
_FACTORS = ("(", *FUNCTIONS, *OF_TWO, *_LETTERS)
_END = "end"
_SPACED = {"+": " + ", "-": " - ", "*": " × ", "in": " in "}


def parse(tokens: list[Token]) -> Node:
    return _Parser(tokens).whole()


class _Parser:
    """Recursive descent: each method reads one level of precedence, loosest first."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._at = 0
        self._depth = 0
        self._has_names = any(token.kind == "name" for token in tokens)

    def whole(self) -> Node:
        node = self._sum()
        if self._take("in"):
            node = applied("/", node, self._sum())
        self._expect(_END)
        return node

    def _sum(self) -> Node:
        node = self._product()
        while operator := self._take("+", "-"):
            node = applied(operator, node, self._product())
        return node

    def _product(self) -> Node:
        node = self._signed()
        operator = ""
        while True:
            if self._side_by_side():
                if operator == "/":
                    after = self._tokens[self._at].text if self._kind() == "name" else "pi"
                    raise Unreadable(
                        f"it is unclear how much is under the /: add brackets, as in 1/(2{after}) or (1/2){after}"
                    )
            elif not (operator := self._take("*", "/")):
                return node
            node = applied(operator or "*", node, self._signed())

    def _side_by_side(self) -> bool:
        """Whether a product has no sign, as in 2pi, 3(4) and 5!3!."""
        return self._kind() in _FACTORS or (self._kind() == "number" and self._kind(-1) in (")", "!"))

    def _signed(self, scaled: bool = True) -> Node:
        self._descend()
        dollar = self._take("$")
        negative = self._take("+", "-") == "-"
        if not dollar:
            self._take("$")
        node = self._power(scaled)
        self._depth -= 1
        return applied("negate", node) if negative else node

    def _power(self, scaled: bool) -> Node:
        base = self._count(scaled)
        if not self._take("^"):
            return base
        # In 3*10^-2% the sign belongs to the whole number; in e^5% it belongs to the exponent.
        of_ten = self._tokens[self._at - 2].text == "10"
        node = applied("^", base, self._signed(scaled=not of_ten))
        # In p^k q^n and 2^n n!, what follows the last letter shows where the power ends.
        if not (self._kind() == "name" and (self._kind(1) == "!" or (base.kind, self._kind(1)) == ("name", "^"))):
            self._refuse_trailing_letter("the power")
        return self._scaled(node) if of_ten else node

    def _count(self, scaled: bool) -> Node:
        before = self._kind(-1)
        node = self._atom()
        if self._take("!"):
            node = applied("factorial", node)
        if self._kind() in COUNTS and self._kind(1) in ("number", "name"):
            node = applied(self._take(*COUNTS), node, self._atom())
            if self._has_names and not (before in (_END, "(", "*", "/") and self._kind() in (_END, ")", "*", "/")):
                raise Unreadable("it is unclear what is chosen from what: write it as C(n, k)")
        return self._scaled(node) if scaled else node

    def _scaled(self, node: Node) -> Node:
        if scale := self._take(*SCALES):
            node = applied("*", node, Node("number", text=str(float(SCALES[scale])), value=SCALES[scale]))
        self._take("$")
        return node

    def _atom(self) -> Node:
        if self._kind() == "mixed" and "+" in self._tokens[self._at].text:
            crowded = self._kind(-1) in ("/", "^") or self._kind(1) in ("/", "^", "!", "name")
            if crowded:
                raise Unreadable("a mixed number is unclear there: put it in brackets")
        if kind := self._take(*_NUMERALS, "name"):
            _, text, value = self._tokens[self._at - 1]
            return Node("name" if kind == "name" else "number", text=text, value=value)
        if name := self._take(*CONSTANTS):
            return applied(name)
        if name := self._take(*FUNCTIONS):
            return self._call(name)
        if name := self._take(*OF_TWO):
            arguments = self._bracket() if self._take("(") else []
            if len(arguments) != 2:
                raise Unreadable(f"{name} takes two numbers with one comma, as in {name}(52,5)")
            return applied(name, *arguments)
        self._expect("(")
        node, *others = self._bracket()
        if others:
            raise Unreadable("only C, P, min and max take two numbers")
        return node

    def _call(self, name: str) -> Node:
        self._descend()
        argument = self._atom()
        self._depth -= 1
        # log3(9) is no product.
        if self._kind(-1) != ")" and self._kind() in ("^", "!", "(", *SCALES):
            raise Unreadable(f"it is unclear how much is inside {name}: add brackets")
        self._refuse_trailing_letter(name)
        return applied(name, argument)

    def _bracket(self) -> list[Node]:
        nodes = [self._sum()]
        while self._take(","):
            nodes.append(self._sum())
        self._expect(")")
        return nodes

    def _refuse_trailing_letter(self, place: str) -> None:
        if self._kind(-1) != ")" and self._kind() in _LETTERS:
            raise Unreadable(f"it is unclear whether {self._tokens[self._at].text} is inside {place}: add brackets")

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > 3 * MAX_NESTING:
            raise Unreadable("powers and functions are nested too deep")

    def _kind(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at].kind if 0 <= at < len(self._tokens) else _END

    def _take(self, *kinds: str) -> str:
        kind = self._kind()
        if kind not in kinds:
            return ""
        self._at += 1
        return kind

    def _expect(self, kind: str) -> None:
        if self._take(kind):
            return
        if self._kind() == _END:
            raise Unreadable("a number is missing at the end")
        if self._kind() in _NUMERALS:
            raise Unreadable("two numbers have no sign between them")
        raise Unreadable(f"{self._kind()!r} is out of place")


def echo(tokens: list[Token]) -> str:
    """The tokens written out the standard way, to show how they were read."""
    parts: list[str] = []
    for before, token in zip([sign("("), *tokens], tokens, strict=False):
        leading = before.kind in ("(", ",", "^", "/", *_SPACED) or (before.kind == "$" and len(parts) == 1)
        if token.kind == "mixed" and len(tokens) > 1:
            parts.append(f"({token.text})")
        elif before.kind in FUNCTIONS and token.kind != "(":
            parts.append(f" {token.text}")
        else:
            parts.append(token.text if leading else _SPACED.get(token.kind, token.text))
    return "".join(parts)
