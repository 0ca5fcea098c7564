"""The HTML that people mix into Markdown: which tags are tags, and how the structural ones nest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from quizapp.text.placeholders import Caution
from quizapp.text.verbatim import blanked

DEEPEST = 30
# The role that each tag gives its text. `folded` is our own, for the label that stands for a closed fold.
INLINE = {
    **dict.fromkeys(("b", "strong", "mark"), "bold"),
    **dict.fromkeys(("i", "em", "u", "ins", "var", "cite", "dfn"), "italic"),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), "code"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("span", "font", "small", "big", "abbr", "nobr", "wbr", "label", "picture", "source"), ""),
    **dict.fromkeys(("thead", "tbody", "tfoot", "colgroup", "col"), ""),
    "a": "accent", "sup": "sup", "sub": "sub", "br": "", "folded": "muted",
}  # fmt: skip
UNDRAWN = ("svg", "iframe", "video", "audio", "canvas", "object", "math")
STRUCTURAL = {
    *("p", "div", "center", "section", "article", "aside", "figure", "figcaption", "blockquote", "pre", "hr"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "th", "td"),
    *("details", "summary", "spoiler", *UNDRAWN),
}
# Attributes need their values, or a<b and c>d would be a tag.
TAG = re.compile(
    r"<(?P<closes>/)?(?P<name>[A-Za-z][A-Za-z0-9]{0,12})(?P<attributes>(?:\s{1,99}(?:[\w:-]{1,40}\s?=\s?"
    r"""(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++)|(?:open|close|closed|hidden|markdown|controls|allowfullscreen)\b))*+)\s{0,99}/?>"""
)
# What a tag's opening closes, since HTML lets these go without an end tag.
_CLOSES = {
    "li": ("li",),
    "tr": ("td", "th", "tr"),
    "td": ("td", "th"),
    "th": ("td", "th"),
    "dt": ("dd",),
    "dd": ("dt",),
}
_HIDING = re.compile(r"\bspoiler\b|\bhidden\b|display: ?none")


class TooDeepError(Exception):
    """The tags nest past the limit."""


@dataclass
class Element:
    name: str
    attributes: str
    start: int
    inner_start: int
    inner_end: int = 0
    end: int = 0
    closed: bool = False
    children: list["Element"] = field(default_factory=list)

    @property
    def is_spoiler(self) -> bool:
        return self.name == "spoiler" or (self.name != "details" and "spoiler" in self.attributes)

    @property
    def is_folded(self) -> bool:
        return self.is_spoiler or (self.name == "details" and not re.search(r"\sopen\b", self.attributes))

    @property
    def is_unseen(self) -> bool:
        return bool(re.search(r"\shidden\b|display: ?none", self.attributes))

    def walk(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.walk()


def is_known(tag: re.Match[str]) -> bool:
    """x<b>y has no tag in it: a name of one letter is a tag only where it has attributes or is closed."""
    name = tag["name"].lower()
    if name not in INLINE and name not in STRUCTURAL:
        return False
    starts_line = name == "p" and tag.string[tag.start() - 1 : tag.start()] in ("", "\n")
    return bool(
        len(name) > 1 or tag["closes"] or tag["attributes"] or starts_line or _has_end_tag(tag.string, tag["name"])
    )


@lru_cache(maxsize=32)
def _has_end_tag(text: str, name: str) -> bool:
    return f"</{name}>" in text


def structure(text: str) -> Element:
    """The structural elements, under one with no name. An end tag that closes nothing is an element named `stray`."""
    stack = [Element("", "", 0, 0)]

    def close(inner_end: int, end: int, closed: bool = False) -> None:
        element = stack.pop()
        element.inner_end, element.end, element.closed = inner_end, end, closed

    for tag in filter(is_known, TAG.finditer(blanked(text)) if "<" in text else ()):
        name, names = tag["name"].lower(), [element.name for element in stack]
        if tag["closes"]:
            # Only its own end tag ends a fold.
            fold = max((at for at, other in enumerate(names) if other == "details"), default=0)
            reachable = names[fold:]
            if name in reachable and (name in STRUCTURAL or name == names[-1]):
                while stack[-1].name != name:
                    close(tag.start(), tag.start())
                close(tag.start(), tag.end(), closed=True)
            elif name in STRUCTURAL:
                stack[-1].children.append(Element("stray", "", tag.start(), tag.end(), tag.end(), tag.end()))
        elif name in STRUCTURAL or name == names[-1] or (name == "span" and _HIDING.search(tag["attributes"])):
            while stack[-1].name in _CLOSES.get(name, ()) or (
                stack[-1].name == "p" and name not in ("spoiler", "span")
            ):
                close(tag.start(), tag.start())
            stack[-1].children.append(element := Element(name, tag["attributes"], *tag.span()))
            stack.append(element)
            if name == "hr" or tag[0].endswith("/>"):
                close(tag.end(), tag.end(), closed=True)
            if len(stack) > DEEPEST:
                raise TooDeepError
    root = stack[0]
    while stack:
        close(len(text), len(text))
    return root


def faults(text: str) -> Iterator[tuple[int, str]]:
    """What cannot be drawn, each with its place in the text."""
    try:
        elements = list(structure(text).walk())
    except TooDeepError:
        return
    left_out: set[int] = set()
    for element in elements:
        name = element.name
        if name in UNDRAWN:
            left_out.update(range(element.start, element.end))
            yield element.start, Caution(f"a terminal cannot draw <{name}>, so it is only named")
        if (element.is_folded or name in UNDRAWN or element.is_unseen) and not element.closed:
            yield element.start, f"<{name}> is not closed, so it hides what follows: add </{name}>"
    for tag in TAG.finditer(blanked(text)) if "</" in text else ():
        if tag["closes"] and not is_known(tag) and tag.start() not in left_out:
            yield tag.start(), Caution(f"<{tag['name']}> cannot be drawn, so it shows as typed")
