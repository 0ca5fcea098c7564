"""docs/authoring.md says what the code does."""

import re
from pathlib import Path

import pytest

from quizapp.bank.files.lab_schema import Keys
from quizapp.bank.files.market_schema import MarketKeys, RulesKeys
from quizapp.solver.helpers import HELPERS
from tests.bank.files import run, write

PAGE = (Path(__file__).parents[2] / "docs/authoring.md").read_text(encoding="utf-8")
TEXT_PAGE = (Path(__file__).parents[2] / "docs/text.md").read_text(encoding="utf-8")
TRADING_PAGE = (Path(__file__).parents[2] / "docs/trading.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^````markdown (\S+)\n(.*?)^````$", PAGE, re.M | re.S))


def test_every_example_has_a_file_name_of_its_own():
    assert len(EXAMPLES) == PAGE.count("````markdown") >= 5


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_passes_the_checker_and_can_be_shown(built_in, tmp_path, name):
    for each, text in EXAMPLES.items():
        write(tmp_path / each, text)
    assert run("check", tmp_path / name)[1].endswith("0 errors, 0 warnings\n")
    code, output = run("show", tmp_path / name)
    assert code == 0
    assert EXAMPLES[name].partition("\n")[0].removeprefix("# ") in output


def test_the_helpers_listed_are_the_helpers_there_are():
    section = PAGE.partition("\n## Code\n")[2].partition("\n## ")[0]
    borrowed, _, own = section.partition("| Our own |")
    listed = {name for row in borrowed.split("\n| ")[1:] for name in re.findall(r"`(\w+)`", row.split(" | ")[1])}
    listed |= {name for row in own.split("\n| ")[1:] for name in re.findall(r"`(\w+)\(", row.split(" | ")[0])}
    listed |= set(re.findall(r"^\| `([a-z]+)\(", TEXT_PAGE, re.M))
    assert listed == set(HELPERS)


@pytest.mark.parametrize("model", Keys.__subclasses__())
def test_every_key_is_mentioned(model):
    page = TRADING_PAGE if model in (MarketKeys, RulesKeys) else PAGE
    for name, field in model.model_fields.items():
        assert re.search(rf"[`.\[]{field.alias or name}[`.\]]|\b{field.alias or name} =", page), name
