"""Dice, or one deck of cards: what can be dealt, and in how many ways."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import Literal, NamedTuple

Items = tuple[int, ...]
SUITS = 4
RANK_NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Pack(NamedTuple):
    """Items run from 1 to `faces`. A deck holds four of each."""

    kind: Literal["dice", "cards"]
    faces: int

    @property
    def is_deck(self) -> bool:
        return self.kind == "cards"

    @property
    def values(self) -> range:
        return range(1, self.faces + 1)

    def noun(self, count: int = 1) -> str:
        return self.kind if count != 1 else "card" if self.is_deck else "die"

    def copies(self, value: int, dealt: Items) -> int:
        """The ways in which the next item can have this value."""
        return max(0, SUITS - dealt.count(value)) if self.is_deck else 1

    def ways(self, count: int, dealt: int = 0) -> int:
        """The ways to deal so many more items, in order."""
        return math.perm(SUITS * self.faces - dealt, count) if self.is_deck else int(self.faces**count)

    def hands(self, count: int, dealt: Items = ()) -> Iterator[tuple[Items, int]]:
        """Each set of so many more items, sorted, and how many of `ways` deal it."""
        for hand in combinations_with_replacement(self.values, count):
            ways = math.factorial(count)
            for value, times in Counter(hand).items():
                ways *= math.perm(self.copies(value, dealt), times) if self.is_deck else 1
                ways //= math.factorial(times)
            if ways:
                yield hand, ways

    def sets_of(self, count: int) -> int:
        """No fewer than `hands` gives, without listing them."""
        return math.comb(self.faces + count - 1, count)

    def deal(self, count: int, rng: Random) -> Items:
        if self.is_deck:
            return tuple(rng.sample(self.values, count, counts=[SUITS] * self.faces))
        return tuple(rng.choices(self.values, k=count))

    def face(self, value: int) -> str:
        return RANK_NAMES.get(value, str(value)) if self.is_deck else str(value)

    def listed(self, items: Sequence[int]) -> str:
        *others, last = [self.face(item) for item in items] or ["nothing"]
        return f"{', '.join(others)} and {last}" if others else last


DICE, DECK = Pack("dice", 6), Pack("cards", 13)
