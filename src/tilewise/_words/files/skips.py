"""What a list's reader left out, and saying so in a few lines."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tilewise._rules.languages import quoted

MOST_REPORTS = 10
_MOST_PLACES = 5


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
