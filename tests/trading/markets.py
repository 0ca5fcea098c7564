"""Small markets, as rules and as a file, and a way to play any game to its end."""

from fractions import Fraction

from quizapp.core.trading.making import MarketGame
from quizapp.core.trading.market import Market, Rules
from quizapp.core.trading.pack import DECK, DICE
from quizapp.core.trading.taking import TakingGame

FILE = """# Two dice

The sum of two dice, one of which an insider has seen.

```toml
id = "my-two-dice"

[market]
items = "dice"            # or "cards", from one deck
count = 2
faces = 6
payoff = "sum(items)"     # any expression that does not depend on their order
insider_sees = 1
insider_share = "1/2"     # α
reach = 4                 # R
charge = "1/4"            # λ
visitors = 2
widest = 6
rounds = ["quote", "quote", "reveal", "quote"]
```
"""


def write_market(folder, *changes, name="two.market.md"):
    """Each change is a pair: some text of FILE, and what takes its place."""
    text = FILE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def market(pack, count, sees, share, reach, charge, visitors, widest, rounds, payoff=sum, position=0):
    steps = tuple({"q": "quote", "r": "reveal"}[letter] for letter in rounds)
    rules = Rules(
        pack, count, sees, Fraction(share), Fraction(reach), Fraction(charge), visitors, widest, steps, position
    )
    return Market(rules, {items: payoff(items) for items in rules.outcomes()})


TWO_DICE = market(DICE, 2, 1, "1/2", 4, "1/4", 2, 6, "qqrq")
FOUR_DICE = market(DICE, 4, 2, "1/3", 4, "1/10", 4, 8, "qqrqqrqq")
FIVE_CARDS = market(DECK, 5, 2, "1/3", 8, "1/4", 4, 16, "qqrqqrqqrqq")
EIGHT_LONG = market(DICE, 4, 2, "1/3", 4, "1/10", 4, 8, "qqrqq", position=8)


def best_move(game):
    if isinstance(game, MarketGame):
        return str(game.question.truth if game.question else game.view.best[0])
    if isinstance(game, TakingGame):
        return f"{game.offer.best(game.bankroll):+}"
    return " ".join(str(int(share * game.bankroll)) for share in game.board.best)


def best_moves(game):
    while not game.over:
        game.play(game.read(best_move(game)))
    return game.moves
