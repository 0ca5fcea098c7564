"""Parting a note into what its author left showing and what they folded away."""

from collections.abc import Iterator
from typing import NamedTuple

from quizapp.text.document import structured
from quizapp.text.elements import Rewriter
from quizapp.text.marks import MARK, formula_index
from quizapp.text.source import Masked
from quizapp.text.tags import Element


class Fold(NamedTuple):
    """`title` is the summary or the callout's heading, if there is one. Folds within `text` are still folded."""

    title: str
    text: str


def split_folded(source: str) -> tuple[str, list[Fold]]:
    """The note without its folds, and each outermost fold in order. All are Markdown for `Prose.note`."""
    masked, root = structured(source, is_note=True)
    rewriter = _KeepingFolds(masked.text, opened=False)
    shown, folds, copied = [], [], 0
    for element in _outermost(root):
        shown.append(masked.text[copied : element.start] + ("…" if element.is_spoiler else ""))
        folds.append(Fold(*(_as_typed(part, masked) for part in rewriter.title_and_body(element))))
        copied = element.end
    return _as_typed("".join(shown) + masked.text[copied:], masked), folds


class _KeepingFolds(Rewriter):
    def markdown(self, element: Element) -> str:
        if element.is_folded:
            return self.raw(element, element.start, element.end)
        return super().markdown(element)


def _outermost(element: Element) -> Iterator[Element]:
    for child in element.children:
        yield from [child] if child.is_folded else _outermost(child)


def _as_typed(text: str, masked: Masked) -> str:
    return MARK.sub(lambda mark: masked.insets[formula_index(mark[0]) or 0].typed, text).strip("\n").rstrip()
