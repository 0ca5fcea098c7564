"""A line of text being typed, with the usual editing keys."""

import re

from quizapp.text.lines import Line, Span, cells, inert

MOST_CHARACTERS = 500


class TypingLine:
    def __init__(self, text: str = "") -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> bool:
        """All of it or none, since part of a paste could be a different number."""
        if len(self.text) + len(text) > MOST_CHARACTERS:
            return False
        self._replace(self.caret, self.caret, inert(text).replace("\n", " "))
        return True

    def edit(self, key: str) -> bool:
        """Whether the key is an editing key."""
        caret, end = self.caret, len(self.text)
        word = len(re.sub(r"\S*\s*$", "", self.text[:caret]))
        moves = {"left": caret - 1, "right": caret + 1, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        cuts = {
            "backspace": (max(0, caret - 1), caret),
            "delete": (caret, caret + 1),
            "ctrl+w": (word, caret),
            "ctrl+u": (0, caret),
            "ctrl+k": (caret, end),
        }
        if key in moves:
            self.caret = max(0, min(end, moves[key]))
        elif key in cuts:
            self._replace(*cuts[key], "")
        return key in moves or key in cuts

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text, self.caret = self.text[:start] + text + self.text[end:], start + len(text)

    def spans(self, width: int) -> Line:
        """The part around the caret that fits."""
        before, rest = self.text[: self.caret][-width:], self.text[self.caret :] or " "
        while before and cells(before) > width - 3:
            before = before[1:]
        return [Span(f" {before}", "bold"), Span(rest[0], "caret"), Span(rest[1:], "bold")]
