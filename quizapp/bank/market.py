"""A market's file, and working out its payoffs."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

from quizapp.bank.files.document import read_document, require_title_and_settings
from quizapp.bank.files.market_schema import MarketKeys
from quizapp.bank.files.toml_block import TomlBlock
from quizapp.bank.filling import refuse_bad_placeholders, solve_texts
from quizapp.bank.problems import FileError, blame, blaming, fault
from quizapp.core.trading.market import Market, Rules, TooLarge
from quizapp.core.trading.pack import Items
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.placeholders import Prose

_SHUFFLES_ON_OPENING = 200
_FINEST_PAYOFF, _LARGEST_PAYOFF = 1000, 10**6


@dataclass(frozen=True)
class MarketFile:
    """`pays` is the payoff in words."""

    path: Path
    id: str
    id_line: int
    title: str
    level: int
    rules: Rules
    pays: str
    payoff: Source
    code: Source
    introduction: Source
    hint: Source
    lines: dict[str, int]

    def payoffs_of(self, deals: Sequence[Items], solver: Solver) -> list[int | Fraction]:
        each = Source(f"[({self.payoff.text}\n) for items in market_deals]", self.payoff.line)
        with blaming(self.path, {}):
            payoffs = solver.evaluate(self.code, {"market_deals": tuple(deals)}, [each])[each]
        assert isinstance(payoffs, tuple)
        numbers: list[int | Fraction] = []
        for items, payoff in zip(deals, payoffs, strict=True):
            if not isinstance(payoff, int | Fraction) or payoff.denominator > _FINEST_PAYOFF:
                wanted = f"a whole number, or a fraction with a denominator up to {_FINEST_PAYOFF:,}"
                raise self._fault(f"`payoff` should be {wanted}; round() gives one", items)
            if not -_LARGEST_PAYOFF <= payoff <= _LARGEST_PAYOFF:
                raise self._fault(f"`payoff` is past the limit of {_LARGEST_PAYOFF:,}", items)
            numbers.append(+payoff)
        return numbers

    def refuse_if_order_counts(self, market: Market, deals: Sequence[Items], solver: Solver) -> None:
        for items, payoff in zip(deals, self.payoffs_of(deals, solver), strict=True):
            if payoff != (in_order := market.payoffs[tuple(sorted(items))]):
                message = f"`payoff` depends on the order of the items: it is {payoff} here, and {in_order} once sorted"
                raise self._fault(message, items)

    def _fault(self, message: str, items: Items) -> FileError:
        return fault(self.path, self.payoff.line, message, {"items": items})


class OpenMarket(NamedTuple):
    file: MarketFile
    market: Market
    introduction: Prose
    hint: Prose

    @property
    def stamp(self) -> str:
        """It changes with anything that would change a game."""
        rules = self.market.rules
        terms: list[object] = [
            *rules.pack,
            rules.count,
            rules.insider_sees,
            rules.insider_share,
            rules.reach,
            rules.charge,
        ]
        terms += [rules.visitors, rules.widest, *rules.rounds, rules.position, *self.market.payoffs.values()]
        return f"{zlib.crc32(' '.join(map(str, terms)).encode()):08x}"


def load_market(path: Path) -> MarketFile:
    document = read_document(path)
    require_title_and_settings(document)
    settings = TomlBlock(document)
    keys = settings.read(MarketKeys)
    given, hint = keys.market, Source("", 1)
    for section in document.sections:
        if section.name != "hint" or hint.text:
            raise fault(path, section.line, f"`## {section.heading}` does not belong; a market has only one `## Hint`")
        hint = section.body
    refuse_bad_placeholders(path, [document.introduction, hint])
    lines = {name: settings.line("market", name) for name in type(given).model_fields}
    shared = ("count", "insider_sees", "insider_share", "reach", "charge", "visitors", "widest", "position")
    try:
        rules = Rules(pack=given.pack, rounds=tuple(given.rounds), **{name: getattr(given, name) for name in shared})
    except TooLarge as error:
        raise fault(path, lines[error.setting], str(error)) from None
    return MarketFile(
        path=path,
        id=keys.id,
        id_line=settings.line("id"),
        title=document.title,
        level=keys.level,
        rules=rules,
        pays=given.pays or " ".join(given.payoff.split()),
        payoff=settings.source(given.payoff.strip(), "market", "payoff"),
        code=document.code,
        introduction=document.introduction,
        hint=hint,
        lines=lines,
    )


def open_market(path: Path, solver: Solver) -> OpenMarket:
    file = load_market(path)
    with blaming(path, {}):
        errors = solver.static_errors(file.code, ["items"], [file.payoff])
    if errors:
        raise blame(path, errors[0], {})
    outcomes = file.rules.outcomes()
    try:
        market = Market(file.rules, dict(zip(outcomes, file.payoffs_of(outcomes, solver), strict=True)))
    except TooLarge as error:
        raise fault(path, file.lines[error.setting], str(error)) from None
    rng = Random(0)
    file.refuse_if_order_counts(
        market, [file.rules.pack.deal(file.rules.count, rng) for _ in range(_SHUFFLES_ON_OPENING)], solver
    )
    return OpenMarket(file, market, *solve_texts(path, file.code, {}, [file.introduction, file.hint], solver))
