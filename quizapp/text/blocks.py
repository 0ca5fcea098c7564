"""Laying out Markdown's blocks: paragraphs, headings, lists, quotes, code, tables and figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from quizapp.core.numbers import true_minus
from quizapp.core.values import Bars, Figure, Plot, Table
from quizapp.text.lines import Line, Span, cells, chop, inert, merged, wrap
from quizapp.text.maths.display import display
from quizapp.text.maths.layout import one_line
from quizapp.text.source import Maths
from quizapp.text.spans import Filling
from quizapp.text.tables import draw_table

_HEADINGS = {"h1": "title", "h2": "heading"}
_BULLETS = "•◦"
_NARROWEST = 10
_NARROWEST_CHART = 20
_UNBROKEN_MATHS = 28


def parts_of(node: SyntaxTreeNode) -> list[Token]:
    """The tokens of a paragraph, heading or table cell."""
    parts: list[Token] = node.children[0].meta["parts"] if node.children else []
    return parts


def _apart(groups: Iterable[list[Line]]) -> list[Line]:
    return [line for group in groups if group for line in ([], *group)][1:]


def _prefixed(lines: list[Line], first: Span, later: Span) -> list[Line]:
    return [
        merged([later if number else first, *line]) if line or not number or later.text.strip() else []
        for number, line in enumerate(lines)
    ]


@dataclass(frozen=True)
class BlockLayout:
    filling: Filling
    chart_height: int
    linear: bool

    def blocks(self, nodes: Sequence[SyntaxTreeNode], width: int, depth: int = 0) -> list[Line]:
        return _apart(self.block(node, width, depth) for node in nodes)

    def block(self, node: SyntaxTreeNode, width: int, depth: int) -> list[Line]:
        match node.type:
            case "paragraph":
                return self.paragraph(parts_of(node), width)
            case "heading":
                return wrap(self.filling.spans(parts_of(node), _HEADINGS.get(node.tag, "subheading")), width)
            case "bullet_list" | "ordered_list":
                return self.items(node, width, depth)
            case "blockquote":
                bar = Span("" if width - 2 < _NARROWEST else "  " if self.linear else "│ ", "muted")
                return _prefixed(self.blocks(node.children, width - len(bar.text), depth), bar, bar)
            case "table":
                return self.table(node, width)
            case "footnote_reference":
                label = Span(f"[{node.meta['label'][: width // 4]}] ", "muted")
                lines = self.blocks(node.children, width - cells(label.text), depth)
                return _prefixed(lines, label, Span(" " * cells(label.text)))
            case "hr":
                return [] if self.linear else [[Span("─" * width, "muted")]]
        code = self.filling.literal(node.content).rstrip("\n").split("\n")
        return [[Span("  "), *part] for line in code for part in chop([Span(line, "code")], width - 2)]

    def paragraph(self, tokens: list[Token], width: int) -> list[Line]:
        groups: list[list[Line]] = []
        words: Line = []
        for text, style in self.filling.runs(tokens):
            maths, figure = (None, None) if "code" in style else (self.filling.maths(text), self.filling.figure(text))
            if figure is not None:
                groups += _filled(words, width), self.figure(figure, width)
                words = []
            elif maths and maths.display:
                groups += _filled(words, width), self.display(maths, width)
                words = []
            else:
                words.append(self.filling.span(text, style, min(_UNBROKEN_MATHS, width // 2)))
        return _apart([*groups, _filled(words, width)])

    def display(self, maths: Maths, width: int) -> list[Line]:
        indent = " " * (4 if width >= 48 else 2)
        row = self.filling.formula(maths)
        if self.linear:
            return wrap([Span(one_line(row), "maths")], width, indent)
        return [[Span(indent), Span(line, "maths")] if line else [] for line in display(row, width - len(indent))]

    def items(self, node: SyntaxTreeNode, width: int, depth: int) -> list[Line]:
        first, count = int(node.attrs.get("start", 1)), len(node.children)
        if node.type == "ordered_list":
            labels = [f"{first + number}. ".rjust(len(f"{first + count - 1}. ")) for number in range(count)]
        else:
            labels = ["- " if self.linear else _BULLETS[depth % 2] + " "] * count
        tight = all(child.hidden for item in node.children for child in item.children if child.type == "paragraph")
        items: list[list[Line]] = []
        for label, item in zip(labels, node.children, strict=True):
            inset = cells(label) if width - cells(label) >= _NARROWEST else 0
            parts = [self.block(child, width - inset, depth + 1) for child in item.children]
            lines = ([line for part in parts for line in part] if tight else _apart(parts)) or [[]]
            marker = Span(label, "accent")
            items.append(_prefixed(lines, marker, Span(" " * inset)) if inset else [[marker], *lines])
        if tight and all(line for item in items for line in item):
            return [line for item in items for line in item]
        return _apart(items)

    def table(self, node: SyntaxTreeNode, width: int) -> list[Line]:
        rows = [row.children for section in node.children for row in section.children]
        aligns = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in rows[0]]
        whole = min(_UNBROKEN_MATHS, width // len(aligns))
        head, *body = ([self.filling.spans(parts_of(cell), "", whole, in_table=True) for cell in row] for row in rows)
        return draw_table(head, body, width, aligns, ruled=not self.linear)

    def figure(self, figure: Figure, width: int) -> list[Line]:
        if isinstance(figure, Table):
            head, *body = ([[Span(true_minus(inert(cell)))] for cell in row] for row in (figure.headers, *figure.rows))
            return draw_table(head, body, width, ruled=not self.linear)
        if not isinstance(figure, Bars | Plot):
            from quizapp.text.pictures.picture import draw_picture

            return draw_picture(figure, width, self.linear)
        from quizapp.text.charts import as_table, draw_bars, draw_plot

        if self.linear or width < _NARROWEST_CHART:
            return self.figure(as_table(figure), width)
        return draw_bars(figure, width) if isinstance(figure, Bars) else draw_plot(figure, width, self.chart_height)


def _filled(words: Line, width: int) -> list[Line]:
    lines = wrap(words, width)
    shown = [number for number, line in enumerate(lines) if any(span.text.strip() for span in line)]
    return lines[shown[0] : shown[-1] + 1] if shown else []
