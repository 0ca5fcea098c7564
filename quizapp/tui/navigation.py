"""The screen for each destination. Each is imported when first wanted, to keep the start quick."""

import asyncio
from pathlib import Path
from typing import assert_never

from quizapp.core.coach.next_step import NextStep
from quizapp.core.course import Chapter
from quizapp.core.errors import QuizError
from quizapp.study.study import Study
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import Frame
from quizapp.tui.turns import off_loop


def _behind(step: NextStep, study: Study) -> to.Place:
    match step.action, step.chapter:
        case "lesson", Chapter() as chapter:
            return to.Lesson(chapter)
        case "check", Chapter() as chapter:
            return to.Check(chapter)
        case "practice", _:
            from quizapp.study.practice import drill

            return to.Questions(drill(study, step))
        case "mock", _:
            from quizapp.core.learning.mock import PRESETS as MOCKS

            return to.Mock(MOCKS[step.name])
        case "sprint", _:
            from quizapp.core.sprint.settings import PRESETS

            return to.Sprint(PRESETS[step.name])
        case "trade", _:
            return to.Trade(step.name)
        case "estimate", _:
            return to.Estimation()
        case "place", _:
            return "place"
    return to.Review(beyond_cap=step.action == "more")


async def screen_for(destination: to.Place, study: Study) -> Frame:
    match destination:
        case NextStep():
            return await screen_for(_behind(destination, study), study)
        case to.Chapter(chapter):
            resuming = study.records()[chapter.id].under_way and chapter.checkable
            return await screen_for(to.Lesson(chapter) if chapter.lesson and not resuming else to.Check(chapter), study)
        case to.Lesson(chapter, aside):
            from quizapp.study.lessons import solved_lesson
            from quizapp.tui.screens.lesson import LessonScreen

            return LessonScreen(chapter, await off_loop(solved_lesson(study, chapter)), aside)
        case to.Guide(name):
            from quizapp.bank.guides import guide

            return await screen_for(to.Lesson(guide(name), aside=True), study)
        case to.Sheet(topic):
            from quizapp.study.coach import Coach
            from quizapp.study.lessons import sheet
            from quizapp.tui.screens.lesson import LessonScreen

            parts = await off_loop(sheet(study, topic.chapters if topic else Coach(study).syllabus))
            return LessonScreen(Chapter("", "Formulas and recaps", topic.id if topic else ""), parts, aside=True)
        case to.Check(chapter):
            from quizapp.study.check import CheckSession

            return await screen_for(to.Questions(CheckSession(study, chapter)), study)
        case to.Drill(target):
            from quizapp.study.practice import PracticeSession

            entries = target.templates if isinstance(target, Chapter) else [target]
            return await screen_for(to.Questions(PracticeSession(study, target.title, entries)), study)
        case to.Review(beyond_cap):
            from quizapp.study.deck import Deck
            from quizapp.study.review import ReviewSession

            questions = to.Questions(ReviewSession(study, beyond_cap))
            return await screen_for(to.Cards("Review", Deck(study).cards(beyond_cap), questions), study)
        case to.Cards(title, names, then):
            from quizapp.study.cards import CardRun
            from quizapp.tui.screens.notes.card import CardScreen

            run = CardRun(study, title, names)
            if card := await off_loop(run.advancing()):
                return CardScreen(run, card, then)
            if then is None:
                raise QuizError("\n".join(study.take_notices()))
            return await screen_for(then, study)
        case "starred":
            from quizapp.study.starred import starred

            cards, practice = starred(study)
            return await screen_for(to.Cards("Starred", cards, to.Questions(practice) if practice else None), study)
        case "note":
            from quizapp.tui.screens.notes.jot import JotScreen

            return JotScreen()
        case "notes":
            from quizapp.tui.screens.notes.listing import NotesScreen

            return NotesScreen()
        case "flags":
            from quizapp.tui.screens.flags import FlagsScreen

            return FlagsScreen()
        case to.Questions(session):
            from quizapp.study.mock import MockSession
            from quizapp.tui.screens.mock.screen import MockScreen
            from quizapp.tui.screens.question.ending import EndScreen
            from quizapp.tui.screens.question.screen import QuestionScreen

            screen = MockScreen if isinstance(session, MockSession) else QuestionScreen
            live = await off_loop(session.advancing())
            return screen(session, live) if live else EndScreen(session)
        case to.PastQuestion(live, trail, position):
            from quizapp.tui.screens.question.past import PastQuestionScreen

            return PastQuestionScreen(live, trail, position)
        case to.Lab(entry):
            from quizapp.bank.lab import load_lab
            from quizapp.tui.screens.lab.game import GameScreen
            from quizapp.tui.screens.lab.screen import LabScreen

            study.refuse_lab(entry)
            lab = load_lab(Path(entry.path))
            view = await asyncio.to_thread(lab.view, lab.defaults, study.solver)
            return GameScreen(lab, lab.game, view) if lab.game else LabScreen(lab, view)
        case to.Practice(topic_id, chapter_id):
            from quizapp.tui.screens.practice import PracticeScreen

            return PracticeScreen(topic_id, chapter_id)
        case to.Sprint(settings):
            from quizapp.tui.screens.sprint.form import SprintForm

            return SprintForm(settings)
        case to.Trade(game):
            from quizapp.study.trading import GameSession, venue_named
            from quizapp.tui.screens.trading.briefing import BriefingScreen
            from quizapp.tui.screens.trading.table import TableScreen

            ready = GameSession(study, await off_loop(venue_named(study, game))) if isinstance(game, str) else game
            return BriefingScreen(ready, TableScreen)
        case "floor":
            from quizapp.tui.screens.trading.floor import FloorScreen

            return FloorScreen()
        case to.Estimation(scoring, seed):
            from quizapp.tui.screens.estimation import EstimationForm

            study.history.refresh()
            return EstimationForm(scoring, seed)
        case to.Preview(path):
            from quizapp.tui.screens.preview import PreviewScreen

            return PreviewScreen(path)
        case "place":
            from quizapp.study.placement import PlacementSession

            return await screen_for(to.Questions(PlacementSession(study)), study)
        case "welcome":
            from quizapp.tui.screens.welcome import WelcomeScreen

            return WelcomeScreen(study)
        case to.Mock(preset):
            from quizapp.tui.screens.mock.form import MockForm

            return MockForm(study.catalog, preset)
        case "plan":
            from quizapp.tui.screens.plan_form import PlanForm

            return PlanForm(study)
        case "progress":
            from quizapp.tui.screens.progress import ProgressScreen

            study.history.refresh()
            return ProgressScreen()
        case "help":
            from quizapp.tui.screens.help import HelpScreen

            return HelpScreen()
        case "search":
            from quizapp.tui.screens.search import SearchScreen

            study.refuse_search()
            return SearchScreen()
    assert_never(destination)
