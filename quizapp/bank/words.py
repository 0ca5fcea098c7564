"""The words that a text is found by."""

import re
import unicodedata


def words_in(text: str) -> list[str]:
    """In lower case and without accents, so that "polya" finds Pólya. "p-value" gives p, value and pvalue."""
    bare = text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    lower = re.sub(r"['’]s\b", "", bare.lower())
    compounds = re.findall(r"\b\w++(?:[-–]\w+)+", lower)
    return [*re.findall(r"\w+", lower), *(re.sub("[-–]", "", each) for each in compounds)]


def vocabulary(*texts: str) -> str:
    """Each word once, without placeholders and the commands of maths."""
    return " ".join(dict.fromkeys(words_in(re.sub(r"\[\[[^\n]{0,200}?\]\]|\\[a-zA-Z]+", " ", " ".join(texts)))))
