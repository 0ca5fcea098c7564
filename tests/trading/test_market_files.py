"""Market files, and the commands that know them."""

import json
import re
from fractions import Fraction as F
from pathlib import Path

import pytest

from quizapp import places
from quizapp.bank.catalog import Catalog
from quizapp.bank.market import open_market
from quizapp.bank.verify.market import market_problems
from quizapp.core.numbers import rounded
from quizapp.core.trading import crowd
from tests.learner import write_chapter
from tests.trading.markets import FILE, FIVE_CARDS, FOUR_DICE, write_market

BUILT_IN = sorted(places.built_in_bank().rglob("*.market.md"))
PAGE = (Path(__file__).parents[2] / "docs/trading.md").read_text(encoding="utf-8")
GOOD_GAME = ("widest = 6", "widest = 14")


def test_judge_gives_exact_fractions_and_records_nothing(bank, command, store):
    write_market(bank)
    moves = ["--", "6@8,2,0", "6@9,1,0", "2", "4@8,0,0"]
    quotes = json.loads(command("judge", "my-two-dice", "--json", *moves).out)["quotes"]
    assert [[each[name] for name in ("fair", "gain", "best_gain", "best")] for each in quotes] == [
        ["7", "-17/48", "11/16", [[4, 10]]],
        ["1197/139", "15261/71168", "22093/17792", [[6, 10]]],
        ["25115/3398", "1074469/869888", "5432845/3479552", [[5, 10], [5, 11]]],
    ]
    printed = " ".join(command("judge", bank / "two.market.md", *moves).out.split())
    assert "the buying had moved the fair value from 7.0 to 8.6" in printed and "5 at 10 or 5 at 11" in printed
    assert "━" in printed and "━" not in command("judge", "my-two-dice", "--plain", *moves).out
    assert command("judge", "my-two-dice", "--", "-1@3,2,0").code == 0
    assert not store.exists()


def test_judge_names_what_is_wrong(bank, command):
    write_market(bank)
    assert "Move 1, `6@8,2,2`, is impossible" in command("judge", "my-two-dice", "6@8,2,2").err
    assert "Did you mean: my-two-dice" in command("judge", "my-two-dic", "6@8,0,0").err
    assert "ends in .market.md" in command("judge", "notes.md", "6@8,0,0").err


def test_a_market_is_listed_found_and_shown_but_is_in_no_topic(bank, command):
    write_chapter(bank, "a")
    before = json.loads(command("list", "--json").out)["topics"]
    path = write_market(bank / "markets")
    listed = json.loads(command("list", "--json").out)
    assert listed["markets"] == [{"id": "my-two-dice", "title": "Two dice", "path": str(path), "level": 2}]
    assert (listed["topics"], listed["problems"]) == (before, [])
    assert re.search(r"my-two-dice +market +Two dice", command("search", "insider").out)
    assert "insider with chance 1/2" in " ".join(command("show", "my-two-dice").out.split())
    for arguments in (["grade", "my-two-dice", "7"], ["simulate", "my-two-dice"]):
        assert "is a market" in command(*arguments).err


def test_a_broken_or_repeated_market_is_named_and_breaks_no_chapter(bank):
    write_chapter(bank, "a")
    folder = Path(Catalog([bank]).chapters["a"].templates[0].path).parent
    for name, change in (("a", ("", "")), ("b", ("", "")), ("c", ("count = 2", "count ="))):
        write_market(folder, change, name=f"{name}.market.md")
    catalog = Catalog([bank])
    assert [problem.path.name for problem in catalog.problems] == ["b.market.md", "c.market.md"]
    assert list(catalog.markets) == ["my-two-dice"] and not catalog.chapters["a"].has_broken


def test_new_writes_a_market_that_passes_and_so_does_the_manuals(bank, command, tmp_path):
    written = command("new", "my-game.market").out
    assert "quizapp trade " in written
    [(name, text)] = re.findall(r"^````markdown (\S+)\n(.*?)^````$", PAGE, re.M | re.S)
    (tmp_path / name).write_text(text, encoding="utf-8")
    checked = command("check", places.user_bank() / "my-game.market.md", tmp_path / name)
    assert checked.out.endswith("2 markets: 0 errors, 0 warnings\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sum(items)", "items[0] - items[1]", "depends on the order"),
        ("sum(items)", "sum(itmes)", "`itmes` is not defined"),
        ("sum(items)", "sum(items) +", "syntax"),
        ("sum(items)", "sqrt(sum(items))", "round() gives one"),
        ("sum(items)", "items", "should be a whole number"),
        ("sum(items)", "1 / (sum(items) - 7)", "division by zero"),
        ("sum(items)", "9000 * sum(items)", "too large to judge in 0.5 s a quote: its payoffs"),
        ("count = 2\nfaces = 6", "count = 7\nfaces = 13", "50,388 ways, and the limit is 20,000"),
        ("reach = 4", "reach = 0", "from 1/2 to 10,000"),
        ('"1/2"', '"3/2"', "from 0 to 1"),
        ("visitors", "visiters", "did you mean `visitors`"),
        ('"reveal"', '"reveal", "reveal"', "the insider's stay hidden"),
        ("insider_sees = 1", "insider_sees = 3", "`count` is only 2"),
        ('"my-two-dice"', '"betting"', "another game"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line_and_cause(command, tmp_path, old, new, cause):
    path = write_market(tmp_path, (old, new))
    for arguments in (["check", path], ["trade", path], ["judge", path, "6@8,0,0"]):
        code, out, err = command(*arguments)
        assert code == 1
        assert re.search(rf"two\.market\.md:\d+: .*{re.escape(cause)}", out + err, re.I), out + err


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        (GOOD_GAME, 0, "0 errors, 0 warnings"),
        (("", ""), 0, "warning: quoting as wide as allowed"),
        (('insider_share = "1/2"', "insider_share = 1"), 1, "no opening quote gains anything"),
    ],
)
def test_check_wants_a_game_worth_playing(command, tmp_path, change, code, said):
    checked = command("check", write_market(tmp_path, change))
    assert checked.code == code and said in checked.out


def test_check_refuses_a_market_that_the_widest_quote_wins(command, tmp_path):
    path = write_market(tmp_path, ('insider_share = "1/2"', ""), ("widest = 6", "widest = 2"), ('charge = "1/4"', ""))
    checked = command("check", path)
    assert checked.code == 1 and "earns 100% of the best gains; raise `widest`" in checked.out


def test_check_would_catch_a_judge_that_disagreed_with_the_crowd(tmp_path, shared_solver, monkeypatch):
    def never_the_insider(market, items, revealed, quote, rng):
        guesses = (market.mean(items[:revealed]) + rng.uniform(-4, 4) for _ in range(2))
        return tuple(
            crowd.Visit("buys" if g > quote.ask else "sells" if g < quote.bid else "passes", False) for g in guesses
        )

    path = write_market(tmp_path, GOOD_GAME)
    monkeypatch.setattr(crowd, "visits", never_the_insider)
    assert "the judge expects" in next(market_problems(path, shared_solver)).message


def test_a_file_saved_on_windows_is_the_same_market(tmp_path, shared_solver):
    other = tmp_path / "other.MARKET.md"
    other.write_bytes(FILE.replace("\n", "\r\n").replace('"1/4"', "0.25").encode("utf-8-sig"))
    assert open_market(other, shared_solver).stamp == open_market(write_market(tmp_path), shared_solver).stamp


@pytest.fixture(scope="module")
def shipped(shared_solver):
    return {each.file.id: each for each in (open_market(path, shared_solver) for path in BUILT_IN)}


def test_a_dozen_are_shipped_with_the_settings_that_were_simulated(shipped):
    assert len(shipped) == len(BUILT_IN) >= 12
    assert (shipped["four-dice"].file.rules, shipped["five-cards"].file.rules) == (FOUR_DICE.rules, FIVE_CARDS.rules)


@pytest.mark.parametrize(
    ("name", "shown", "times", "figures"),
    [
        ("dice-product", [()], 1, "12.25"),
        ("dice-range", [(), (1,), (3,)], 1, "17.4 19.8 15.6"),
        ("highest-die", [(), (1,), (1, 1)], 10, "5.24 4.96 4.47"),
        ("highest-card", [()], 3, "11"),
        ("card-range", [(), (13,), (7,)], 1, "44 50 41"),
    ],
)
def test_the_means_that_the_hints_give(shipped, name, shown, times, figures):
    for items, figure in zip(shown, figures.split(), strict=True):
        assert figure in shipped[name].hint.source
        assert rounded(shipped[name].market.mean(items) / times, len(figure.partition(".")[2])) == F(figure)


@pytest.mark.slow
@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.name)
def test_each_shipped_market_is_proved(path, shared_solver):
    assert list(market_problems(path, shared_solver)) == []
