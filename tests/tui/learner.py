"""Someone at the keyboard of the real app."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from random import Random

from textual import events

from quizapp.bank.catalog import Catalog
from quizapp.study.study import Study
from quizapp.tui import destinations as to
from quizapp.tui.app import QuizApp

PATIENCE_SECONDS = 30
CODE = re.compile(r"[a-z-]+@\d+")


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app, self.study = pilot, pilot.app, pilot.app.study

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        """The words on screen, less borders, so that a sentence is found wherever it wraps."""
        return " ".join(re.sub("[│┃▌]", " ", " ".join(self.lines)).split())

    @property
    def notices(self):
        """As drawn, less spaces, since a long path wraps anywhere."""
        toasts = self.app.screen.query("Toast")
        rows = (strip.text for toast in toasts for strip in toast.render_lines(toast.outer_size.region))
        return re.sub(r"[\s▌]", "", "".join(rows))

    @property
    def live(self):
        return self.app.screen.live

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self.app.is_running and time.monotonic() < deadline, "\n".join(self.lines)
            await asyncio.sleep(0.02)

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    async def press(self, *keys):
        for key in keys:
            await self.burst([key])

    async def burst(self, keys):
        """All at once, as a fast typist's keys arrive."""
        for key in keys:
            self.app.post_message(events.Key(key, None))
        await self.settled()

    async def settled(self):
        await self.pilot.pause(0)
        while not self.app.turns.idle and self.app.is_running:
            await asyncio.sleep(0.002)
        await self.pilot.pause()

    async def type(self, text):
        await self.burst("enter" if character == "\n" else character for character in text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settled()

    async def answer(self, right=True):
        """Every part that is left of the question on screen."""
        keys = [ask.key for ask in self.live.asks[self.live.attempt.ask :]]
        await self.type("".join(f"{typed_for(key, right)}\n" for key in keys))

    async def give_up(self):
        """Skip any part before the one that counts, and confirm."""
        while not self.live.attempt.closed:
            await self.press("ctrl+r")

    async def click(self, text):
        await self.sees(text)
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
        await self.settled()

    async def find(self, words, title):
        await self.press("ctrl+p")
        await self.type(words)
        await self.sees(title)
        await self.press("enter")

    async def resize(self, columns, rows):
        await self.pilot.resize_terminal(columns, rows)
        await self.pilot.pause()


def typed_for(key, right=True):
    if key.options:
        return next(f"#{n}" for n, (name, _) in enumerate(key.choices, 1) if (name == key.answer) == right)
    return key.model_answer if right else "0.000123"


@asynccontextmanager
async def launched(bank, clock, first=None, size=(80, 24), seed=1):
    with Study(Catalog([bank]), clock, Random(seed)) as study:
        async with QuizApp(study, first(study) if callable(first) else first).run_test(
            size=size, notifications=True
        ) as pilot:
            await Learner(pilot).settled()
            yield Learner(pilot)


def at_lab(name):
    return lambda study: to.Lab(study.catalog.labs[name])


def at_question(name):
    return lambda study: to.Drill(study.catalog.templates[name])
