"""The trading floor: every game, and how each has gone."""

from functools import partial
from pathlib import Path

from quizapp.core.course import LEVELS
from quizapp.core.learning.games import PAR, TITLES
from quizapp.core.trading.choosing import next_market
from quizapp.pages.calibration import floor_row
from quizapp.pages.page import Page
from quizapp.pages.trading.figures import share
from quizapp.pages.trading.record import last_games, venue_row
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.frame import BACK, HELP
from quizapp.tui.screens.menu_screen import MenuScreen
from quizapp.tui.widgets.menu import Row, text_row

# A title, a note, the name that its scores are kept under, and where it leads.
Listing = tuple[str, str, str, to.Destination]
OTHER_GAMES: list[Listing] = [
    (TITLES["betting"], "size your stakes", "betting", to.Trade("betting")),
    (TITLES["taking"], "trade on a dealer's quote", "taking", to.Trade("taking")),
    ("Estimation", "ranges for unknown quantities", "", to.Estimation()),
]


class FloorScreen(MenuScreen):
    async def opened(self) -> None:
        self.top_bar.say(["Trading floor"])
        self.key_bar.offer([("enter", "Play"), ("↑↓", "Choose"), BACK, HELP])
        self.body.styles.padding = (1, 0, 0, 2)
        self._seen: object = None
        self.returned()

    def returned(self) -> None:
        games, known = self.study.history.refresh().games, self.study.catalog.markets
        markets: list[Listing] = [
            (each.title, LEVELS[each.level], each.id, to.Trade(each.id)) for each in known.values()
        ]
        markets += [
            (left.begun["title"], "from a file", name, to.Trade(name))
            for name, left in games.unfinished.items()
            if name not in known and Path(left.begun["path"]).is_file()
        ]
        listed: list[Listing | str] = ["Quick games", *OTHER_GAMES, *["Make a market"] * bool(markets), *markets]
        rows = [
            text_row(each, style="heading")
            if isinstance(each, str)
            else Row(partial(floor_row, *each[:2], self.study), partial(self.go, each[3]))
            if isinstance(each[3], to.Estimation)
            else Row(partial(venue_row, *each[:3], games), partial(self.go, each[3]))
            for each in listed
        ]
        self.offer(self._summary, rows)
        # The cursor follows the ladder of markets, but not while the learner is at another game.
        suggested = next_market(games, list(known))
        if suggested != self._seen and suggested:
            self._seen = suggested
            self.menu.highlighted = next(at for at, each in enumerate(listed) if each[2:3] == (suggested,))

    def _summary(self, page: Page) -> list[Line]:
        lines = page.text(
            f"Each move is judged against the best, so luck does not count. Par is {share(PAR)}.", "muted"
        )
        if recent := self.study.progress.games.recent("market"):
            lines += page.labelled(Span("Your last ten markets: ", "muted"), *last_games(page, recent))
        return lines
