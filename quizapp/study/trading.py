"""A trading game against the real clock. Each move is saved before anything comes of it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from quizapp.bank.lookup import locate_market
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.learning.games import TITLES, Unfinished
from quizapp.core.trading.betting import BettingGame
from quizapp.core.trading.game import LATE, Game, Refused, Score
from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.taking import TakingGame
from quizapp.store.history import new_id
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly

if TYPE_CHECKING:
    from quizapp.bank.market import OpenMarket

_SEEDS = 10**6


class Venue(NamedTuple):
    """Where a game is played. `path` is that of a market from outside the banks."""

    name: str
    title: str
    opened: "OpenMarket | None" = None
    path: str = ""

    def new_game(self, seed: int) -> Game:
        if self.opened:
            return MarketGame(self.opened.market, seed)
        return BettingGame(seed) if self.name == "betting" else TakingGame(seed)

    @property
    def stamp(self) -> str:
        return self.opened.stamp if self.opened else ""


def venue_named(study: Study, name: str) -> Work[Venue]:
    """`betting`, `taking`, or a market's id or file."""
    for kind in ("betting", "taking"):
        if name == kind:
            return Venue(kind, TITLES[kind])
    from quizapp.bank.market import open_market

    left = study.progress.games.unfinished.get(name)
    outside = left.begun["path"] if left and name not in study.catalog.markets else ""
    path = locate_market(outside or name, study.catalog, also=("betting", "taking")).resolve()
    opened = yield from slowly(lambda: open_market(path, study.solver))
    listed = study.catalog.markets.get(opened.file.id)
    is_listed = listed and Path(listed.path).resolve() == path
    return Venue(opened.file.id, opened.file.title, opened, "" if is_listed else str(path))


class GameSession:
    """It takes up an unfinished game at this venue, unless `seed` names another. A `clock` of 0 seconds is off."""

    def __init__(self, study: Study, venue: Venue, seed: int | None = None) -> None:
        self.study, self.venue = study, venue
        games = study.history.refresh().games
        left = games.unfinished.get(venue.name)
        if not (left and seed in (None, left.begun["seed"]) and self._take_up(left)):
            self.game = venue.new_game(study.rng.randrange(1, _SEEDS) if seed is None else seed)
            self._id, self.ranked = new_id(), (venue.name, self.game.seed) not in games.deals
        self.resumed = bool(self.game.moves)
        habits = games.last_begun.get(self.game.kind, {"clock": self.game.seconds, "blotter": False})
        self.clock: int = habits["clock"]
        self.blotter: bool = habits["blotter"]
        self.best_before = games.best(self.game.kind, venue.name)
        self.score: Score | None = None
        self.start_clock()

    def _take_up(self, left: Unfinished) -> bool:
        game = self.venue.new_game(left.begun["seed"])
        try:
            for move in left.moves:
                game.play(move)
        except Refused:
            fits = False
        else:
            fits = left.begun["stamp"] == self.venue.stamp and not game.over
        if fits:
            self.game, self._id, self.ranked = game, left.begun["game"], left.ranked
        else:
            self.study.notice(f"{self.venue.title} has changed since your unfinished game, so this one is new.")
        return fits

    def start_clock(self) -> None:
        """The next move has just been asked for."""
        self._asked_at = self.study.clock.seconds()

    @property
    def _seconds_taken(self) -> float:
        return self.study.clock.seconds() - self._asked_at

    @property
    def seconds_left(self) -> float | None:
        return max(0.0, self.clock - self._seconds_taken) if self.clock and self.game.on_the_clock else None

    @property
    def is_late(self) -> bool:
        return self.seconds_left == 0

    def submit(self, typed: str) -> Work[None]:
        """Raises Refused if that is no move. Once the time is up, anything counts as too late."""
        move, seconds = LATE if self.is_late else self.game.read(typed), self._seconds_taken
        ahead = self.game.after(move)
        score = (yield from slowly(ahead.score)) if ahead.over else None
        history, step = self.study.history, len(ahead.moves)
        with history.writing():
            if self.game.moves:
                self._refuse_if_played_elsewhere()
            else:
                history.record(Event("game_begun", details=self._opening()))
            history.record(Event("game_move", seconds=seconds, details={"game": self._id, "step": step, "move": move}))
            if score:
                history.record(Event("game_ended", details=self._closing(score)))
        self.game, self.score = ahead, score
        self.start_clock()

    def _refuse_if_played_elsewhere(self) -> None:
        stored = self.study.progress.games.find(self._id)
        if stored is None:
            raise GameGone("This game was finished or replaced in another window.")
        if stored.moves != self.game.moves:
            self._take_up(stored)
            self.start_clock()
            raise Refused("This game has moved on in another window, so that move was not made.")

    def _naming(self) -> dict[str, Any]:
        return {"game": self._id, "kind": self.game.kind, "name": self.venue.name, "seed": self.game.seed}

    def _opening(self) -> dict[str, Any]:
        venue = self.venue
        settings = {"clock": self.clock, "blotter": self.blotter}
        return {**self._naming(), "title": venue.title, "path": venue.path, "stamp": venue.stamp, **settings}

    def _closing(self, score: Score) -> dict[str, Any]:
        # With the blotter in view, nothing was from memory.
        unaided = score._replace(recalled=0, asked=0) if self.blotter else score
        return {**self._naming(), **unaided._asdict(), "ranked": self.ranked}


class GameGone(QuizError):
    """No more moves can be made in it here."""
