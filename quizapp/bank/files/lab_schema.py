"""The keys of a lab's toml block."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from quizapp.bank.files.schema import Expression, Id, Keys, Label, Name, Options, PlainValue, as_number, at_most

NumberKey = Annotated[Any, AfterValidator(as_number)]


class InputKeys(Keys):
    label: Label = ""
    default: PlainValue
    low: NumberKey = Field(None, alias="from")
    high: NumberKey = Field(None, alias="to")
    step: NumberKey = 1
    whole: bool | None = None
    values: Options = ()

    @model_validator(mode="after")
    def _default_is_allowed(self) -> Self:
        if self.values:
            if self.default not in self.values:
                raise ValueError("`default` must be one of `values`")
        elif self.low is None or self.high is None:
            raise ValueError("give `from` and `to`, or a list of `values`")
        elif self.step <= 0:
            raise ValueError("`step` must be above 0")
        elif not self.low <= as_number(self.default) <= self.high:
            raise ValueError("`default` must lie between `from` and `to`")
        return self


class RuleKeys(Keys):
    holds: Expression
    message: Label


class VerifyKeys(Keys):
    answer: Expression
    check: Expression
    simulate: Expression | None = None


class StepKeys(Keys):
    name: Name
    chance: Expression | None = None
    options: Expression | None = None
    say: str = ""

    @model_validator(mode="after")
    def _chance_or_choice(self) -> Self:
        if (self.chance is None) == (self.options is None):
            raise ValueError("a step has either `chance` (the game moves) or `options` (the player does)")
        return self


class StrategyKeys(Keys):
    name: Label
    moves: dict[str, Expression]
    answer: Expression
    check: Expression


class GameKeys(Keys):
    payoff: Expression
    unit: Label = ""
    result: str
    step: list[StepKeys] = Field(min_length=1, max_length=20)
    strategy: list[StrategyKeys] = Field([], max_length=4)


class LabKeys(Keys):
    id: Id
    input: Annotated[dict[Name, InputKeys], at_most(6)] = Field({})
    rule: Annotated[list[RuleKeys], at_most(20)] = Field(default_factory=list)
    verify: Annotated[list[VerifyKeys], at_most(50)] = Field(default_factory=list)
    game: GameKeys | None = None
