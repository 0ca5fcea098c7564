"""Where a formula ends, however it was opened, and whether it is one: dollars are money too, and `\\[` an escape."""

import re
from typing import NamedTuple

from quizapp.text.marks import VALUE_MARKS
from quizapp.text.maths.parser import LONGEST
from quizapp.text.verbatim import margin_at

_NO_ROW_SPACING = r"(?!\[-?[\d.]+ ?[a-z]{2}\])"
# Part of a pattern. Jekyll has its writers double the backslash, so that \\[ opens maths unless it is \\[2pt].
OPENING = rf"(?P<maths>\$\$?|\\\\?{_NO_ROW_SPACING}[(\[](?!\[)|\\begin\{{[A-Za-z]+\*?\}})"
# Copying from a chat assistant's page often loses the backslashes of \( \) and \[ \].
BARE_OPENING = r"(?P<bare>(?<![^\s*])[(\[](?=[ \n]))"

_BARE_BRACKET = re.compile(r"\\[][()]|[][()$`]")
_NOT_A_BARE_LINE = re.compile(r"^(?:\s|[-*+#>|]|\d+[.)] )|[$`]|\\[][()]|\\begin|\\end")
_LONGEST_BARE, _DEEPEST_BARE = 1000, 8
_BLANK_LINE = r"\n[ >]*\n"
_NEXT_BLOCK = rf"{_BLANK_LINE}|\n *(?:[-*+]|\d+\.|#+) |\n *\|(?=[ $])"
_INLINE_END = re.compile(rf"\\.|[$`]|{_NEXT_BLOCK}")
_DISPLAY_END = re.compile(r"\\.|\$\$")
_BRACKET = re.compile(rf"\\\\?{_NO_ROW_SPACING}[][()]|\\.")
_AMOUNT = re.compile(rf"\.?[0-9]|[{VALUE_MARKS}]")
_LATEX = re.compile(r"\\[A-Za-z]|[\^_]")
_NOT_PROSE = re.compile(
    r"\\(?:text|math|operatorname|begin|end|mbox|tag|label)[a-z*]* ?\{[^{}]*\}|\\[A-Za-z]+|_\{[^{}]*\}"
)
_PROSE = re.compile(
    r"\b(?!(?:log|exp|sin|cos|tan|max|min|mod|var|cov|det|gcd|lim)\b)"
    r"(?:[A-Za-z]?[a-z]{3,}|or|to|at|in|of|is|if|on|by|vs|so)\b(?![(\[])|[\u3000-\u9fff]"
)
_SHORT = 24


class Formula(NamedTuple):
    inner: slice
    end: int
    display: bool


def formula_at(text: str, opening: re.Match[str]) -> Formula | None:
    token, start, after = opening.group(), opening.start(), opening.end()
    if token == "$":
        end = next((end for end in _INLINE_END.finditer(text, after) if end[0][0] != "\\"), None)
        if (
            end
            and end[0] == "$"
            and _is_maths(text[start - 1 : start], text[after : end.start()], text[end.end() :][:2])
        ):
            return Formula(slice(after, end.start()), end.end(), display=False)
        return None
    if token.startswith("\\begin"):
        closing = token.replace("begin", "end", 1)
        at = text.find(closing, after, after + LONGEST)
        return None if at < 0 else Formula(slice(start, at + len(closing)), at + len(closing), display=True)
    end = _closing(text, token, after)
    if end is None:
        return None
    inside = text[after : end.start()]
    if re.search(_BLANK_LINE, inside) and (token[-1] == "(" or _has_prose(inside)):
        return None
    margin = margin_at(text, start)
    rest = re.compile(".{0,200}").match(text, end.end())
    opens_line, ends_line = margin.end() == start, not (rest and rest[0].strip(" .,;"))
    if token != "$$" and _is_escape(token, text[start - 1 : start], inside, opens_line and ends_line):
        return None
    # Within a sentence, $$x$$ is how kramdown and some chat assistants write inline maths.
    stands_apart = ends_line and (opens_line or (len(inside) > _SHORT and not (rest and rest[0].strip())))
    in_sentence = not stands_apart and not re.search(r"\n|\\\\|\\begin", inside)
    return Formula(slice(after, end.start()), end.end(), display=token[-1] != "(" and not in_sentence)


def bare_formula_at(text: str, opening: re.Match[str]) -> Formula | None:
    depth, after = 0, opening.end()
    for found in _BARE_BRACKET.finditer(text, opening.start(), after + _LONGEST_BARE):
        depth += 1 if found[0] in "([" else -1
        if found[0] not in "()[]" or depth > _DEEPEST_BARE:
            break
        if not depth:
            inside = text[after : found.start()]
            is_maths = re.search(r"\\[A-Za-z]", inside) or (opening[0] + inside[0] == "[\n" and "=" in inside)
            if is_maths and found[0] == closing_of(opening[0]) and inside[-1].isspace() and not _has_prose(inside):
                return Formula(slice(after, found.start()), found.end(), display=opening[0] == "[")
            break
    return None


def bare_line_at(text: str, command: re.Match[str], earliest: int) -> Formula | None:
    """A line of nothing but LaTeX, pasted with no delimiters at all."""
    start = text.rfind("\n", max(0, command.start() - _LONGEST_BARE), command.start()) + 1
    line = text[start : start + _LONGEST_BARE].partition("\n")[0]
    if start < earliest or not command.end() - start <= len(line) < _LONGEST_BARE or _NOT_A_BARE_LINE.search(line):
        return None
    is_maths = re.search(r"\\[A-Za-z]+[{_^]", line) and line.count("{") == line.count("}") and not _has_prose(line)
    return Formula(slice(start, start + len(line)), start + len(line), display=True) if is_maths else None


def is_left_open(text: str, opening: re.Match[str]) -> bool:
    """Whether an opening that `formula_at` refused can only have been meant as maths."""
    token = opening.group()
    if token.endswith(("(", "[")):
        alone = margin_at(text, opening.start()).end() == opening.start() and text[opening.end() :][:1] == "\n"
        return (token[-1] == "(" or alone) and _closing(text, token, opening.end()) is None
    return token != "$"


def closing_of(token: str) -> str:
    return token.replace("(", ")").replace("[", "]").replace("begin", "end", 1)


def _closing(text: str, token: str, after: int) -> re.Match[str] | None:
    for found in (_DISPLAY_END if token == "$$" else _BRACKET).finditer(text, after):
        if found[0] == closing_of(token):
            return found
        if found[0] == token:
            break
    return None


def _has_prose(inside: str) -> bool:
    return bool(_PROSE.search(_NOT_PROSE.sub(" ", inside)))


def _is_escape(token: str, before: str, inside: str, alone: bool) -> bool:
    """Converters write E\\[X\\] and \\(see below\\) to keep brackets from being read as links."""
    if _LATEX.search(inside) or (inside[:1].isspace() and inside[-1:].isspace()):
        return False
    if token[-1] == "(":
        return _has_prose(inside) and "=" not in inside
    return before.isalnum() or not ("=" in inside or (alone and not _has_prose(inside)))


def _is_maths(before: str, inside: str, after: str) -> bool:
    """Whether what lies between two dollar signs is a formula, or the words between two amounts of money."""
    if not inside.strip() or (len(inside) > 1 and inside[-1] in "(“‘"):
        return False
    starts_as_money, has_latex = _AMOUNT.match(inside), _LATEX.search(inside)
    if not has_latex and inside[-1].isdigit() and (before.isdigit() or (starts_as_money and _has_prose(inside))):
        return False
    if inside != inside.strip():
        return _is_padded_maths(before, inside, after)
    if _AMOUNT.match(after):
        return not starts_as_money and (inside.startswith("\\") or len(inside) == 1)
    next_opens_maths = after[:1].isalpha() or after[:1] in ("\\", "(", "-")
    return not (starts_as_money and next_opens_maths and inside[-1] in "[-–—−+×=/*_,;:|\"'")


def _is_padded_maths(before: str, inside: str, after: str) -> bool:
    """With a space just inside either sign, the second may as well open the next amount or formula."""
    if before.isdigit() or (
        inside[-1] == " " and (_AMOUNT.match(after) or after[:1].isalpha() or after[:1] in ("\\", "("))
    ):
        return False
    if re.search(r"\\[A-Za-z]", inside):
        return not (_AMOUNT.match(inside) and _has_prose(inside))
    words = inside.strip()
    is_amount = _AMOUNT.match(words) and not re.search(r"[\^_=/]", words) and inside[0] + inside[-1] != "  "
    return not (is_amount or _has_prose(words) or words[-1] in "-–—−+×=/,;:|<>" or " | " in words.split("(")[0])
