"""The bundled opening book of every variant, which scripts/build_book.py writes.

`openers.json` has an entry for each game that it knows, under a key that names the game's lists
and rules. An entry rates the best openers, and may name a tree that follows the first of them.
"""

import json
import os
import zlib
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tilewise._game.position import Position
from tilewise._words import Lexicon

FOLDER = os.path.dirname(__file__)
INDEX = os.path.join(FOLDER, "openers.json")


class Opener(NamedTuple):
    word: str
    expected_guesses: float
    risk: float = 0
    exact: bool = False
    cost: float = 0


class Entry(NamedTuple):
    game: str  # For whoever reads the file.
    openers: list[Opener]  # Best first.
    tree: str | None = None  # A file whose lines are in the order of the secrets.
    puzzle: int | None = None  # The day whose weights it was made for.


def entry_for(position: Position) -> Entry | None:
    """Return the entry for exactly these lists, weights and rules."""
    return _entry(key(position))


def latest_daily(position: Position) -> Entry | None:
    """Return the entry of the latest day up to the position's own, under the same rules."""
    assert position.lexicon.day
    rules, today = _rules(position), position.lexicon.day.number
    days = {
        day: name
        for name, fields in _index().items()
        if isinstance(day := fields.get("puzzle"), int) and day <= today and name.endswith(rules)
    }
    return _entry(days[max(days)]) if days else None


def key(position: Position) -> str:
    return f"{_fingerprint(position.lexicon)} {_rules(position)}"


@cache
def tree_lines(name: str) -> list[str]:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read().splitlines()


def entries() -> dict[str, Entry]:
    return {name: entry for name in _index() if (entry := _entry(name))}


def _rules(position: Position) -> str:
    variant, mode, scoring, limit, boards, _ = position.rules
    return f"{variant.value} {boards} {mode} {scoring} {limit}"


@lru_cache(maxsize=8)
def _fingerprint(lexicon: Lexicon) -> str:
    parts = ("".join(sorted(lexicon.guesses)), "".join(lexicon.secrets), repr(lexicon.weights))
    return "".join(f"{zlib.crc32(part.encode()):08x}" for part in parts)


def _entry(name: str) -> Entry | None:
    if (fields := _index().get(name)) is None:
        return None
    entry = Entry(**fields)
    return entry._replace(openers=[Opener(*row) for row in entry.openers])


@cache
def _index() -> dict[str, dict[str, Any]]:
    with open(INDEX, encoding="utf-8") as file:
        index: dict[str, dict[str, Any]] = json.load(file)
    return index
