"""A question's text as a terminal shows it, and what is wrong with it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from quizapp.core.pictures import Picture
from quizapp.core.values import Figure
from quizapp.text.blocks import BlockLayout, parts_of
from quizapp.text.document import document, phrase
from quizapp.text.lines import Line, Span, chop, merged, text_of, width_of
from quizapp.text.marks import MARK, value_mark
from quizapp.text.maths.parser import parse
from quizapp.text.placeholders import ESCAPE, LONGEST, Prose, find
from quizapp.text.rules import DEEPEST
from quizapp.text.runs import runs
from quizapp.text.source import Maths
from quizapp.text.spans import Filling

_NARROWEST = 8
_ROW_OF_NUMBERS = re.compile(r"[-\d./ ]+(?:,[-\d./ ]+)+")


def render(prose: Prose, width: int, *, chart_height: int = 12, linear: bool = False) -> list[Line]:
    """Lines no wider than `width`. `linear` suits screen readers: nothing is stacked, plotted or ruled."""
    width = max(width, _NARROWEST)
    parsed = document(prose.source, prose.is_note, prose.opened)
    lines = BlockLayout(Filling(parsed.masked, prose), chart_height, linear).blocks(parsed.blocks, width)
    # Widths are added up piece by piece, and a few characters are wider together than apart.
    return [part for line in lines for part in ([line] if width_of(line) <= width else chop(line, width))]


def inline(prose: Prose) -> list[Span]:
    """One unwrapped line, with no block syntax: for prompts, choices, hints and trap messages."""
    masked, tokens = phrase(prose.source, prose.is_note, prose.opened)
    if any(isinstance(value, Figure) for value in prose.values):
        prose = replace(prose, values=tuple(_in_words(v) if isinstance(v, Figure) else v for v in prose.values))
    return merged(Span(text.replace("\n", " "), style) for text, style in Filling(masked, prose).spans(tokens))


def _in_words(figure: Figure) -> str:
    lines = plain(Prose("[[figure]]", (figure,)), LONGEST, linear=True).split("\n")
    return re.sub(r"([.:]);", r"\1", "; ".join(" ".join(line.split()).removeprefix("- ") for line in lines))


def plain(prose: Prose, width: int = 80, linear: bool = False) -> str:
    return text_of(render(prose, width, linear=linear))


def plain_inline(prose: Prose) -> str:
    return text_of([inline(prose)])


def problems(prose: Prose) -> list[tuple[int, str]]:
    """What would not show as its author meant, each with its line (from 0) and the likely fix.

    The message is a `Caution` where nothing is lost. Folded text is checked too.
    """
    parsed = document(prose.source, prose.is_note, opened=True)
    found = [*parsed.masked.problems, *_misplaced(prose)]
    for maths in (inset for inset in parsed.masked.insets if isinstance(inset, Maths)):
        found += (
            (maths.line + maths.latex.count("\n", 0, offset), MARK.sub("[[...]]", problem))
            for offset, problem in parse(maths.latex).problems
        )
    if parsed.too_deep:
        found.append((0, f"lists and quotes nest too deeply to show: keep to fewer than {DEEPEST // 2} levels"))
    return sorted(dict.fromkeys(found), key=lambda problem: problem[0])


def _misplaced(prose: Prose) -> Iterator[tuple[int, str]]:
    parsed = document(prose.source, prose.is_note, opened=True)
    filling = Filling(parsed.masked, prose)
    alone: set[str] = set()
    for node in (node for block in parsed.blocks for node in block.walk()):
        if node.type == "paragraph" and len(parts := list(runs(parts_of(node)))) == 1 and "code" not in parts[0][1]:
            alone.add(parts[0][0])
        elif node.type == "code_block":
            for maths in filter(None, map(filling.maths, MARK.findall(node.content))):
                yield maths.line, "maths indented by four spaces is shown as code: indent it less"
    for index in range(len(parsed.masked.specs)):
        figure, placeholder = filling.figure(value_mark(index)), find(prose.source)[index]
        if _ROW_OF_NUMBERS.fullmatch(placeholder.expression):
            yield placeholder.line, f"[[{placeholder.expression[:40]}]] is read as a placeholder; {ESCAPE}"
        if figure is not None and value_mark(index) not in alone:
            fix = "put a blank line before and after"
            yield placeholder.line, f"a table, chart or picture needs a paragraph of its own: {fix}"
        if isinstance(figure, Picture):
            from quizapp.text.pictures.picture import misfit

            if problem := misfit(figure):
                yield placeholder.line, problem
