"""A question: as posed, as it stands in an attempt, and with its working."""

from collections.abc import Sequence

from quizapp.bank.question import Ask, Question
from quizapp.core.answers.key import AnyKey
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.pages.page import Page, stacked
from quizapp.text.lines import Line, Span, wrap
from quizapp.text.markdown import inline

NO_LABEL = Span("")
RIGHT, WRONG = Span("✓ ", "bold good"), Span("✗ ", "bold bad")


def prompt(page: Page, ask: Ask, label: Span = NO_LABEL, style: str = "bold") -> list[Line]:
    return page.labelled(label, *(Span(span.text, f"{span.style} {style}") for span in inline(ask.prompt)))


def choices(page: Page, key: AnyKey, chosen: int | None = None) -> list[Line]:
    lines = []
    for at, (label, text) in enumerate(key.options):
        mark = Span(("▸ " if at == chosen else "  ") + label + (". " if label.isdecimal() else " "), "bold accent")
        lines += page.labelled(mark, Span(text, "bold accent" if at == chosen else ""))
    return lines


def _answer(key: AnyKey) -> list[Span]:
    other = key.other_form
    return [Span(key.shown, "bold good"), *([Span(f" ({other})", "muted")] if other else [])]


def posed(page: Page, question: Question, with_answers: bool) -> list[Line]:
    blocks = [page.prose(question.text)]
    for number, ask in enumerate(question.asks, 1):
        key = ask.key
        lines = prompt(page, ask, Span(f"Ask {number}: " if len(question.asks) > 1 else "", "muted")) + choices(
            page, key
        )
        if with_answers:
            lines += page.labelled(Span("  Answer: ", "muted"), *_answer(key))
            for trap in key.traps:
                trapped = key.show(trap.answer)
                lines += page.labelled(Span("  Trap: ", "muted"), Span(f"{trapped}: ", "warn"), Span(trap.message))
        elif not key.options:
            lines += page.text(f"({key.expectation})", "muted", "  ")
        blocks.append(lines)
    return stacked(*blocks)


def solution(page: Page, question: Question, asks: Sequence[Ask]) -> list[Line]:
    """The working of the question as a whole, and of each of these asks, which are its first."""
    blocks = [page.prose(question.solution)]
    for number, ask in enumerate(asks, 1):
        if ask.working.source:
            named = prompt(page, ask, Span(f"Part {number}: ", "subheading"), "muted") if len(asks) > 1 else []
            blocks += named, page.prose(ask.working)
    return stacked(*blocks)


def working(page: Page, question: Question) -> list[Line]:
    return stacked(page.heading("The working"), solution(page, question, question.asks))


def worked(page: Page, question: Question) -> list[Line]:
    return stacked(posed(page, question, True), page.items(question.all_hints, "Hint {}: "), working(page, question))


def hints_taken(page: Page, question: Question, attempt: Attempt) -> list[Line]:
    return page.items(question.hints_taken(attempt.hinted_at), "Hint {}: ", "bold warn")


def _typed(key: AnyKey, answer: Answer) -> str:
    return key.preview(answer.typed)[1].partition(": ")[2] or answer.typed if key.options else answer.typed


def verdict_words(key: AnyKey, answer: Answer) -> str:
    """Said at once, so it gives nothing away."""
    if answer.right:
        return "Right"
    return f"Wrong: {note}" if (note := key.grade(answer.typed).message) else "Wrong"


def answered_so_far(page: Page, asks: tuple[Ask, ...], attempt: Attempt, with_verdicts: bool) -> list[Line]:
    lines = []
    for ask, answer in zip(asks, attempt.answers, strict=False):
        mark = (RIGHT if answer.right else WRONG) if with_verdicts else Span("· ", "muted")
        verdict = Span(
            f"  {verdict_words(ask.key, answer)}" if with_verdicts else "", "good" if answer.right else "bad"
        )
        asked = [Span(span.text, "muted") for span in inline(ask.prompt)]
        lines += page.labelled(mark, *asked, Span(f"  {_typed(ask.key, answer)}", "bold"), verdict)
    return lines


def results(page: Page, asks: tuple[Ask, ...], attempt: Attempt) -> list[Line]:
    """Each ask with what was typed, the right answer and any trap."""
    lines = []
    for at, ask in enumerate(asks):
        answer = attempt.answers[at] if at < len(attempt.answers) else None
        mark = Span("– ", "muted") if answer is None else RIGHT if answer.right else WRONG
        lines += prompt(page, ask, NO_LABEL if page.linear else mark, "")
        said = [Span("Answer: ", "muted"), *_answer(ask.key)]
        if answer:
            note = "" if answer.right else ask.key.grade(answer.typed).message
            yours = Span(_typed(ask.key, answer), "bold" if answer.right else "bold bad")
            said = [Span("You: ", "muted"), yours, Span(f" ({note})" if note else "", "warn"), Span("    "), *said]
        lines += wrap(said, page.width, "  ")
        if answer and answer.trap:
            lines += page.labelled(Span("  Trap: ", "bold warn"), Span(answer.trap))
    return lines


def headline(attempt: Attempt) -> Span:
    if attempt.main_right is None:
        return Span("Not answered", "bold muted")
    if not attempt.main_right:
        return Span("You gave up" if attempt.gave_up else "Missed", "bold bad")
    words = "Right, with a hint" if attempt.hinted_first else "Right"
    return Span(words + (" on the main ask, which decides" if attempt.missed_any else ""), "bold good")
