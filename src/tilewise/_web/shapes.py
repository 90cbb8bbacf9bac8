"""Reading JSON into frozen dataclasses. The browser has no pydantic, so the checks live here."""

import json
import re
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from tilewise._util.errors import TilewiseError

PLAIN_NAMES = {str: "text", int: "a whole number", bool: "true or false"}
QUOTED_LENGTH = 60


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Shape:
    """A JSON object whose keys are its fields. A string in an `Annotated` describes a field."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


@dataclass(frozen=True)
class Range:
    least: int
    most: int

    def allows(self, number: int) -> bool:
        return self.least <= number <= self.most

    def name(self, kind: object) -> str:
        return f"a whole number from {self.least:,} to {self.most:,}"


@dataclass(frozen=True, kw_only=True)
class Size:
    """The length of a text or a list."""

    least: int = 0
    most: int

    def allows(self, value: str | list[object]) -> bool:
        return self.least <= len(value) <= self.most

    def name(self, kind: object) -> str:
        span = f"{self.least:,} to {self.most:,}" if self.least else f"at most {self.most:,}"
        return f"text of {span} characters" if kind is str else f"a list of {span} items"


@dataclass(frozen=True)
class Pattern:
    regex: str
    meaning: str

    def allows(self, text: str) -> bool:
        return re.fullmatch(self.regex, text) is not None

    def name(self, kind: object) -> str:
        return self.meaning


@dataclass(frozen=True)
class Example:
    text: str


Check = Range | Size | Pattern
AnyShape = TypeVar("AnyShape", bound=Shape)


hints: Callable[[Any], dict[str, Any]] = cache(partial(get_type_hints, include_extras=True))


def defaults(shape: Any) -> dict[str, object]:
    return {field.name: field.default for field in fields(shape) if field.default is not MISSING}


def unwrap(hint: Any) -> tuple[Any, tuple[object, ...]]:
    """Part a type from its checks and its description."""
    return (hint.__origin__, hint.__metadata__) if get_origin(hint) is Annotated else (hint, ())


def is_union(kind: object) -> bool:
    return get_origin(kind) in (Union, UnionType)


def is_shape(kind: object) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Shape)


def read(shape: type[AnyShape], value: object, place: str = "", **given: object) -> AnyShape:
    """Check parsed JSON, or raise TilewiseError with the key at fault. `given` is trusted."""
    if not isinstance(value, dict):
        raise _misfit(shape, value, place or "the request")
    keys = {key: hint for key, hint in hints(shape).items() if key not in given}
    owner, prefix = (place, f"{place}.") if place else ("the request", "")
    for key in value:
        if key not in keys:
            raise TilewiseError(f"{owner} has no key {_quote(key)}; it takes {', '.join(keys)}")
    for key in keys:
        if key not in value and key not in defaults(shape):
            raise TilewiseError(f"{prefix}{key} is missing")
    checked = {key: _convert(keys[key], each, prefix + key) for key, each in value.items()}
    return shape(**checked, **given)


def _convert(hint: Any, value: Any, place: str) -> object:
    if not _fits(hint, value):
        raise _misfit(hint, value, place)
    kind, _ = unwrap(hint)
    if is_union(kind):
        return _convert(next(each for each in get_args(kind) if _fits(each, value)), value, place)
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return tuple(_convert(item, each, f"{place}[{at}]") for at, each in enumerate(value))
    return read(kind, value, place) if is_shape(kind) else value


def _fits(hint: Any, value: Any) -> bool:
    """Say whether a value has the right type and size, without looking inside it."""
    kind, notes = unwrap(hint)
    if is_union(kind):
        return any(_fits(each, value) for each in get_args(kind))
    if get_origin(kind) is Literal:
        return isinstance(value, str) and value in get_args(kind)
    json_type = list if get_origin(kind) is tuple else dict if is_shape(kind) else kind
    allowed = (note.allows(value) for note in notes if isinstance(note, Check))
    return type(value) is json_type and all(allowed)


def _choices(hint: Any) -> list[str]:
    kind, notes = unwrap(hint)
    if is_union(kind):
        return [name for each in get_args(kind) if each is not NoneType for name in _choices(each)]
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    names = [note.name(kind) for note in notes if isinstance(note, Check)]
    return names or [PLAIN_NAMES.get(kind, "a JSON object" if is_shape(kind) else "a list")]


def _misfit(hint: Any, value: object, place: str) -> TilewiseError:
    *others, last = _choices(hint)
    wanted = f"{', '.join(others)} or {last}" if others else last
    return TilewiseError(f"{place} must be {wanted}; got {_quote(value)}")


def _quote(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {len(value):,}"
    if isinstance(value, dict):
        return "an object"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…"
