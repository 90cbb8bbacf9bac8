"""Choose the words that best explain the tiles, the word list and each other's marks.

Every choice has a cost, which is roughly minus the logarithm of its chance.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from math import log
from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._pictures.tiles import Tile
from tilewise._rules import GREEN, GREY, Clue, is_win, score
from tilewise._words import Lexicon

UNLISTED = 7.0  # A row that is not in the word list.
CLASH = 7.0  # A row whose marks the secret would not give.
RAREST = 2.5  # The most that a listed word costs for being rare.
CLOSE = 2.0  # A reading within this of the best leaves a doubt.
MOST_SPELLINGS = 2_000
MOST_SCORES = 20_000

Letters = tuple[str, ...]


class Option(NamedTuple):
    cost: float
    letters: Letters
    listed: bool


class Verdict(NamedTuple):
    """One row's reading."""

    letters: Letters
    marks: str
    listed: bool
    clashes: bool
    rivals: list[Letters]  # Other readings that are nearly as good.


def settle(rows: list[list[Tile]], position: Position) -> list[Verdict]:
    """Read the rows with a position's lists. Its own clues do not count."""
    words = sorted(position.lexicon.guesses)
    options = [_options(row, words, position.lexicon) for row in rows]
    allowance = max(1, MOST_SCORES // sum(map(len, options)))
    trials = [
        [_against(secret, *each, position) for each in zip(rows, options, strict=True)]
        for secret in _secrets(rows, options, position)[:allowance]
    ]
    totals = [sum(min(row)[0] for row in trial) for trial in trials]
    least = min(totals)
    verdicts = []
    for index, row in enumerate(trials[totals.index(least)]):
        _, best, marks, clashes = min(row)
        rivals = {
            option.letters
            for total, trial in zip(totals, trials, strict=True)
            for limit in [min(trial[index])[0] + CLOSE - (total - least)]
            for cost, option, _, _ in trial[index]
            if cost < limit
        }
        rivals.discard(best.letters)
        verdicts.append(Verdict(best.letters, marks, best.listed, clashes, sorted(rivals)))
    return verdicts


def letter_costs(tile: Tile) -> dict[str, float]:
    """The worse the best glyph fits, the less it says against the others."""
    misfit = tile.misfit
    scale = 0.004 + 0.15 * misfit + 0.015 * (1 - tile.in_view)
    return {letter: (value - misfit) / scale for letter, value in tile.differences.items()}


def _options(row: list[Tile], words: list[str], lexicon: Lexicon) -> list[Option]:
    """Return the listed words that the row may spell, and what it spells by looks alone."""
    costs = [letter_costs(tile) for tile in row]
    spellings: list[tuple[float, Letters]] = [(0, ())]
    for tile in costs:
        longer = [
            (cost + extra, (*start, letter))
            for cost, start in spellings
            for letter, extra in tile.items()
            if cost + extra < UNLISTED + CLASH and _starts_a_word("".join(start) + letter, words)
        ]
        spellings = nsmallest(MOST_SPELLINGS, longer)
    plain = tuple(min(tile, key=tile.__getitem__) for tile in costs)
    found = [Option(cost, letters, True) for cost, letters in spellings]
    if len(found) > 1:
        for index, (cost, letters, _) in enumerate(found):
            rarity = log(lexicon.weights[0] / lexicon.weight_of.get("".join(letters), 1e-9))
            found[index] = Option(cost + min(rarity / 2, RAREST), letters, True)
    if all(option.letters != plain for option in found):
        found.append(Option(UNLISTED, plain, False))
    return sorted(found)


def _starts_a_word(start: str, words: list[str]) -> bool:
    index = bisect_left(words, start)
    return index < len(words) and words[index].startswith(start)


def _secrets(
    rows: list[list[Tile]], options: list[list[Option]], position: Position
) -> Sequence[Letters | None]:
    """Return the secrets to try, the likeliest first; only None if no listed word fits."""
    if all(tile.mark == GREEN for tile in rows[-1]):
        return [option.letters for option in options[-1]]
    clues = [
        (len(choices) == 1, Clue("".join(choices[0].letters), "".join(t.mark or "" for t in row)))
        for row, choices in zip(rows, options, strict=True)
        if all(tile.mark for tile in row)
    ]
    start = position.restart()

    def fitting(clues: Iterator[Clue]) -> tuple[str, ...]:
        unwon = [clue for clue in clues if not is_win(clue.marks)]
        return start.after(*unwon).unstuck().candidates

    words = fitting(clue for _, clue in clues)[:20]
    words += fitting(clue for sure, clue in clues if sure)[:200]
    return [tuple(position.spelling.split(word)) for word in dict.fromkeys(words)] or [None]


def _against(
    secret: Letters | None, row: list[Tile], options: list[Option], position: Position
) -> list[tuple[float, Option, str, bool]]:
    """Return each option's cost given the secret, with its marks and whether they clash."""
    judged = []
    for option in options:
        due = score(option.letters, secret, position.scoring) if secret else GREY * len(row)
        marks = "".join(tile.mark or mark for tile, mark in zip(row, due, strict=True))
        clashes = secret is None or marks != due
        judged.append((option.cost + CLASH * clashes, option, marks, clashes))
    return judged
