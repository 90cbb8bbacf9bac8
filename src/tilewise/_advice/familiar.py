"""Keeping the bot to words that people know.

An adviser is handed a position whose legal guesses are only those that the bot will play. Its
lexicon lists the guesses commonest first, so every tie by id goes to the more familiar word.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tilewise._game.position import BoardState, Position, Repertoire
from tilewise._words import Lexicon
from tilewise._words.familiar import Vocabulary, vocabulary

WORTH_A_TRY = 0.05  # A guess with less chance of winning is a test word, played for what it tells.


def is_familiar(position: Position) -> bool:
    """Say whether the bot keeps to everyday words: on a user's own lists it cannot.

    Beyond English it always does, since the real games refuse too many of the other words.
    """
    bundle = position.lexicon.bundle
    return bundle is not None and (position.rules.familiar or not bundle.is_english)


def everyday_only(position: Position) -> Position:
    """Allow the everyday words, and the candidates that are worth a try, however rare or rude."""
    if position.repertoire or not is_familiar(position):
        return position
    lexicon, kinds = _commonest_first(position.lexicon)
    everyday = Repertoire(kinds.everyday, (), position.lexicon)
    position = replace(position, lexicon=lexicon, repertoire=everyday)
    tries = {guess for board in position.open_boards for guess in _worth_a_try(position, board)}
    also = sorted(guess for guess in tries if guess >= kinds.everyday)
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


def _worth_a_try(position: Position, board: BoardState) -> Iterator[int]:
    """Yield the guess ids of the likeliest candidate, and of all with a fair chance.

    Among equally likely words the first is the commonest, and inoffensive if any is.
    """
    weights, guess_ids_of = position.lexicon.weights, position.dictionary.guess_ids_of
    if not board.ids:
        return
    least = min(weights[board.ids[0]], board.weight * WORTH_A_TRY)
    ids = board.ids[: bisect_right(board.ids, -least, key=lambda secret: -weights[secret])]
    if least < board.weight * WORTH_A_TRY:
        yield min(guess_ids_of(ids))
    else:
        yield from guess_ids_of(ids)
