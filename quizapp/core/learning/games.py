"""The trading games that have been played, and those that were left unfinished."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

GameKind = Literal["market", "betting", "taking"]
TITLES: dict[GameKind, str] = {"market": "Making a market", "betting": "Betting", "taking": "Taking"}
GAME_EVENTS = ("game_begun", "game_move", "game_ended")
RECENT_GAMES = 10
# About what a rule for the head earns, as a share of the best gains.
PAR = 0.85


class Played(NamedTuple):
    """A deal that had been seen before is not `ranked`."""

    kind: GameKind
    name: str
    day: int
    skill: float
    recalled: int
    asked: int
    ranked: bool

    @property
    def made_par(self) -> bool:
        """As it is shown, to the nearest point."""
        return self.ranked and round(self.skill, 2) >= PAR


class Unfinished(NamedTuple):
    """`begun` holds the details of the event that began it."""

    begun: dict[str, Any]
    moves: list[str]
    ranked: bool


@dataclass
class Games:
    """There is at most one unfinished game of each name, and the latest comes last."""

    played: list[Played] = field(default_factory=list)
    unfinished: dict[str, Unfinished] = field(default_factory=dict)
    last_begun: dict[str, dict[str, Any]] = field(default_factory=dict)
    deals: set[tuple[str, int]] = field(default_factory=set)

    def apply(self, kind: str, details: dict[str, Any], day: int) -> None:
        if kind == "game_begun":
            name, deal = details["name"], (details["name"], details["seed"])
            self.unfinished.pop(name, None)
            self.unfinished[name] = Unfinished(details, [], deal not in self.deals)
            self.last_begun[details["kind"]] = details
            self.deals.add(deal)
            return
        game = self.find(details["game"])
        if kind == "game_move":
            # After a merge, two machines may each have made this move. The earlier one stands.
            if game and details["step"] == len(game.moves) + 1:
                game.moves.append(details["move"])
            return
        if game:
            del self.unfinished[game.begun["name"]]
        figures = (details[name] for name in ("skill", "recalled", "asked", "ranked"))
        self.played.append(Played(details["kind"], details["name"], day, *figures))

    def find(self, game: str) -> Unfinished | None:
        return next((each for each in self.unfinished.values() if each.begun["game"] == game), None)

    def ranked(self, kind: GameKind, name: str | None = None) -> list[Played]:
        return [each for each in self.played if each.kind == kind and each.ranked and name in (None, each.name)]

    def recent(self, kind: GameKind, name: str | None = None) -> list[Played]:
        return self.ranked(kind, name)[-RECENT_GAMES:]

    def best(self, kind: GameKind, name: str) -> float | None:
        return max((each.skill for each in self.ranked(kind, name)), default=None)


def mean_skill(games: Sequence[Played]) -> float:
    return sum(each.skill for each in games) / len(games)
