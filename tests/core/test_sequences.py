from collections import defaultdict
from itertools import pairwise, product
from random import Random

import pytest

from quizapp.core.sprint.sequences import FAMILIES, sequence_sum

EVERY = [(family, family.build(*values)[0]) for family in FAMILIES for values in product(*family.choices)]


def test_no_sequence_of_any_family_continues_the_shown_terms_another_way():
    following = defaultdict(set)
    for length in {family.shown for family in FAMILIES}:
        for _, terms in EVERY:
            following[tuple(terms[:length])].add(terms[length])
    assert [terms for family, terms in EVERY if len(following[tuple(terms[: family.shown])]) > 1] == []


def test_differences_that_settle_lead_to_the_same_answer():
    for family, terms in EVERY:
        row = terms[: family.shown + 1]
        while len(row) > 3:
            assert len(set(row[:-1])) > 1 or row[-1] == row[0], (family.kind, terms)
            row = [after - before for before, after in pairwise(row)]


@pytest.mark.parametrize(
    ("kind", "values", "terms", "rule"),
    [
        ("equal steps", (9, -6), [9, 3, -3, -9], "subtract 6 each time"),
        ("equal ratios", (3, -2), [3, -6, 12, -24], "multiply by −2"),
        ("multiply and add", (4, 2, -1), [4, 7, 13, 25], "multiply by 2, then subtract 1"),
        ("growing gaps", (1, 2, 3), [1, 3, 8, 16], "the gaps start at 2 and grow by 3"),
        ("sums of two", (2, 1), [2, 1, 3, 4, 7], "each term is the sum of the 2 before it"),
        ("sums of three", (1, 1, 2), [1, 1, 2, 4, 7, 13], "each term is the sum of the 3 before it"),
        ("cubes", (2, 1, 3), [9, 28, 65], "cube 2, 3, 4 and so on, then add 1"),
        ("primes", (3, 2), [14, 22, 26, 34], "the primes from 7, each times 2"),
        ("prime gaps", (1, 0), [1, 3, 6, 11, 18], "the gaps are the primes from 2"),
        ("square gaps", (1, 2), [1, 5, 14, 30], "the gaps are the squares from 4"),
        ("two in one", (1, 2, 40, -3), [1, 40, 3, 37, 5], "add 2 in the first, subtract 3 in the second"),
        ("alternating steps", (6, 2, 1), [6, 12, 13, 26, 27], "in turn, multiply by 2 and add 1"),
        ("rising factors", (1, 2), [1, 2, 6, 24], "multiply by 2, then 3, then 4 and so on"),
        ("digit sums", (19,), [19, 29, 40, 44], "add the sum of the term's own digits"),
    ],
)
def test_terms_follow_the_rule_that_is_named(kind, values, terms, rule):
    [family] = [family for family in FAMILIES if family.kind == kind]
    built, named = family.build(*values)
    assert built[: len(terms)] == terms
    assert named.endswith(rule)


def test_the_answer_is_the_term_after_those_shown():
    known = {tuple(terms[: family.shown + 1]) for family, terms in EVERY}
    rng = Random(1)
    for _ in range(300):
        dealt = sequence_sum(rng)
        assert (*map(int, dealt.text.replace("−", "-").split(", ")[:-1]), dealt.answer) in known
