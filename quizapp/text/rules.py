"""Markdown as people write it about numbers: a star is often a product or a power, and few brackets are links."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, entity

from quizapp.text import tags
from quizapp.text.marks import ALL_MARKS, safe

DEEPEST = 30

_ENDS_FACTOR = re.compile(rf"[^\W_]|[)\]{ALL_MARKS}]")
_STARTS_FACTOR = re.compile(rf"-?[A-Za-z0-9({ALL_MARKS}]")
_BETWEEN_DIGITS = re.compile(r"\d\*\d")
_STARS = re.compile(r"\*{2,}")
_ADDRESS = re.compile(
    r"(?:[a-z]+://|mailto:|www\.|#|\.{0,2}/[\w%.-]{2}).*|.*\.(?:md|html|pdf|png|svg|py|ipynb|cpp|java)(?:#.*)?"
    r"|[\w%/-]+#[\w%-]+|.*[a-z]{4}[-_/][a-z]{4}[\w%/-]*",
    re.IGNORECASE,
)
_HIGHLIGHT = re.compile(r"(?<![\w=)\]])==(?=[^\s=])((?:(?!==).)+)(?<=[^\s=])==(?![\w=])")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """E[X](1-p) is a product, not a link."""
        return bool(_ADDRESS.fullmatch(url))

    def normalizeLinkText(self, link: str) -> str:
        """An address is shown as typed, since decoding it could give a control code."""
        return link


@cache
def parser(with_footnotes: bool = False) -> MarkdownIt:
    markdown = _Markdown("commonmark", {"html": False, "maxNesting": DEEPEST})
    markdown.enable(["table", "strikethrough"]).disable("image")
    markdown.inline.ruler.before("emphasis", "stars", _stars)
    markdown.inline.ruler.before("autolink", "tag", _tag)
    markdown.inline.ruler.before("autolink", "highlight", _highlight)
    markdown.inline.ruler.at("entity", _entity)
    if with_footnotes:
        from mdit_py_plugins.footnote import footnote_plugin

        markdown.use(footnote_plugin, inline=False, move_to_end=False)
    return markdown


def _stars(state: StateInline, silent: bool) -> bool:
    """3*4*5 stays a product and 2**3**4 a power, but bold may touch a word or a bracket on either side."""
    start, known, source = state.pos, len(state.delimiters), state.src
    if source[start] != "*" or not emphasis.tokenize(state, silent):
        return False
    after_factor = bool(start and _ENDS_FACTOR.match(source, start - 1))
    for delimiter in state.delimiters[known:]:
        if state.pos - start > 1:
            opens = bool(source[state.pos : state.pos + 1].strip())
            delimiter.open = opens and (not after_factor or _starts_bold(source, state.pos))
            delimiter.close = bool(source[start - 1 : start].strip())
        elif after_factor:
            delimiter.open = False
            delimiter.close = delimiter.close and not _BETWEEN_DIGITS.match(source, start - 1)
    return True


def _starts_bold(source: str, position: int) -> bool:
    """Whether the next stars end something, where those of a second power would have a factor after them."""
    closing = _STARS.search(source, position)
    if closing is None or source[closing.start() - 1].isspace():
        return False
    inside = source[position : closing.start()]
    return not _STARTS_FACTOR.match(source, closing.end()) or (len(inside) > 2 and inside.isalpha())


def _tag(state: StateInline, silent: bool) -> bool:
    tag = tags.TAG.match(state.src, state.pos, state.posMax)
    if tag is None or not tags.is_known(tag):
        return False
    if not silent:
        name = tag["name"].lower()
        token = state.push("hardbreak" if name == "br" else "tag", name, 0)
        token.meta["step"] = 0 if tag[0].endswith("/>") else -1 if tag["closes"] else 1
    state.pos = tag.end()
    return True


def _entity(state: StateInline, silent: bool) -> bool:
    """An entity can spell a character that could not be typed: a control code, or one of our marks."""
    if not entity(state, silent):
        return False
    if not silent:
        state.tokens[-1].content = safe(state.tokens[-1].content)
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        outer_end = state.posMax
        state.push("strong_open", "strong", 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.push("strong_close", "strong", -1)
        state.posMax = outer_end
    state.pos = found.end()
    return True
