"""The rules of a timed arithmetic sprint, and the record that past sprints make."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from quizapp.core.answers.typed_number import Unreadable, read_number
from quizapp.core.sprint.debrief import Turn
from quizapp.core.sprint.options import options_for
from quizapp.core.sprint.sequences import sequence_sum
from quizapp.core.sprint.settings import SprintSettings
from quizapp.core.sprint.sums import Sum, classic_sum, mixed_sum
from quizapp.core.values import Number

RECENT_SPRINTS = 20
COUNTDOWN_SECONDS = 3
_REDRAWS = 10
# Narrower than the reader, which would also work out 84/7, 0.5/0.75 and 37*10^1.
_DIGITS = re.compile(r"[-+−]?[\d., ]*%?")
_FRACTION = re.compile(r"[-+−]?[\d ]+[/⁄][\d ]+")


class Feedback(NamedTuple):
    verdict: Literal["right", "wrong", "unread"]
    message: str


class SprintResult(NamedTuple):
    """`kinds` holds, for each kind of sum, how many were answered and the seconds that they took in all."""

    preset: str
    signature: str
    score: int
    right: int
    wrong: int
    seconds: float
    finished: bool
    kinds: dict[str, tuple[int, float]]

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "SprintResult":
        """The inverse of `_asdict` after JSON, which turns pairs into lists."""
        result = cls(*(plain[field] for field in cls._fields))
        return result._replace(kinds={kind: (count, seconds) for kind, (count, seconds) in result.kinds.items()})


class Record(NamedTuple):
    best: int | None
    trend: tuple[int, ...]
    slowest: tuple[str, float] | None


class Sprint:
    def __init__(self, settings: SprintSettings, rng: Random, now: float) -> None:
        self.settings = settings
        self.right = self.wrong = 0
        self.done = 0
        self._rng = rng
        self._started = self._asked = now
        self._kinds: dict[str, tuple[int, float]] = {}
        self.turns: list[Turn] = []
        self._slip: str | None = None
        self._put(self._draw())

    @property
    def score(self) -> int:
        return self.right - self.wrong if self.settings.preset in ("eighty", "choices") else self.right

    @property
    def moves_on_typing(self) -> bool:
        """Such a sprint stays on a sum until it is right, and has no skipping."""
        return self.settings.preset == "classic"

    def seconds_left(self, now: float) -> float:
        """The clock stops at the last question."""
        end = self._asked if self.done == self.settings.count else now
        return max(0.0, self.settings.seconds - max(0.0, end - self._started))

    def over(self, now: float) -> bool:
        return self.done == self.settings.count or not self.seconds_left(now)

    def typed(self, text: str, now: float) -> bool:
        if self.over(now) or not self.moves_on_typing:
            return False
        try:
            return self._read(text) == self.sum.answer and self.submit(text, now).verdict == "right"
        except Unreadable:
            return False

    def submit(self, text: str, now: float) -> Feedback:
        if self.over(now):
            return Feedback("unread", "the sprint is over")
        try:
            right = self._read(text) == self.sum.answer
        except Unreadable as error:
            return Feedback("unread", str(error))
        self.right += right
        self.wrong += not right
        self._slip = self._slip or (None if right else text.strip())
        if self.moves_on_typing and not right:
            return Feedback("wrong", "try again")
        feedback = Feedback("right", self.sum.solved) if right else Feedback("wrong", self._explained())
        count, seconds = self._kinds.get(self.sum.kind, (0, 0.0))
        self._kinds[self.sum.kind] = (count + 1, seconds + max(0.0, now - self._asked))
        self._move_on(now)
        return feedback

    def choose(self, option: int, now: float) -> Feedback:
        """From 0."""
        return self.submit(self.sum.written(self.options[option]), now)

    def skip(self, now: float) -> str:
        """Pass for no points. Returns the sum with its answer, or "" where it cannot be skipped."""
        if self.over(now) or self.moves_on_typing:
            return ""
        explained, self._slip = self._explained(), ""
        self._move_on(now)
        return explained

    def turns_by(self, now: float) -> list[Turn]:
        """With the sum in hand too, if it had been got wrong."""
        end = min(now, self._started + self.settings.seconds)
        return self.turns + [Turn(self.sum, end - self._asked, self._slip)] * (self._slip is not None)

    def result(self, now: float) -> SprintResult:
        settings = self.settings
        seconds = round(settings.seconds - self.seconds_left(now), 3)
        kinds = {kind: (count, round(taken, 3)) for kind, (count, taken) in self._kinds.items()}
        return SprintResult(
            settings.preset, settings.signature, self.score, self.right, self.wrong, seconds, self.over(now), kinds
        )

    def _read(self, text: str) -> Number:
        # Decomposing turns a character such as ½ into digits and a slash.
        plain = unicodedata.normalize("NFKD", text.strip())
        if not (_DIGITS.fullmatch(plain) or (self.sum.takes_fraction and _FRACTION.fullmatch(plain))):
            forms = "a fraction or a decimal" if self.sum.takes_fraction else "a whole number or a decimal"
            raise Unreadable(f"work it out, and type {forms}")
        return read_number(text, numbers_only=True)

    def _explained(self) -> str:
        return f"{self.sum.solved}: {self.sum.rule}" if self.sum.rule else self.sum.solved

    def _draw(self) -> Sum:
        settings = self.settings
        make = classic_sum if settings.preset == "classic" else mixed_sum
        while True:
            drawn = (
                make(self._rng, settings.add, settings.multiply) if settings.uses_ranges else sequence_sum(self._rng)
            )
            if settings.only in (None, drawn.kind):
                return drawn

    def _put(self, asked: Sum) -> None:
        self.sum = asked
        self.options = options_for(asked, self._rng) if self.settings.preset == "choices" else ()

    def _move_on(self, now: float) -> None:
        self.turns.append(Turn(self.sum, max(0.0, now - self._asked), self._slip))
        self.done, self._asked, self._slip = self.done + 1, now, None
        if not self.over(now):
            # The same sum twice running would look as if nothing had happened.
            draws = (self._draw() for _ in range(_REDRAWS))
            self._put(next((drawn for drawn in draws if drawn.text != self.sum.text), self.sum))


def record(results: Sequence[SprintResult], signature: str) -> Record:
    """Over finished sprints of one signature, given oldest first. The trend and slowest kind are of recent ones."""
    alike = [result for result in results if result.finished and result.signature == signature]
    recent = alike[-RECENT_SPRINTS:]
    times: dict[str, list[tuple[int, float]]] = {}
    for result in recent:
        for kind, (count, seconds) in result.kinds.items():
            if count:
                times.setdefault(kind, []).append((count, seconds))
    means = {kind: sum(taken for _, taken in runs) / sum(count for count, _ in runs) for kind, runs in times.items()}
    return Record(
        max((result.score for result in alike), default=None),
        tuple(result.score for result in recent),
        max(means.items(), key=lambda mean: mean[1], default=None),
    )
