"""The commands that a text defines for itself with \\newcommand."""

import re

from quizapp.text.maths.parser import LONGEST

_DEFINITION = re.compile(
    r"\\(?P<how>(?:re)?newcommand|def|DeclareMathOperator)\*? *\{?(?P<name>\\[A-Za-z]+)\}? *(?:\[(\d)\])?"
)
_COMMAND = re.compile(r"\\[A-Za-z]+|\\.")
_TOKEN = re.compile(r"\s*(\\[A-Za-z]+|\\.|.)", re.DOTALL)
_MOST_EXPANSIONS = 200


def _argument(latex: str, position: int) -> tuple[str, int]:
    """The group or single token that starts here, and where it ends."""
    depth, start = 0, position
    for token in _TOKEN.finditer(latex, position):
        if not depth:
            start = token.end()
        depth += {"{": 1, "}": -1}.get(token[1], 0)
        if depth <= 0:
            return latex[start : token.start(1)] if token[1] == "}" else token[1], token.end()
    return latex[start:], len(latex)


class Macros:
    def __init__(self) -> None:
        self._known: dict[str, tuple[int, str]] = {}

    def expanded(self, latex: str) -> str:
        """Without its definitions, which later formulas can use. One that never ends is left for the parser to name."""
        while len(latex) <= LONGEST and (found := _DEFINITION.search(latex)):
            body, end = _argument(latex, found.end())
            body = f"\\operatorname{{{body}}}" if found["how"] == "DeclareMathOperator" else body
            self._known[found["name"]] = (int(found[3] or 0), body)
            latex = latex[: found.start()] + latex[end:]
        result = latex
        for _ in range(_MOST_EXPANSIONS if self._known else 0):
            use = next((use for use in _COMMAND.finditer(result) if use[0] in self._known), None)
            if use is None:
                return result
            (count, body), end = self._known[use[0]], use.end()
            for number in range(1, count + 1):
                argument, end = _argument(result, end)
                body = body.replace(f"#{number}", argument)[: LONGEST + 1]
            result = f"{result[: use.start()]} {body} {result[end:]}"
            if len(result) > LONGEST:
                break
        # Forgetting them keeps a text with many such formulas quick.
        self._known.clear()
        return latex
