"""The end of a check or a review: how it went, and what to do next."""

from collections.abc import Callable
from functools import partial

from quizapp.pages.page import Page, stacked
from quizapp.pages.standing import check_end, score_line
from quizapp.pages.training import review_note
from quizapp.study.check import CheckSession
from quizapp.study.sessions import Session
from quizapp.text.lines import Line, Span
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row


class EndScreen(MenuScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def on_mount(self) -> None:
        session, study, go = self._session, self.study, self.quiz.go
        step = study.next_step()
        options: list[tuple[str, Callable[[], None]]] = [(step.text, partial(go.step, step))] if step else []
        if isinstance(session, CheckSession):
            options.append((f"Practise {session.title}", partial(go.drill, session.chapter)))
            options.append((f"Retake the check in {session.title}", partial(go.check, session.chapter)))
        elif study.review_queue(beyond_cap=True):
            options.append(("Review some more anyway", partial(go.review, True)))
        unique = dict([*options, ("Home", lambda: None)])
        self.offer(
            self._draw,
            [Row(partial(_label, text), partial(self.leave_for, action)) for text, action in unique.items()],
        )
        self.top_bar.say([session.title])
        self.key_bar.offer([("enter", "Go"), ("↑↓", "Choose"), BACK, HELP])

    def _draw(self, page: Page) -> list[Line]:
        session, study = self._session, self.study
        if isinstance(session, CheckSession):
            standing = study.standing(study.catalog.topics[session.chapter.topic])
            return check_end(page, session.title, session.first_tries, standing, session.was_learned)
        score = score_line(page, session.first_tries) if session.first_tries else []
        return stacked([*page.text("Today's reviews", "title"), *score], page.text(review_note(study)))


def _label(text: str, _: int) -> Line:
    return [Span(text)]
