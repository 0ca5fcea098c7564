"""Random keys, clicks, pastes, resizes and jumps of the clock, from every screen."""

import os
from pathlib import Path
from random import Random

import pytest

from quizapp.tui import destinations as to
from tests.tui.learner import at_lab, at_question

SEEDS = range(int(os.environ.get("QUIZAPP_TEST_SEEDS", "1")))
KEYS = [
    *["enter"] * 8,
    *["escape", "up", "down", "left", "right", "tab", "ctrl+g", "1", "2"] * 2,
    *["shift+tab", "shift+right", "pageup", "pagedown", "home", "end", "backspace", "delete", "space", "f1", "f2"],
    *["ctrl+t", "ctrl+r", "ctrl+l", "ctrl+n", "ctrl+o", "ctrl+p", "ctrl+u", "ctrl+w", "ctrl+x"],
    *"abcdglmnprstw059é漢",
]
SIZES = [(80, 24), (140, 40), (40, 10), (120, 12), (20, 5), (3, 2), (250, 70)]
PASTES = ["", "1/0", "[/bold]", "\x1b[2J", "9" * 1000, "4.25\n", "1e999", "-", "#9"]
STARTS = {
    "home": None,
    "lesson": lambda study: to.Lesson(study.catalog.chapters["rerolls"]),
    "check": lambda study: to.Check(study.catalog.chapters["redraw-or-switch"]),
    "question": at_question("reroll-once"),
    "preview": lambda study: to.Preview(Path(study.catalog.templates["reroll-once"].path)),
    "lab": at_lab("reroll-lab"),
    "game": at_lab("envelope-game"),
    "practice": to.Practice(),
    "review": to.Review(),
    "mock": to.Mock(),
    "sprint": to.Sprint(),
    "estimation": to.Estimation(),
    **{name: name for name in ("place", "welcome", "plan", "progress", "search")},
}


async def do_something(learner, rng):
    roll, size = rng.random(), learner.app.size
    if roll < 0.1:
        await learner.resize(*rng.choice(SIZES))
    elif roll < 0.15:
        await learner.paste(rng.choice(PASTES))
    elif roll < 0.2:
        learner.study.clock.advance(minutes=rng.choice((1, 30, 3000)))
    elif roll < 0.27:
        await learner.pilot.click(offset=(rng.randrange(size.width), rng.randrange(size.height)))
    else:
        await learner.burst(rng.choices(KEYS, k=rng.choice((1, 2, 6))))


async def wander(learner, rng, steps):
    # Quitting is tested on the real process.
    learner.app.exit = lambda *_, **__: None
    for _ in range(steps):
        await do_something(learner, rng)
    await learner.resize(80, 24)
    for _ in range(100):
        if len(learner.app.screen_stack) > 2:
            # Esc would quit a preview.
            previewing = "Preview" in learner.lines[0]
            await (learner.app.screen.close() if previewing else learner.press("escape"))
    learner.app.clear_notifications()
    await learner.sees("Home", "Topics")
    del learner.app.exit


async def test_a_short_wander(launch):
    async with launch() as learner:
        await wander(learner, Random(0), 25)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("start", STARTS)
async def test_no_keys_crash_the_app_and_escape_leads_home(launch_course, start, seed):
    async with launch_course(STARTS[start], seed=seed) as learner:
        await wander(learner, Random(f"{start} {seed}"), 60)
