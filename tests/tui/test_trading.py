"""The trading floor, by keyboard."""

import pytest

from quizapp.core.coach.next_step import NextStep
from quizapp.tui import destinations as to
from tests.trading.markets import best_move, write_market
from tests.tui.learner import launched


@pytest.fixture
def floor(tmp_path, clock):
    write_market(tmp_path / "bank")
    write_market(tmp_path / "bank", ("my-two-dice", "second"), ("# Two dice", "# Another"), name="z.market.md")
    return lambda first=None, **options: launched(tmp_path / "bank", clock, first, **options)


def game_of(learner):
    return learner.app.screen.session.game


async def play_out(learner):
    while learner.app.screen.stage != "debrief":
        await learner.type(f"{best_move(game_of(learner))}\n" if learner.app.screen.stage == "move" else "\n")


async def test_the_agenda_s_estimation_opens_its_form(floor):
    async with floor(NextStep("estimate", None, "")) as learner:
        await learner.sees("Estimation", "80% ranges")


async def test_a_market_from_home_to_its_debrief_and_on(floor):
    async with floor() as learner:
        await learner.press("r", "enter")
        await learner.sees("insider with chance 1/2", "New to this?")
        await learner.press("l")
        await learner.sees("The rule for the head", "Section 1 of 5")
        await learner.press("escape", "enter")
        await learner.type("9 at 5\n")
        await learner.sees("Quote 1 of 3", "9 at 5 is crossed")
        await learner.type("1/2")
        await learner.sees("You buy at 1 and sell at 2: 1 wide")
        await learner.type("\n")
        await learner.sees("▲ buys ▲ buys", "you sold 2 at 2", "Quote 2 of 3")
        assert "short" not in learner.screen.lower()
        await learner.type("-2/-1\n-2/-1\n")
        await learner.sees("The market closes", "What is your position?")
        await learner.type("short 6\npass\n\n")
        await learner.sees("Skill −100%", "par is 85%", "Edge", "Mistakes", "Luck", "Memory 1/2", "◆ fair", "cost most")
        await learner.press("r")
        await play_out(learner)
        await learner.sees("Skill 100%", "Your best here", "0% over 2 games")
        await learner.press("n")
        await learner.sees("Trading floor › Another")
        await learner.press("escape")
        await learner.sees("★ Two dice", "best 100%")
        await learner.press("escape", "g", "end")
        await learner.sees("Trading: the last ten games", "from memory: 3 of 4 right")


async def test_the_clock_waits_for_the_briefing_and_a_late_quote_trades_nothing(floor, clock):
    async with floor(to.Trade("my-two-dice")) as learner:
        clock.advance(minutes=5)
        await learner.press("enter")
        await learner.sees("0:30")
        await learner.type("1 at 2")
        clock.advance(seconds=30)
        await learner.sees("Time is up")
        await learner.press("enter")
        await learner.sees("Too late: nothing traded", "Quote 2 of 3", "0:30")


async def test_a_game_that_is_left_resumes_with_its_clock_and_blotter(floor, clock):
    async with floor(to.Trade("my-two-dice")) as learner:
        await learner.press("c", "b", "enter")
        clock.advance(hours=1)
        await learner.type("1 at 2\n")
    async with floor("floor", seed=2) as learner:
        await learner.sees("unfinished")
        await learner.press("enter")
        await learner.sees("Clock: off", "Resume")
        await learner.press("enter")
        await learner.sees("Quote 2 of 3", "you sold 2 at 2", "Short 2, cash +4")


@pytest.mark.parametrize("name", ["betting", "taking"])
async def test_a_bankroll_game_rests_on_each_outcome(floor, clock, name):
    async with floor(to.Trade(name)) as learner:
        await learner.type("\n")
        await learner.type(f"{best_move(game_of(learner))}\n")
        await learner.sees("Well sized", f"Bankroll {game_of(learner).bankroll:,}")
        clock.advance(hours=1)
        await play_out(learner)
        await learner.sees("Skill 100%", "Best growth", "Your growth", "Luck")


async def test_every_shipped_game_fits_80_by_24_with_its_blotter(launch_course):
    async with launch_course() as learner:
        for name in [*learner.study.catalog.markets, "betting", "taking"]:
            learner.app.go(to.Trade(name))
            await learner.settled()
            screen = learner.app.screen
            assert len(screen.body.lines) <= screen.body.room, name
            screen.session.blotter = True
            await learner.press("enter")
            screen = learner.app.screen
            while not game_of(learner).over:
                screen.typing.put(best_move(game_of(learner)))
                await learner.press("enter")
                assert len(screen.body.lines) <= screen.body.room, "\n".join(learner.lines)
            await learner.press("escape")


async def test_search_and_preview_know_markets(floor, tmp_path):
    async with floor() as learner:
        await learner.find("another", "Market to make")
        await learner.sees("Trading floor › Another", "Enter Begin")
    async with floor(to.Preview(tmp_path / "bank" / "two.market.md"), size=(100, 40)) as learner:
        await learner.sees("The best opening is 4 at 10, worth +0.69", "warning: quoting as wide as allowed")
