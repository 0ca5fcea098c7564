"""Games played line by line, and what is kept of them."""

import json
from random import Random

import pytest

from quizapp.core.learning.games import Games, Played
from quizapp.core.trading.betting import BettingGame
from quizapp.core.trading.choosing import game_of_the_day, next_market
from quizapp.core.trading.game import Refused
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.taking import TakingGame
from quizapp.pages.page import Page
from quizapp.pages.trading import games as pages
from quizapp.store.errors import StoreError
from quizapp.study.trading import GameGone, GameSession, venue_named
from quizapp.study.work import finish
from quizapp.text.lines import text_of, width_of
from tests import child
from tests.learner import write_chapter
from tests.trading.markets import TWO_DICE, best_move, best_moves, write_market

GAMES = {"my-two-dice": lambda seed: MarketGame(TWO_DICE, seed), "betting": BettingGame, "taking": TakingGame}
each_game = pytest.mark.parametrize("name", GAMES)


@pytest.fixture(autouse=True)
def market_file(bank):
    return write_market(bank)


def stats(command):
    return json.loads(command("stats", "--json").out)


def flat(text):
    return " ".join(text.split())


def from_the_debrief(printed):
    return printed[printed.index("\nSkill ") :]


def session_at(study, name="my-two-dice", seed=None):
    return GameSession(study, finish(venue_named(study, name)), seed)


@each_game
def test_a_game_is_scored_kept_and_moved_and_never_touches_learned(bank, command, name, tmp_path, monkeypatch):
    write_chapter(bank, "a")
    before = stats(command)
    played = command("trade", name, "--seed", 5, "--plain", typing=["nonsense", *best_moves(GAMES[name](5))])
    assert played.out.count("Not played: ") == 1 and "Skill 100% of the best, and par is 85%" in played.out
    assert not set(played.out) & set("╭━◆░▲★✓")
    after = stats(command)
    assert [(each["name"], round(each["skill"], 2)) for each in after["games"]] == [(name, 1)]
    assert all(after[part] == before[part] for part in ("topics", "attempts", "readiness", "due"))
    assert after["streak"] == 1 and "100% over 1 game" in command("stats").out
    command("export", tmp_path / "all.jsonl")
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "elsewhere"))
    command("import", tmp_path / "all.jsonl")
    assert stats(command)["games"] == after["games"]


@each_game
def test_a_game_killed_after_every_move_ends_as_if_it_had_not_been(command, name, tmp_path, monkeypatch):
    moves = best_moves(GAMES[name](8))
    whole = command("trade", name, "--seed", 8, typing=moves).out
    monkeypatch.setenv("QUIZAPP_PROGRESS", str(tmp_path / "killed"))
    for at, move in enumerate(moves[:2]):
        with child.start("trade", name, *["--seed", 8] * (not at)) as process:
            assert ("Resuming" in child.until_prompt(process)) == bool(at)
            child.send(process, move)
            child.until_prompt(process)
            process.kill()
    for move in moves[2:]:
        rest = command("trade", name, typing=[move]).out
    assert from_the_debrief(rest) == from_the_debrief(whole)


def test_a_deal_played_before_is_the_same_and_is_not_ranked(command):
    first, second = (command("trade", "--seed", 2, typing=["4 at 9"] * 3 + ["0", "0"]).out for _ in range(2))
    assert first.partition("Skill")[0] == second.partition("Skill")[0]
    assert "not ranked" in second and "over 1 game" in second
    assert [each["ranked"] for each in stats(command)["games"]] == [True, False]


@pytest.mark.parametrize(("options", "is_late"), [([], True), (["--no-clock"], False), (["--seconds", 40], False)])
def test_a_late_quote_trades_nothing(command, clock, options, is_late):
    def slowly(_):
        clock.advance(seconds=31)
        return "1 at 2"

    out = command("trade", *options, "--seed", 1, typing=[slowly, "1 at 2"]).out
    assert ("Too late: nothing traded" in out, out.count("you sold 2 at 2")) == (is_late, 2 - is_late)
    assert ("The clock is off" in command("trade").out) == ("--no-clock" in options)


def test_the_blotter_shows_totals_until_they_are_asked_for_and_then_memory_is_not_recorded(command):
    out = flat(command("trade", "--blotter", "--seed", 1, typing=["-2 at -1"] * 3 + ["short 6", "0"]).out)
    assert "Blotter: bought none; sold 2 at −1, 2 at −1. Short 4, cash −4." in out and "Short 6" not in out
    assert "Right: you are short 6" in out and "Wrong: your profit" in out
    command("trade", "--no-blotter", typing=["-2 at -1"] * 3 + ["short 6", "pass"])
    assert [(each["recalled"], each["asked"]) for each in stats(command)["games"]] == [(0, 0), (1, 2)]


@each_game
def test_the_words_of_plain_mode_cost_no_move(command, name, store):
    out = command("trade", name, typing=["hint", "lesson", "rules", "time", "help", "quit"]).out
    assert "The rule for the head" in out and "seconds left" in out and "Not played" not in out
    assert not store.exists()


def test_a_file_outside_the_banks_resumes_by_its_id_until_it_changes(command, tmp_path):
    path = write_market(tmp_path / "loose", ("my-two-dice", "loose"))
    assert "`quizapp trade loose` resumes" in command("trade", path, typing=["5 at 9"]).out
    assert "Quote 2 of 3" in command("trade", "loose").out
    write_market(path.parent, ("my-two-dice", "loose"), ("sum(", "max("))
    changed = command("trade", path)
    assert "has changed" in changed.err and "Quote 1 of 3" in changed.out


def test_a_move_that_cannot_be_saved_is_not_made(launch, monkeypatch):
    session = session_at(launch())

    def full(_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(session.study.history.log, "append", full)
        finish(session.submit("1 at 2"))
    assert (session.game.turns, session.game.view.position) == ([], 0)
    finish(session.submit("5 at 9"))
    assert session_at(launch()).game.moves == ["5 at 9"]


def test_two_windows_cannot_both_make_a_move(launch):
    one = session_at(launch())
    finish(one.submit("5 at 9"))
    other = session_at(launch(beside=True))
    finish(other.submit("4 at 8"))
    with pytest.raises(Refused, match="another window"):
        finish(one.submit("6 at 9"))
    assert one.game.moves == ["5 at 9", "4 at 8"]
    while not other.game.over:
        finish(other.submit(best_move(other.game)))
    with pytest.raises(GameGone):
        finish(one.submit("6 at 9"))
    assert len(one.study.progress.games.played) == 1


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_every_page_of_a_wild_game_fits_its_width(launch, clock, name, seed):
    session, rng = session_at(launch(), name, seed), Random(seed)
    session.blotter = bool(seed % 2)
    wild = ["-900 at -899", "6 at 7", "short 2", "pass", "a 100%", "b 3% c 9", "buy 9", "sell 5"]

    def fits(draw):
        for page in (Page(40), Page(55), Page(75), Page(100), Page(60, linear=True)):
            assert max(map(width_of, draw(page, session)), default=0) <= page.width + 2, text_of(draw(page, session))

    fits(pages.briefing)
    while not session.game.over:
        fits(pages.table)
        clock.advance(seconds=rng.choice((0, 0, 0, 0, 100)))
        try:
            finish(session.submit(rng.choice(wild)))
        except Refused:
            continue
        fits(pages.outcome)
    fits(pages.debrief)


def test_the_day_has_a_game_until_one_is_played_if_the_track_makes_markets(bank, command, clock):
    def games_today():
        return [each["id"] for each in json.loads(command("today", "--json").out)["items"] if each["kind"] == "trade"]

    write_chapter(bank, "a")
    assert games_today() == []
    write_chapter(bank, "making-a-market")
    assert games_today() == ["my-two-dice"]
    command("trade", "taking", typing=["pass"] * 8)
    assert games_today() == []
    clock.advance(days=1)
    assert games_today() == ["my-two-dice"]
    (bank / "tracks" / "researcher.txt").write_text("a\n")
    command("plan", "--date", "3 weeks", "--track", "researcher")
    assert games_today() == []


def test_the_day_off_from_games_has_estimation_until_a_sitting_is_finished(bank, command, clock):
    def kinds_today():
        return {each["kind"] for each in json.loads(command("today", "--json").out)["items"]} & {"trade", "estimate"}

    # With no questions, there is nothing to drill before it.
    folder = write_chapter(bank, "making-a-market", templates=0)
    folder.mkdir(parents=True)
    (folder / "lesson.md").write_text("# Making a market\n\nQuote two prices.\n")
    command("know", "making-a-market")
    for _ in range(3):
        assert kinds_today() == {"trade"}
        command("trade", "taking", typing=["pass"] * 8)
        assert kinds_today() == set()
        clock.advance(days=1)
    assert kinds_today() == {"estimate"}
    command("estimate", typing=["1 to 2"] * 4)
    assert kinds_today() == {"estimate"}
    assert "10 of 10." in command("today", "--start", typing=["1 to 2"] * 6).out
    assert kinds_today() == set()
    clock.advance(days=1)
    assert kinds_today() == {"trade"}


def test_the_agenda_has_a_game_three_days_in_four_and_every_kind_in_turn():
    games, names = Games(), []
    for day in range(100, 120):
        if name := game_of_the_day(games, ["easy", "hard"], day):
            games.played.append(Played("market", name, day, 0.9, 0, 0, True))
            names.append(name)
    assert len(names) == 15 and names[:5] == ["easy", "hard", "betting", "easy", "taking"]


def test_a_market_is_suggested_until_par_or_three_tries():
    games, names = Games(), []
    for skill in (0.5, 0.5, 0.5, 0.9, 0.1):
        names.append(next_market(games, ["a", "b", "c"]))
        games.played.append(Played("market", names[-1], 1, skill, 0, 0, True))
    assert names == ["a", "a", "a", "b", "c"]
