"""What an ask is graded against, and how typed text picks one of its choices."""

from dataclasses import dataclass

from quizapp.core.answers.arithmetic import Unreadable
from quizapp.core.answers.tokens import normalise
from quizapp.core.answers.typed_number import MAX_LENGTH
from quizapp.core.errors import QuizError
from quizapp.core.values import Number


@dataclass(frozen=True)
class Trap:
    answer: Number | str
    message: str


@dataclass(frozen=True)
class Key:
    answer: Number | str
    unit: str = ""
    exact: bool = False
    choices: tuple[tuple[str, str], ...] = ()  # (key, plain text)
    traps: tuple[Trap, ...] = ()


def numeric_answer(key: Key) -> Number:
    if isinstance(key.answer, str):
        raise QuizError(f"the answer {key.answer!r} is text, but the ask has no choices")
    return key.answer


def read_choice(choices: tuple[tuple[str, str], ...], typed: str) -> int:
    """The index of the choice meant. What is on screen wins: "#2", then a text, then a number, then a key."""
    numbers = [str(place) for place in range(1, len(choices) + 1)]
    keys, texts = zip(*choices, strict=True)
    if len(typed) <= MAX_LENGTH + max(map(len, texts)) and typed.strip():
        for names in ([f"#{number}" for number in numbers], texts, numbers, keys):
            for fold in (str.strip, _folded):
                wanted = fold(typed)
                matches = [index for index, name in enumerate(names) if fold(name) == wanted]
                if len(matches) == 1:
                    return matches[0]
    raise Unreadable(f"type the number of a choice, 1 to {len(choices)}, or its whole text")


def _folded(text: str) -> str:
    return normalise(text.casefold()).removesuffix(".")
