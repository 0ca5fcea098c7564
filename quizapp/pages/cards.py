"""A card, before and after it is turned over."""

from typing import TYPE_CHECKING

from quizapp.bank.notes.card import Card
from quizapp.pages.page import Page, stacked
from quizapp.text.lines import Line, Span

if TYPE_CHECKING:
    from quizapp.study.cards import LiveCard


def front(page: Page, card: Card) -> list[Line]:
    return stacked(page.text(card.heading, "title"), *map(page.prose, card.question))


def back(page: Page, card: Card) -> list[Line]:
    """The whole of it, with each answer in its place."""
    return stacked(page.text(card.heading, "title"), *map(page.prose, card.whole))


def both_sides(page: Page, card: Card) -> list[Line]:
    """For its author."""
    if not card.answers:
        return stacked(back(page, card), page.text("It has no answer to hide, so it is shown whole.", "muted"))
    grading = f"It is graded against {card.key.shown}." if card.key else "You grade yourself."
    return stacked(front(page, card), page.heading("Once revealed"), page.text(grading, "muted"), back(page, card))


def first_new_line(page: Page, card: Card) -> int:
    """Where the back starts to differ from the front."""
    asked, whole = front(page, card), back(page, card)
    return next((at for at, (a, b) in enumerate(zip(asked, whole, strict=False)) if a != b), len(asked))


def verdict(page: Page, live: "LiveCard") -> list[Line]:
    """For a card with a number for its answer."""
    key = live.card.key
    if not (key and live.outcome):
        return []
    word = "Right" if live.outcome == "right" else "Missed" if live.typed else "You gave up"
    typed = [Span("You: ", "muted"), Span(f"{live.typed}    ", "bold")] * bool(live.typed)
    label = Span(f"{word}.  ", "bold good" if live.outcome == "right" else "bold bad")
    return page.labelled(label, *typed, Span("Answer: ", "muted"), Span(key.shown, "bold good"))
