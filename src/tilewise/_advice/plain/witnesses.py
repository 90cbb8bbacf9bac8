"""Stored play that shows an opener to win every real answer, whatever the day's weights.

A witness finds each word that it covers within five guesses, or leaves it as the only candidate
for the sixth. scripts/build_witnesses.py writes them.
"""

import json
import os
from functools import cache
from typing import TYPE_CHECKING, Any

from tilewise._advice.books import FOLDER
from tilewise._game.position import Position
from tilewise._words import bundled

if TYPE_CHECKING:
    from tilewise._advice.plain.escort import Line

FILE = os.path.join(FOLDER, "witnesses.json")
LIMIT = 6


@cache
def covered() -> frozenset[str]:
    return frozenset((*bundled.original_answers().words, *_stored()["covers"].split()))


def openers(position: Position) -> "dict[str, Line]":
    """Return the witness of each opener that has one under the position's rules."""
    is_usual = (position.scoring, position.limit) == ("standard", LIMIT)
    lines: dict[str, Line] = _stored().get(position.mode, {}) if is_usual else {}
    return lines


def line_from(position: Position) -> "Line | None":
    """Return the rest of a witness, if the game has kept to one so far."""
    line = openers(position).get(position.clues[0].guess)
    for guess, marks in position.clues:
        line = line[1].get(marks) if line and line[0] == guess else None
    return line


@cache
def _stored() -> dict[str, Any]:
    with open(FILE, encoding="utf-8") as file:
        stored: dict[str, Any] = json.load(file)
    return stored
