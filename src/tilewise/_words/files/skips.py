"""What a list's reader left out, and saying so in a few lines."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tilewise._rules.languages import quoted
from tilewise._rules.spelling import Spelling

MOST_REPORTS = 10
_MOST_PLACES = 5
_MOST_SYMBOLS = 30
_DIGITS = "0123456789"


class Skip(NamedTuple):
    place: int
    text: str
    reason: str


class Skips:
    """Entries that were left out, by their length in tiles. A title or the like has None."""

    def __init__(self) -> None:
        self.places: defaultdict[int | None, list[int]] = defaultdict(list)
        self._first: defaultdict[int | None, list[Skip]] = defaultdict(list)

    def add(self, size: int | None, skip: Skip) -> None:
        self.places[size].append(skip.place)
        if len(self._first[size]) < MOST_REPORTS:
            self._first[size].append(skip)

    def first(self, sizes: Iterable[int | None]) -> list[Skip]:
        return sorted(skip for size in sizes for skip in self._first.get(size, ()))

    def all_places(self, sizes: Iterable[int | None]) -> list[int]:
        return [place for size in sizes for place in self.places.get(size, ())]


def at(places: Iterable[int], unit: str) -> str:
    """Name the first few places, as in "lines 2, 4"."""
    distinct = sorted(set(places))
    numbers = ", ".join(map(str, distinct[:_MOST_PLACES]))
    return f"{unit}{'s' * (len(distinct) > 1)} {numbers}{', ...' * (len(distinct) > _MOST_PLACES)}"


def in_full(skip: Skip, unit: str) -> str:
    return f"{unit} {skip.place}: skipped {quoted(skip.text)}: {skip.reason}"


def tiles_advice(characters: set[str], spelling: Spelling) -> str:
    """Say which option would make words of entries with these characters, if one would."""
    symbols = {char for char in characters if spelling.fault("a" + char)} - {" "}
    if not 0 < len(symbols) <= _MOST_SYMBOLS or not "".join(symbols).isprintable():
        return ""
    digits = _DIGITS if symbols & set(_DIGITS) else ""
    new = digits + "".join(sorted(symbols - set(_DIGITS + ",")))
    option = ",".join(filter(None, [new, spelling.option]))
    joint = "=" if option.startswith("-") else " "
    return new and f"; to play with the symbols {new}, add --tiles{joint}{shlex.quote(option)}"
