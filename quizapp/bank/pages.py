"""Questions, lessons and labs laid out as lines, the same in the app and in print."""

from collections.abc import Sequence
from dataclasses import dataclass

from quizapp.bank.lab import Lab, LabView
from quizapp.bank.lesson import Part
from quizapp.bank.question import Ask, Question
from quizapp.core.grading import Key, exact_form, expectation, shown_answer
from quizapp.core.numbers import decimal, exact_places, money, rational
from quizapp.core.values import Figure, Number, Table, Values
from quizapp.solver.client import Solver
from quizapp.text.lines import Line, Span, wrap
from quizapp.text.markdown import inline, render
from quizapp.text.placeholders import Prose


def stacked(*blocks: Sequence[Line]) -> list[Line]:
    """The blocks that have anything in them, a blank line apart."""
    return [line for block in blocks if block for line in ([], *block)][1:]


def answer_spans(key: Key) -> list[Span]:
    other = exact_form(key)
    return [Span(shown_answer(key), "bold good"), *([Span(f" ({other})", "muted")] if other else [])]


@dataclass(frozen=True)
class Page:
    """`linear` leaves out drawings, for screen readers."""

    width: int
    linear: bool = False
    chart_height: int = 12

    def prose(self, prose: Prose) -> list[Line]:
        if not prose.source:
            return []
        return render(prose, self.width, linear=self.linear, chart_height=self.chart_height)

    def text(self, text: str, style: str = "", indent: str = "") -> list[Line]:
        return wrap([Span(text, style)], self.width, indent) if text else []

    def heading(self, text: str) -> list[Line]:
        [*others, last] = self.text(text, "heading")
        room = self.width - sum(len(span.text) for span in last) - 1
        return [*others, last if self.linear or room < 2 else [*last, Span(" " + "─" * room, "faint")]]

    def prompt(self, ask: Ask, label: str = "") -> list[Line]:
        spans = [Span(span.text, f"{span.style} bold") for span in inline(ask.prompt)]
        return wrap(spans, self.width, [Span(label, "muted")])

    def choices(self, key: Key) -> list[Line]:
        numbered = enumerate(key.choices, 1)
        return [line for n, (_, text) in numbered for line in wrap([Span(text)], self.width, f"  {n}. ")]

    def items(self, items: Sequence[Prose], label: str) -> list[Line]:
        """A list. `label` may hold {} for the item's number."""
        marked = ((Span(label.format(number), "accent"), item) for number, item in enumerate(items, 1))
        return [line for mark, item in marked for line in wrap(inline(item), self.width, [mark])]

    def posed(self, question: Question, with_answers: bool) -> list[Line]:
        blocks = [self.prose(question.text)]
        for number, ask in enumerate(question.asks, 1):
            lines = self.prompt(ask, f"{number}. " if len(question.asks) > 1 else "") + self.choices(ask.key)
            if with_answers:
                lines += wrap(answer_spans(ask.key), self.width, [Span("  Answer: ", "muted")])
                for trap in ask.key.traps:
                    trapped = shown_answer(Key(trap.answer, ask.key.unit, choices=ask.key.choices))
                    lines += wrap(
                        [Span(f"{trapped}: ", "warn"), Span(trap.message)], self.width, [Span("  Trap: ", "muted")]
                    )
            elif not ask.key.choices:
                lines += self.text(f"({expectation(ask.key)})", "muted", "  ")
            blocks.append(lines)
        return stacked(*blocks)

    def worked(self, question: Question) -> list[Line]:
        hints = self.items(question.hints, "Hint {}: ")
        return stacked(self.posed(question, True), hints, self.heading("Working"), self.prose(question.solution))

    def lesson(self, parts: Sequence[tuple[Part, Prose]]) -> list[Line]:
        """A whole lesson, with nothing hidden."""
        blocks, heading = [], ""
        for part, prose in parts:
            if part.heading != heading:
                blocks.append(self.heading(heading := part.heading))
            blocks.append(self.text(f"Lab: {part.source.text}") if part.kind == "lab" else self.prose(prose))
        return stacked(*blocks)

    def lab(self, view: LabView) -> list[Line]:
        suggestions = [*self.heading("Try"), *self.items(view.suggestions, "• ")] if view.suggestions else []
        return stacked(self.prose(view.introduction), self.prose(view.results), suggestions)

    def strategies(self, lab: Lab, values: Values, solver: Solver) -> list[Line]:
        """The exact average payoff of each strategy in a lab's game."""
        game = lab.game
        if game is None or not game.strategies:
            return []
        rows = tuple(
            (each.name, precisely(game.number(each.answer, values, solver), game.unit)) for each in game.strategies
        )
        return self.figure(Table(("Strategy", "Exact average"), rows))

    def figure(self, figure: Figure) -> list[Line]:
        return self.prose(Prose("[[figure]]", (figure,)))


def precisely(number: Number, unit: str) -> str:
    """A number with enough digits to set beside a simulation."""
    if unit in ("%", "probability"):
        return f"{decimal(number * 100)}%"
    exact = rational(number)
    if unit == "$":
        return money(exact, unrounded=True) if exact_places(exact, 3) is not None else money(exact)
    return decimal(number, 5)
