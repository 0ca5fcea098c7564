"""Take the manual's screenshots from the real app, with a scripted learner: `make screenshots`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path
from random import Random

from textual.pilot import Pilot

from quizapp import places
from quizapp.bank.catalog import Catalog
from quizapp.study.check import CheckSession
from quizapp.study.practice import practice
from quizapp.study.study import Study
from quizapp.tui import destinations as to
from quizapp.tui.app import QuizApp

FOLDER = Path(__file__).with_name("screenshots")
MISSED = "reroll-once@4821"


def learn_some_chapters(study: Study) -> None:
    for chapter in study.catalog.course_order()[:13]:
        session = CheckSession(study, chapter)
        while live := session.advance():
            if study.rng.random() < 0.15:
                live.give_up()
            while not live.attempt.closed:
                live.submit(live.ask.key.shown)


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


async def take(study: Study) -> None:
    app = QuizApp(study)
    async with app.run_test(size=(80, 24)) as pilot:
        await settled(pilot)
        save(app, "home")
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
        with Study(Catalog([places.built_in_bank()]), rng=Random(3)) as study:
            learn_some_chapters(study)
            asyncio.run(take(study))


if __name__ == "__main__":
    main()
