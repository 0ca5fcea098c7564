"""An ask that is answered by picking one of its choices."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.key import Conditions, Grade, Key, NotAnAnswer, Preview, Trap
from quizapp.core.answers.tokens import MAX_LENGTH, normalise
from quizapp.core.values import Value


@dataclass(frozen=True)
class ChoiceKey(Key[str]):
    answer: str = ""
    choices: tuple[tuple[str, str], ...] = ()  # (key, plain text)

    precedence = 2

    def accepts(self, value: str) -> bool:
        return value == self.answer

    def picked(self, typed: str) -> int | None:
        """What is on screen wins: "#2", then a text, then a number, then a key."""
        numbers = [str(place) for place in range(1, len(self.choices) + 1)]
        keys, texts = zip(*self.choices, strict=True)
        if len(typed) <= MAX_LENGTH + max(map(len, texts)) and typed.strip():
            for names in ([f"#{number}" for number in numbers], texts, numbers, keys):
                for fold in (str.strip, _folded):
                    wanted = fold(typed)
                    matches = [index for index, name in enumerate(names) if fold(name) == wanted]
                    if len(matches) == 1:
                        return matches[0]
        return None

    def _read(self, typed: str) -> int:
        index = self.picked(typed)
        if index is None:
            raise Unreadable(f"type the number of a choice, 1 to {len(self.choices)}, or its whole text")
        return index

    def _grade(self, typed: str, conditions: Conditions) -> Grade:
        chosen = self.choices[self._read(typed)][0]
        if self.accepts(chosen):
            return Grade("right", value=chosen)
        return Grade("wrong", trap=next((trap for trap in self.traps if trap.answer == chosen), None), value=chosen)

    def _preview(self, typed: str, conditions: Conditions) -> Preview:
        index = self._read(typed)
        return Preview(True, f"choice {index + 1}: {self.choices[index][1]}")

    @property
    def _are_numbers(self) -> bool:
        """Then a bare number means the text, and a choice's place needs its #."""
        return any(text.strip().isdecimal() for _, text in self.choices)

    @property
    def options(self) -> Sequence[tuple[str, str]]:
        return [(f"{'#' * self._are_numbers}{place}", text) for place, (_, text) in enumerate(self.choices, 1)]

    @property
    def expectation(self) -> str:
        count = len(self.choices)
        return f"a choice: its text, or #1 to #{count}" if self._are_numbers else f"a choice, 1 to {count}"

    def show(self, value: str) -> str:
        index = [name for name, _ in self.choices].index(value)
        text = self.choices[index][1]
        # Its text may be empty, or name another choice too.
        return text if self.picked(text) == index else f"#{index + 1}"

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "choices": dict(self.choices)}

    def value_of(self, result: Value) -> str:
        name, names = str(result).lower() if isinstance(result, bool) else str(result), dict(self.choices)
        if name not in names:
            raise NotAnAnswer(f"gives {name:.60}, not one of the keys {', '.join(map(repr, names))}")
        return name

    def solved(self, answer: str, traps: tuple[Trap, ...], labels: Mapping[str, str], description: Value) -> Self:
        return replace(self, answer=answer, traps=traps, choices=tuple(labels.items()))

    def flaws(self) -> Iterator[tuple[str, bool]]:
        [(text, times)] = Counter(text for _, text in self.choices).most_common(1)
        if times > 1:
            yield f"two choices both read `{text}`; reword one, or rule these values out with `require`", False


def _folded(text: str) -> str:
    return normalise(text.casefold()).removesuffix(".")
