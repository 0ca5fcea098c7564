"""Which game to play next."""

from collections import Counter
from collections.abc import Sequence

from quizapp.core.learning.games import Games

_TRIES_BEFORE_MOVING_ON = 3
_ROTATION = ("market", "market", "betting", "market", "taking")
_DAYS_RUNNING = 3


def next_market(games: Games, markets: Sequence[str]) -> str | None:
    """An unfinished one; else the first that is short of par and not yet stale; else the one left longest."""
    if left := [name for name in games.unfinished if name in markets]:
        return left[-1]
    times = Counter(each.name for each in games.played)
    at_par = {each.name for each in games.played if each.made_par}
    last = {each.name: at for at, each in enumerate(games.played)}
    fresh = (name for name in markets if name not in at_par and times[name] < _TRIES_BEFORE_MOVING_ON)
    return next(fresh, None) or min(markets, key=last.__getitem__, default=None)


def is_day_off(games: Games, today: int) -> bool:
    """After a game on each of several days running, unless one has been played today too."""
    days = {each.day for each in games.played}
    return today not in days and days >= set(range(today - _DAYS_RUNNING, today))


def game_of_the_day(games: Games, markets: Sequence[str], today: int) -> str | None:
    """None once one has been played today, and on a day off."""
    days = {each.day for each in games.played}
    if today in days or is_day_off(games, today):
        return None
    if left := [name for name in games.unfinished if name in (*markets, *_ROTATION)]:
        return left[-1]
    kind = _ROTATION[len(days) % len(_ROTATION)]
    return next_market(games, markets) if kind == "market" else kind
