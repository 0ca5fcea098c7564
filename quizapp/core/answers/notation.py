"""Ways of writing one number that a parser of sums would otherwise misread. All work on normalised text."""

import re
from fractions import Fraction

from quizapp.core.answers.arithmetic import Unreadable

# What may stand before an equals sign: x, p_2, ev, E[X], P(A|B), fair price.
NAMED = re.compile(r"[^\W\d_][\w ]*(?:\([^()]*\)|\[[^\[\]]*\])?[*']? ?")

_FALSE_PRODUCTS = (
    (
        r"\d\.? e ?[-+(]* ?\d|\d\.?e(?: [-+]? ?|[-+] |\([-+]?)\d",
        "that e could be a power of ten or 2.718: write 35e-1, or 35*e - 1",
    ),
    (
        r"(?<![\w)])\d*[.,]\d*[(\[]\d+[)\]](?!\^)",
        "that could be a recurring decimal or a product: type a fraction, or use *",
    ),
    (r"\d·(?!10\^)\d", "that raised dot could be a point or a product: use . or *"),
    (r"^[-+$]*[\d.,]+ ?[x*·] ?10[-+]\d+$", "that could be a power of ten: write 10^-9, or put spaces round the sign"),
    (r"^0x\d", "type the number in base ten"),
)
_ELLIPSIS = re.compile(r"(\d*)\.(\d+) ?(?:\.\.\.?|…| recurring| repeating)")
_POSITION = re.compile(r"(?:net )?(long|short) ([\d.].*)|([\d.].*) (long|short)")
_HELD = re.compile(r"lot|share|contract|option|unit|future")


def refuse_false_products(text: str) -> None:
    for pattern, advice in _FALSE_PRODUCTS:
        if re.search(pattern, text):
            raise Unreadable(advice)


def without_ellipsis(text: str) -> str:
    """0.333... is a third, and 3.14159... is taken as far as it goes."""

    def written_out(found: re.Match[str]) -> str:
        whole, part = found[1] or "0", found[2]
        if len(part.lstrip("0")) < 2 and not int(whole):
            raise Unreadable("give at least three digits before the dots, or a fraction")
        is_alone = found.string.strip("-$%") == found[0]
        if not (is_alone and part[-2:] == part[-1] * 2):
            return f"{whole}.{part}"
        return str(Fraction(f"{whole}.{part}") + Fraction(int(part[-1]), 9 * 10 ** len(part)))

    return _ELLIPSIS.sub(written_out, text)


def position_as_sign(text: str, unit: str) -> str:
    """Short 5 is -5, where the unit is something that one holds."""
    if not _HELD.match(unit.lower()):
        return text
    if found := _POSITION.fullmatch(text):
        size = found[2] or found[3]
        if re.search("[-+]", size):
            raise Unreadable("after long or short, type one number")
        return "-" * ((found[1] or found[4]) == "short") + size
    return "0" if text == "flat" else text
