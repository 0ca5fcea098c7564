"""Ranked search. A rare word counts for more than a common one, and a word in a title for more than one in the text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

import snowballstemmer
from rapidfuzz import fuzz, process, utils
from rapidfuzz.distance import OSA

from quizapp.bank.words import words_in
from quizapp.core.course import Chapter, Entry

Thing = Chapter | Entry
_MOST_WORDS = 30
_TITLE, _TAG, _TEXT, _LESSON = 3.0, 2.5, 1.0, 0.7
_SAME_STEM, _SAME_START, _MISTYPED = 0.9, 0.6, 0.7
# A match this far below the best is only noise.
_LEAST_OF_BEST = 0.2
_FILLER = {"a", "an", "the", "of", "to", "in", "on", "for", "and", "or", "is", "are", "do", "i", "how", "what", "about"}
_FILLER |= {"with", "that", "this", "question", "questions", "problem", "problems", "puzzle", "puzzles"}


def _fields(thing: Thing) -> Iterator[tuple[float, Iterable[str]]]:
    # Every note's id starts with "note", which a search for "node" or "vote" would take for a slip.
    name = thing.id.removeprefix("note") if isinstance(thing, Entry) and thing.is_note else thing.id
    yield _TITLE, words_in(f"{thing.title} {name}")
    if entry := thing if isinstance(thing, Entry) else thing.lesson:
        yield _TAG, words_in(" ".join(entry.tags))
        yield (_TEXT if entry is thing else _LESSON), entry.words.split()
    if isinstance(thing, Chapter):
        yield _TAG, words_in(thing.topic)


class Search:
    def __init__(self, things: Iterable[Thing]) -> None:
        self._things = list(things)
        self._holders: dict[str, dict[int, float]] = {}
        self._stem = snowballstemmer.stemmer("english").stemWord
        for at, thing in enumerate(self._things):
            for weight, words in sorted(_fields(thing), key=lambda field: field[0]):
                for word in words:
                    self._holders.setdefault(word, {})[at] = weight
        self._words = list(self._holders)

    def _meanings(self, typed: str) -> dict[str, float]:
        """The known words that this may be, each with how well it fits."""
        stem = self._stem(typed)
        near = [word for word in self._words if word.startswith(stem[:-1] if len(stem) > 3 else stem)]
        found = {word: _SAME_START for word in near if word.startswith(typed) and len(typed) > 1}
        found |= {word: _SAME_STEM for word in near if len(typed) > 2 and self._stem(word) == stem}
        found |= {typed: 1.0} if typed in self._holders else {}
        if found or len(typed) < 4 or typed.isdigit():
            return found
        slips = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=1 + (len(typed) > 6), limit=8)
        closest = [word for word, distance, _ in slips if distance == slips[0][1]]
        return {word: fit * _MISTYPED for each in closest for word, fit in self._meanings(each).items()}

    def find(self, query: str) -> list[Thing]:
        """Best first. A word that matches nothing is passed over."""
        words = list(dict.fromkeys(words_in(query)))[:_MOST_WORDS]
        joined = [first + second for first, second in pairwise(words) if first + second in self._holders]
        terms = list(dict.fromkeys([*(word for word in words if word not in _FILLER), *joined])) or words
        scores: dict[int, float] = {}
        matched: Counter[int] = Counter()
        for term in terms:
            best: dict[int, float] = {}
            for word, fit in self._meanings(term).items():
                for at, weight in self._holders[word].items():
                    best[at] = max(best.get(at, 0.0), fit * weight)
            for at, strength in best.items():
                scores[at] = scores.get(at, 0.0) + strength * math.log(1 + len(self._things) / len(best))
            matched.update(best.keys())
        scores = {at: score * matched[at] for at, score in scores.items()}
        least = _LEAST_OF_BEST * max(scores.values(), default=0.0)
        ranked = sorted(scores, key=lambda at: (-scores[at], len(self._things[at].title)))
        return [self._things[at] for at in ranked if scores[at] >= least]

    def nearest(self, query: str, most: int = 3) -> list[Thing]:
        """For a query that finds nothing: the titles that look most like it."""
        titles = [thing.title for thing in self._things]
        close = process.extract(query[:100], titles, scorer=fuzz.WRatio, processor=utils.default_process, limit=most)
        return [self._things[at] for _, _, at in close]
