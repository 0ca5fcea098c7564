"""Scores over time: one game cannot rank a player, and ten can."""

from collections.abc import Sequence

from quizapp.core.learning.games import PAR, TITLES, Games, Played, mean_skill
from quizapp.core.numbers import plural
from quizapp.pages.page import Page, spread
from quizapp.pages.trading.figures import share
from quizapp.text.lines import Line, Span

_RISING = "▁▂▃▄▅▆▇█"


def skill_style(skill: float) -> str:
    return "good" if round(skill, 2) >= PAR else "warn" if skill >= PAR / 2 else "bad"


def last_games(page: Page, games: Sequence[Played]) -> Line:
    """The bars have a fixed scale, from nothing to the best."""
    mean = mean_skill(games)
    average = [Span(share(mean), f"bold {skill_style(mean)}"), Span(f" over {plural(len(games), 'game')}", "muted")]
    if page.linear:
        return [*average, Span(f": {', '.join(share(each.skill) for each in games)}")]
    bars = (Span(_RISING[round(7 * max(0, each.skill))], skill_style(each.skill)) for each in games)
    return [*bars, Span(" "), *average]


def trading_record(page: Page, games: Games) -> list[Line]:
    lines = []
    for kind, title in TITLES.items():
        if recent := games.recent(kind):
            label = f"{title}: " if page.linear else f"{title:<17}"
            lines += page.labelled(Span(label), *last_games(page, recent))
    markets = games.recent("market")
    if asked := sum(each.asked for each in markets):
        recalled = sum(each.recalled for each in markets)
        lines += page.text(f"Position and profit from memory: {recalled} of {asked} right.", "muted")
    return [*page.heading(f"Trading: the last ten games, against a par of {share(PAR)}"), *lines] if lines else []


def venue_row(title: str, note: str, name: str, games: Games, width: int) -> Line:
    """A game in a menu, with how it has gone."""
    scores = [each.skill for each in games.played if each.name == name and each.ranked]
    best = max(scores, default=0.0)
    status = [Span("best ", "muted"), Span(f"{share(best):>4}", skill_style(best))] * bool(scores)
    status = [Span("unfinished", "warn")] if name in games.unfinished else status
    made_par = Span("★ " if round(best, 2) >= PAR else "  ", "good")
    return spread([made_par, Span(f"{title:<30}"), Span(f" {note}", "muted")], status, width)
