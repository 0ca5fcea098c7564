"""Each page of a game, whichever game it is."""

from quizapp.core.learning.games import PAR
from quizapp.core.trading.betting import BettingGame
from quizapp.core.trading.game import Game
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.taking import TakingGame
from quizapp.pages.page import Page, stacked
from quizapp.pages.trading import betting, market_debrief, market_table, market_terms, taking
from quizapp.pages.trading.figures import share, terms
from quizapp.pages.trading.record import last_games, skill_style
from quizapp.study.trading import GameSession
from quizapp.text.lines import Line, Span


def briefing(page: Page, session: GameSession) -> list[Line]:
    if opened := session.venue.opened:
        return stacked(page.prose(opened.introduction), market_terms.market_terms(page, opened))
    return terms(page, betting.TERMS if isinstance(session.game, BettingGame) else taking.TERMS)


def hint(page: Page, session: GameSession) -> list[Line]:
    opened = session.venue.opened
    if opened and opened.hint.source:
        return page.prose(opened.hint)
    return page.text({"market": market_terms.RULE, "betting": betting.RULE, "taking": taking.RULE}[session.game.kind])


def table(page: Page, session: GameSession) -> list[Line]:
    """What the next move is made on. Line by line, it leaves out what `outcome` has just told."""
    game, opened = session.game, session.venue.opened
    if isinstance(game, BettingGame):
        return betting.table(page, game)
    if isinstance(game, TakingGame):
        return taking.table(page, game)
    assert isinstance(game, MarketGame) and opened
    if page.linear:
        return market_table.situation(page, game, session.blotter)
    return market_table.table(page, game, opened.file.pays, session.blotter)


def outcome(page: Page, session: GameSession) -> list[Line]:
    """What came of the last move."""
    game = session.game
    if isinstance(game, MarketGame):
        return market_table.news(page, game) if page.linear else table(page, session)
    if isinstance(game, BettingGame):
        return betting.outcome(page, game)
    assert isinstance(game, TakingGame)
    return taking.outcome(page, game)


def prompt(game: Game) -> tuple[str, str]:
    """What is asked, and how to answer."""
    if isinstance(game, MarketGame):
        return market_table.prompt(game)
    if isinstance(game, BettingGame):
        return betting.prompt(game)
    assert isinstance(game, TakingGame)
    return taking.prompt(game)


def reading(game: Game, typed: str) -> str:
    """What the move would do. Raises Refused."""
    move = game.read(typed)
    if isinstance(game, MarketGame):
        return market_table.reading(game, move)
    if isinstance(game, BettingGame):
        return betting.reading(game, move)
    assert isinstance(game, TakingGame)
    return taking.reading(game, move)


def _headline(page: Page, session: GameSession) -> list[Line]:
    assert session.score
    skill, before = session.score.skill, session.best_before
    is_best = session.ranked and before is not None and round(skill, 2) > round(before, 2)
    lines = page.labelled(
        Span(""),
        Span(f"Skill {share(skill)}", f"bold {skill_style(skill)}"),
        Span(f" of the best, and par is {share(PAR)}."),
        Span(f" {'★ ' * (not page.linear)}Your best here." * is_best, "bold good"),
    )
    if not session.ranked:
        lines += page.text("You had played this deal before, so it is not ranked.", "muted")
    if recent := session.study.progress.games.recent(session.game.kind):
        lines += page.labelled(Span("Last ten: ", "muted"), *last_games(page, recent))
    return lines


def debrief(page: Page, session: GameSession) -> list[Line]:
    game, venue = session.game, session.venue
    if isinstance(game, MarketGame):
        analysis = market_debrief.debrief(page, game)
    elif isinstance(game, BettingGame):
        analysis = betting.debrief(page, game)
    else:
        assert isinstance(game, TakingGame)
        analysis = taking.debrief(page, game)
    again = f"The same deal, for a friend: quizapp trade {venue.path or venue.name} --seed {game.seed}"
    return stacked(_headline(page, session), analysis, page.text(again, "muted"))
