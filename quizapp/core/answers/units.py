"""What an ask's unit means, and the ways to write it after a number."""

import re
from fractions import Fraction
from functools import lru_cache

from quizapp.core.answers.tokens import SCALES, normalise

# A bare number is right in these units or as the plain value.
BARE_SCALES = {"%": SCALES["%"], "$M": SCALES["M"]}

_IRREGULAR = {"dice": "die", "people": "person", "children": "child", "feet": "foot", "men": "man", "women": "woman"}
_UNCHANGED = ("series", "species", "bps")
_SHORT_FORMS = {
    "second": "s sec secs",
    "minute": "min mins",
    "hour": "h hr hrs",
    "day": "d",
    "year": "y yr yrs",
    "point": "pt pts",
}


def is_money(unit: str) -> bool:
    return bool(re.search(r"\$|\b(dollars?|cents?|usd)\b", unit.lower())) and "per cent" not in unit.lower()


def small_unit(unit: str) -> Fraction | None:
    """The size of a word unit that typed signs convert into: $0.50 is 50 cents, and 1% is 100 basis points."""
    sizes = {"¢": r"cents?", "bp": r"bps?|basis points?", "%": r"per ?cent|percentage points?"}
    return next((SCALES[scale] for scale, words in sizes.items() if re.match(rf"({words})\b", unit.lower())), None)


def singular(unit: str) -> str:
    """The unit after a 1: "roll", "basis point", "dollar per share"."""
    head, *rest = re.split(r"( (?:per|of|a|in) .*)", unit, maxsplit=1)
    before, space, noun = head.rpartition(" ")
    return before + space + _singular_word(noun) + "".join(rest)


def _singular_word(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 3 or word in _UNCHANGED or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "buses")) else word.removesuffix("s")


def without_unit(text: str, unit: str) -> str:
    """Normalised text, less the ask's own unit at its end."""
    if unit in ("", "x"):
        return re.sub(r" ?(?<![a-z])(x|times)$", "", text.removeprefix("x") if unit else text)
    if unit == "%":
        return re.sub(r" ?(?<![a-z])(?<!basis )(?:percentage points?|points?|pts?|pp)$", "%", text)
    if unit in ("$", *BARE_SCALES):
        return text
    return _ending(unit).sub("", text).rstrip()


@lru_cache(maxsize=256)
def _ending(unit: str) -> re.Pattern[str]:
    if unit == "probability":
        return re.compile(r"(probability|chance)$")
    name = normalise(unit)
    head, _, per = name.partition(" per ")
    words = [_any_form(word) for word in head.split(" ")]
    endings = [re.escape(name), re.escape(normalise(singular(unit))), " ".join(words), words[-1]]
    if small_unit(unit) == SCALES["bp"]:
        endings += ["bps?", "basis points?"]
    if per:
        rate = rf" ?(?:per |an? |/ ?){_any_form(per)}"
        endings += [ending + rate for ending in endings[2:]] + [rate]
    return re.compile(rf"(?:(?<![a-z])|(?= ))(?:{'|'.join(endings)})$")


def _any_form(word: str) -> str:
    one = _singular_word(word)
    forms = {word, one, f"{one}s", f"{one}es", *_SHORT_FORMS.get(one, "").split()}
    forms |= {many for many, single in _IRREGULAR.items() if single == one}
    if one.endswith("y"):
        forms.add(f"{one[:-1]}ies")
    return f"(?:{'|'.join(map(re.escape, sorted(forms)))})"
