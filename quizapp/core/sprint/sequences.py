"""Number sequences to continue. Each family shows enough terms that no sequence of any family could go another way."""

from collections.abc import Callable, Sequence
from itertools import accumulate, cycle, islice
from random import Random
from typing import NamedTuple

from quizapp.core.sprint.shortcuts import signed
from quizapp.core.sprint.sums import Sum

_TERMS = 9
_PRIMES = [number for number in range(2, 90) if all(number % factor for factor in range(2, number))]

TermsAndRule = tuple[list[int], str]


class Family(NamedTuple):
    """`build` takes one value from each of `choices`, and gives the terms and their rule in words."""

    kind: str
    shown: int
    build: Callable[..., TermsAndRule]
    choices: tuple[Sequence[int], ...]


def _change(amount: int) -> str:
    return f"add {amount}" if amount > 0 else f"subtract {-amount}"


def _then(amount: int) -> str:
    return f", then {_change(amount)}" if amount else ""


def _by_gaps(start: int, gaps: Sequence[int]) -> list[int]:
    return list(accumulate(gaps, initial=start))


def _steady(start: int, step: int) -> TermsAndRule:
    return _by_gaps(start, [step] * _TERMS), f"{_change(step)} each time"


def _scaled(start: int, factor: int, extra: int = 0) -> TermsAndRule:
    terms = list(accumulate(range(_TERMS), lambda last, _: last * factor + extra, initial=start))
    return terms, f"multiply by {signed(factor)}{_then(extra)}"


def _growing_gaps(start: int, gap: int, growth: int) -> TermsAndRule:
    gaps = [gap + growth * place for place in range(_TERMS)]
    return _by_gaps(start, gaps), f"the gaps start at {gap} and grow by {growth}"


def _sum_of_last(*starts: int) -> TermsAndRule:
    terms = list(starts)
    while len(terms) < _TERMS:
        terms.append(sum(terms[-len(starts) :]))
    return terms, f"each term is the sum of the {len(starts)} before it"


def _powers(first: int, extra: int, power: int) -> TermsAndRule:
    terms = [(first + place) ** power + extra for place in range(_TERMS)]
    return terms, f"{'square' if power == 2 else 'cube'} {first}, {first + 1}, {first + 2} and so on{_then(extra)}"


def _primes(skipped: int, factor: int) -> TermsAndRule:
    primes = _PRIMES[skipped : skipped + _TERMS]
    times = f", each times {factor}" if factor > 1 else ""
    return [prime * factor for prime in primes], f"the primes from {primes[0]}{times}"


def _prime_gaps(start: int, skipped: int) -> TermsAndRule:
    gaps, rule = _primes(skipped, 1)
    return _by_gaps(start, gaps), f"the gaps are {rule}"


def _square_gaps(start: int, first: int) -> TermsAndRule:
    gaps, _ = _powers(first, 0, 2)
    return _by_gaps(start, gaps), f"the gaps are the squares from {gaps[0]}"


def _woven(odd: int, odd_step: int, even: int, even_step: int) -> TermsAndRule:
    terms = [term for place in range(_TERMS) for term in (odd + odd_step * place, even + even_step * place)]
    return terms, f"two sequences take turns: {_change(odd_step)} in the first, {_change(even_step)} in the second"


def _alternating(start: int, factor: int, extra: int) -> TermsAndRule:
    moves = islice(cycle([(factor, 0), (1, extra)]), _TERMS)
    terms = list(accumulate(moves, lambda last, move: last * move[0] + move[1], initial=start))
    return terms, f"in turn, multiply by {factor} and {_change(extra)}"


def _rising_factors(start: int, first: int) -> TermsAndRule:
    terms = list(accumulate(range(first, first + _TERMS), lambda last, factor: last * factor, initial=start))
    return terms, f"multiply by {first}, then {first + 1}, then {first + 2} and so on"


def _digit_sums(start: int) -> TermsAndRule:
    terms = list(accumulate(range(_TERMS), lambda last, _: last + sum(map(int, str(last))), initial=start))
    return terms, "add the sum of the term's own digits"


def _either_sign(least: int, most: int) -> list[int]:
    return [*range(-most, 1 - least), *range(least, most + 1)]


FAMILIES = (
    Family("equal steps", 5, _steady, (range(1, 100), _either_sign(6, 29))),
    Family("equal ratios", 5, _scaled, (range(1, 10), (-3, -2, 2, 3, 4))),
    Family("multiply and add", 5, _scaled, (range(4, 10), (2, 3), _either_sign(1, 3))),
    Family("growing gaps", 6, _growing_gaps, (range(1, 30), range(1, 10), range(1, 8))),
    Family("sums of two", 6, _sum_of_last, (range(1, 13), range(1, 13))),
    Family("sums of three", 8, _sum_of_last, (range(1, 6), range(1, 6), range(1, 6))),
    Family("squares", 6, _powers, (range(1, 14), range(-3, 4), (2,))),
    Family("cubes", 5, _powers, (range(1, 7), range(-2, 3), (3,))),
    Family("primes", 7, _primes, (range(12), (1, 2, 3))),
    Family("prime gaps", 7, _prime_gaps, (range(1, 30), range(4))),
    Family("square gaps", 6, _square_gaps, (range(1, 30), range(1, 5))),
    Family("two in one", 7, _woven, (range(1, 16), range(2, 8), range(40, 60), (-7, -5, -4, -3, 8, 9, 11))),
    Family("alternating steps", 7, _alternating, (range(6, 13), (2, 3), _either_sign(1, 5))),
    Family("rising factors", 5, _rising_factors, (range(1, 6), (1, 2))),
    # From a multiple of 9 these would pass for equal steps.
    Family("digit sums", 7, _digit_sums, ([start for start in range(11, 80) if start % 9],)),
)


def sequence_sum(rng: Random) -> Sum:
    family = rng.choice(FAMILIES)
    terms, rule = family.build(*(rng.choice(values) for values in family.choices))
    return Sum(", ".join(map(signed, terms[: family.shown])) + ", ?", terms[family.shown], family.kind, rule)
