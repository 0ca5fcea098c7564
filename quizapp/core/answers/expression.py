"""Works out a list of tokens by the usual precedence, and refuses what could be meant two ways."""

from fractions import Fraction

from quizapp.core.answers.arithmetic import Calculator, Unreadable
from quizapp.core.answers.tokens import CONSTANTS, COUNTS, FUNCTIONS, MAX_NESTING, SCALES, Token, sign

_NUMERALS = ("number", "mixed")
_NAMES = (*FUNCTIONS, *CONSTANTS, *COUNTS)
_END = "end"
_SPACED = {"+": " + ", "-": " - ", "*": " × ", "in": " in "}


class Expression:
    """Recursive descent: each method reads one level of precedence, loosest first."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._at = 0
        self._depth = 0
        self.calculator = Calculator()

    def value(self) -> Fraction:
        value = self._sum()
        if self._take("in"):
            value = self.calculator.divide(value, self._sum())
        self._expect(_END)
        return value

    def _sum(self) -> Fraction:
        value = self._product()
        while operator := self._take("+", "-"):
            term = self._product()
            value = self.calculator.add(value, term if operator == "+" else -term)
        return value

    def _product(self) -> Fraction:
        value = self._signed()
        operator = ""
        while True:
            if self._side_by_side():
                if operator == "/":
                    raise Unreadable("it is unclear how much is under the /: add brackets, as in 1/(2pi) or (1/2)pi")
            elif not (operator := self._take("*", "/")):
                return value
            work = self.calculator.divide if operator == "/" else self.calculator.multiply
            value = work(value, self._signed())

    def _side_by_side(self) -> bool:
        """Whether a product has no sign, as in 2pi, 3(4) and 5!3!."""
        return self._kind() in ("(", *_NAMES) or (self._kind() == "number" and self._kind(-1) in (")", "!"))

    def _signed(self, scaled: bool = True) -> Fraction:
        self._descend()
        dollar = self._take("$")
        negative = self._take("+", "-") == "-"
        if not dollar:
            self._take("$")
        value = self._power(scaled)
        self._depth -= 1
        return -value if negative else value

    def _power(self, scaled: bool) -> Fraction:
        base = self._count(scaled)
        if not self._take("^"):
            return base
        # In 3*10^-2% the sign belongs to the whole number; in e^5% it belongs to the exponent.
        of_ten = self._tokens[self._at - 2].text == "10"
        exponent = self._signed(scaled=not of_ten)
        self._refuse_trailing_name("the power")
        value = self.calculator.power(base, exponent)
        return self._scaled(value) if of_ten else value

    def _count(self, scaled: bool) -> Fraction:
        value = self._atom()
        if self._take("!"):
            value = self.calculator.factorial(value)
        if self._kind() in COUNTS and self._kind(1) == "number":
            value = self._counted(self._take(*COUNTS), value, self._atom())
        return self._scaled(value) if scaled else value

    def _scaled(self, value: Fraction) -> Fraction:
        if scale := self._take(*SCALES):
            value = self.calculator.multiply(value, SCALES[scale])
        self._take("$")
        return value

    def _atom(self) -> Fraction:
        if self._kind() == "mixed" and "+" in self._tokens[self._at].text:
            crowded = self._kind(-1) in ("/", "^") or self._kind(1) in ("/", "^", "!")
            if crowded:
                raise Unreadable("a mixed number is unclear there: put it in brackets")
        if self._take(*_NUMERALS):
            return self._tokens[self._at - 1].value
        if name := self._take(*CONSTANTS):
            return self.calculator.pi() if name == "pi" else self.calculator.e()
        if name := self._take(*FUNCTIONS):
            return self._call(name)
        if name := self._take(*COUNTS):
            arguments = self._bracket() if self._take("(") else []
            if len(arguments) != 2:
                raise Unreadable(f"{name} takes two numbers with one comma, as in {name}(52,5)")
            return self._counted(name, *arguments)
        self._expect("(")
        value, *others = self._bracket()
        if others:
            raise Unreadable("only C(n,k) and P(n,k) take two numbers")
        return value

    def _call(self, name: str) -> Fraction:
        self._descend()
        argument = self._atom()
        self._depth -= 1
        if self._kind(-1) != ")" and self._kind() in ("^", "!", *SCALES):
            raise Unreadable(f"it is unclear how much is inside {name}: add brackets")
        self._refuse_trailing_name(name)
        value: Fraction = getattr(self.calculator, name)(argument)
        return value

    def _bracket(self) -> list[Fraction]:
        values = [self._sum()]
        while self._take(","):
            values.append(self._sum())
        self._expect(")")
        return values

    def _counted(self, name: str, pool: Fraction, taken: Fraction) -> Fraction:
        return self.calculator.choose(pool, taken) if name == "C" else self.calculator.arrange(pool, taken)

    def _refuse_trailing_name(self, place: str) -> None:
        if self._kind(-1) != ")" and self._kind() in CONSTANTS:
            raise Unreadable(f"it is unclear whether {self._kind()} is inside {place}: add brackets")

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
