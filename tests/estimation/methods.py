"""General ways of computing, with which `workings.py` finds each computed quantity twice."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, count, product
from math import comb, exp, fsum, hypot, isqrt, pi, prod, sqrt

DIE = range(1, 7)


def repeat(start, step, times):
    for _ in range(times):
        start = step(start)
    return start


def steps(start, step, done):
    for taken in count():
        if done(start):
            return taken
        start = step(start)
    raise AssertionError


def first(holds):
    return next(filter(holds, count(1)))


def root(rising, low, high):
    for _ in range(70):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return low


def area(curve, start, end, strips=2000):
    """Simpson's rule."""
    step = (end - start) / strips
    inner = fsum((4 if at % 2 else 2) * curve(start + at * step) for at in range(1, strips))
    return step / 3 * (curve(start) + inner + curve(end))


def bell(z):
    return exp(-z * z / 2) / sqrt(2 * pi)


def ball(radius):
    return area(lambda x: pi * (radius**2 - x**2), -radius, radius)


def girth(radius):
    """Of a circle, by doubling the sides of a hexagon."""
    return radius * 6 * 2**20 * repeat(1, lambda side: hypot(side / 2, 1 - sqrt(1 - side**2 / 4)), 20)


def walk(start, moves, times):
    """The weight of each state after so many steps. `moves` gives a state's next states, with their weights."""

    def step(weights):
        after = Counter()
        for state, weight in weights.items():
            for to, chance in moves(state):
                after[to] += weight * chance
        return after

    moves = cache(moves)
    return repeat({start: 1}, step, times)


def wait(start, moves, done):
    """The mean number of steps until `done`, by removing the other states of the chain one at a time."""
    rows, unseen = {}, [start]
    while unseen:
        if (state := unseen.pop()) not in rows:
            rows[state] = Counter(time=1)
            for to, chance in moves(state):
                if not done(to):
                    rows[state][to] += chance
                    unseen.append(to)
    for state in list(rows)[:0:-1]:
        row = rows.pop(state)
        leaving = 1 - row.pop(state, 0)
        for other in rows.values():
            if through := other.pop(state, 0):
                other.update({to: through * weight / leaving for to, weight in row.items()})
    return rows[start]["time"] / (1 - rows[start][start])


def streak(length, chance):
    return wait(0, lambda run: [(run + 1, chance), (0, 1 - chance)], lambda run: run == length)


def _seeing_more(kinds):
    return lambda seen: [(seen, seen / kinds)] + [(seen + 1, 1 - seen / kinds)] * (seen < kinds)


def collect(kinds):
    return wait(0, _seeing_more(kinds), lambda seen: seen == kinds)


def distinct(kinds, draws):
    return walk(0, _seeing_more(kinds), draws)


def binomial(tries, chance):
    return walk(0, lambda hits: [(hits, 1 - chance), (hits + 1, chance)], tries)


@cache
def dice(many):
    return walk(0, lambda total: [(total + face, 1 / 6) for face in DIE], many)


def drawn(marked, deck, cards):
    """The chance of each number of marked cards, drawing one at a time."""

    def moves(state):
        taken, hits = state
        chance = (marked - hits) / (deck - taken)
        return [((taken + 1, hits + 1), chance), ((taken + 1, hits), 1 - chance)]

    return Counter({hits: chance for (_, hits), chance in walk((0, 0), moves, cards).items()})


def at_least(chances, least):
    return fsum(chance for value, chance in chances.items() if value >= least)


def mean(chances):
    return fsum(value * chance for value, chance in chances.items())


def share(outcomes, holds):
    found = [holds(outcome) for outcome in outcomes]
    return sum(found) / len(found)


def poker(kind):
    """The chance of a "flush", a "run", or a shape such as "32", from every set of five ranks."""
    hands = Counter()
    for ranks in combinations_with_replacement(range(1, 14), 5):
        copies = sorted(Counter(ranks).values(), reverse=True)
        suitings = prod(comb(4, each) for each in copies)
        hands.update({"all": suitings, "".join(map(str, copies)): suitings})
        if len(copies) == 5:
            hands.update(flush=4, run=suitings * (ranks[4] - ranks[0] == 4 or ranks == (1, 10, 11, 12, 13)))
    return hands[kind] / hands["all"]


def knight(square):
    return [to for to in product(range(8), repeat=2) if abs((to[0] - square[0]) * (to[1] - square[1])) == 2]


def lattice(across, up):
    """Routes over a grid, by Pascal's rule."""
    return walk(0, lambda height: [(height, 1), (height + 1, 1)], across + up)[up]


def change(total, coins):
    ways = [1] + [0] * total
    for coin in coins:
        for amount in range(coin, total + 1):
            ways[amount] += ways[amount - coin]
    return ways[total]


def compositions(total, parts):
    ways = [1]
    for amount in range(1, total + 1):
        ways.append(sum(ways[amount - part] for part in parts if part <= amount))
    return ways[total]


@cache
def partitions(total):
    """By Euler's pentagonal numbers."""
    if total <= 0:
        return int(total == 0)
    return sum((1 if k % 2 else -1) * partitions(total - k * (3 * k - 1) // 2) for k in range(-total, total + 1) if k)


def fibonacci(place):
    return repeat((0, 1), lambda pair: (pair[1], sum(pair)), place)[0]


def harmonic(terms):
    return fsum(1 / term for term in range(1, terms + 1))


@cache
def primes(below):
    sieve = bytearray([1]) * below
    for factor in range(2, isqrt(below) + 1):
        sieve[factor**2 :: factor] = bytes(len(range(factor**2, below, factor)))
    return [number for number in range(2, below) if sieve[number]]


def is_prime(number):
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def prime_count(limit):
    """By Legendre's formula, which lists no prime above the square root."""
    small = list(filter(is_prime, range(isqrt(limit) + 1)))

    @cache
    def unstruck(top, used):
        return top - sum(unstruck(top // prime, at) for at, prime in enumerate(small[:used]) if prime <= top)

    return unstruck(limit, len(small)) + len(small) - 1


@cache
def mobius(number):
    return 1 if number == 1 else -sum(mobius(part) for part in range(1, number) if number % part == 0)
