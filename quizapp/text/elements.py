"""Rewriting structural HTML as the Markdown that means the same, with its folds open or closed."""

import inspect
import re
from dataclasses import dataclass
from html import unescape

from quizapp.text.marks import MARK, safe
from quizapp.text.maths.symbols import scripted
from quizapp.text.tags import INLINE, TAG, UNDRAWN, Element, is_known
from quizapp.text.verbatim import continuing, margin_at, unquoted

_SCRIPT = re.compile(r"<(su[pb])>([^<>]*)</\1>")


def _on_one_line(markdown: str, joint: str = " ") -> str:
    return joint.join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", markdown.strip()))


def _indented(markdown: str, first: str, later: str) -> str:
    return first + markdown.replace("\n", "\n" + later)


@dataclass(frozen=True)
class Rewriter:
    text: str
    opened: bool

    def whole(self, root: Element) -> str:
        """Outside any element the text stays as it is, and each block takes the margin of the line that it is on."""
        parts, copied = [], 0
        for element in root.children:
            markdown, margin = self.markdown(element), margin_at(self.text, element.start)
            later = continuing(margin[0])
            parts.append(self.text[copied : element.start])
            copied = element.end
            if self.is_inline(element):
                parts.append(markdown)
            elif self.text[margin.end() : element.start].startswith(("|", "#")):
                parts.append(_on_one_line(markdown, "<br>"))
            else:
                starts_item = margin.end() == element.start and later != margin[0]
                gap = f"\n{later}\n{later}"
                parts.append(_indented(markdown, "" if starts_item else gap, later) + gap)
                while self.text.startswith(" ", copied):
                    copied += 1
        return "".join(parts) + self.text[copied:]

    @staticmethod
    def is_inline(element: Element) -> bool:
        return element.name in ("spoiler", "stray") or element.name in INLINE

    def raw(self, element: Element, start: int, end: int) -> str:
        return unquoted(self.text[start:end], margin_at(self.text, element.start)[0])

    def inside(self, element: Element, without: Element | None = None, joint: str = "\n\n") -> str:
        blocks: list[str] = []
        run, copied = "", element.inner_start
        for child in element.children:
            run += self.raw(element, copied, child.start)
            copied = child.end
            if self.is_inline(child):
                run += self.markdown(child)
            else:
                blocks += _dedented(run), "" if child is without else self.markdown(child)
                run = ""
        blocks.append(_dedented(run + self.raw(element, copied, element.inner_end)))
        return joint.join(block for block in blocks if block.strip(" >\n"))

    def title_and_body(self, fold: Element) -> tuple[str, str]:
        summary = next((child for child in fold.children if child.name == "summary"), None)
        title = _on_one_line(self.inside(summary)).lstrip("# ") if summary and summary.closed else ""
        return title, self.inside(fold, without=summary if summary and summary.closed else None)

    def markdown(self, element: Element) -> str:
        name = element.name
        if element.is_spoiler:
            return self.inside(element) if self.opened else "<folded>\\[hidden]</folded>"
        if name == "details":
            title, body = self.title_and_body(element)
            if element.is_folded and not self.opened:
                return f"<folded>\\[hidden{': ' * bool(title)}{title}]</folded>"
            return f"<strong>{title}</strong>\n\n{body}" if title else body
        if element.is_unseen:
            return ""
        if name in UNDRAWN:
            return f"<folded>\\[{name}, not shown]</folded>"
        if name in ("ul", "ol"):
            return self.items(element)
        if name == "table":
            return self.table(element)
        if name == "pre":
            return self.code(element)
        inside = self.inside(element, joint="\n" if name == "li" and _is_plain_item(element) else "\n\n")
        if re.fullmatch(r"h\d", name):
            return f"{'#' * int(name[1])} {_on_one_line(inside)}"
        if name in ("summary", "dt", "caption"):
            return f"<strong>{_on_one_line(inside)}</strong>" if element.closed else inside
        return "***" if name == "hr" else _indented(inside, "> ", "> ") if name == "blockquote" else inside

    def items(self, element: Element) -> str:
        start = re.search(r"""start\s?=\s?["']?(\d{1,6})""", element.attributes)
        number, lines, copied = int(start[1]) if start else 1, [], element.inner_start
        for child in element.children:
            lines.append(_dedented(self.raw(element, copied, child.start)))
            marker = "- " if element.name == "ul" else f"{number}. "
            later = " " * len(marker)
            lines.append(_indented(self.markdown(child), marker if child.name == "li" else later, later))
            number, copied = number + (child.name == "li"), child.end
        lines.append(_dedented(self.raw(element, copied, element.inner_end)))
        return "\n".join(line for line in lines if line.strip())

    def table(self, element: Element) -> str:
        rows = [child for child in element.children if child.name == "tr" and child.children]
        if not rows:
            return self.inside(element)
        body = [[text for cell in row.children for text in self.cell(cell)] for row in rows]
        columns = max(map(len, body))
        head = body.pop(0) if rows[0].children[-1].name == "th" else []
        lines = ("| " + " | ".join(row) + " |" for row in (head + [""] * (columns - len(head)), ["-"] * columns, *body))
        others = (self.markdown(child) for child in element.children if child.name != "tr")
        return "\n\n".join((*others, "\n".join(lines)))

    def cell(self, cell: Element) -> list[str]:
        """Its text, and an empty one for each further column that it spans."""
        span = re.search(r"""colspan\s?=\s?["']?(\d\d?)""", cell.attributes)
        text = re.sub(r"(?<!\\)\|", r"\\|", _on_one_line(self.markdown(cell), "<br>"))
        return [text, *[""] * (int(span[1]) - 1 if span else 0)]

    def code(self, element: Element) -> str:
        code = self.raw(element, element.inner_start, element.inner_end)
        code = _SCRIPT.sub(lambda script: scripted(script[2], script[1] == "sup"), code)
        code = TAG.sub(lambda tag: "\n" * (tag["name"] == "br") if is_known(tag) else tag[0], code)
        fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", code)))
        return "\n".join((fence, safe(unescape(code)).strip("\n"), fence))


def _is_plain_item(item: Element) -> bool:
    return all(child.name in ("ul", "ol") for child in item.children)


def _dedented(run: str) -> str:
    """People indent what is inside a tag, which Markdown would take for code. After a blank line it is code."""
    is_code = re.match(r" *\n *\n {4}", run) and run.endswith("\n") and not MARK.search(run)
    return (run.lstrip(" ").strip("\n") if is_code else inspect.cleandoc(run)).rstrip()
