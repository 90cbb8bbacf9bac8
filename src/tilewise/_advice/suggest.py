"""Advice on the next guess."""

from tilewise._advice.ranking import ORDERS, Order, Suggestion
from tilewise._advice.variant import adviser
from tilewise._game.game import Game, position_of
from tilewise._util.errors import TilewiseError, require_choice, require_range


def suggest(game: Game, *, top: int = 10, by: Order = "best") -> list[Suggestion]:
    """Return the best legal guesses, best first, or none if the game is won.

    Raises NoCandidatesError if nothing fits the clues; `diagnose` then says why.
    """
    position = position_of(game)
    require_choice("by", by, ORDERS)
    require_range("top", top, 1)
    if position.won:
        return []
    position.require_candidates()
    return adviser(position).rank(by, top)


def rate(game: Game, *words: str) -> Suggestion:
    """Say how one guess would do now, or several played blind. They need not be legal."""
    position = position_of(game)
    if not words:
        raise TilewiseError("name at least one word to rate")
    words = tuple(map(position.word, words))
    position.require_open()
    advice = adviser(position)
    return advice.rate(words[0]) if len(words) == 1 else advice.rate_blind(words)


def foreseen_marks(game: Game, guess: str) -> str | None:
    """Return the marks that a guess will get, if they depend on no secret."""
    position = position_of(game)
    if position.rules.secrets or position.dead_end:
        return None
    return adviser(position).mark(position.word(guess), ())
