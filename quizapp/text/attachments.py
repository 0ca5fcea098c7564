"""Pictures and links to other notes, which a terminal can only name."""

import re
from html import unescape
from urllib.parse import unquote

from quizapp.text.marks import safe

# Part of a pattern.
OPENING = (
    r"(?P<attachment>!\[\[(?P<embed>[^][\n]{1,300})\]\]"
    r"""|!\[(?P<alt>[^][\n]{0,500})\]\((?P<address>(?:[^()\n]|\([^()\n]*\))*+)\)"""
    r"""|(?P<img><(?i:img)\s(?:"[^"]*"|'[^']*'|[^<>"'])*+>))"""
)
WIKILINK = r"\[\[(?P<page>(?![-\d .,]*,[-\d .,]*\]|\d+\])[^][\n]{1,300})\]\]"

_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|bmp|avif|excalidraw)\b|^(?:https?|data):", re.IGNORECASE)
_FORMULA_SERVICE = re.compile(
    r"https?://(?:latex\.codecogs\.com/[\w.]+\?|render\.githubusercontent\.com/render/math\?math=)(.+)"
)
_LONGEST_ADDRESS = 200


def link_text(page: str) -> str:
    """[[page#heading|alias]] reads as its alias."""
    target, _, alias = page.replace("\\|", "|").partition("|")
    return alias.strip() or " › ".join(filter(None, target.strip().split("#")))


def alt_and_address(found: re.Match[str]) -> tuple[str, str] | None:
    """None for a factorial that happens to be followed by brackets."""
    if found["img"]:
        return _attribute(found["img"], "alt"), _attribute(found["img"], "src")
    if found["embed"]:
        alt, address = "", found["embed"].replace("\\|", "|").partition("|")[0]
    else:
        alt, address = found["alt"], re.sub(r"""\s["'].*["']$""", "", found["address"].strip()).strip("<> ")
    before = found.string[found.start() - 1 : found.start()]
    return None if (before.isalnum() or before == ")") and not _PICTURE.search(address) else (alt, address)


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""\s{name}\s*=\s*(?:"([^"]*)|'([^']*)|([^\s>]*))""", tag, re.IGNORECASE)
    return unescape("".join(found.groups(""))) if found else ""


def formula_in(address: str) -> str | None:
    """The LaTeX of a picture that a web service makes from it."""
    service = _FORMULA_SERVICE.fullmatch(address)
    if service is None:
        return None
    latex = safe(unquote(service[1])).replace("&space;", " ").replace("&plus;", "+")
    return re.sub(r"\\(?:inline|bg_\w+|dpi\{\d+\})", "", latex)


def described(alt: str, address: str, embedded: bool) -> str:
    kind = "embedded note" if embedded and not _PICTURE.search(address) else "picture"
    address = address.partition(",")[0] if address.startswith("data:") else unquote(address)
    address = address if len(address) <= _LONGEST_ADDRESS else address[:_LONGEST_ADDRESS] + "…"
    words = ", ".join(filter(None, (alt.strip(), address))) or "no path"
    return f"[{kind}: {' '.join(safe(words).split())}]"
