"""The ways from one screen to another. Each screen is imported when first wanted, to keep the start quick."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from quizapp.core.course import Chapter, Entry
from quizapp.core.learning.learned import chapter_standing
from quizapp.core.learning.next_step import NextStep

if TYPE_CHECKING:
    from textual.screen import Screen

    from quizapp.core.learning.mock import MockSettings
    from quizapp.core.sprint.rules import SprintSettings
    from quizapp.study.sessions import Session
    from quizapp.tui.app import QuizApp

Arguments = ParamSpec("Arguments")


def _opens(
    build: "Callable[Concatenate[Navigation, Arguments], Screen[None] | None]",
) -> "Callable[Concatenate[Navigation, Arguments], None]":
    """Show the screen that a method builds, or say why it cannot be built."""

    @wraps(build)
    def show(go: "Navigation", /, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        with go.app.reporting():
            if screen := build(go, *arguments, **named):
                go.app.push_screen(screen)

    return show


class Navigation:
    def __init__(self, app: "QuizApp") -> None:
        self.app, self.study = app, app.study

    def step(self, step: NextStep) -> None:
        if step.chapter is None:
            self.review()
        elif step.action == "practice":
            self.drill(step.chapter)
        else:
            (self.lesson if step.action == "lesson" else self.check)(step.chapter)

    def chapter(self, chapter: Chapter) -> None:
        resuming = chapter_standing(chapter, self.study.progress).under_way and chapter.templates
        (self.lesson if chapter.lesson and not resuming else self.check)(chapter)

    @_opens
    def lesson(self, chapter: Chapter, aside: bool = False) -> "Screen[None]":
        from quizapp.tui.screens.lesson import LessonScreen

        return LessonScreen(self.study, chapter, aside)

    def check(self, chapter: Chapter) -> None:
        from quizapp.study.check import CheckSession

        with self.app.reporting():
            self.session(CheckSession(self.study, chapter))

    def drill(self, target: Chapter | Entry) -> None:
        from quizapp.study.practice import PracticeSession

        self.session(
            PracticeSession(self.study, target.title, target.templates if isinstance(target, Chapter) else [target])
        )

    def review(self, beyond_cap: bool = False) -> None:
        from quizapp.study.review import ReviewSession

        with self.app.reporting():
            self.session(ReviewSession(self.study, beyond_cap))

    @_opens
    def session(self, session: "Session") -> "Screen[None]":
        from quizapp.tui.screens.question.ending import EndScreen
        from quizapp.tui.screens.question.screen import QuestionScreen

        live = session.advance()
        return QuestionScreen(session, live) if live else EndScreen(session)

    @_opens
    def lab(self, entry: Entry) -> "Screen[None]":
        from quizapp.bank.lab import load_lab
        from quizapp.tui.screens.lab.game import GameScreen
        from quizapp.tui.screens.lab.screen import LabScreen

        lab = load_lab(Path(entry.path))
        view = lab.view(lab.defaults, self.study.solver)
        return GameScreen(lab, lab.game, view) if lab.game else LabScreen(lab, view)

    @_opens
    def practice(self, topic: str | None = None, chapter: str | None = None) -> "Screen[None]":
        from quizapp.tui.screens.practice_form import PracticeForm

        return PracticeForm(self.study.catalog, topic, chapter)

    @_opens
    def mock(self, settings: "MockSettings | None" = None) -> "Screen[None] | None":
        from quizapp.study.mock import MockSession
        from quizapp.tui.screens.mock.form import MockForm
        from quizapp.tui.screens.mock.screen import MockScreen

        if settings is None:
            return MockForm(self.study.catalog)
        session = MockSession(self.study, settings)
        live = session.advance()
        return MockScreen(session, live) if live else None

    @_opens
    def sprint(self, settings: "SprintSettings | None" = None) -> "Screen[None]":
        from quizapp.tui.screens.sprint.form import SprintForm

        return SprintForm(settings)

    @_opens
    def plan(self) -> "Screen[None]":
        from quizapp.tui.screens.plan_form import PlanForm

        return PlanForm(self.study)

    @_opens
    def progress(self) -> "Screen[None]":
        from quizapp.tui.screens.progress import ProgressScreen

        self.study.history.refresh()
        return ProgressScreen()

    @_opens
    def preview(self, path: Path) -> "Screen[None]":
        from quizapp.tui.screens.preview import PreviewScreen

        return PreviewScreen(path)

    @_opens
    def help(self) -> "Screen[None] | None":
        from quizapp.tui.screens.help import HelpScreen

        return None if isinstance(self.app.screen, HelpScreen) else HelpScreen()

    @_opens
    def search(self) -> "Screen[None] | None":
        from quizapp.tui.screens.palette import PaletteScreen

        # A search in a mock would give the question's title away, and one in a sprint would spend its clock.
        barred = any(isinstance(each, PaletteScreen) or each.has_class("timed") for each in self.app.screen_stack)
        return None if barred else PaletteScreen()
