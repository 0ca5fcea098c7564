"""Take the manual's screenshots from the real app, with a scripted learner: `make screenshots`."""

import asyncio
import os
import re
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from textual.pilot import Pilot

from quizapp import places
from quizapp.bank.catalog import Catalog
from quizapp.core.learning.plan import Interview, Plan
from quizapp.study.check import CheckSession
from quizapp.study.clock import Clock
from quizapp.study.coach import Coach, save_plan
from quizapp.study.placement import PlacementSession
from quizapp.study.practice import practice
from quizapp.study.study import Study
from quizapp.study.trading import GameSession, venue_named
from quizapp.study.work import finish
from quizapp.tui import destinations as to
from quizapp.tui.app import QuizApp

FOLDER = Path(__file__).with_name("screenshots")
MISSED, WITH_A_FORMULA = "reroll-once@4821", "pairing-off@1000"


class Days(Clock):
    ahead = timedelta()

    def now(self) -> datetime:
        return datetime(2027, 3, 1, 18, tzinfo=UTC) + self.ahead


def train_for_some_days(study: Study, clock: Days) -> None:
    save_plan(study, Plan(60).with_interview(Interview(study.today + timedelta(days=24), "trader")))
    sessions = [PlacementSession(study), *(CheckSession(study, each) for each in Coach(study).track[:12])]
    for number, session in enumerate(sessions, 1):
        while live := session.advance():
            if study.rng.random() < 0.12 * live.question.template.level:
                live.give_up()
            while not live.attempt.closed:
                clock.ahead += timedelta(seconds=80)
                live.submit(live.ask.key.model_answer)
        clock.ahead += timedelta(days=number % 2)


def save(app: QuizApp, name: str) -> None:
    # Without the web font the file makes no requests, and takes the reader's own monospace.
    svg = re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(title="quizapp", simplify=True), flags=re.S)
    svg = svg.replace("Fira Code, monospace", "Fira Code, Menlo, DejaVu Sans Mono, Consolas, monospace")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1).replace("font-variant-east-asian: full-width;", "")
    (FOLDER / f"{name}.svg").write_text(re.sub(r"terminal-\d+", "t", svg), encoding="utf-8")


async def settled(pilot: Pilot) -> None:
    await pilot.pause()
    while not pilot.app.turns.idle:
        await asyncio.sleep(0.01)
    await pilot.pause()


async def play_a_market(pilot: Pilot, study: Study) -> None:
    """By a player who never moves from the opening mean."""
    session = GameSession(study, finish(venue_named(study, "four-dice")), seed=4)
    pilot.app.go(to.Trade(session))
    await settled(pilot)
    while getattr(pilot.app.screen, "stage", "") != "debrief":
        is_move = getattr(pilot.app.screen, "stage", "") == "move"
        question = is_move and session.game.question
        await pilot.press(*(str(question.truth) if question else "11@15" * is_move), "enter")
        await settled(pilot)
    save(pilot.app, "market")
    await go_home(pilot)


async def type_a_formula(pilot: Pilot, study: Study) -> None:
    session = practice(study, WITH_A_FORMULA)
    pilot.app.go(to.Questions(session))
    await settled(pilot)
    for ask in session.asked[-1].asks[:-1]:
        await pilot.press(*ask.key.model_answer, "enter")
    await pilot.press(*"(2n)!/(2^n n!)")
    await settled(pilot)
    save(pilot.app, "formula")
    await go_home(pilot)


async def go_home(pilot: Pilot) -> None:
    while len(pilot.app.screen_stack) > 2:
        await pilot.press("escape")
        await settled(pilot)


async def take(study: Study) -> None:
    app = QuizApp(study)
    async with app.run_test(size=(80, 24)) as pilot:
        await settled(pilot)
        save(app, "home")
        await pilot.press("g")
        await settled(pilot)
        save(app, "progress")
        await pilot.press("escape")
        await play_a_market(pilot, study)
        await type_a_formula(pilot, study)
        app.go(to.Lab(study.catalog.labs["redraw-lab"]))
        await settled(pilot)
        save(app, "lab")
        await pilot.press("escape")
        await pilot.resize_terminal(124, 24)
        session = practice(study, MISSED)
        app.go(to.Questions(session))
        await settled(pilot)
        first, second = session.asked[-1].asks
        await pilot.press(*str(float(first.key.traps[0].answer)), "enter", *second.key.shown, "enter")
        await settled(pilot)
        save(app, "miss")
        await pilot.resize_terminal(80, 24)
        await pilot.press("b")
        await settled(pilot)
        while app.screen.running:
            await asyncio.sleep(0.1)
        await settled(pilot)
        save(app, "simulation")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as progress:
        os.environ["QUIZAPP_PROGRESS"] = progress
        with Study(Catalog([places.built_in_bank()]), clock := Days(), Random(3)) as study:
            train_for_some_days(study, clock)
            asyncio.run(take(study))


if __name__ == "__main__":
    main()
