"""The best openers on two boards with the original answers.

There the estimate ranks first guesses poorly, and looking deeper takes too long to do each time.
"""

from zlib import crc32

from tilewise._game.position import Position

ORIGINAL_ANSWERS = 0x2BE225BD  # The checksum of their letters.

# The guesses expected in all, from scripts/rate_two_board_openers.py.
OPENERS = {
    "carle": 4.712,
    "crane": 4.712,
    "trace": 4.716,
    "crate": 4.72,
    "slart": 4.72,
    "salet": 4.723,
    "slane": 4.723,
    "carte": 4.727,
    "slate": 4.727,
    "caret": 4.729,
}


def openers(position: Position) -> dict[int, float]:
    """Map the ids of the book's openers to the guesses expected. Other games get none."""
    if (
        position.clues
        or (len(position.boards), position.limit, position.scoring) != (2, 7, "standard")
        or not position.dictionary.uniform
        or crc32("".join(position.lexicon.secrets).encode()) != ORIGINAL_ANSWERS
    ):
        return {}
    found = {position.dictionary.guess_id(word): length for word, length in OPENERS.items()}
    legal = set(position.legal_ids())
    return {guess: length for guess, length in found.items() if guess in legal}
