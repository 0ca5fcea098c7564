"""Typed text as a list of numbers, signs and names."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizapp.core.answers.arithmetic import CIRCULAR, MAX_DIGITS, OUT_OF_RANGE, Unreadable
from quizapp.core.answers.notation import refuse_false_products

MAX_LENGTH = 2000
MAX_TOKENS = 300
MAX_NESTING = 20
# What a one-line box shows where a paste had a line break.
LINE_BREAK = "↵"
_FIRST_MARK = 0xE000

SCALES = {
    "%": Fraction(1, 100),
    "bp": Fraction(1, 10_000),
    "¢": Fraction(1, 100),
    "k": Fraction(10**3),
    "M": Fraction(10**6),
    "B": Fraction(10**9),
    "T": Fraction(10**12),
}
FUNCTIONS = ("sqrt", "exp", "ln", "log2", "log10", "factorial", "harmonic", "floor", "ceil", "abs", *CIRCULAR)
CONSTANTS = ("pi", "e")
COUNTS = ("C", "P")
OF_TWO = (*COUNTS, "min", "max")

_SPELLINGS = {
    "%": "percent pct",
    "bp": "bp bps",
    "¢": "cent cents",
    "k": "k thousand",
    "M": "m mm mn mil million millions",
    "B": "b bn billion billions",
    "T": "tn trillion trillions",
    "$": "dollar dollars usd",
    "*": "x times",
    "/": "over",
    "+": "plus",
    "-": "minus",
    "in": "in",
    "ln": "log",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
    "C": "c choose comb binom ncr",
    "P": "p perm npr",
}
_WORDS = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
_WORDS |= {name: name for name in (*FUNCTIONS, *CONSTANTS, "min", "max")}
# In a formula a single letter is a name, and k or m is no scale.
FORMULA_WORDS = {"e", *(word for word, kind in _WORDS.items() if len(word) > 1 and kind not in (*SCALES, "$", "in"))}
_PHRASES = {"**": "^", "out of": "in", "per cent": "%", "basis points": "bp", "basis point": "bp"}
_LOOKALIKES = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–—‐‑×✕⋅∙∗÷⁄∕ˆ", "-----xx··*///^", "\u200b\ufeff"
)
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_SYMBOLS = {"·": "*", "√": "sqrt", "π": "pi", "[": "(", "]": ")", "{": "(", "}": ")"} | {
    sign: sign for sign in "+-*/^!(),$%¢"
}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}

_EXPONENT = r"(?:e(?P<exponent>[-+]?\d+))?"
_GROUPED = r"[1-9]\d{0,2}(?P<gap>[, _'’])\d{3}(?:(?P=gap)\d{3})*(?!\d)"
_NUMBER = re.compile(rf"(?:(?P<whole>{_GROUPED}|\d+)|(?=\.\d))(?:(?:\.|,(?=\d))(?P<part>\d*))?{_EXPONENT}", re.ASCII)
_ARGUMENT = re.compile(rf"(?:(?P<whole>\d[\d_]*)|(?=\.\d))(?:\.(?P<part>\d*))?{_EXPONENT}", re.ASCII)
_MIXED = re.compile(r"(\d+|[1-9]\d{0,2}(?:,\d{3})+) (?:and )?(\d+) ?/ ?(\d+)(?![\d.]|,\d)", re.ASCII)
_VULGAR = re.compile(r"(?:(\d+) ?)?([¼-¾⅐-⅞])", re.ASCII)
_WORD = re.compile(r"\*\*|out of|per cent|basis points?|log(?:2|10)(?![\d.])|[a-z]+")


class Token(NamedTuple):
    """`kind` is "number", "mixed" (4 1/4, or ¼), "name" (in a formula) or the usual spelling of a sign or name."""

    kind: str
    text: str
    value: Fraction = Fraction(0)


def sign(kind: str) -> Token:
    return Token(kind, kind)


def name_mark(index: int) -> str:
    """Stands for one of a formula's names, so that nothing else can be taken for it."""
    return chr(_FIRST_MARK + index)


def refuse_unless_one_line(typed: str) -> None:
    if len(typed) > MAX_LENGTH:
        raise Unreadable(f"it is longer than {MAX_LENGTH} characters")
    if len(typed.strip().splitlines()) > 1 or "\t" in typed.strip() or LINE_BREAK in typed:
        raise Unreadable("it has more than one line or column: type one answer")


def normalise(typed: str) -> str:
    """Lower case, single spaces, and the keyboard's own characters for their lookalikes."""
    text = " ".join(typed.translate(_LOOKALIKES).lower().split())
    return re.sub("[⁰¹²³⁴-⁹⁻⁺]+", lambda raised: f"^({raised[0].translate(_RAISED)})", text)


def tokenise(text: str, decimal_comma: bool = False, names: Sequence[str] = ()) -> list[Token]:
    """Split normalised text. With `decimal_comma`, 4,667 is 4.667. A formula's `names` are in it as marks."""
    refuse_false_products(text)
    tokens: list[Token] = []
    brackets: list[tuple[str, bool]] = []  # each open one's closer, and whether commas in it part arguments
    at = 0
    while at < len(text):
        char = text[at]
        if char == " ":
            at += 1
            continue
        if char in _CLOSERS:
            after_count = bool(tokens) and tokens[-1].kind in OF_TWO
            brackets.append((_CLOSERS[char], after_count or text[:at].rstrip().endswith("log")))
        elif char in _CLOSERS.values() and (not brackets or brackets.pop()[0] != char):
            raise Unreadable("a closing bracket has no opening one to match")
        in_arguments = bool(brackets) and brackets[-1][1]
        if 0 <= ord(char) - _FIRST_MARK < len(names):
            token, at = Token("name", names[ord(char) - _FIRST_MARK]), at + 1
        else:
            token, at = _mixed(text, at) or _number(text, at, in_arguments, decimal_comma) or _name(text, at)
        tokens.append(token)
        if len(brackets) > MAX_NESTING:
            raise Unreadable(f"brackets are nested more than {MAX_NESTING} deep")
        if len(tokens) > MAX_TOKENS:
            raise Unreadable(f"it has more than {MAX_TOKENS} numbers and signs")
    if brackets:
        raise Unreadable("a bracket is not closed")
    return tokens


def _mixed(text: str, at: int) -> tuple[Token, int] | None:
    if found := _VULGAR.match(text, at):
        whole = found[1] or "0"
        top, bottom = unicodedata.normalize("NFKC", found[2]).split("⁄")
    elif (found := _MIXED.match(text, at)) and int(found[2]) < int(found[3]):
        whole, top, bottom = found.groups()
        if len(top) == 3 and len(whole) <= 3 and "and" not in found[0]:
            raise Unreadable(f"that could be {whole}{top}/{bottom} or {whole} and {top}/{bottom}: type one of those")
    else:
        return None
    units = int(whole.replace(",", ""))
    written = f"{units} + {top}/{bottom}" if units else f"{top}/{bottom}"
    return Token("mixed", written, units + Fraction(int(top), int(bottom))), found.end()


def _number(text: str, at: int, in_arguments: bool, decimal_comma: bool) -> tuple[Token, int] | None:
    found = (_ARGUMENT if in_arguments else _NUMBER).match(text, at)
    if not found:
        return None
    whole, part, exponent = found["whole"] or "0", found["part"] or "", found["exponent"]
    if whole.count(",") == 1 and decimal_comma and not part:
        whole, part = whole.split(",")
    if "," in whole and found[0].count(",") > whole.count(",") + decimal_comma:
        raise Unreadable("the commas do not make groups of three digits")
    if re.match(r"\." if in_arguments else r"\.|,\d", text[found.end() :]):
        raise Unreadable("a number has too many points or commas")
    if abs(int(exponent or 0)) > MAX_DIGITS:
        raise Unreadable(OUT_OF_RANGE)
    written = re.sub(r"\D", "", whole) + (f".{part}" if part else "") + (f"e{exponent}" if exponent else "")
    return Token("number", written, Fraction(written)), found.end()


def _name(text: str, at: int) -> tuple[Token, int]:
    found = _WORD.match(text, at)
    word = found[0] if found else text[at]
    kind = _PHRASES.get(word) or _WORDS.get(word) or _SYMBOLS.get(word)
    if kind:
        return sign(kind), at + len(word)
    if word in (":", "to"):
        raise Unreadable("odds and ranges can be read more than one way: type one number, such as 1/4")
    if word in ("or", "and"):
        raise Unreadable("type one answer only")
    raise Unreadable(f"{word[:20]!r} is not part of a number")
