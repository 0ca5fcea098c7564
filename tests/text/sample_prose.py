from fractions import Fraction

from quizapp.core.values import Bars, Plot, Table
from quizapp.text.placeholders import Prose, find

VALUES = {
    "n": 5,
    "m": 12,
    "x": -3,
    "p": Fraction(1, 3),
    "q": Fraction(-17, 3),
    "d": Fraction(3, 10),
    "tiny": 1.5e-9,
    "markup": "**a** $\\frac$ | [[n]]",
    "table": Table(("Face", "Pays"), (("*one*", "$1.50"), ("six", "$10"))),
    "bars": Bars("Chance", (("low", 1.0, "25%"), ("high", 3.0, "75%"))),
    "plot": Plot("rolls", "value", (("mean", ((1.0, 3.5), (2.0, 4.25))),)),
}


def prose(source):
    return Prose(source, tuple(VALUES[found.expression] for found in find(source)))
