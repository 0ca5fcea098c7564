"""The words that a text is found by."""

import re
import unicodedata


def words_in(text: str) -> list[str]:
    """In lower case and without accents, so that "polya" finds Pólya. "p-value" gives p, value and pvalue."""
    bare = text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    compounds = re.findall(r"\w+(?:[-–]\w+)*", re.sub(r"['’]s\b", "", bare.lower()))
    return [word for each in compounds for parts in [re.split("[-–]", each)] for word in (*parts, "".join(parts))]


def vocabulary(*texts: str) -> str:
    """Each word once, without placeholders and the commands of maths."""
    return " ".join(dict.fromkeys(words_in(re.sub(r"\[\[[^\n]{0,200}?\]\]|\\[a-zA-Z]+", " ", " ".join(texts)))))
