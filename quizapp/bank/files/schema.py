"""The keys of a template's, a lesson's and a topic's toml block."""

import keyword
import math
import re
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from quizapp.bank.problems import nearest
from quizapp.core.answers.choice import ChoiceKey
from quizapp.core.answers.formula import MOST_POINTS, FormulaKey
from quizapp.core.answers.interval import IntervalKey
from quizapp.core.answers.key import AnyKey
from quizapp.core.answers.number import NumberKey
from quizapp.core.course import LEVELS
from quizapp.core.values import Value, from_plain, tidy
from quizapp.solver.limits import EXACT_BITS
from quizapp.text.lines import inert

MOST_OPTIONS = 100_000
MOST_COMBINATIONS = 10**15
_UNIT_SPELLINGS = {
    "percent": "%",
    "per cent": "%",
    "percentage": "%",
    "$m": "$M",
    "probability": "probability",
    "x": "x",
}


def _id(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,99}", text):
        raise ValueError("an id is letters, digits and hyphens, such as `my-first-ace`")
    return text


def _name(text: str) -> str:
    if not text.isidentifier() or keyword.iskeyword(text) or text.startswith("__"):
        raise ValueError(f"`{text}` cannot be a name in Python; use letters, digits and underscores")
    return text


def _expression(given: object) -> object:
    if isinstance(given, str) and not given.strip():
        raise ValueError("it is empty")
    return str(given) if isinstance(given, int | Fraction) else given


def at_most(count: int) -> BeforeValidator:
    """A limit on entries that is met before any of them is expanded."""

    def refuse_more(given: object) -> object:
        if isinstance(given, dict | list) and len(given) > count:
            raise ValueError(f"it has more than the limit of {count} entries")
        return given

    return BeforeValidator(refuse_more)


def _value(given: object) -> Value:
    value = tuple(map(_value, given)) if isinstance(given, list) else from_plain(given)
    if isinstance(value, int | Fraction) and max(abs(value.numerator), value.denominator).bit_length() > EXACT_BITS:
        raise ValueError("the number has too many digits")
    return value


def as_number(given: object) -> int | Fraction:
    value = _value(given)
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        raise ValueError(f'{given!r} is not a number; write 3, 0.5 or "1/3"')
    return value


def _options(given: object) -> tuple[Value, ...]:
    if isinstance(given, dict):
        for key in given.keys() - {"from", "to", "step"}:
            raise ValueError(f"unknown key `{key}`; {nearest(key, ['from', 'to', 'step'])}")
        if not {"from", "to"} <= given.keys():
            raise ValueError("a range needs both `from` and `to`")
        first, last, step = as_number(given["from"]), as_number(given["to"]), as_number(given.get("step", 1))
        if step == 0 or (last - first) * step < 0:
            raise ValueError("the range is empty: `step` must lead from `from` to `to`")
        count = (last - first) // step + 1
        if count > MOST_OPTIONS:
            raise ValueError(f"the range has more than the limit of {MOST_OPTIONS:,} values; use a larger `step`")
        if isinstance(first, int) and isinstance(step, int):
            return tuple(range(first, first + count * step, step))
        return tuple(tidy(Fraction(first + place * step)) for place in range(count))
    if not isinstance(given, list) or not given:
        raise ValueError("give a list of values such as [4, 6, 8], or { from = 4, to = 20, step = 2 }")
    return tuple(dict.fromkeys(map(_value, given)))


def _formula(ranges: dict[str, tuple[Value, ...]]) -> dict[str, tuple[int | Fraction, ...]]:
    if not ranges:
        raise ValueError("name what the formula is in, as in formula.n = { from = 2, to = 30 }")
    if math.prod(map(len, ranges.values())) > MOST_POINTS:
        raise ValueError(f"the names have more than the limit of {MOST_POINTS:,} combinations; a few dozen are enough")
    return {name: tuple(map(as_number, values)) for name, values in ranges.items()}


Id = Annotated[str, AfterValidator(_id)]
Name = Annotated[str, AfterValidator(_name)]
Label = Annotated[str, Field(max_length=200), AfterValidator(lambda text: " ".join(inert(text).split()))]
Unit = Annotated[Label, AfterValidator(lambda unit: _UNIT_SPELLINGS.get(unit.lower(), unit))]
Expression = Annotated[str, BeforeValidator(_expression)]
PlainValue = Annotated[Any, AfterValidator(_value)]
Options = Annotated[Any, AfterValidator(_options)]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


class FolderKeys(Keys):
    id: Id | None = None
    title: Label | None = None


class TrapKeys(Keys):
    answer: Expression
    message: str


class AskKeys(Keys):
    prompt: str
    answer: Expression
    check: Expression | None = None
    simulate: Expression | None = None
    unit: Unit = ""
    exact: bool = False
    main: bool = False
    choices: dict[Label, str] | None = Field(None, min_length=2, max_length=9)
    formula: Annotated[dict[Name, Options], AfterValidator(_formula), at_most(6)] | None = None
    interval: bool = False
    outcome: Label = ""
    traps: Annotated[list[TrapKeys], at_most(20)] = Field(default_factory=list)

    def blank_key(self) -> AnyKey:
        """The kind of ask that these keys describe."""
        kinds: dict[str, AnyKey] = {}
        if self.choices:
            kinds["choices"] = ChoiceKey(choices=tuple(self.choices.items()))
        if self.formula:
            kinds["formula"] = FormulaKey(unit=self.unit, ranges=tuple(self.formula.items()))
        if self.interval:
            kinds["interval"] = IntervalKey(unit=self.unit)
        if len(kinds) > 1:
            raise ValueError(f"an ask is of one kind, so it cannot have both `{'` and `'.join(kinds)}`")
        name, key = kinds.popitem() if kinds else ("", NumberKey(unit=self.unit, exact=self.exact))
        if self.simulate and key.mean is None:
            raise ValueError(f"an ask with `{name}` has no mean to `simulate`")
        return key

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        self.blank_key()
        return self


class TemplateKeys(Keys):
    id: Id
    level: int = Field(2, ge=min(LEVELS), le=max(LEVELS))
    tags: list[Label] = Field(default_factory=list)
    vary: Annotated[dict[Name, Options], at_most(20)] = Field(default_factory=dict)
    require: Expression | None = None
    avoid: Expression | None = None
    taught: list[dict[str, PlainValue]] = Field(default_factory=list)
    ask: list[AskKeys] = Field(min_length=1, max_length=20)
