"""A template's sets of values: how they are numbered, and the order in which a learner meets them."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from random import Random

from quizapp.core.values import Value, Values, values_key

MOST_SEARCHED = 20_000
_FIRST_NUMBER = 1000
_SCRAMBLE = 2**61 - 1


def is_among(values: Values, sets: Iterable[Values]) -> bool:
    """A set may name only some of the values, and then matches whatever the others are."""
    return any(each.items() <= values.items() for each in sets)


class Variants:
    """Every combination of the values in `vary`, before `require` is applied."""

    def __init__(self, template_id: str, vary: Mapping[str, Sequence[Value]]) -> None:
        self.vary = vary
        self.size = math.prod(len(options) for options in vary.values())
        self._offset = zlib.crc32(template_id.encode())

    def values(self, number: int) -> dict[str, Value]:
        """The values of a draw number. Any `size` numbers in a row give every combination once."""
        index = (number * _SCRAMBLE + self._offset) % self.size
        drawn = {}
        for name in sorted(self.vary):
            index, place = divmod(index, len(self.vary[name]))
            drawn[name] = self.vary[name][place]
        return {name: drawn[name] for name in self.vary}

    def numbers_from(self, number: int) -> range:
        return range(number, number + min(self.size, MOST_SEARCHED))

    def shuffled(self, rng: Random) -> list[int]:
        """Draw numbers for every combination, or for as many as are worth searching."""
        first = _FIRST_NUMBER + rng.randrange(max(1, 9000 - self.size))
        return rng.sample(range(first, first + self.size), min(self.size, MOST_SEARCHED))

    def corners(self, most: int = 256) -> list[dict[str, Value]]:
        ends = (dict.fromkeys((options[0], options[-1])) for options in self.vary.values())
        return [dict(zip(self.vary, corner, strict=True)) for corner in islice(product(*ends), most)]

    def freshest_first(self, seen: Sequence[str], barred: Iterable[Values], rng: Random) -> Iterator[int]:
        """Draw numbers, best first, given the keys of the values dealt so far.

        Values never seen come first, then those not seen in this round, and the very last values last. A round
        ends when values repeat. Barred values come only after all others.
        """
        this_round: set[str] = set()
        for key in seen:
            if key in this_round:
                this_round.clear()
            this_round.add(key)
        ranks = dict.fromkeys(seen, 1) | dict.fromkeys(this_round, 2) | dict.fromkeys(seen[-1:], 3)
        unwanted = list(barred)
        later: list[tuple[int, int]] = []
        for number in self.shuffled(rng):
            values = self.values(number)
            if rank := 4 if is_among(values, unwanted) else ranks.get(values_key(values), 0):
                later.append((rank, number))
            else:
                yield number
        yield from (number for _, number in sorted(later, key=lambda ranked: ranked[0]))
