"""How a question looks on the board, while it is being answered and afterwards."""

from dataclasses import dataclass, field

from quizapp.pages import question as pages
from quizapp.pages.page import Page, fitted, spread, stacked
from quizapp.study.live_question import LiveQuestion
from quizapp.text.lines import Line, Span, inert
from quizapp.tui.widgets.board import boxed
from quizapp.tui.widgets.typing_line import TypingLine

_LEVELS = ("warm-up", "interview", "hard", "final round")


@dataclass
class QuestionView:
    """`warning` stands in for how the typing is read, until the typing changes."""

    live: LiveQuestion
    typing: TypingLine = field(default_factory=TypingLine)
    warning: str = ""

    @property
    def chosen(self) -> int | None:
        return self.live.choice_in(self.typing.text) if self.live.ask.key.options and self.typing.text else None

    def question(self, page: Page) -> list[Line]:
        question, template = self.live.question, self.live.question.template
        if self.live.anonymous:
            return page.prose(question.text)
        level = f"{_LEVELS[template.level - 1]} · " if page.width > 90 else ""
        title, code = [Span(template.title, "title")], [Span(level + question.code, "muted")]
        fits = len(template.title + code[0].text) < page.width
        heading = [spread(title, code, page.width)] if fits else page.text(*title[0]) + page.text(*code[0])
        return stacked(heading, page.prose(question.text))

    def so_far(self, page: Page) -> list[Line]:
        live = self.live
        answered = pages.answered_so_far(page, live.asks, live.attempt, live.gives_feedback)
        return stacked(self.question(page), answered, pages.hints_taken(page, live.question, live.attempt))

    def box(self, outer: Page) -> list[Line]:
        live, page = self.live, Page(outer.width - 4)
        ask, at = live.ask, live.attempt.ask
        typed = [Span(text, f"{roles} field") for text, roles in fitted(self.typing.spans(page.width), page.width)]
        lines = [*pages.prompt(page, ask), *pages.choices(page, ask.key, self.chosen), typed, *self._reading(page)[:3]]
        counts = " · the one that counts" if at == live.question.template.main else ""
        title = f"Part {at + 1} of {len(live.asks)}{counts}" if len(live.asks) > 1 else "Your answer"
        return boxed(lines, outer.width, title, ask.key.expectation)

    def _reading(self, page: Page) -> list[Line]:
        if self.warning:
            return page.text(self.warning, "warn")
        if not self.typing.text.strip():
            return page.text("Type its number, or choose with ↑ and ↓.", "muted") if self.live.ask.key.options else [[]]
        readable, reading, *_ = self.live.preview(self.typing.text)
        return page.labelled(
            Span("Read as " * readable, "muted"), Span(inert(reading), "maths" if readable else "muted")
        )

    def verdict(self, page: Page, will_retry: bool) -> list[Line]:
        live = self.live
        headline = pages.headline(live.attempt)
        after = Span("  ·  next, the same question with new numbers" * will_retry, "muted")
        banner = page.labelled(Span("▌ ", headline.style), headline, after)
        return stacked(banner, pages.results(page, live.asks, live.attempt))

    def working(self, page: Page) -> list[Line]:
        return pages.working(page, self.live.question)
