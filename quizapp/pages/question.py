"""A question: as posed, as it stands in an attempt, and with its working."""

from collections.abc import Sequence

from quizapp.bank.question import Ask, Question
from quizapp.core.answers.key import AnyKey
from quizapp.core.learning.attempt import Answer, Attempt
from quizapp.core.numbers import true_minus
from quizapp.pages.page import Page, stacked
from quizapp.text.lines import Line, Span, inert
from quizapp.text.markdown import inline
from quizapp.text.placeholders import Prose

NO_LABEL = Span("")
RIGHT, WRONG, PASSED = Span("✓ ", "bold good"), Span("✗ ", "bold bad"), Span("– ", "muted")


def prompt(page: Page, ask: Ask, label: Span = NO_LABEL, style: str = "bold") -> list[Line]:
    return page.labelled(label, *(Span(span.text, f"{span.style} {style}") for span in inline(ask.prompt)))


def option_label(label: str) -> Span:
    return Span(label + (". " if label.isdecimal() else " "), "bold accent")


def options(page: Page, key: AnyKey) -> list[Line]:
    return [line for label, text in key.options for line in page.labelled(option_label(label), Span(text), indent="  ")]


def _answer(page: Page, key: AnyKey) -> list[Span]:
    typeset = (
        inline(Prose(f"${key.latex.strip()}$")) if key.latex and not page.linear else [Span(true_minus(key.shown))]
    )
    other = [Span(f" ({true_minus(key.other_form)})", "muted")] if key.other_form else []
    return [*(Span(span.text, "bold good") for span in typeset), *other]


def posed(page: Page, question: Question, with_answers: bool) -> list[Line]:
    blocks = [page.prose(question.text)]
    for number, ask in enumerate(question.asks, 1):
        key = ask.key
        lines = prompt(page, ask, Span(f"Ask {number}: " * (len(question.asks) > 1), "muted")) + options(page, key)
        if with_answers:
            lines += page.labelled(Span("  Answer: ", "muted"), *_answer(page, key))
            for trap in key.traps:
                trapped = Span(f"{key.show(trap.answer)}: ", "warn")
                lines += page.labelled(Span("  Trap: ", "muted"), trapped, Span(trap.message))
        elif not key.options:
            lines += page.text(f"({key.expectation})", "muted", "  ")
        blocks.append(lines)
    return stacked(*blocks)


def prompts(page: Page, asks: Sequence[Ask]) -> list[Line]:
    labels = (Span(f"Part {number}: " * (len(asks) > 1), "muted") for number in range(1, len(asks) + 1))
    return [line for ask, label in zip(asks, labels, strict=True) for line in prompt(page, ask, label, "")]


def solution(page: Page, question: Question, asks: Sequence[Ask]) -> list[Line]:
    """The working of the question as a whole, and of each of these asks, which are its first."""
    blocks = [page.prose(question.solution)]
    for number, ask in enumerate(asks, 1):
        if ask.working.source:
            named = prompt(page, ask, Span(f"Part {number}: ", "subheading"), "muted") if len(asks) > 1 else []
            blocks += named, page.prose(ask.working)
    return stacked(*blocks)


def working(page: Page, question: Question, asks: Sequence[Ask]) -> list[Line]:
    return stacked(page.heading("The working"), solution(page, question, asks))


def worked(page: Page, question: Question) -> list[Line]:
    hints = page.items(question.all_hints, "Hint {}: ")
    return stacked(posed(page, question, True), hints, working(page, question, question.asks))


def _typed(key: AnyKey, answer: Answer) -> str:
    picked = key.picked(answer.typed)
    return inert(answer.typed) or "skipped" if picked is None else key.options[picked][1]


def _mark(answer: Answer | None) -> Span:
    return PASSED if not (answer and answer.typed) else RIGHT if answer.right else WRONG


def verdict_words(key: AnyKey, answer: Answer) -> str:
    """Said at once, so it gives nothing away."""
    if answer.right or not answer.typed:
        return "Right" * answer.right
    return f"Wrong: {inert(answer.note)}" if answer.note and not key.remarks_tell else "Wrong"


def answered_so_far(page: Page, asks: Sequence[Ask], attempt: Attempt, with_verdicts: bool) -> list[Line]:
    lines = []
    for ask, answer in zip(asks, attempt.answers, strict=False):
        if not answer.asked:
            lines += prompt(page, ask, Span("Not asked this time: ", "muted"), "muted")
            continue
        verdict = [Span(f"  {verdict_words(ask.key, answer)}", "good" if answer.right else "bad")] * with_verdicts
        asked = [Span(span.text, "muted") for span in inline(ask.prompt)]
        mark = _mark(answer) if with_verdicts else Span("· ", "muted")
        lines += page.labelled(mark, *asked, Span(f"  {_typed(ask.key, answer)}", "bold"), *verdict)
    return lines


def results(page: Page, asks: Sequence[Ask], attempt: Attempt) -> list[Line]:
    """A line for each ask, with what was typed and the right answer, and one for any trap."""
    lines = []
    for at, ask in enumerate(asks):
        answer = attempt.answers[at] if at < len(attempt.answers) else None
        if answer and not answer.asked:
            continue
        said = [Span(f"Part {at + 1}  " * (len(asks) > 1), "muted")]
        if answer:
            style = "bold bad" if answer.typed and not answer.right else "bold"
            remarks = [*filter(None, [answer.note]), *([] if answer.score is None else [f"loss {answer.score:.2f}"])]
            note = Span(inert(f" ({'; '.join(remarks)})") * bool(remarks), "warn")
            said += Span("You: ", "muted"), Span(_typed(ask.key, answer), style), note, Span("    ")
        mark = NO_LABEL if page.linear else _mark(answer)
        lines += page.labelled(mark, *said, Span("Answer: ", "muted"), *_answer(page, ask.key))
        if answer and answer.trap:
            lines += page.labelled(Span("  Trap: ", "bold warn"), Span(inert(answer.trap)))
    return lines


def headline(attempt: Attempt) -> Span:
    if attempt.outcome is None:
        return Span("Not answered", "bold muted")
    if attempt.outcome == "missed":
        return Span("You gave up" if attempt.gave_up else "Missed", "bold bad")
    words, style = ("Right, with a hint", "bold warn") if attempt.outcome == "hinted" else ("Right", "bold good")
    return Span(words + (" on the main ask, which decides" if attempt.missed_any else ""), style)
