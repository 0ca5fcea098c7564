"""Four answers to pick from."""

from fractions import Fraction
from random import Random

from quizapp.core.numbers import exact_places
from quizapp.core.sprint.shortcuts import Exact
from quizapp.core.sprint.sums import Sum
from quizapp.core.values import tidy

LETTERS = "abcd"


def options_for(asked: Sum, rng: Random) -> tuple[Exact, ...]:
    """Two slips, alone and together. So the answer is no odd one out, and a last digit leaves two to choose from."""
    answer = Fraction(asked.answer)
    unit = Fraction(1, 10 ** (exact_places(answer) or 0))
    while True:
        first, second = (rng.choice((-2, -1, 1, 2)) for _ in range(2))
        if asked.takes_fraction:
            tops, bottoms = (
                (answer.numerator, answer.numerator + first),
                (answer.denominator, answer.denominator + second),
            )
            options = {Fraction(top, bottom) for top in tops for bottom in bottoms if bottom}
        elif unit < 1 and rng.random() < 0.5:
            shift = Fraction(10) ** rng.choice((-1, 1))
            options = {(answer + slip) * by for slip in (0, first * unit) for by in (1, shift)}
        else:
            far = unit * (rng.choice((-10, 10)) if answer > 12 * unit else 2 * second)
            options = {answer + slip + other for slip in (0, first * unit) for other in (0, far)}
        if len(options) == len(LETTERS) and min(options) > 0:
            return tuple(map(tidy, rng.sample(sorted(options), len(options))))
