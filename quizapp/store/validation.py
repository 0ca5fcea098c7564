"""Hold an event to its declaration. Nothing can be taken out of the log, so nothing odd may get in.

This runs before the first question is shown, where there is no time to load pydantic.
"""

import re
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from quizapp.core.learning.check import PLACES
from quizapp.core.learning.events import KINDS, Event, Rule

Validator = Callable[[Any], None]
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_PLAIN = {
    str: Rule(lambda value: isinstance(value, str) and not _HALF_A_CHARACTER.search(value), "text"),
    bool: Rule(lambda value: type(value) is bool, "true or false"),
    int: Rule(lambda value: type(value) is int, "a whole number"),
    float: Rule(lambda value: type(value) in (int, float) and abs(value) <= sys.float_info.max, "a finite number"),
    list: Rule(lambda value: isinstance(value, list | tuple), "a list"),
    dict: Rule(lambda value: isinstance(value, dict), "an object"),
    NoneType: Rule(lambda value: value is None, "null"),
    Any: Rule(lambda _: True, "anything"),
}


class Unsound(ValueError):
    """Why an event cannot be stored."""


def validate(event: Event) -> None:
    kind = KINDS.get(event.kind) if isinstance(event.kind, str) else None
    if kind is None:
        raise Unsound(f"`kind`: it should be one of {', '.join(KINDS)}")
    for (name, optional), value in zip(_fields(), event, strict=True):
        if value is None and optional:
            if name in kind.needs:
                raise Unsound(f"an event of kind `{event.kind}` needs `{name}`")
        elif isinstance(value, str | int):
            _validate_common_field(name, value)
        else:
            _named(name, _field_validator(name), value)
    if event.details is not None:
        if kind.details is None:
            raise Unsound(f"an event of kind `{event.kind}` has no `details`")
        _named("details", _validator(kind.details), event.details)
    if event.check and not (event.chapter and event.template and event.place and event.place <= PLACES):
        raise Unsound(f"an event in a check needs its `chapter`, its `template` and a `place` from 1 to {PLACES}")


@cache
def _fields() -> list[tuple[str, bool]]:
    return [(name, Event._field_defaults.get(name, "") is None) for name in Event._fields]


@cache
def _field_validator(name: str) -> Validator:
    return _validator(Event.__annotations__[name])


@lru_cache(maxsize=256, typed=True)
def _validate_common_field(name: str, value: str | int) -> None:
    """Most of an event repeats the one before it, which makes an import several times quicker."""
    _named(name, _field_validator(name), value)


def _named(name: object, validator: Validator, value: object) -> None:
    try:
        validator(value)
    except Unsound as error:
        raise Unsound(f"`{name}`: {error}") from None


@cache
def _validator(hint: Any) -> Validator:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _all_of(_validator(parts[0]), *map(_ruled, parts[1:]))
    if origin is NotRequired:
        return _validator(parts[0])
    if origin is Literal:
        return _ruled(Rule(parts.__contains__, f"one of {', '.join(map(str, parts))}"))
    if origin in (Union, UnionType):
        return _any_of(*map(_validator, parts))
    if origin in (list, tuple):
        return _all_of(_validator(list), _items(parts, any_length=origin is list or parts[-1] is ...))
    if origin is dict:
        return _all_of(_validator(dict), _entries(*map(_validator, parts)))
    if is_typeddict(hint):
        return _all_of(_validator(dict), _keys(hint))
    return _ruled(_PLAIN[hint])


def _ruled(rule: Rule) -> Validator:
    def validator(value: object) -> None:
        try:
            holds = rule.holds(value)
        except (ValueError, RecursionError):
            holds = False
        if not holds:
            raise Unsound(f"it should be {rule.should_be}")

    return validator


def _all_of(*validators: Validator) -> Validator:
    def validator(value: object) -> None:
        for each in validators:
            each(value)

    return validator


def _any_of(*validators: Validator) -> Validator:
    def validator(value: object) -> None:
        refusals = []
        for each in validators:
            try:
                return each(value)
            except Unsound as error:
                refusals.append(str(error))
        raise Unsound(refusals[0])

    return validator


def _items(parts: tuple[Any, ...], any_length: bool) -> Validator:
    def validator(items: list[object]) -> None:
        if not any_length and len(items) != len(parts):
            raise Unsound(f"it should be a list of {len(parts)}")
        for part, item in zip(repeat(parts[0]) if any_length else parts, items, strict=False):
            _validator(part)(item)

    return validator


def _entries(of_key: Validator, of_value: Validator) -> Validator:
    def validator(entries: dict[object, object]) -> None:
        for key, value in entries.items():
            # JSON would turn any other key into text, and the event would come back changed.
            _named(key, _all_of(_validator(str), of_key), key)
            _named(key, of_value, value)

    return validator


def _keys(declared: Any) -> Validator:
    hints = get_type_hints(declared, include_extras=True)

    def validator(entries: dict[str, object]) -> None:
        if missing := declared.__required_keys__ - entries.keys():
            raise Unsound(f"it needs `{min(missing)}`")
        for key, value in entries.items():
            if key not in hints:
                raise Unsound(f"`{key}`: there is no such field")
            _named(key, _validator(hints[key]), value)

    return validator
