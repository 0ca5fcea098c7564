"""Parsing a text's Markdown once, whatever values are later put in it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from quizapp.text.marks import ALL_MARKS
from quizapp.text.source import Masked, mask

DEEPEST = 30

_ENDS_FACTOR = re.compile(rf"[^\W_]|[)\]{ALL_MARKS}]")
_BETWEEN_DIGITS = re.compile(r"\d\*\d")
_ADDRESS = re.compile(r"(?:https?://|mailto:|#|\.\.?/).*|.*\.(?:md|html|pdf|png|svg)(?:#.*)?", re.IGNORECASE)


class Document(NamedTuple):
    masked: Masked
    blocks: list[SyntaxTreeNode]
    too_deep: bool


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """E[X](1-p) is a product, not a link."""
        return bool(_ADDRESS.fullmatch(url))


@lru_cache(maxsize=512)
def document(source: str) -> Document:
    masked = mask(source)
    tokens = _parser().parse(masked.text)
    for token in tokens:
        # The tree would nest emphasis without limit; it is read as a flat list instead.
        token.meta["parts"], token.children = token.children or [], None
    return Document(masked, SyntaxTreeNode(tokens).children, any(token.level >= DEEPEST - 1 for token in tokens))


@lru_cache(maxsize=2048)
def phrase(source: str) -> tuple[Masked, list[Token]]:
    """The text read with no block syntax."""
    masked = mask(source)
    return masked, _parser().parseInline(masked.text.strip())[0].children or []


@cache
def _parser() -> MarkdownIt:
    parser = _Markdown("commonmark", {"html": False, "maxNesting": DEEPEST})
    parser.enable("table").disable(["reference", "entity", "autolink"])
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _times(state: StateInline, silent: bool) -> bool:
    """A star straight after a number or a word opens no emphasis, so 3*4*5 stays a product."""
    start, known = state.pos, len(state.delimiters)
    if not start or state.src[start] != "*" or not _ENDS_FACTOR.match(state.src, start - 1):
        return False
    if not emphasis.tokenize(state, silent):
        return False
    for delimiter in state.delimiters[known:]:
        delimiter.open = False
        delimiter.close = delimiter.close and not _BETWEEN_DIGITS.match(state.src, start - 1)
    return True
