"""The bundled opening book, which scripts/build_book.py writes.

It rates the best openers for the usual lists. For the default lists it also holds the whole
strategy that follows the first of them, as a tree whose lines are in the order of the secrets.
"""

import json
import os
import zlib
from functools import cache, lru_cache
from typing import Any

from tilewise._advice.plain.forecasts import Forecast, from_lengths
from tilewise._game.position import Position
from tilewise._words import Lexicon

FOLDER = os.path.join(os.path.dirname(__file__), "books")


def look_up(position: Position) -> list[Forecast]:
    """Return the book's openers, or later its next guess; nothing off the book."""
    entry = _index().get(key(position))
    if entry is None:
        return []
    if not position.clues:
        return [Forecast(**opener) for opener in entry["openers"]]
    if entry["tree"] is None or position.repertoire:
        return []
    lines, ids, turn = _lines(entry["tree"]), position.boards[0].ids, len(position.clues)
    path = lines[ids[0]].split(",")
    if path[:turn] != [clue.guess for clue in position.clues]:
        return []
    return [
        from_lengths(position, path[turn], ((id_, lines[id_].count(",") + 1 - turn) for id_ in ids))
    ]


def key(position: Position) -> str:
    """Name a game's lists and rules. The book is used only where all of them match."""
    return f"{_fingerprint(position.lexicon)} {position.mode} {position.scoring} {position.limit}"


@lru_cache(maxsize=8)
def _fingerprint(lexicon: Lexicon) -> str:
    parts = ("".join(sorted(lexicon.guesses)), "".join(lexicon.secrets), repr(lexicon.weights))
    return "".join(f"{zlib.crc32(part.encode()):08x}" for part in parts)


@cache
def _index() -> dict[str, Any]:
    with open(os.path.join(FOLDER, "openers.json"), encoding="utf-8") as file:
        index: dict[str, Any] = json.load(file)
    return index


@cache
def _lines(name: str) -> list[str]:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read().splitlines()
