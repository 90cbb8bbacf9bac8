"""Keeping the bot to words that people know.

An adviser is handed a position whose legal guesses are only those that the bot will play. Its
lexicon lists the guesses commonest first, so every tie by id goes to the more familiar word.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from tilewise._game.position import BoardState, Position, Repertoire
from tilewise._words import Lexicon
from tilewise._words.familiar import Vocabulary, vocabulary


def is_familiar(position: Position) -> bool:
    """Say whether the bot keeps to everyday words: on a user's own lists it cannot."""
    return position.rules.familiar and position.lexicon.origin != "other"


def everyday_only(position: Position) -> Position:
    """Allow the everyday words, and each board's likeliest candidate."""
    if position.repertoire or not is_familiar(position):
        return position
    lexicon, kinds = _commonest_first(position.lexicon)
    everyday = Repertoire(kinds.everyday, (), position.lexicon)
    position = replace(position, lexicon=lexicon, repertoire=everyday)
    likeliest = (_likeliest(position, board, kinds) for board in position.open_boards)
    also = sorted({guess for guess in likeliest if guess >= kinds.everyday})
    return replace(position, repertoire=everyday._replace(also=tuple(also)))


def with_obscure(position: Position) -> Position:
    """Allow every word that is not offensive, too."""
    position = everyday_only(position)
    if not position.repertoire:
        return position
    count = _commonest_first(position.repertoire.source)[1].inoffensive
    also = tuple(guess for guess in position.repertoire.also if guess >= count)
    return replace(position, repertoire=position.repertoire._replace(first=count, also=also))


@lru_cache(maxsize=8)
def _commonest_first(lexicon: Lexicon) -> tuple[Lexicon, Vocabulary]:
    kinds = vocabulary(lexicon)
    return replace(lexicon, guesses=kinds.words), kinds


def _likeliest(position: Position, board: BoardState, kinds: Vocabulary) -> int:
    """Return the guess id of the likeliest inoffensive candidate, the commonest among equals.

    If all are offensive, one is played only once nothing else helps; until then this is -1.
    """
    words, weights = position.lexicon.secrets, position.lexicon.weights
    guess_id = position.dictionary.guess_id
    polite = (secret for secret in board.ids if guess_id(words[secret]) < kinds.inoffensive)
    if (first := next(polite, None)) is not None:
        equals = takewhile(lambda secret: weights[secret] == weights[first], polite)
        return min(guess_id(words[secret]) for secret in (first, *equals))
    return -1 if not board.ids or _can_test(position, board) else guess_id(words[board.ids[0]])


def _can_test(position: Position, board: BoardState) -> bool:
    """Say whether there is a turn to spare, and a legal word that tells some candidates apart."""
    left = position.turns_left
    if len(board.ids) == 1 or (left is not None and left <= len(position.open_boards)):
        return False
    words, split = position.lexicon.guesses, position.dictionary.split
    return any(len(split(words[guess], board.ids)) > 1 for guess in position.legal_ids())
