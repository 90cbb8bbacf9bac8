"""Say which tiles the reader is not sure of, and why."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tilewise._pictures.settle import CLOSE, Verdict, letter_costs
from tilewise._pictures.tiles import UNLIKE, Sighting, Tile
from tilewise._rules import GREEN, GREY, YELLOW, is_win

MARK_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}

Why = Literal["hidden", "letter", "word", "marks"]


class Doubt(NamedTuple):
    """A tile for the user to check. `row` and `place` count from 0, the sentence from 1."""

    row: int
    place: int
    why: Why
    sentence: str


def find_doubts(sighting: Sighting, verdicts: list[Verdict]) -> Iterator[Doubt]:
    if sighting.covered_above:
        yield Doubt(0, 0, "hidden", "Something lies above row 1; check that it hides no guess.")
    no_secret = all(verdict.clashes for verdict in verdicts)
    last = len(verdicts) - 1
    for row, (tiles, verdict) in enumerate(zip(sighting.rows, verdicts, strict=True)):
        for place, tile in enumerate(tiles):
            if found := _tile_doubt(tile, place, verdict):
                yield Doubt(row, place, found[0], f"Row {row + 1}, tile {place + 1} {found[1]}.")
        read = f"Row {row + 1} was read as {''.join(verdict.letters).upper()}"
        weakest = tiles.index(max(tiles, key=lambda tile: tile.misfit))
        if not verdict.listed:
            yield Doubt(row, weakest, "word", f"{read}, which is not in the word list.")
        elif verdict.clashes and not no_secret:
            yield Doubt(
                row, weakest, "marks", f"{read}, but its colours do not fit the other rows."
            )
    if no_secret:
        yield Doubt(last, 0, "marks", "No listed word fits the rows as they were read.")
    if sighting.may_be_typed:
        sentence = f"Row {last + 1} has the colour of the empty rows; check that it was submitted."
        yield Doubt(last, 0, "marks", sentence)
    if sighting.covered_below and not is_win(verdicts[last].marks):
        sentence = f"Something lies below row {last + 1}; check that it hides no guess."
        yield Doubt(last, 0, "hidden", sentence)


def _tile_doubt(tile: Tile, place: int, verdict: Verdict) -> tuple[Why, str] | None:
    letter = verdict.letters[place]
    others = sorted({rival[place] for rival in verdict.rivals} - {letter})
    read = letter.upper()
    if 0 < len(others) <= 3:
        read += f", but may be {' or '.join(map(str.upper, others))}"
    if tile.mark is None:
        return "hidden", f"is hidden; it was guessed as a {MARK_NAMES[verdict.marks[place]]} {read}"
    if tile.in_view < 0.05:
        return "hidden", f"has its letter hidden; it was guessed as {read}"
    if tile.in_view < 0.97:
        return "hidden", f"is partly hidden; it was read as {read}"
    if others or tile.misfit > UNLIKE or letter_costs(tile)[letter] > CLOSE:
        return "letter", f"is unclear; it was read as {read}"
    return None
