"""Every name and attribute that a question file's code can use."""

import bisect
import builtins
import collections
import functools
import heapq
import itertools
import math
import random
from collections.abc import Iterable
from typing import Any

from quizapp.core.numbers import plural
from quizapp.solver import calculus, diagrams, exact, linear, planes, presentation

RANDOM = random.Random()


def _from(owner: object, names: str) -> dict[str, Any]:
    return {name: getattr(owner, name) for name in names.split()}


def _counting(functions: dict[str, Any]) -> dict[str, Any]:
    return {name: exact.taking_wholes(function) for name, function in functions.items()}


def _shuffled(things: Iterable[Any]) -> list[Any]:
    order = list(things)
    RANDOM.shuffle(order)
    return order


MODULES: dict[str, dict[str, Any]] = {
    "math": {
        **_counting(_from(math, "comb perm factorial gcd lcm isqrt")),
        **_from(math, "floor ceil trunc prod exp log2 log10 log1p expm1 erf erfc gamma lgamma isclose fsum"),
        **_from(math, "sin cos tan asin acos atan atan2 sinh cosh tanh hypot dist radians degrees pi e tau inf"),
        "log": exact.log,
        "sqrt": exact.sqrt,
        "pow": exact.power,
        "fabs": abs,
    },
    "itertools": _from(
        itertools,
        "product permutations combinations combinations_with_replacement accumulate chain pairwise groupby "
        "islice count cycle repeat takewhile dropwhile zip_longest starmap",
    ),
    "functools": _from(functools, "cache lru_cache reduce partial"),
    "collections": _from(collections, "Counter defaultdict deque"),
    "heapq": _from(heapq, "heappush heappop heapify nlargest nsmallest"),
    "bisect": _from(bisect, "bisect_left bisect_right insort"),
    "fractions": {"Fraction": exact.fraction},
    "statistics": {
        **_from(exact, "mean median variance pvariance correlation"),
        "stdev": lambda numbers: exact.sqrt(exact.variance(numbers)),
        "pstdev": lambda numbers: exact.sqrt(exact.pvariance(numbers)),
    },
    "random": {
        **_counting(_from(RANDOM, "randint randrange")),
        **_from(RANDOM, "random uniform choice choices sample shuffle gauss expovariate betavariate gammavariate"),
    },
}

HELPERS: dict[str, Any] = {
    **{name: helper for module in MODULES.values() for name, helper in module.items()},
    **_from(exact, "harmonic pcovariance"),
    **_from(linear, "solve chain_value stationary"),
    **_from(calculus, "integrate find_root argmax normal_cdf normal_pdf normal_quantile"),
    **_from(presentation, "fmt ordinal listed table bars plot"),
    **_from(diagrams, "tree states grid"),
    **_from(planes, "path region"),
    "plural": plural,
    "shuffled": _shuffled,
    "chance": lambda probability: RANDOM.random() < float(probability),
}

BUILTINS: dict[str, Any] = {
    **_from(
        builtins,
        "abs all any bin bool chr dict divmod enumerate filter float frozenset int isinstance iter len list map max "
        "min next ord reversed set slice sorted str sum tuple zip "
        "Exception ArithmeticError IndexError KeyError StopIteration ValueError ZeroDivisionError",
    ),
    "range": exact.taking_wholes(range),
    "round": exact.round_half_away,
    "print": lambda *_, **__: None,
    **HELPERS,
}

# str.format is left out: its fields can walk to any attribute.
_METHODS = """
    append extend insert remove pop clear index count sort reverse copy
    get items keys values setdefault update popitem fromkeys
    add discard union intersection difference symmetric_difference issubset issuperset isdisjoint
    most_common elements total subtract appendleft popleft rotate from_iterable
    numerator denominator limit_denominator bit_length bit_count is_integer
    join split strip lstrip rstrip replace startswith endswith find rfind upper lower capitalize title
    isdigit isalpha zfill ljust rjust removeprefix removesuffix
"""
ATTRIBUTES = frozenset((*itertools.chain(*MODULES.values()), *_METHODS.split()))
