"""What the opening book knows of a game on one board."""

from array import array
from collections import defaultdict
from collections.abc import Container

from tilewise._advice import books
from tilewise._advice.plain.forecasts import Forecast, from_lengths
from tilewise._game.position import Position


def entry_of(position: Position) -> books.Entry | None:
    """A daily game borrows the entry of a recent day, since the weights change slowly."""
    lexicon = position.lexicon
    if lexicon.day is None:
        return books.entry_for(position)
    return books.latest_daily(position) if len(lexicon.secrets) == len(lexicon.guesses) else None


def look_up(position: Position) -> list[Forecast]:
    """Return the book's openers, or later its next guess; nothing off the book."""
    if not position.clues:
        entry = entry_of(position)
        return [Forecast(*opener) for opener in entry.openers] if entry else []
    if not (lines := _tree_lines(position)):
        return []
    ids, turn = position.boards[0].ids, len(position.clues)
    groups: dict[int, array[int]] = defaultdict(lambda: array("i"))
    for id_ in ids:
        groups[lines[id_].count(",") + 1 - turn].append(id_)
    return [from_lengths(position, lines[ids[0]].split(",")[turn], groups)]


def wins(position: Position, words: Container[str]) -> bool:
    """Say whether the game is on the book's tree, and that wins all of these words in time."""
    lines, secrets = _tree_lines(position), position.lexicon.secrets
    assert position.limit is not None
    return bool(lines) and all(
        lines[id_].count(",") < position.limit
        for id_ in position.boards[0].ids
        if secrets[id_] in words
    )


def _tree_lines(position: Position) -> list[str]:
    """Return each secret's guesses, if the game has kept to the book's tree so far."""
    if position.repertoire or position.lexicon.day:  # The trees are for neither.
        return []
    entry = entry_of(position)
    if entry is None or entry.tree is None or position.clues[0].guess != entry.openers[0].word:
        return []
    lines, played = books.tree_lines(entry.tree), [clue.guess for clue in position.clues]
    return lines if lines[position.boards[0].ids[0]].split(",")[: len(played)] == played else []
