"""What the opening book knows of a game on several boards.

On two, the estimate ranks first guesses poorly, and looking deeper takes too long to do each time.
"""

from tilewise._advice import books
from tilewise._game.position import Position


def openers(position: Position, wanted: tuple[int, ...] = ()) -> dict[int, float]:
    """Map the ids of the book's openers, if legal or `wanted`, to the guesses expected in all."""
    entry = None if position.clues else books.entry_for(position)
    if entry is None:
        return {}
    found = {position.dictionary.guess_id(row.word): row.expected_guesses for row in entry.openers}
    return {guess: found[guess] for guess in found.keys() & {*position.legal_ids(), *wanted}}
