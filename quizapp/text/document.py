"""Parsing a text's Markdown once, whatever values are later put in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from quizapp.text import tags
from quizapp.text.folds import as_tags
from quizapp.text.rules import DEEPEST, parser
from quizapp.text.source import Masked, mask, refused

# A line this long that stops mid-sentence was ended by an editor's margin.
_WRAPPED_AT = 60
_LINK = re.compile(r" *(?:\[[^]]*\]\(\S*\)|https?://\S+) *")


class Document(NamedTuple):
    masked: Masked
    blocks: list[SyntaxTreeNode]
    too_deep: bool


@lru_cache(maxsize=512)
def structured(source: str, is_note: bool) -> tuple[Masked, tags.Element]:
    """The masked text with every kind of fold as a tag, and its elements."""
    masked = mask(source, is_note)
    text = as_tags(masked.text)
    try:
        return masked._replace(text=text), tags.structure(text)
    except tags.TooDeepError:
        return refused(f"HTML nests more than {tags.DEEPEST} deep: close its tags"), tags.Element("", "", 0, 0)


def _markdown(source: str, is_note: bool, opened: bool) -> tuple[Masked, str]:
    masked, root = structured(source, is_note)
    if not root.children:
        return masked, masked.text
    from quizapp.text.elements import Rewriter

    return masked, Rewriter(masked.text, opened).whole(root)


@lru_cache(maxsize=512)
def document(source: str, is_note: bool = False, opened: bool = False) -> Document:
    masked, text = _markdown(source, is_note, opened)
    if opened and text == masked.text:
        return document(source, is_note, False)
    tokens = parser("[^" in text).parse(text)
    for token in tokens:
        # The tree would nest emphasis without limit; it is read as a flat list instead.
        token.meta["parts"], token.children = token.children or [], None
        if is_note:
            _keep_line_ends(token.meta["parts"], token.content.split("\n"))
    return Document(masked, SyntaxTreeNode(tokens).children, any(token.level >= DEEPEST - 1 for token in tokens))


def _keep_line_ends(parts: list[Token], lines: list[str]) -> None:
    """Obsidian and chat assistants show a new line where one was typed, so notes are written for that."""
    ends = [part for part in parts if part.type in ("softbreak", "hardbreak") and "step" not in part.meta]
    for end, line, following in zip(ends, lines, lines[1:], strict=False):
        stops = line.rstrip("*_ ").endswith(tuple(".?!:")) or bool(_LINK.fullmatch(line) and _LINK.fullmatch(following))
        runs_on = not stops and (len(line) >= _WRAPPED_AT or re.match(r" *[a-z]{2,}\b(?![(:])(?! ?=)", following))
        if not runs_on or re.match(r" *(?:\*\*|\(?\w\) |=|\w+: )", following):
            end.type = "hardbreak"


@lru_cache(maxsize=2048)
def phrase(source: str, is_note: bool = False, opened: bool = False) -> tuple[Masked, list[Token]]:
    """The text read with no block syntax."""
    masked, text = _markdown(source, is_note, opened)
    return masked, parser().parseInline(re.sub(r"\n\s*\n", "\n", text.strip()))[0].children or []
