"""The bundled opening book of every variant, which scripts/build_book.py writes.

`openers.json` has an entry for each game that it knows, under a key that names the game's lists
and rules. An entry rates the best openers, and may name a tree that follows the first of them.
Each further language has such an index of its own, as `es-5.json`.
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
    lexicon = position.lexicon
    whole = lexicon.narrowing.whole if lexicon.narrowing else lexicon
    entry = _entry(f"{_fingerprint(whole)} {_rules(position)}", index_of(lexicon))
    return _narrowed(entry, lexicon)


def latest_daily(position: Position) -> Entry | None:
    """Return the entry of the latest day up to the position's own, under the same rules."""
    assert position.lexicon.day
    rules, today = _rules(position), position.lexicon.day.number
    days = {
        day: name
        for name, fields in _index(INDEX).items()
        if isinstance(day := fields.get("puzzle"), int) and day <= today and name.endswith(rules)
    }
    return _narrowed(_entry(days[max(days)]), position.lexicon) if days else None


def key(position: Position) -> str:
    return f"{_fingerprint(position.lexicon)} {_rules(position)}"


@cache
def tree_lines(name: str) -> list[str]:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read().splitlines()


def index_of(lexicon: Lexicon) -> str:
    """Return the path of the index that may know the lexicon."""
    bundle = lexicon.bundle
    if bundle is None or bundle.is_english:
        return INDEX
    return os.path.join(FOLDER, f"{bundle.language}-{bundle.length}.json")


def entries(index: str = INDEX) -> dict[str, Entry]:
    return {name: entry for name in _index(index) if (entry := _entry(name, index))}


def _narrowed(entry: Entry | None, lexicon: Lexicon) -> Entry | None:
    """A few refused words hardly change the other openers. Given letters change them all."""
    if entry is None or lexicon.narrowing is None:
        return entry
    _, refused, given = lexicon.narrowing
    openers = [each._replace(exact=False) for each in entry.openers if each.word not in refused]
    return entry._replace(openers=openers, tree=None) if openers and not given else None


def _rules(position: Position) -> str:
    variant, mode, scoring, limit, boards, _ = position.rules
    return f"{variant.value} {boards} {mode} {scoring} {limit}"


@lru_cache(maxsize=8)
def _fingerprint(lexicon: Lexicon) -> str:
    parts = ("".join(sorted(lexicon.guesses)), "".join(lexicon.secrets), repr(lexicon.weights))
    return "".join(f"{zlib.crc32(part.encode()):08x}" for part in parts)


def _entry(name: str, index: str = INDEX) -> Entry | None:
    if (fields := _index(index).get(name)) is None:
        return None
    entry = Entry(**fields)
    return entry._replace(openers=[Opener(*row) for row in entry.openers])


@cache
def _index(path: str) -> dict[str, dict[str, Any]]:
    with open(path, encoding="utf-8") as file:
        index: dict[str, dict[str, Any]] = json.load(file)
    return index
